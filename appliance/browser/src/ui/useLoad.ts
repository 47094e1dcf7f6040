import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { explain } from "../api/explain";

interface Loaded<T> {
  value?: T;
  problem?: string;
}

/** Loads something, and again when the inputs change. A failed load is retried when the network returns. */
export function useLoad<T>(load: () => Promise<T>, inputs: unknown[]): Loaded<T> & { reload: () => void } {
  const [loaded, setLoaded] = useState<Loaded<T>>({});
  const [attempt, setAttempt] = useState(0);
  const reload = () => setAttempt((count) => count + 1);

  useLayoutEffect(() => {
    let isCurrent = true;
    setLoaded({});
    load().then(
      (value) => isCurrent && setLoaded({ value }),
      (error) => isCurrent && setLoaded({ problem: explain(error) }),
    );
    return () => {
      isCurrent = false;
    };
  }, [...inputs, attempt]);

  useEffect(() => {
    if (!loaded.problem) return undefined;
    addEventListener("online", reload);
    return () => removeEventListener("online", reload);
  }, [loaded.problem]);

  return { ...loaded, reload };
}
