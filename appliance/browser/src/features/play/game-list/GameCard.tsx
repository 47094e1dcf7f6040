import type { Color } from "chessops/types";
import { opposite } from "chessops/util";
import type { GameSummary } from "../../../api/operations.gen";
import { useServer } from "../../../api/session";
import { MiniBoard } from "../../../board/MiniBoard";
import { COLOR_NAMES, turnIn } from "../../../rules/colors";
import { Icon } from "../../../ui/Icon";
import { count, day } from "../../../words/formats";
import { termsName } from "../clock/timeControl";
import { CALLED_OFF, verdict, WAYS_TO_WIN } from "../outcome";
import { nameOf, onlySideOf, openSides, sidesOf } from "../seats";

const WINNERS: Record<string, Color> = { white_wins: "white", black_wins: "black" };

/** A list is of one person's games, and tells each from their side. */
interface Owner {
  userId?: string;
  isReader: boolean;
}

function title(game: GameSummary, { userId, isReader }: Owner): string {
  const side = onlySideOf(game, userId);
  if (sidesOf(game, userId).length === 2) return "Two on one device";
  if (openSides(game).length > 0) return "Invitation";
  if (!side) return `${nameOf(game, "white")} vs ${nameOf(game, "black")}`;
  return `${isReader ? "You vs" : "Against"} ${nameOf(game, opposite(side))}`;
}

function standing(game: GameSummary, { userId, isReader }: Owner): string {
  const side = onlySideOf(game, userId);
  if (game.aborted) return CALLED_OFF;
  if (game.result) {
    const winner = WINNERS[game.result];
    if (!winner) return "Draw";
    const forOwner = winner === side ? "Won" : "Lost";
    return `${isReader ? verdict(winner, side) : forOwner} ${WAYS_TO_WIN[game.termination ?? ""] ?? ""}`;
  }
  if (openSides(game).length > 0) return "Waiting for a friend";
  const turn = turnIn(game.finalFen);
  return isReader && turn === side ? "Your move" : `${COLOR_NAMES[turn]} to move`;
}

export function GameCard({ game, ownerId }: { game: GameSummary; ownerId?: string }) {
  const readerId = useServer().me?.userId;
  const userId = ownerId ?? readerId;
  const owner = { userId, isReader: userId === readerId };
  const words = standing(game, owner);
  return (
    <li>
      <a class="game-card" href={`/game/${game.gameId}`}>
        <MiniBoard fen={game.finalFen} orientation={onlySideOf(game, userId)} />
        <span class="game-card-words">
          <strong class="clipped">{title(game, owner)}</strong>
          <span class={words === "Your move" ? "accent" : ""}>{words}</span>
          <span class="hint clipped">{termsName({ ...game, clock: game.timeControl })}</span>
          <span class="hint">
            {count(Math.ceil(game.moveCount / 2), "move")} ·{" "}
            <time dateTime={game.startTimeUtc}>{day(game.startTimeUtc)}</time>
          </span>
        </span>
      </a>
      {game.result && game.moveCount > 0 && (
        <a
          class="icon-button to-review"
          href={`/review/${game.gameId}`}
          title="Review"
          aria-label={`Review: ${title(game, owner)}`}
        >
          <Icon name="chart" />
        </a>
      )}
    </li>
  );
}
