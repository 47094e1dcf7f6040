import type { Color } from "chessops/types";
import type { Preview } from "../../api/operations.gen";
import { MiniBoard } from "../../board/MiniBoard";
import { address, withQuery } from "../../state/router";
import { t } from "../../words/words";
import { Clock } from "../play/clock/Clock";
import { clockOf } from "../play/clock/sides";
import { CALLED_OFF, verdict, winnerOf } from "../play/outcome";
import { isOver, nameOf } from "../play/seats";
import { Rating } from "../ratings/Rating";

interface Shared {
  /** The `performance.now()` from which the clocks run. */
  receivedAt: number;
  /** By user id, for a coach. */
  realNames?: Map<string, string>;
}

/** Small boards, each a link to its game. */
export function Previews({ games, ...shared }: Shared & { games: Preview[] }) {
  // A board that is opened on a projector is still read by the room.
  const lang = address.value.searchParams.get("lang") ?? undefined;
  return (
    <ul class="previews">
      {games.map((game) => (
        <li key={game.gameId}>
          <a class="preview" href={withQuery(`/game/${game.gameId}`, { lang })}>
            <Side game={game} color="black" {...shared} />
            <span class="preview-board">
              <MiniBoard fen={game.fen} lastMove={game.lastMove} />
              <Standing game={game} />
            </span>
            <Side game={game} color="white" {...shared} />
          </a>
        </li>
      ))}
    </ul>
  );
}

function Standing({ game }: { game: Preview }) {
  if (isOver(game))
    return <span class="tag">{game.state === "aborted" ? CALLED_OFF : verdict(winnerOf(game))}</span>;
  return game.paused ? <span class="tag warning">{t("Paused", { context: "a game" })}</span> : null;
}

function Side({ game, color, receivedAt, realNames }: Shared & { game: Preview; color: Color }) {
  const { claimedBy, rating, provisional, ratingChange } = game.players[color];
  const winner = winnerOf(game);
  const hasResult = isOver(game) && game.state !== "aborted";
  const decisiveScore = winner === color ? "1" : "0";
  return (
    <span class="preview-side">
      <span class="clipped">{realNames?.get(claimedBy ?? "") ?? nameOf(game, color)}</span>{" "}
      {game.rated && <Rating rating={rating} isProvisional={provisional} change={ratingChange} />}{" "}
      {hasResult && (
        <span class={`preview-score ${winner === color ? "won" : ""}`}>{winner ? decisiveScore : "½"}</span>
      )}
      {!isOver(game) && game.clock && (
        <Clock
          time={clockOf(game.clock, color, receivedAt)}
          label={t("{side, side}'s clock", { side: color })}
        />
      )}
    </span>
  );
}
