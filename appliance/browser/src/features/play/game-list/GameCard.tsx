import type { Color } from "chessops/types";
import { opposite } from "chessops/util";
import type { GameSummary } from "../../../api/operations.gen";
import { useServer } from "../../../api/session";
import { MiniBoard } from "../../../board/MiniBoard";
import { turnIn } from "../../../rules/colors";
import { Icon } from "../../../ui/Icon";
import { day } from "../../../words/formats";
import { t } from "../../../words/words";
import { termsName } from "../clock/timeControl";
import { CALLED_OFF, verdict } from "../outcome";
import { nameOf, onlySideOf, openSides, pairingOf, sidesOf } from "../seats";

const WINNERS: Record<string, Color> = { white_wins: "white", black_wins: "black" };

/** A list is of one person's games, and tells each from their side. */
interface Owner {
  userId?: string;
  isReader: boolean;
}

function title(game: GameSummary, { userId, isReader }: Owner): string {
  const side = onlySideOf(game, userId);
  if (sidesOf(game, userId).length === 2) return t("Two on one device");
  if (openSides(game).length > 0) return t("Invitation");
  if (!side) return pairingOf(game);
  const opponent = nameOf(game, opposite(side));
  return isReader ? t("You vs {opponent}", { opponent }) : t("Against {opponent}", { opponent });
}

function decision(game: GameSummary, winner: Color, { userId, isReader }: Owner): string {
  const side = onlySideOf(game, userId);
  const how = game.termination ?? "";
  if (!isReader)
    return winner === side
      ? t(
          "{how, select, checkmate {Won by checkmate} resignation {Won by resignation} timeout {Won on time} abandonment {Won by walkover} other {Won}}",
          { how },
        )
      : t(
          "{how, select, checkmate {Lost by checkmate} resignation {Lost by resignation} timeout {Lost on time} abandonment {Lost by walkover} other {Lost}}",
          { how },
        );
  if (!side)
    return t(
      "{how, select, checkmate {{side, side} won by checkmate} resignation {{side, side} won by resignation} timeout {{side, side} won on time} abandonment {{side, side} won by walkover} other {{side, side} won}}",
      { how, side: winner },
    );
  return winner === side
    ? t(
        "{how, select, checkmate {You won by checkmate} resignation {You won by resignation} timeout {You won on time} abandonment {You won by walkover} other {You won}}",
        { how },
      )
    : t(
        "{how, select, checkmate {You lost by checkmate} resignation {You lost by resignation} timeout {You lost on time} abandonment {You lost by walkover} other {You lost}}",
        { how },
      );
}

function isReadersMove(game: GameSummary, { userId, isReader }: Owner): boolean {
  const isUnderWay = !game.aborted && !game.result && openSides(game).length === 0;
  return isUnderWay && isReader && turnIn(game.finalFen) === onlySideOf(game, userId);
}

function standing(game: GameSummary, owner: Owner): string {
  if (game.aborted) return CALLED_OFF;
  if (game.result) {
    const winner = WINNERS[game.result];
    return winner ? decision(game, winner, owner) : verdict();
  }
  if (openSides(game).length > 0) return t("Waiting for a friend");
  return isReadersMove(game, owner)
    ? t("Your move")
    : t("{side, side} to move", { side: turnIn(game.finalFen) });
}

export function GameCard({ game, ownerId }: { game: GameSummary; ownerId?: string }) {
  const readerId = useServer().me?.userId;
  const userId = ownerId ?? readerId;
  const owner = { userId, isReader: userId === readerId };
  const isReviewable = Boolean(game.result) && game.moveCount > 0;
  return (
    <li>
      <a class={`game-card ${isReviewable ? "reviewable" : ""}`} href={`/game/${game.gameId}`}>
        <MiniBoard fen={game.finalFen} orientation={onlySideOf(game, userId)} />
        <span class="game-card-words">
          <strong>{title(game, owner)}</strong>
          <span class={isReadersMove(game, owner) ? "accent" : ""}>{standing(game, owner)}</span>
          <span class="hint">{termsName({ ...game, clock: game.timeControl })}</span>
          <span class="hint">
            {t("{count, plural, one {# move} other {# moves}}", { count: Math.ceil(game.moveCount / 2) })} ·{" "}
            <time dateTime={game.startTimeUtc}>{day(game.startTimeUtc)}</time>
          </span>
        </span>
      </a>
      {isReviewable && (
        <a
          class="icon-button to-review"
          href={`/review/${game.gameId}`}
          title={t("Review", { context: "button: open a game's review" })}
          aria-label={t("Review: {game}", { game: title(game, owner) })}
        >
          <Icon name="chart" />
        </a>
      )}
    </li>
  );
}
