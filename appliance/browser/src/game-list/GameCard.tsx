import type { Color } from "chessops/types";
import { opposite } from "chessops/util";
import type { GameSummary } from "../api/operations.gen";
import { useServer } from "../api/session";
import { MiniBoard } from "../board/MiniBoard";
import { controlName } from "../clock/timeControl";
import { CALLED_OFF, verdict, WAYS_TO_WIN } from "../game/outcome";
import { nameOf, onlySideOf, openSides, sidesOf } from "../game/seats";
import { COLOR_NAMES } from "../rules/colors";
import { count, day } from "../ui/words";

const WINNERS: Record<string, Color> = { white_wins: "white", black_wins: "black" };

function title(game: GameSummary, userId?: string): string {
  const mySide = onlySideOf(game, userId);
  if (sidesOf(game, userId).length === 2) return "Two on one device";
  if (openSides(game).length > 0) return "Invitation";
  return mySide
    ? `You vs ${nameOf(game, opposite(mySide))}`
    : `${nameOf(game, "white")} vs ${nameOf(game, "black")}`;
}

function standing(game: GameSummary, mySide?: Color): string {
  if (game.aborted) return CALLED_OFF;
  if (game.result) {
    const winner = WINNERS[game.result];
    const way = winner && WAYS_TO_WIN[game.termination ?? ""];
    return way ? `${verdict(winner, mySide)} ${way}` : verdict(winner, mySide);
  }
  if (openSides(game).length > 0) return "Waiting for a friend";
  const turn = game.finalFen.includes(" w ") ? "white" : "black";
  return turn === mySide ? "Your move" : `${COLOR_NAMES[turn]} to move`;
}

export function GameCard({ game }: { game: GameSummary }) {
  const userId = useServer().me?.userId;
  const mySide = onlySideOf(game, userId);
  const words = standing(game, mySide);
  return (
    <li>
      <a class="game-card" href={`/game/${game.gameId}`}>
        <MiniBoard fen={game.finalFen} orientation={mySide} />
        <span class="game-card-words">
          <strong class="clipped">{title(game, userId)}</strong>
          <span class={words === "Your move" ? "accent" : ""}>{words}</span>
          <span class="hint">
            {game.timeControl && `${controlName(game.timeControl)} · `}
            {game.rated && "Rated · "}
            {game.variant === "chess960" && "Chess960 · "}
            {count(Math.ceil(game.moveCount / 2), "move")}
          </span>
          <time class="hint" dateTime={game.startTimeUtc}>
            {day(game.startTimeUtc)}
          </time>
        </span>
      </a>
    </li>
  );
}
