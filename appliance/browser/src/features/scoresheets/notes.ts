import type { GameNotes } from "../../api/operations.gen";
import { count } from "../../words/formats";
import { listOf } from "../../words/words";

/** Such as "3 comments and 1 variation". Empty if there are none. */
export function notesInWords({ comments, variations, marks, clockTimes }: GameNotes): string {
  const kinds = { comment: comments, variation: variations, mark: marks, "clock time": clockTimes };
  const parts = Object.entries(kinds).flatMap(([noun, number]) => (number > 0 ? [count(number, noun)] : []));
  return listOf(parts);
}
