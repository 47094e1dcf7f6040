"""What a move did well. Only one that is as good as the engine's own is praised."""

from typing import NamedTuple

import chess

from appliance.features.review.findings import Variation
from appliance.features.review.verdicts import material, principles
from appliance.features.review.verdicts.grading import Grade, clamped_cp, is_being_mated, is_mating
from appliance.features.review.verdicts.judging import Judgement
from appliance.features.review.verdicts.prizes import prize_of
from appliance.rules.tactics import VALUES
from appliance.words import Message, say

MOST_CP_SHORT = 30
"""Of the best move. Win chances would not tell good from bad in a lopsided game."""
_MATE_MERIT, _FORK_MERIT, _PROMOTION_MERIT = 20, 10, 8
_CASTLING_MERIT, _RECAPTURE_MERIT, _DEVELOPING_MERIT = 1.5, 0.8, 0.5


class Praise(NamedTuple):
    merit: float
    """Ranks one deed against another. Winning a piece has the piece's value."""
    sentence: Message


def praise(board: chess.Board, move: chess.Move, judgement: Judgement, reply: Variation) -> Praise | None:
    if reply.mate == 0:
        return Praise(_MATE_MERIT, say("Checkmate! The king has no way out."))
    if not _is_as_good_as_any(judgement):
        return None
    line = [move, *reply.moves]
    if move.promotion and material.promotion_in(board, line, board.turn) == 0:
        sentence = say("Promotes the pawn to a {piece, piece}.", piece=chess.piece_name(move.promotion))
        return Praise(_PROMOTION_MERIT, sentence)
    return _for_material(board, line) or _for_a_habit(board, move)


def _is_as_good_as_any(judgement: Judgement) -> bool:
    if is_being_mated(judgement.after) or judgement.grade not in (Grade.BEST, Grade.GOOD):
        return False
    if is_mating(judgement.before) and not is_mating(judgement.after):
        return False
    return clamped_cp(judgement.before) - clamped_cp(judgement.after) <= MOST_CP_SHORT


def _for_material(board: chess.Board, line: list[chess.Move]) -> Praise | None:
    victim = material.captured_by(board, line[0])
    if not (victim or material.fork_in(board, line)) or not (prize := prize_of(board, line, board.turn)):
        return None
    piece = chess.piece_name(prize.piece)
    if victim is None:
        sentence = say("A fork! It attacks two pieces at once.")
        return Praise(_FORK_MERIT, sentence) if prize.value >= 2 else None
    if victim != prize.piece:
        return None
    if material.is_recapture(board, line[0]):
        return Praise(_RECAPTURE_MERIT, say("Takes back: it recaptures the {piece, piece}.", piece=piece))
    if not prize.price and not material.is_unanswered_capture(board, line):
        taker = board.piece_type_at(line[0].from_square) or chess.PAWN
        if VALUES[taker] >= VALUES[victim]:
            return None  # This is an even trade, and the gain comes later.
    sentence = say(
        "Spots the chance, and wins {piece, select, queen {the queen} other {a {piece, piece}}}.", piece=piece
    )
    return Praise(VALUES[victim], sentence)


def _for_a_habit(board: chess.Board, move: chess.Move) -> Praise | None:
    if board.is_castling(move):
        return Praise(_CASTLING_MERIT, say("Castles at a good moment."))
    if principles.is_opening(board) and principles.develops(board, move):
        piece = material.name_at(board, move.from_square)
        return Praise(_DEVELOPING_MERIT, say("Brings the {piece, piece} into play.", piece=piece))
    return None
