import { call } from "../../api/call";
import type { PuzzleMarking, PuzzleTurn } from "../../api/operations.gen";
import type { Examiner } from "../training/tasks/task";

/** `onMarking` hears of each marking before the board does. */
export function examinerOf({ turnId }: PuzzleTurn, onMarking: (marking: PuzzleMarking) => void): Examiner {
  function noted(marking: PuzzleMarking): PuzzleMarking {
    onMarking(marking);
    return marking;
  }
  return {
    answer: (move, moves) => call("puzzles.answer", { turnId, move, moves }).then(noted),
    hint: (moves) => call("puzzles.hint", { turnId, moves }).then(noted),
    reveal: (moves) => call("puzzles.reveal", { turnId, moves }).then(noted),
  };
}
