"""The games, and how they end. Pieces move as in chess, and White always has pawns and moves first."""

from typing import Literal, NamedTuple

import chess

from appliance.rules.sides import Side, side_of

QUIET_MOVES = 15
"""By each side, with no capture and no pawn's move. Those run out, so every game ends."""

Kind = Literal["pawnWars", "queen", "rook", "bishop", "knight", "knightsAndPawns"]
Reason = Literal["across", "allCaptured", "noMove", "shuffling", "resigned", "calledOff"]

STARTS: dict[Kind, str] = {
    "pawnWars": "8/pppppppp/8/8/8/8/PPPPPPPP/8 w - - 0 1",
    "queen": "3q4/8/8/8/8/8/PPPPPPPP/8 w - - 0 1",
    "rook": "7r/8/8/8/8/8/PPPPP3/8 w - - 0 1",
    "bishop": "2b5/8/8/8/8/8/PPP5/8 w - - 0 1",
    "knight": "1n6/8/8/8/8/8/PPP5/8 w - - 0 1",
    "knightsAndPawns": "1n4n1/pppppppp/8/8/8/8/PPPPPPPP/1N4N1 w - - 0 1",
}


class Ending(NamedTuple):
    reason: Reason
    winner: Side | None = None


def legal_moves(board: chess.Board) -> list[str]:
    """A pawn that gets across has won, so nobody is asked what it becomes."""
    return [move.uci() for move in board.legal_moves if move.promotion in (None, chess.QUEEN)]


def ending_after(move: chess.Move, board: chess.Board) -> Ending | None:
    """`board` is the position that the move has led to."""
    color = board.color_at(move.to_square) == chess.WHITE
    mover = side_of(color)
    if move.promotion:
        return Ending("across", mover)
    if not board.occupied_co[not color]:
        return Ending("allCaptured", mover)
    if not legal_moves(board):
        return Ending("noMove", mover)
    if board.halfmove_clock >= 2 * QUIET_MOVES:
        return Ending("shuffling")
    return None
