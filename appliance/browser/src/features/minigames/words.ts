import type { Color } from "chessops/types";
import { opposite } from "chessops/util";
import type { MiniGameState } from "../../api/operations.gen";
import { t } from "../../words/words";
import { CALLED_OFF, verdict } from "../play/outcome";

export type MiniGameKind = MiniGameState["kind"];

export const MINI_GAME_NAMES: Record<MiniGameKind, string> = {
  pawnWars: t("Pawn wars", { context: "a mini-game with eight pawns each" }),
  queen: t("Queen against eight pawns"),
  rook: t("Rook against five pawns"),
  bishop: t("Bishop against three pawns"),
  knight: t("Knight against three pawns"),
  knightsAndPawns: t("Knights and pawns", { context: "a mini-game" }),
};

/** What that side must do, or with none, what both must. */
export function goalOf(kind: MiniGameKind, side?: Color): string {
  if (kind === "pawnWars" || kind === "knightsAndPawns")
    return t("Be the first to get a pawn to the far side.");
  if (side === "white") return t("Get one pawn to the far side.");
  if (side === "black") return t("Capture all the pawns before one gets across.");
  return t("White must get one pawn to the far side, and Black must capture them all first.");
}

export function winnerOf({ winner }: MiniGameState): Color | undefined {
  if (!winner) return undefined;
  return winner === "w" ? "white" : "black";
}

export function resultOf(game: MiniGameState, mySide?: Color): string {
  return game.ending === "calledOff" ? CALLED_OFF : verdict(winnerOf(game), mySide);
}

/** Why a finished game ended. */
export function reasonFor(game: MiniGameState, names: Record<Color, string>, mySide?: Color): string {
  const winner = winnerOf(game);
  if (game.ending === "shuffling") return t("For a long time no pawn moved and nothing was captured.");
  if (!winner) return t("Nobody wins or loses.");
  const hasLost = mySide === opposite(winner);
  const name = names[opposite(winner)];
  switch (game.ending) {
    case "across":
      return winner === mySide
        ? t("Your pawn got to the far side.")
        : t("{name} got a pawn to the far side.", { name: names[winner] });
    case "allCaptured":
      return hasLost ? t("You have no pieces left.") : t("{name} has no pieces left.", { name });
    case "noMove":
      return hasLost ? t("You have no move left.") : t("{name} has no move left.", { name });
    default:
      return hasLost ? t("You resigned.") : t("{name} resigned.", { name });
  }
}
