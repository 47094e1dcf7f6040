import type { Phrase } from "../../api/operations.gen";
import { t } from "../../words/words";

/** They travel by id, so that each side reads them in their own language. */
export const PHRASES: Record<Phrase, string> = {
  hello: t("Hello!", { context: "chat: said to the opponent" }),
  good_luck: t("Good luck!", { context: "chat: said to the opponent" }),
  have_fun: t("Have fun!", { context: "chat: said to the opponent" }),
  nice_move: t("Nice move!", { context: "chat: said to the opponent" }),
  oops: t("Oops!", { context: "chat: said to the opponent" }),
  thank_you: t("Thank you!", { context: "chat: said to the opponent" }),
  well_played: t("Well played!", { context: "chat: said to the opponent" }),
  good_game: t("Good game!", { context: "chat: said to the opponent" }),
  have_to_go: t("I have to go.", { context: "chat: said to the opponent" }),
};

export function wordsOf({ phrase, text }: { phrase?: Phrase; text: string }): string {
  return phrase ? PHRASES[phrase] : text;
}
