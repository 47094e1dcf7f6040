import type { Board } from "chessops/board";
import type { Color } from "chessops/types";
import { opposite } from "chessops/util";
import { Piece } from "../../../board/Piece";
import { materialLead } from "../../../rules/material";
import { Icon } from "../../../ui/Icon";
import { pieceName, sideName, t } from "../../../words/words";
import { Rating } from "../../ratings/Rating";
import { Clock } from "../clock/Clock";
import type { Countdown } from "../clock/useTimeLeft";
import type { GameView } from "../live/view";
import { isProgram, nameOf } from "../seats";

interface Props {
  view: GameView;
  color: Color;
  board: Board;
  time?: Countdown;
}

export function PlayerBar({ view, color, board, time }: Props) {
  const { won, points } = materialLead(board, color);
  const player = view.game.players[color];
  const isToMove = !view.isOver && view.turn === color;
  return (
    <section class={`player ${isToMove ? "to-move" : ""}`} aria-label={sideName(color)}>
      <span class={`player-mark ${color}`}>
        <Icon name={isProgram(player) ? "computer" : "person"} />
      </span>
      <span class="player-name clipped">{nameOf(view.game, color)}</span>
      <Rating rating={player.rating} isProvisional={player.provisional} change={player.ratingChange} />
      {view.mySide === color && player.rating === undefined && (
        <span class="muted">{t("you", { context: "marks the reader's own name" })}</span>
      )}
      {!view.isOver && player.claimInMs !== undefined && (
        <span class="tag warning">{t("away", { context: "a player has left the game's page" })}</span>
      )}
      <span class="material">
        {won.length > 0 && (
          <span
            class="material-pieces"
            role="img"
            aria-label={t("Has won: {pieces}", {
              pieces: won.map(pieceName).join(", "),
              context: "captured pieces",
            })}
          >
            {won.map((role, index) => (
              <Piece key={index} piece={{ color: opposite(color), role }} />
            ))}
          </span>
        )}
        {points > 0 && `+${points}`}
      </span>
      {time && <Clock time={time} label={t("{side, side}'s clock", { side: color })} />}
    </section>
  );
}
