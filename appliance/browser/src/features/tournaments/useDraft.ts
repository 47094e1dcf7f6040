import { useState } from "preact/hooks";
import { preference } from "../../state/preference";

/** What a director has filled in but not sent. It outlasts a reload, unless it `isKept` no longer. */
export function useDraft<Draft extends object>(key: string, blank: Draft, isKept = true) {
  const [store] = useState(() => preference(key, "", () => sessionStorage));
  const [draft, setDraft] = useState<Draft>(() => (isKept && store.value ? JSON.parse(store.value) : blank));

  function update(changed: Partial<Draft>): void {
    const updated = { ...draft, ...changed };
    setDraft(updated);
    if (isKept) store.set(JSON.stringify(updated));
  }

  return { draft, update, forget: () => store.set("") };
}
