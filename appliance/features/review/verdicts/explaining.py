"""One plain sentence about an error, or none where the engine's lines do not prove one."""

from dataclasses import dataclass
from enum import StrEnum
from statistics import median_low
from typing import NamedTuple

import chess
from chess.engine import Score

from appliance.features.review.findings import Variation
from appliance.features.review.verdicts import material, sentences
from appliance.features.review.verdicts.grading import clamped_cp, is_being_mated, is_mating
from appliance.features.review.verdicts.judging import Judgement
from appliance.features.review.verdicts.material import VALUES
from appliance.features.review.verdicts.oversights import CALM_MOMENTS, LEAST_CP_PER_PAWN
from appliance.rules.endings import Termination, automatic_ending
from appliance.words import Message, Wording

LONGEST_COUNTED_MATE = 5
DRAWN_CP = 5
"""Stockfish blurs the score of a draw a little."""

_DRAWS = {
    Termination.STALEMATE: sentences.DRAWS_BY_STALEMATE,
    Termination.INSUFFICIENT_MATERIAL: sentences.DRAWS_BY_MATERIAL,
    Termination.THREEFOLD_REPETITION: sentences.DRAWS_BY_REPETITION,
    Termination.FIFTY_MOVE_RULE: sentences.DRAWS_BY_FIFTY_MOVES,
}


class Theme(StrEnum):
    ALLOWED_MATE = "allowedMate"
    MISSED_MATE = "missedMate"
    ALLOWED_DRAW = "allowedDraw"
    HANGING_PIECE = "hangingPiece"
    ALLOWED_FORK = "allowedFork"
    LOST_MATERIAL = "lostMaterial"
    MISSED_CAPTURE = "missedCapture"
    MISSED_FORK = "missedFork"
    MISSED_MATERIAL = "missedMaterial"

    @property
    def is_a_missed_chance(self) -> bool:
        return self.startswith("missed")


class Explanation(NamedTuple):
    theme: Theme
    sentence: Message


class _Trade(NamedTuple):
    dearer: str
    cheaper: str


def explain(
    board: chess.Board, move: chess.Move, judgement: Judgement, better: Variation, reply: Variation
) -> Explanation | None:
    after = board.copy()
    after.push(move)
    error = _Error(board, move, after, judgement, better.moves, reply.moves)
    return (
        error.about_the_end() or error.about_material() or error.about_a_gift() or error.about_a_repetition()
    )


