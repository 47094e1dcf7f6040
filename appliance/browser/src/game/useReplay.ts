import { useLayoutEffect, useState } from "preact/hooks";

export interface Replay {
  /** The ply on the board. */
  ply: number;
  lastPly: number;
  goTo: (ply: number) => void;
  step: (plies: number) => void;
}

const STEPS_BY_KEY: Record<string, number> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -Infinity,
  Home: -Infinity,
  ArrowDown: Infinity,
  End: Infinity,
};

function isTakenElsewhere(event: KeyboardEvent): boolean {
  const isEditing = event.target instanceof HTMLInputElement && event.target.value !== "";
  const hasModifier = event.altKey || event.ctrlKey || event.metaKey;
  return (
    event.defaultPrevented || isEditing || hasModifier || document.querySelector("dialog[open]") !== null
  );
}

/** Which position is shown. It follows the game until the person steps back, by button or arrow key. */
export function useReplay(lastPly: number): Replay {
  const [heldPly, setHeldPly] = useState<number>();
  const hold = (ply: number) => (ply >= lastPly ? undefined : Math.max(0, ply));
  const step = (plies: number) => setHeldPly((held) => hold((held ?? lastPly) + plies));

  useLayoutEffect(() => {
    // After an undo, the held position may have become the latest, or be gone.
    step(0);
    const stepByKey = (event: KeyboardEvent) => {
      const plies = STEPS_BY_KEY[event.key];
      if (!plies || isTakenElsewhere(event)) return;
      event.preventDefault();
      step(plies);
    };
    addEventListener("keydown", stepByKey);
    return () => removeEventListener("keydown", stepByKey);
  }, [lastPly]);

  return { ply: Math.min(heldPly ?? lastPly, lastPly), lastPly, step, goTo: (ply) => setHeldPly(hold(ply)) };
}
