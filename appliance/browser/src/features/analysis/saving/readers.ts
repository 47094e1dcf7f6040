import type { AnnotatedGame } from "../../../api/operations.gen";
import { t } from "../../../words/words";

/** Who reads what is saved on a game. It is empty where that has no simple answer. */
export function whoReads({
  source,
  sharedIn = [],
}: Partial<Pick<AnnotatedGame, "source" | "sharedIn">>): string {
  if (sharedIn.length === 0) return source === "played" ? t("Your notes are private.") : "";
  const collections = sharedIn.map((name) => t("“{name}”", { name }));
  return t("Your notes are shared with the readers of {collections, list}.", { collections });
}
