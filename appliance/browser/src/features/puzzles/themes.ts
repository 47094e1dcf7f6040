import type { Role } from "chessops/types";
import { t } from "../../words/words";

export interface Theme {
  name: string;
  /** What it is, in a line for a child. */
  meaning: string;
  /** The piece that is its picture. */
  role: Role;
  /** It names no trick, and so is no lesson to draw from a solved puzzle. */
  isBroad?: boolean;
}

/** Under Lichess's names, easiest first. A puzzle's other themes are not shown. */
export const THEMES: Record<string, Theme> = {
  mateIn1: {
    name: t("Mate in 1"),
    meaning: t("One move, and the king cannot get away."),
    role: "king",
    isBroad: true,
  },
  hangingPiece: {
    name: t("Free piece", { context: "puzzle theme: a hanging piece" }),
    meaning: t("Nobody guards it. Take it!"),
    role: "queen",
  },
  fork: {
    name: t("Fork", { context: "puzzle theme" }),
    meaning: t("One piece attacks two at once."),
    role: "knight",
  },
  promotion: {
    name: t("Promotion", { context: "puzzle theme" }),
    meaning: t("Get a pawn to the far end, and make it a new piece."),
    role: "pawn",
  },
  backRankMate: {
    name: t("Back-rank mate", { context: "puzzle theme" }),
    meaning: t("The king is stuck behind its own pawns."),
    role: "rook",
  },
  mateIn2: {
    name: t("Mate in 2"),
    meaning: t("You move, they answer, and you give mate."),
    role: "king",
    isBroad: true,
  },
  pin: {
    name: t("Pin", { context: "puzzle theme" }),
    meaning: t("A piece cannot step aside, because it shields a bigger one."),
    role: "bishop",
  },
  skewer: {
    name: t("Skewer", { context: "puzzle theme" }),
    meaning: t("Chase a big piece away, and take the one behind it."),
    role: "rook",
  },
  discoveredAttack: {
    name: t("Discovered attack", { context: "puzzle theme" }),
    meaning: t("Move one piece out of the way, and the one behind it attacks."),
    role: "bishop",
  },
  doubleCheck: {
    name: t("Double check", { context: "puzzle theme" }),
    meaning: t("Two pieces give check at once, so the king must move."),
    role: "knight",
  },
  mateIn3: {
    name: t("Mate in 3"),
    meaning: t("Look three moves ahead to catch the king."),
    role: "king",
    isBroad: true,
  },
  sacrifice: {
    name: t("Sacrifice", { context: "puzzle theme" }),
    meaning: t("Give something away to get something better."),
    role: "queen",
  },
  trappedPiece: {
    name: t("Trapped piece", { context: "puzzle theme" }),
    meaning: t("It has nowhere safe to go."),
    role: "bishop",
  },
  deflection: {
    name: t("Deflection", { context: "puzzle theme" }),
    meaning: t("Make a guard leave its post."),
    role: "rook",
  },
  mate: {
    name: t("All checkmates", { context: "puzzle theme" }),
    meaning: t("Short ones and long ones."),
    role: "king",
    isBroad: true,
  },
  opening: {
    name: t("In the opening", { context: "puzzle theme" }),
    meaning: t("Tricks in the first few moves."),
    role: "knight",
    isBroad: true,
  },
  middlegame: {
    name: t("In the middlegame", { context: "puzzle theme" }),
    meaning: t("Tricks with lots of pieces in play."),
    role: "queen",
    isBroad: true,
  },
  endgame: {
    name: t("In the endgame", { context: "puzzle theme" }),
    meaning: t("Tricks with only a few pieces left."),
    role: "pawn",
    isBroad: true,
  },
};
