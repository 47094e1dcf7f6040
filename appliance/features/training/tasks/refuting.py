"""The moves that show what is wrong with a move."""

from collections.abc import Sequence

import chess

from appliance.features.training.tasks import mates
from appliance.rules.moves import board_after

LONGEST_PLIES = 3


def up_to_the_point(board: chess.Board, line: Sequence[str]) -> list[str]:
    """The opponent's reply, and their next move too if it is the one that takes or mates."""
    ahead = board.copy(stack=False)
    sans = [ahead.san_and_push(chess.Move.from_uci(uci)) for uci in line[:LONGEST_PLIES]]
    takes_later = len(sans) == LONGEST_PLIES and "x" in sans[-1] and ("x" not in sans[0] or "x" in sans[1])
    return list(line[: LONGEST_PLIES if takes_later or ahead.is_checkmate() else 1])


def plain_refutation(board: chess.Board, move: chess.Move, mate_in: int | None) -> list[str]:
    """With no engine: a mate at once, a way out of the mate that was asked for, or a free capture."""
    after = board_after(board, move)
    if mate := mates.mate_from(after, 1):
        return list(mate)
    if mate_in:
        defence = mates.defence_to(board, move, mate_in)
        return [defence.uci()] if defence else []
    if board.is_capture(move):
        return []
    for capture in after.generate_legal_captures(to_mask=chess.BB_SQUARES[move.to_square]):
        if not board_after(after, capture).is_attacked_by(board.turn, move.to_square):
            return [capture.uci()]
    return []
