import { parseFen } from "chessops/fen";
import type { Color } from "chessops/types";
import { pieceElement } from "./Piece";
import { placeOf } from "./squares";

/** A picture of a position. Whatever shows it says in words what it is. */
export function MiniBoard({ fen, orientation = "white" }: { fen: string; orientation?: Color }) {
  const { board } = parseFen(fen).unwrap();
  return (
    <span class="cg-wrap mini-board">
      {[...board].map(([square, piece]) => {
        const { column, row } = placeOf(square, orientation);
        return pieceElement(piece, { transform: `translate(${column * 100}%, ${row * 100}%)` });
      })}
    </span>
  );
}
