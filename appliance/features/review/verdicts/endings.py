"""Errors that allow or miss a mate or a draw."""

from chess.engine import Score

from appliance.features.review.verdicts import material, motifs, sentences
from appliance.features.review.verdicts.errors import Error, Explanation, Theme
from appliance.features.review.verdicts.grading import clamped_cp, is_being_mated, is_mating
from appliance.rules.endings import Termination, automatic_ending
from appliance.words import Message

LONGEST_COUNTED_MATE = 5
DRAWN_CP = 5
"""Stockfish blurs the score of a draw a little."""

_DRAWS = {
    Termination.STALEMATE: sentences.DRAWS_BY_STALEMATE,
    Termination.INSUFFICIENT_MATERIAL: sentences.DRAWS_BY_MATERIAL,
    Termination.THREEFOLD_REPETITION: sentences.DRAWS_BY_REPETITION,
    Termination.FIFTY_MOVE_RULE: sentences.DRAWS_BY_FIFTY_MOVES,
}


def about_the_end(error: Error) -> Explanation | None:
    could_have, has = error.judgement.before, error.judgement.after
    if not error.reply:
        ending = automatic_ending(error.after)
        if ending is None or ending.termination not in _DRAWS or is_mating(has):
            return None
        return Explanation(Theme.ALLOWED_DRAW, _DRAWS[ending.termination]())
    if is_being_mated(has):
        return Explanation(Theme.ALLOWED_MATE, _allowed_mate(error.after.san(error.reply[0]), has))
    # A piece that is given away is a plainer lesson than a long mate.
    is_the_lesson = error.judgement.misses_a_short_mate or not error.judgement.is_a_gift
    if is_mating(could_have) and error.better and is_the_lesson:
        return Explanation(Theme.MISSED_MATE, _missed_mate(error.board.san(error.better[0]), could_have))
    return None


def about_perpetual_check(error: Error) -> Explanation | None:
    if _is_drawn(error.judgement.after) and motifs.is_perpetual_check(error.after, error.reply):
        return Explanation(Theme.ALLOWED_DRAW, sentences.ALLOWS_PERPETUAL(reply=error.reply_san))
    if _is_drawn(error.judgement.before) and motifs.is_perpetual_check(error.board, error.better):
        return Explanation(Theme.MISSED_DRAW, sentences.MISSES_PERPETUAL(better=error.better_san))
    return None


def about_a_repetition(error: Error) -> Explanation | None:
    """The game may have gone on, as a draw that nobody claims does over the board."""
    if not _is_drawn(error.judgement.after):
        return None
    if error.after.is_repetition(3):
        return Explanation(Theme.ALLOWED_DRAW, sentences.ALLOWS_THIRD_REPETITION())
    board = error.after.copy()
    for move in error.reply[: material.TRUSTED_PLIES]:
        board.push(move)
        # The engine ends its line at the first return, since the same moves can be made again.
        if board.is_repetition(2):
            san = error.after.san(error.reply[0])
            return Explanation(Theme.ALLOWED_DRAW, sentences.ALLOWS_REPETITION(reply=san))
    return None


def _is_drawn(score: Score) -> bool:
    return abs(clamped_cp(score)) <= DRAWN_CP


def _allowed_mate(san: str, score: Score) -> Message:
    if san.endswith("#"):
        return sentences.ALLOWS_MATE_IN_ONE(reply=san)
    if moves := _counted_moves(score):
        return sentences.ALLOWS_MATE(moves=moves, reply=san)
    return sentences.ALLOWS_LONG_MATE(reply=san)


def _missed_mate(san: str, score: Score) -> Message:
    if san.endswith("#"):
        return sentences.MISSES_MATE_IN_ONE(better=san)
    if moves := _counted_moves(score):
        return sentences.MISSES_MATE(moves=moves, better=san)
    return sentences.MISSES_LONG_MATE(better=san)


def _counted_moves(score: Score) -> int | None:
    moves = abs(score.mate() or 0)
    return moves if 1 < moves <= LONGEST_COUNTED_MATE else None
