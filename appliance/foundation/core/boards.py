"""Positions and moves that a request names."""

import chess

from appliance.foundation.core.errors import InvalidFen, InvalidMove
from appliance.rules.moves import IllegalMove, read_move
from appliance.rules.positions import ImpossiblePosition, read_position
from appliance.words import say


def requested_board(fen: str, *, chess960: bool) -> chess.Board:
    try:
        return read_position(fen, chess960=chess960)
    except ImpossiblePosition as error:
        raise InvalidFen(error.message) from None


def requested_move(board: chess.Board, uci: str) -> chess.Move:
    try:
        return read_move(board, uci)
    except IllegalMove as error:
        raise InvalidMove(say("Invalid move: {reason}.", reason=error.message)) from None
