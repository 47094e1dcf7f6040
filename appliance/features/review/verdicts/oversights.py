"""Errors that win chances do not show once a game is lopsided: a piece given away, or a short mate missed."""

from typing import NamedTuple

import chess
from chess.engine import Cp, Mate, Score

from appliance.features.review.findings import Variation
from appliance.features.review.verdicts import material
from appliance.features.review.verdicts.grading import is_being_mated, is_mating
from appliance.rules.tactics import VALUES

LONGEST_SHORT_MATE = 3
LEAST_CP_PER_PAWN = 60
"""Material given up at a lower price than this is a sacrifice that nearly works, not a loss."""
LEAST_GIFT = 2
"""In pawns: a piece for a pawn."""
WINNING_LEAD = 5
"""In pawns. A side that is this far ahead wins without any compensation."""
LOST = Cp(-500)
CALM_MOMENTS = 3
"""A plain gift shows at once. Later, the side that is winning collects material in every line."""


class Outlook(NamedTuple):
    """An engine's line from the position before a move, scored for the mover."""

    moves: list[chess.Move]
    score: Score

    @classmethod
    def of(cls, line: Variation) -> "Outlook":
        return cls(line.moves, line.score)

    @classmethod
    def after(cls, move: chess.Move, reply: Variation, listed: Variation | None) -> "Outlook":
        """`listed` is the move's own line in the search before it, which may have seen a quicker mate."""
        score = -reply.score
        if is_mating(score):
            score = Mate((score.mate() or 0) + 1)
        if listed and is_mating(listed.score):
            score = max(score, listed.score)
        return cls([move, *reply.moves], score)


def misses_a_short_mate(best: Outlook, played: Outlook) -> bool:
    return best.score >= Mate(LONGEST_SHORT_MATE) and played.score < best.score


def gives_a_piece_away(board: chess.Board, best: Outlook, played: Outlook) -> bool:
    """The reply takes a piece, nothing comes back for it, and the best move would have kept it."""
    after = board.copy(stack=False)
    after.push(played.moves[0])
    victim = len(played.moves) > 1 and material.captured_by(after, played.moves[1])
    if not victim or victim == chess.PAWN:
        # An opponent who can mate does not stop to take it.
        is_mated_sooner = is_being_mated(played.score) and played.score < best.score
        return is_mated_sooner and _steps_into_capture(board, played.moves[0], after)

    gains = material.settled_gains(board, played.moves, board.turn)[:CALM_MOMENTS]
    if not gains:
        return False
    # What a mating line gives up is no loss.
    kept = [] if is_mating(best.score) else material.settled_gains(board, best.moves, board.turn)
    # A piece that is left to its fate may be beyond saving. One that is put there needs no such doubt.
    moments = 1 if _steps_into_capture(board, played.moves[0], after) else CALM_MOMENTS
    lost = min([0, *kept[:moments]]) - max(gains)
    lead = material.balance(board, board.turn) + max(gains)
    return lost >= LEAST_GIFT and not _is_sound(best.score, played.score, lost, lead)


def _is_sound(best: Score, played: Score, lost: int, lead: int) -> bool:
    """Whether the score holds because of the sacrifice, and not just because the game is decided."""
    if is_mating(played):
        is_as_quick = played >= (best if is_mating(best) else Mate(LONGEST_SHORT_MATE + 2))
        return is_as_quick or lead < WINNING_LEAD
    if best.is_mate() or played <= LOST or lead >= WINNING_LEAD:
        return False
    return (best.score() or 0) - (played.score() or 0) < LEAST_CP_PER_PAWN * min(lost, 4)


def _steps_into_capture(board: chess.Board, move: chess.Move, after: chess.Board) -> bool:
    value = VALUES[board.piece_type_at(move.from_square) or chess.PAWN]
    if board.is_capture(move) or board.is_check():
        return False
    is_guarded = after.is_attacked_by(board.turn, move.to_square)
    prices = [
        VALUES[after.piece_type_at(capture.from_square) or chess.PAWN] if is_guarded else 0
        for capture in after.generate_legal_captures(to_mask=chess.BB_SQUARES[move.to_square])
    ]
    return any(value - price >= LEAST_GIFT for price in prices)
