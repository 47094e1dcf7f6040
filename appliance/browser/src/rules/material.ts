import type { Board } from "chessops/board";
import type { Color, Role } from "chessops/types";
import { opposite } from "chessops/util";

const VALUES: [Role, number][] = [
  ["queen", 9],
  ["rook", 5],
  ["bishop", 3],
  ["knight", 3],
  ["pawn", 1],
];

/** The pieces that a side has won beyond even trades, and its lead in pawns' worth (negative if behind). */
export function materialLead(board: Board, color: Color): { won: Role[]; points: number } {
  const won: Role[] = [];
  let points = 0;
  for (const [role, value] of VALUES) {
    const surplus = board.pieces(color, role).size() - board.pieces(opposite(color), role).size();
    points += surplus * value;
    for (let piece = 0; piece < surplus; piece++) won.push(role);
  }
  return { won, points };
}
