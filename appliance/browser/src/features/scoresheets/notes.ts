import type { GameNotes } from "../../api/operations.gen";
import { t } from "../../words/words";

/** Such as "3 comments" and "1 variation", for a list of what a game has. */
export function notesInWords({ comments, variations, marks, clockTimes }: GameNotes): string[] {
  const parts = [
    comments > 0 &&
      t("{count, plural, one {# comment} other {# comments}}", {
        count: comments,
        context: "in a list of what a game has",
      }),
    variations > 0 &&
      t("{count, plural, one {# variation} other {# variations}}", {
        count: variations,
        context: "in a list of what a game has",
      }),
    marks > 0 &&
      t("{count, plural, one {# mark} other {# marks}}", {
        count: marks,
        context: "in a list of what a game has: signs such as ! and arrows",
      }),
    clockTimes > 0 &&
      t("{count, plural, one {# clock time} other {# clock times}}", {
        count: clockTimes,
        context: "in a list of what a game has",
      }),
  ];
  return parts.filter((part) => part !== false);
}
