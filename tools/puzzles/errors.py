"""Errors that the opponent could make in a level position, which allow a one-move puzzle."""

from collections.abc import Callable, Iterator
from random import Random

import chess

from tools.puzzles.geometry import is_safe, moves_and_attacks
from tools.puzzles.material import value_at

Guess = Callable[[chess.Board], bool]
"""Whether the side to move seems to have a tactic. It only spares the engine work."""

ERRORS_TRIED = 3


def after_errors(position: chess.Board, guess: Guess, dice: Random) -> Iterator[chess.Board]:
    """A few positions after a move that seems to allow the tactic. Taking back is no puzzle."""
    moves = [move for move in position.legal_moves if value_at(position, move.to_square) <= 1]
    dice.shuffle(moves)
    tried = 0
    for move in moves:
        position.push(move)
        if not move.promotion and not position.is_check() and guess(position):
            tried += 1
            yield position.copy()
        position.pop()
        if tried == ERRORS_TRIED:
            return


def may_mate(board: chess.Board) -> bool:
    king = board.kings & board.occupied_co[not board.turn]
    for _, move, attacked in moves_and_attacks(board):
        if attacked & king and board.is_legal(move):
            board.push(move)
            mated = board.is_checkmate()
            board.pop()
            if mated:
                return True
    return False


def may_take_hanging_piece(board: chess.Board) -> bool:
    officers = board.occupied_co[not board.turn] & ~board.pawns & ~board.kings
    return any(
        board.is_attacked_by(board.turn, square) and not board.is_attacked_by(not board.turn, square)
        for square in chess.scan_forward(officers)
    )


def may_promote(board: chess.Board) -> bool:
    pawns = board.pawns & board.occupied_co[board.turn]
    return any(move.promotion and is_safe(board, move) for move in board.generate_legal_moves(pawns))
