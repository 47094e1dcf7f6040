// The counterpart of the server's `rules/diagrams.py`. `stepAt` gives one of these for a board that lacks a king.
import type { Board } from "chessops/board";
import { Position } from "chessops/chess";
import type { Setup } from "chessops/setup";
import { COLORS, type Move } from "chessops/types";
import { opposite } from "chessops/util";

/** No game can start from such a board, and no engine can judge it. */
export function lacksAKing(board: Board): boolean {
  return COLORS.some((color) => board.kingOf(color) === undefined);
}

/** Pieces move as in chess. A side with no pieces is skipped, so that a lone rook can move again and again. */
export class Diagram extends Position {
  static of(setup: Setup): Diagram {
    const diagram = new Diagram("chess");
    diagram.setupUnchecked(setup);
    if (diagram.hasOnlyTheOtherSide()) diagram.turn = opposite(diagram.turn);
    return diagram;
  }

  override clone(): Diagram {
    return Diagram.of(this.toSetup());
  }

  override play(move: Move): void {
    super.play(move);
    if (!this.hasOnlyTheOtherSide()) return;
    this.halfmoves += 1;
    if (this.turn === "black") this.fullmoves += 1;
    this.turn = opposite(this.turn);
    this.epSquare = undefined;
  }

  private hasOnlyTheOtherSide(): boolean {
    return this.board.occupied.nonEmpty() && this.board[this.turn].isEmpty();
  }
}
