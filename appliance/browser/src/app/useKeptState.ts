import { useLayoutEffect, useState } from "preact/hooks";
import { useServer } from "../api/session";

/**
 * State that is too much for the address, kept with this step of the browser's history.
 * A reload or Back finds it again. Coming by a link, or as someone else, starts afresh.
 */
export function useKeptState<T>(name: string, initial: T) {
  const key = `${useServer().me?.userId} ${name}`;
  const [value, setValue] = useState<T>(() => history.state?.[key] ?? initial);
  useLayoutEffect(() => history.replaceState({ ...history.state, [key]: value }, ""), [value]);
  return [value, setValue] as const;
}
