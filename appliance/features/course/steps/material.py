"""Who wins what if both sides go on taking. The levels are plain enough to need no engine."""

import chess

from appliance.rules.moves import board_after
from appliance.rules.tactics import VALUES


def points_taken(board: chess.Board, move: chess.Move) -> int:
    if not board.is_capture(move):
        return 0
    return VALUES[board.piece_type_at(move.to_square) or chess.PAWN]


def gain(board: chess.Board, move: chess.Move) -> int:
    """What the move takes, less what is then lost on its square."""
    after = board_after(board, move)
    recaptures = after.generate_legal_captures(to_mask=chess.BB_SQUARES[move.to_square])
    return points_taken(board, move) - max([0, *(gain(after, each) for each in recaptures)])


def punishment(board: chess.Board, move: chess.Move) -> chess.Move | None:
    """The reply that mates, or that wins more than the move took."""
    after = board_after(board, move)
    for reply in after.legal_moves:
        if after.gives_check(reply) and board_after(after, reply).is_checkmate():
            return reply
    best = max(after.generate_legal_captures(), key=lambda reply: gain(after, reply), default=None)
    return best if best and gain(after, best) > points_taken(board, move) else None
