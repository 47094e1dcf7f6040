import type { Color } from "chessops/types";
import { opposite } from "chessops/util";
import type { Game } from "../api/operations.gen";
import { COLOR_NAMES } from "../rules/colors";
import { nameOf } from "./seats";

const DRAW_REASONS: Record<string, string> = {
  stalemate: "Stalemate: no legal move, but not in check.",
  insufficient_material: "Too few pieces are left to checkmate.",
  threefold_repetition: "The same position came up three times.",
  fifty_move_rule: "Fifty moves with no capture or pawn move.",
  agreement: "Both sides agreed to it.",
};

export function winnerOf(game: Game): Color | undefined {
  if (game.state === "white wins") return "white";
  return game.state === "black wins" ? "black" : undefined;
}

export function verdict(winner?: Color, mySide?: Color): string {
  if (!winner) return "Draw";
  if (!mySide) return `${COLOR_NAMES[winner]} won`;
  return winner === mySide ? "You won" : "You lost";
}

/** Why a finished game ended, in plain words. */
export function reason(game: Game, mySide?: Color): string {
  const winner = winnerOf(game);
  if (!winner) return DRAW_REASONS[game.termination ?? ""] ?? "";
  const who = (color: Color) => (color === mySide ? "You" : nameOf(game, color));
  if (game.termination === "resignation") return `${who(opposite(winner))} resigned.`;
  return game.termination === "checkmate" ? `${who(winner)} gave checkmate.` : "";
}
