import type { Color } from "chessops/types";
import { opposite } from "chessops/util";
import type { Game } from "../../api/operations.gen";
import { t } from "../../words/words";
import { isHotSeat, nameOf } from "./seats";

export const CALLED_OFF = t("Called off", { context: "a game was aborted" });

const DRAW_REASONS: Record<string, string> = {
  stalemate: t("Stalemate: no legal move, but not in check."),
  insufficient_material: t("Too few pieces are left to checkmate."),
  threefold_repetition: t("The same position came up three times."),
  fifty_move_rule: t("Fifty moves with no capture or pawn move."),
  agreement: t("Both sides agreed to it.", { context: "to a draw" }),
  abandonment: t("One player left, and the game was called a draw."),
};

export function winnerOf(game: Pick<Game, "state">): Color | undefined {
  if (game.state === "white wins") return "white";
  return game.state === "black wins" ? "black" : undefined;
}

export function verdict(winner?: Color, mySide?: Color): string {
  if (!winner) return t("Draw", { context: "a game's result" });
  if (!mySide) return t("{side, side} won", { side: winner });
  return winner === mySide ? t("You won") : t("You lost");
}

/** Why a finished game ended, in plain words. */
export function reason(game: Game, mySide?: Color): string {
  if (game.state === "aborted" && game.inTournament) return t("The tournament's page says what counts.");
  if (game.state === "aborted" && game.moves.length >= 2) return t("Nobody wins or loses.");
  if (game.state === "aborted") return t("The game never got going, so nobody wins or loses.");
  if (game.termination === "timeout_vs_insufficient_material") return drawOnTime(game, mySide);
  const winner = winnerOf(game);
  if (!winner) return DRAW_REASONS[game.termination ?? ""] ?? "";
  if (isHotSeat(game)) return betweenSides(game, winner);
  if (game.termination === "checkmate") {
    return winner === mySide
      ? t("You gave checkmate.")
      : t("{name} gave checkmate.", { name: nameOf(game, winner) });
  }
  return howItWasLost(game, opposite(winner), mySide);
}

/** A side is no name: in other languages it has an article, and may be plural. */
function betweenSides({ termination }: Game, winner: Color): string {
  const side = opposite(winner);
  if (termination === "checkmate") return t("{side, side} gave checkmate.", { side: winner });
  if (termination === "resignation") return t("{side, side} resigned.", { side });
  return termination === "timeout" ? t("{side, side} ran out of time.", { side }) : "";
}

function drawOnTime(game: Game, mySide?: Color): string {
  const flagged = game.turn === "w" ? "white" : "black";
  if (isHotSeat(game)) {
    return t("{side, side} ran out of time, but {opponent, side} had no way to checkmate.", {
      side: flagged,
      opponent: opposite(flagged),
    });
  }
  const name = nameOf(game, flagged);
  const opponent = nameOf(game, opposite(flagged));
  if (flagged === mySide)
    return t("You ran out of time, but {opponent} had no way to checkmate.", { opponent });
  if (mySide) return t("{name} ran out of time, but you had no way to checkmate.", { name });
  return t("{name} ran out of time, but {opponent} had no way to checkmate.", { name, opponent });
}

function howItWasLost(game: Game, loser: Color, mySide?: Color): string {
  const isMe = loser === mySide;
  const name = nameOf(game, loser);
  switch (game.termination) {
    case "resignation":
      return isMe ? t("You resigned.") : t("{name} resigned.", { name });
    case "timeout":
      return isMe ? t("You ran out of time.") : t("{name} ran out of time.", { name });
    case "abandonment":
      if (game.moves.length >= 2)
        return isMe ? t("You left the game.") : t("{name} left the game.", { name });
      return isMe ? t("You did not move in time.") : t("{name} did not move in time.", { name });
    default:
      return "";
  }
}
