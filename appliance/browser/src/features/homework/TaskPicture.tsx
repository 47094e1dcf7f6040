import { parseSquare } from "chessops/util";
import { MiniBoard } from "../../board/MiniBoard";
import { placeOf } from "../../board/squares";
import { turnIn } from "../../rules/colors";

interface Props {
  fen: string;
  /** In UCI form, as are the wrong moves. */
  answer?: string;
  wrongMoves?: string[];
  /** The squares of a level's stars. */
  targets?: string[];
}

/** A small board, with the answer in green and each wrong move in red. The words beside it say the same. */
export function TaskPicture({ fen, answer, wrongMoves = [], targets = [] }: Props) {
  const side = turnIn(fen);

  function middleOf(square: string): [number, number] {
    const { column, row } = placeOf(parseSquare(square) ?? 0, side);
    return [column + 0.5, row + 0.5];
  }

  function arrow(uci: string, look: string) {
    const [[x, y], [toX, toY]] = [middleOf(uci.slice(0, 2)), middleOf(uci.slice(2, 4))];
    const neck = Math.hypot(toX - x, toY - y) - 0.55;
    const degrees = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
    return (
      <path
        key={look + uci}
        class={look}
        d={`M0 -.11H${neck}v-.24l.6 .35l-.6 .35v-.24H0z`}
        transform={`translate(${x} ${y}) rotate(${degrees})`}
      />
    );
  }

  return (
    <span class="thumbnail task-picture">
      <MiniBoard fen={fen} orientation={side} />
      <svg viewBox="0 0 8 8" aria-hidden="true">
        {targets.map(middleOf).map(([x, y]) => (
          <circle key={`${x} ${y}`} cx={x} cy={y} r="0.3" />
        ))}
        {[...new Set(wrongMoves)].map((uci) => arrow(uci, "wrong-move tells-answer"))}
        {answer && arrow(answer, "tells-answer")}
      </svg>
    </span>
  );
}
