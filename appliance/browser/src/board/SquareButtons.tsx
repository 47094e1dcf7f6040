import type { Board } from "chessops/board";
import type { Color, Square } from "chessops/types";
import { makeSquare } from "chessops/util";
import type { TargetedKeyboardEvent } from "preact";
import { useState } from "preact/hooks";
import { spokenPiece } from "../rules/spoken";
import { t } from "../words/words";
import { placeOf, squareAt } from "./squares";

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

interface Props {
  board: Board;
  orientation: Color;
  /** Returns whether the press picked up a piece. */
  onPress: (square: Square) => boolean;
  /** Whether the mouse and fingers press these buttons too, instead of reaching the board beneath. */
  takesPointer?: boolean;
}

/** The board for keyboards and screen readers: one tab stop, arrows to move about, Enter to press a square. */
export function SquareButtons({ board, orientation, onPress, takesPointer }: Props) {
  const [cursor, setCursor] = useState(squareAt(4, 6, orientation));
  const [held, setHeld] = useState<Square>();

  function moveCursor(event: TargetedKeyboardEvent<HTMLElement>): void {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    const { column, row } = placeOf(cursor, orientation);
    const within = (index: number) => Math.min(7, Math.max(0, index));
    const next = squareAt(within(column + arrow[0]), within(row + arrow[1]), orientation);
    event.currentTarget.querySelector<HTMLElement>(`[data-square="${makeSquare(next)}"]`)?.focus();
  }

  const squares = Array.from({ length: 64 }, (_, index) =>
    squareAt(index % 8, Math.floor(index / 8), orientation),
  );
  return (
    <fieldset class={`square-buttons ${takesPointer ? "takes-pointer" : ""}`} onKeyDown={moveCursor}>
      <legend class="visually-hidden">{t("Chessboard")}</legend>
      {squares.map((square) => {
        const piece = board.get(square);
        const name = makeSquare(square);
        return (
          <button
            key={square}
            type="button"
            data-square={name}
            aria-label={piece ? `${name}, ${spokenPiece(piece)}` : t("{square}, empty", { square: name })}
            aria-pressed={square === held || undefined}
            tabIndex={square === cursor ? 0 : -1}
            onFocus={() => setCursor(square)}
            onClick={() => setHeld(onPress(square) ? square : undefined)}
          />
        );
      })}
    </fieldset>
  );
}
