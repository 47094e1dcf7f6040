import type { Board } from "chessops/board";
import type { Color } from "chessops/types";
import { opposite } from "chessops/util";
import { Piece } from "../board/Piece";
import { COLOR_NAMES } from "../rules/colors";
import { materialLead } from "../rules/material";
import { Icon } from "../ui/Icon";
import { isComputer, nameOf } from "./seats";
import type { GameView } from "./view";

interface Props {
  view: GameView;
  color: Color;
  board: Board;
}

export function PlayerBar({ view, color, board }: Props) {
  const { won, points } = materialLead(board, color);
  const isToMove = !view.isOver && view.turn === color;
  return (
    <section class={`player ${isToMove ? "to-move" : ""}`} aria-label={COLOR_NAMES[color]}>
      <span class={`player-mark ${color}`}>
        <Icon name={isComputer(view.game.players[color]) ? "computer" : "person"} />
      </span>
      <span class="player-name clipped">{nameOf(view.game, color)}</span>
      {view.mySide === color && <span class="muted">you</span>}
      <span class="material">
        {won.length > 0 && (
          <span class="material-pieces" role="img" aria-label={`Has won: ${won.join(", ")}`}>
            {won.map((role, index) => (
              <Piece key={index} piece={{ color: opposite(color), role }} />
            ))}
          </span>
        )}
        {points > 0 && `+${points}`}
      </span>
    </section>
  );
}
