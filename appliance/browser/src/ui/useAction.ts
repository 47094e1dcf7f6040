import { useRef, useState } from "preact/hooks";
import { explain } from "../api/explain";

/** Runs what a button does, once at a time, and keeps the reason if it fails. */
export function useAction() {
  const [state, setState] = useState<{ isBusy: boolean; error?: unknown }>({ isBusy: false });
  const isRunning = useRef(false);

  async function run(work: () => Promise<unknown>): Promise<void> {
    if (isRunning.current) return;
    isRunning.current = true;
    setState({ isBusy: true });
    try {
      await work();
      setState({ isBusy: false });
    } catch (error) {
      setState({ isBusy: false, error });
    } finally {
      isRunning.current = false;
    }
  }

  return { ...state, problem: state.error ? explain(state.error) : undefined, run };
}