@dataclass
class _Error:
    board: chess.Board
    move: chess.Move
    after: chess.Board
    judgement: Judgement
    better: list[chess.Move]
    reply: list[chess.Move]

    def about_the_end(self) -> Explanation | None:
        could_have, has = self.judgement.before, self.judgement.after
        if not self.reply:
            ending = automatic_ending(self.after)
            if ending is None or ending.termination not in _DRAWS or is_mating(has):
                return None
            return Explanation(Theme.ALLOWED_DRAW, _DRAWS[ending.termination]())
        if is_being_mated(has):
            return Explanation(Theme.ALLOWED_MATE, _allowed_mate(self.after.san(self.reply[0]), has))
        # A piece that is given away is a plainer lesson than a long mate.
        is_the_lesson = self.judgement.misses_a_short_mate or not self.judgement.is_a_gift
        if is_mating(could_have) and self.better and is_the_lesson:
            return Explanation(Theme.MISSED_MATE, _missed_mate(self.board.san(self.better[0]), could_have))
        return None

    def about_material(self) -> Explanation | None:
        mover = self.board.turn
        played = material.settled_gains(self.board, [self.move, *self.reply], mover)
        # The engine may cut its better line short, and that must not hide what the move played loses.
        better = material.settled_gains(self.board, self.better, mover)
        if not (better or self.board.is_capture(self.better[0])):
            better = [0]
        if not (played and better):
            return None
        drop = clamped_cp(self.judgement.before) - clamped_cp(self.judgement.after)
        # Only what holds through the last calm moments counts, and only what the other line does not share.
        at_most = max(played[-3:])
        lost = min(-at_most, median_low(better[-5:]) - at_most)
        missed = min(better[-3:]) - max(at_most, 0)
        is_real_loss = self.judgement.is_a_gift or drop >= LEAST_CP_PER_PAWN * min(lost, 4)
        if lost >= max(missed, 1) and is_real_loss:
            return self._what_was_lost(lost, net=-played[-1])
        if missed >= 1 and drop >= LEAST_CP_PER_PAWN * min(missed, 4):
            return self._what_was_missed(missed, net=better[-1])
        return None

    def about_a_gift(self) -> Explanation | None:
        """Needs no drop in the score, which a lopsided game does not show."""
        if not self.judgement.is_a_gift:
            return None
        gains = material.settled_gains(self.board, [self.move, *self.reply], self.board.turn)
        lost = -max(gains[:CALM_MOMENTS])
        return self._what_was_lost(lost, net=lost)

    def about_a_repetition(self) -> Explanation | None:
        """The game may have gone on, as a draw that nobody claims does over the board."""
        if abs(clamped_cp(self.judgement.after)) > DRAWN_CP:
            return None
        if self.after.is_repetition(3):
            return Explanation(Theme.ALLOWED_DRAW, sentences.ALLOWS_THIRD_REPETITION())
        board = self.after.copy()
        for move in self.reply[: material.TRUSTED_PLIES]:
            board.push(move)
            # The engine ends its line at the first return, since the same moves can be made again.
            if board.is_repetition(2):
                san = self.after.san(self.reply[0])
                return Explanation(Theme.ALLOWED_DRAW, sentences.ALLOWS_REPETITION(reply=san))
        return None

    def _what_was_lost(self, lost: int, net: int) -> Explanation | None:
        answer = self.reply[0]
        san, victim = self.after.san(answer), material.captured_by(self.after, answer)
        is_a_trade = answer.to_square == self.move.to_square and self.board.is_capture(self.move)
        is_plain = not (is_a_trade or self.after.is_en_passant(answer))
        if victim and is_plain and _wins_outright(self.after, self.reply, lost, net):
            piece, square = chess.piece_name(victim), chess.square_name(answer.to_square)
            return Explanation(Theme.HANGING_PIECE, sentences.HANGS(piece=piece, square=square, reply=san))
        if lost < 2:
            return None
        if (
            victim
            and (trade := _trade(self.after, self.reply, lost))
            and not self.board.is_capture(self.move)
        ):
            sentence = sentences.LOSES_TRADE(lost=trade.dearer, won=trade.cheaper, reply=san)
            return Explanation(Theme.LOST_MATERIAL, sentence)
        if is_a_trade and (trade := _costly_capture(self.board, self.move, net)):
            sentence = sentences.GIVES_UP(lost=trade.dearer, won=trade.cheaper, reply=san)
            return Explanation(Theme.LOST_MATERIAL, sentence)
        if fork := material.fork_in(self.after, self.reply):
            sentence = _about_fork(fork, sentences.ALLOWS_FORK, sentences.ALLOWS_FORK_OF_TWO, reply=san)
            return Explanation(Theme.ALLOWED_FORK, sentence)
        return Explanation(Theme.LOST_MATERIAL, sentences.LOSES_MATERIAL(reply=san))

    def _what_was_missed(self, missed: int, net: int) -> Explanation | None:
        chance = self.better[0]
        san, victim = self.board.san(chance), material.captured_by(self.board, chance)
        if victim and chance.to_square == self.move.to_square:
            return None  # The same piece was taken, only in a worse way.
        if victim and _wins_outright(self.board, self.better, missed, net):
            sentence = sentences.MISSES_CAPTURE(better=san, piece=chess.piece_name(victim))
            return Explanation(Theme.MISSED_CAPTURE, sentence)
        if missed < 2:
            return None
        if trade := _trade(self.board, self.better, missed):
            sentence = sentences.MISSES_TRADE(better=san, won=trade.dearer, lost=trade.cheaper)
            return Explanation(Theme.MISSED_CAPTURE, sentence)
        if fork := material.fork_in(self.board, self.better):
            sentence = _about_fork(fork, sentences.MISSES_FORK, sentences.MISSES_FORK_OF_TWO, better=san)
            return Explanation(Theme.MISSED_FORK, sentence)
        return Explanation(Theme.MISSED_MATERIAL, sentences.MISSES_MATERIAL(better=san))


def _wins_outright(board: chess.Board, line: list[chess.Move], at_least: int, net: int) -> bool:
    """The line's first move takes a man that is there for the taking, and the main part of what is won."""
    victim = material.captured_by(board, line[0])
    if victim is None or not material.is_unanswered_capture(board, line):
        return False
    value = VALUES[victim]
    is_main_part = value - at_least < max(value / 2, 1) or material.stays_a_piece_up(board, line, victim)
    return is_main_part and net < 2 * value


def _trade(board: chess.Board, line: list[chess.Move], gain: int) -> _Trade | None:
    """The line's first capture, if a cheaper piece makes it and is then taken."""
    victim, attacker = material.captured_by(board, line[0]), board.piece_type_at(line[0].from_square)
    if not (victim and attacker and len(line) > 1 and line[1].to_square == line[0].to_square):
        return None
    profit = VALUES[victim] - VALUES[attacker]
    if profit >= 2 and abs(profit - gain) <= 1:
        return _Trade(chess.piece_name(victim), chess.piece_name(attacker))
    return None


def _costly_capture(board: chess.Board, move: chess.Move, net: int) -> _Trade | None:
    victim, attacker = material.captured_by(board, move), board.piece_type_at(move.from_square)
    if victim and attacker and (cost := VALUES[attacker] - VALUES[victim]) >= 2 and abs(cost - net) <= 1:
        return _Trade(chess.piece_name(attacker), chess.piece_name(victim))
    return None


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


def _about_fork(fork: material.Fork, unlike: Wording, alike: Wording, **move: str) -> Message:
    first, second = map(chess.piece_name, fork.targets[:2])
    return alike(piece=first, **move) if first == second else unlike(first=first, second=second, **move)
