import { parseFen } from "chessops/fen";
import { type Color, isNormal, type Square } from "chessops/types";
import { parseSquare, parseUci } from "chessops/util";
import { pieceElement } from "./Piece";
import { placeOf } from "./squares";

interface Props {
  fen: string;
  orientation?: Color;
  lastMove?: string;
  /** Squares to reach. */
  targets?: string[];
}

/** A picture of a position. Whatever shows it says in words what it is. */
export function MiniBoard({ fen, orientation = "white", lastMove = "", targets = [] }: Props) {
  const { board } = parseFen(fen).unwrap();
  const move = parseUci(lastMove);
  const placed = (square: Square) => {
    const { column, row } = placeOf(square, orientation);
    return { transform: `translate(${column * 100}%, ${row * 100}%)` };
  };
  return (
    <span class="cg-wrap mini-board">
      {move &&
        isNormal(move) &&
        [move.from, move.to].map((square) => <span key={square} class="moved" style={placed(square)} />)}
      {targets.map((name) => (
        <span key={name} class="moved target" style={placed(parseSquare(name) ?? 0)} />
      ))}
      {[...board].map(([square, piece]) => pieceElement(piece, placed(square)))}
    </span>
  );
}
