"""Attacks that the lines show, though they have won nothing yet. They are said when nothing plainer is."""

from collections.abc import Sequence

import chess

from appliance.features.review.verdicts import material, sentences
from appliance.features.review.verdicts.errors import Error, Explanation, Theme
from appliance.rules.tactics import is_safe


def about_an_attack(error: Error) -> Explanation | None:
    if not error.is_serious:
        return None
    board, after = error.board, error.after
    # What happens after the better move too is not this move's fault.
    is_new = error.reply[0] not in error.better[1:2]
    is_gone = error.better[0] not in error.reply[1:2]
    if is_new and _hunts_the_king(after, error.reply):
        return Explanation(Theme.ALLOWED_ATTACK, sentences.ALLOWS_CHECKS(reply=error.reply_san))
    if is_gone and _hunts_the_king(board, error.better):
        return Explanation(Theme.MISSED_ATTACK, sentences.MISSES_CHECKS(better=error.better_san))
    if is_new and (piece := _chased(after, error.reply)):
        return Explanation(Theme.ALLOWED_ATTACK, sentences.ALLOWS_CHASE(reply=error.reply_san, piece=piece))
    if is_gone and (piece := _chased(board, error.better)):
        return Explanation(Theme.MISSED_ATTACK, sentences.MISSES_CHASE(better=error.better_san, piece=piece))
    return None


def _hunts_the_king(board: chess.Board, line: Sequence[chess.Move]) -> bool:
    """The first move gives check, so does one of the next two, and the king has to move."""
    board, checks, king = board.copy(stack=False), [], board.king(not board.turn)
    for move in line[:6]:
        board.push(move)
        checks.append(board.is_check())
    has_fled = any(move.from_square == king for move in line[1:6:2])
    return checks[0] and any(checks[2::2]) and has_fled


def _chased(board: chess.Board, line: Sequence[chess.Move]) -> str | None:
    """The piece that the first move threatens, if the second takes it out of the way."""
    if len(line) < 2:
        return None
    after, target = board.copy(stack=False), line[1].from_square
    after.push(line[0])
    if after.piece_type_at(target) in (chess.PAWN, chess.KING) or after.is_capture(line[1]):
        return None
    is_threatened = target in after.attacks(line[0].to_square) and not is_safe(after, target)
    return material.name_at(after, target) if is_threatened and is_safe(board, target) else None
