"""A solution, as the solver's moves with the positions around each."""

from collections.abc import Sequence
from dataclasses import dataclass

import chess


@dataclass(frozen=True)
class Turn:
    """One move of the solver's. `prompted_by` is the opponent's move before it, if that is known."""

    prompted_by: chess.Move | None
    before: chess.Board
    move: chess.Move
    after: chess.Board

    @property
    def solver(self) -> chess.Color:
        return self.before.turn

    @property
    def piece(self) -> chess.PieceType | None:
        return self.before.piece_type_at(self.move.from_square)

    @property
    def is_capture(self) -> bool:
        return self.before.is_capture(self.move)

    @property
    def is_quiet(self) -> bool:
        return not (self.is_capture or self.move.promotion or self.after.is_check())


def turns_of(board: chess.Board, line: Sequence[chess.Move]) -> list[Turn]:
    last_move = board.peek() if board.move_stack else None
    board, turns = board.copy(stack=False), []
    for ply, move in enumerate(line):
        before = board.copy(stack=False)
        board.push(move)
        if ply % 2 == 0:
            turns.append(Turn(last_move, before, move, board.copy(stack=False)))
        last_move = move
    return turns
