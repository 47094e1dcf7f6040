import { type Chess, castlingSide } from "chessops/chess";
import { makeSan } from "chessops/san";
import { SquareSet } from "chessops/squareSet";
import type { CastlingSide, NormalMove, Role, Square } from "chessops/types";
import { kingCastlesTo, makeUci } from "chessops/util";

export const PROMOTIONS = ["queen", "knight", "rook", "bishop"] as const;

/** As in chessops, a castling king's `to` is its rook's square. */
export interface LegalMove extends NormalMove {
  role: Role;
  castling?: CastlingSide;
  /** As the server writes it: castling is e1g1 in a standard game, and king takes rook in Chess960. */
  uci: string;
  san: string;
  /** The squares that a person may move the piece to in order to play this move. */
  targets: Square[];
}

export function legalMoves(position: Chess, isChess960: boolean): LegalMove[] {
  const moves: LegalMove[] = [];
  for (const [from, destinations] of position.allDests()) {
    const role = position.board.getRole(from) as Role;
    for (const to of destinations) {
      const castling = castlingSide(position, { from, to });
      const written = castling && !isChess960 ? kingCastlesTo(position.turn, castling) : to;
      const targets = written === to ? [to] : [written, to];
      const promotes = role === "pawn" && SquareSet.backranks().has(to);
      for (const promotion of promotes ? PROMOTIONS : [undefined]) {
        const uci = makeUci({ from, to: written, promotion });
        const san = makeSan(position, { from, to, promotion });
        moves.push({ from, to, promotion, role, castling, uci, san, targets });
      }
    }
  }
  return moves;
}
