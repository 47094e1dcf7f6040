import type { Color, Square } from "chessops/types";
import { squareFile, squareRank } from "chessops/util";

/** Where a square is drawn, counting from 0 at the top left. */
export function placeOf(square: Square, orientation: Color): { column: number; row: number } {
  const seenByWhite = orientation === "white" ? square : 63 - square;
  return { column: squareFile(seenByWhite), row: 7 - squareRank(seenByWhite) };
}

export function squareAt(column: number, row: number, orientation: Color): Square {
  const seenByWhite = (7 - row) * 8 + column;
  return orientation === "white" ? seenByWhite : 63 - seenByWhite;
}
