import type { AnnotatedGame } from "../../../api/operations.gen";
import { listOf } from "../../../words/words";

/** Who reads what is saved on a game. It is empty where that has no simple answer. */
export function whoReads({
  source,
  sharedIn = [],
}: Partial<Pick<AnnotatedGame, "source" | "sharedIn">>): string {
  if (sharedIn.length === 0) return source === "played" ? "Your notes are private." : "";
  const names = listOf(sharedIn.map((name) => `“${name}”`));
  return `Your notes are shared with the readers of ${names}.`;
}
