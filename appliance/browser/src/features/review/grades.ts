import type { Color } from "chessops/types";
import type { Grade, ReviewedMove } from "../../api/operations.gen";
import { letterOf } from "../../rules/colors";
import { decimal } from "../../words/formats";
import { t } from "../../words/words";

/** `ink` is for the board and the graph, which look the same in light and dark. */
export const ERRORS = [
  {
    grade: "inaccuracy",
    sign: "?!",
    name: t("inaccuracy", { context: "said after a move marked ?!" }),
    plural: t("Inaccuracies"),
    ink: "#3d86c6",
  },
  {
    grade: "mistake",
    sign: "?",
    name: t("mistake", { context: "said after a move marked ?" }),
    plural: t("Mistakes"),
    ink: "#d98a00",
  },
  {
    grade: "blunder",
    sign: "??",
    name: t("blunder", { context: "said after a move marked ??" }),
    plural: t("Blunders"),
    ink: "#d23c2c",
  },
] as const;

/** A headline for a move with its number, such as "12.Nf3". */
export function graded(move: string, grade: Grade): string {
  switch (grade) {
    case "best":
      return t("{move, move} is the best move", { move });
    case "good":
      return t("{move, move} is a good move", { move });
    case "forced":
      return t("{move, move} is the only move", { move });
    case "inaccuracy":
      return t("{move, move} is an inaccuracy", { move });
    case "mistake":
      return t("{move, move} is a mistake", { move });
    case "blunder":
      return t("{move, move} is a blunder", { move });
  }
}

export function errorOf(move?: ReviewedMove) {
  return ERRORS.find(({ grade }) => grade === move?.grade);
}

/** A side's mistakes and blunders or, if it made none, its inaccuracies. */
export function worthRetrying(moves: ReviewedMove[], side: Color): ReviewedMove[] {
  const errors = moves.filter((move) => move.color === letterOf(side) && errorOf(move));
  const serious = errors.filter(({ grade }) => grade !== "inaccuracy");
  return serious.length > 0 ? serious : errors;
}

export function duration(ms: number): string {
  if (ms < 9950) return t("{seconds} s", { seconds: decimal(ms / 1000) });
  const seconds = Math.round(ms / 1000);
  if (seconds < 60) return t("{seconds} s", { seconds });
  return t("{minutes} min {seconds} s", { minutes: Math.floor(seconds / 60), seconds: seconds % 60 });
}
