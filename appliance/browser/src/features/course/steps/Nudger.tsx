import { useEffect } from "preact/hooks";
import type { Examiner } from "../../training/tasks/task";
import type { Go } from "../../training/tasks/useTask";

const PATIENCE_MS = 15_000;

/** The move to play, and the moves that it follows. */
export interface Nudge {
  after: string;
  move: string;
}

interface Props {
  go: Go;
  examiner: Examiner;
  isStuck: boolean;
  onNudge: (nudge: Nudge) => void;
}

/** Fetches the arrow unasked. It goes round the Hint button, which would drop a piece that is being held. */
export function Nudger({ go, examiner, isStuck, onNudge }: Props) {
  const after = go.moves.join();

  useEffect(() => {
    if (!go.canMove) return undefined;
    const nudge = () =>
      examiner.hint(go.moves).then(
        ({ arrow }) => arrow && onNudge({ after, move: arrow }),
        // Nobody asked for it, so nobody is told that it failed.
        () => undefined,
      );
    const timer = setTimeout(nudge, isStuck ? 0 : PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [after, go.canMove, isStuck]);

  return null;
}
