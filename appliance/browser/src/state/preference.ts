import { Store } from "./store";

/** A choice that this device remembers. Where the browser forbids storage, it lasts as long as the page. */
export function preference(name: string, fallback: string, storage = () => localStorage): Store<string> {
  const key = `rookhall.${name}`;
  try {
    const store = new Store(storage().getItem(key) ?? fallback);
    store.subscribe(() => storage().setItem(key, store.value));
    return store;
  } catch {
    return new Store(fallback);
  }
}
