"""A first guess at a puzzle's rating, made without an engine. It is good for bands, and no finer."""

from collections.abc import Sequence

import chess

from appliance.rules.tactics.turns import Turn, turns_of

_EASIEST = 400
_BARE_BOARD = 4  # Pieces, kings included
_ONE_MOVE_A_PIECE = 12
_BY_LENGTH = {2: 1400, 3: 1610, 4: 1820}
_LONGEST = max(_BY_LENGTH)
_A_QUIET_MOVE = 180
_ENDS_IN_MATE = -450
_OPEN_BOARD = 16
_A_PIECE_FEWER = -25


def estimated_rating(board: chess.Board, line: Sequence[chess.Move]) -> int:
    """From 400, for one move on a bare board, to about 2,500. Longer lines and quiet moves are harder."""
    turns = turns_of(board, line)
    if len(turns) == 1:
        return _of_one_move(turns[0])
    rating = _BY_LENGTH[min(len(turns), _LONGEST)]
    rating += _A_QUIET_MOVE * min(sum(turn.is_quiet for turn in turns), _LONGEST)
    rating += _A_PIECE_FEWER * max(_OPEN_BOARD - board.piece_count(), 0)
    if turns[-1].after.is_checkmate():
        rating += _ENDS_IN_MATE
    return rating


def _of_one_move(turn: Turn) -> int:
    """What hides a single move is the crowd around it."""
    rating = _EASIEST + _ONE_MOVE_A_PIECE * max(turn.before.piece_count() - _BARE_BOARD, 0)
    return rating + _A_QUIET_MOVE * turn.is_quiet
