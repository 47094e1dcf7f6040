"""Errors that lose material, or miss a chance to win some."""

from statistics import median_low
from typing import NamedTuple

import chess

from appliance.features.review.verdicts import material, motifs, sentences
from appliance.features.review.verdicts.errors import Error, Explanation, Theme
from appliance.features.review.verdicts.oversights import CALM_MOMENTS, LEAST_CP_PER_PAWN
from appliance.features.review.verdicts.prizes import Prize, late_prize_of, prize_of
from appliance.rules.tactics import VALUES
from appliance.words import Message, Wording


class _Trade(NamedTuple):
    dearer: str
    cheaper: str


def about_material(error: Error) -> Explanation | None:
    board, mover = error.board, error.board.turn
    played = material.settled_gains(board, error.played, mover)
    # The engine may cut its better line short, and that must not hide what the move played loses.
    better = material.settled_gains(board, error.better, mover)
    if not (better or board.is_capture(error.better[0])):
        better = [0]
    if not (played and better):
        return None
    # Only what holds through the last calm moments counts, and only what the other line does not share.
    at_most = max(played[-3:])
    lost = min(-at_most, median_low(better[-5:]) - at_most)
    missed = min(better[-3:]) - max(at_most, 0)
    is_real_loss = error.judgement.is_a_gift or _costs_enough(error, lost)
    loss = _what_was_lost(error, lost, net=-played[-1]) if lost >= 1 and is_real_loss else None
    is_real_miss = missed >= 1 and _costs_enough(error, missed)
    miss = _what_was_missed(error, missed, net=better[-1]) if is_real_miss else None
    if loss and miss:
        is_plainer = miss.theme is Theme.MISSED_CAPTURE and loss.theme is Theme.LOST_MATERIAL
        return miss if missed > lost or (missed == lost and is_plainer) else loss
    return loss or miss


def about_a_gift(error: Error) -> Explanation | None:
    """Needs no drop in the score, which a lopsided game does not show."""
    if not error.judgement.is_a_gift:
        return None
    gains = material.settled_gains(error.board, error.played, error.board.turn)
    if not gains:
        return None
    lost = -max(gains[:CALM_MOMENTS])
    return _what_was_lost(error, lost, net=lost)


def about_a_promotion(error: Error) -> Explanation | None:
    return _missed_promotion(error) or _allowed_promotion(error)


def about_a_piece_at_length(error: Error) -> Explanation | None:
    """The far end of a line is believed only if the score drops by as much."""
    board, mover = error.board, error.board.turn
    prize = late_prize_of(board, error.played, not mover, error.better)
    if prize and _costs_enough(error, max(prize.value, 4)):
        return _allowed_tactic(error) or _lost(error, prize)
    prize = late_prize_of(board, error.better, mover, error.played)
    if prize and _costs_enough(error, max(prize.value, 4)) and not _takes_the_same(error):
        return _missed_tactic(error) or _missed(error, prize)
    return None


def about_a_small_gain(error: Error) -> Explanation | None:
    """Mostly a pawn, which is too little to come before an opening principle."""
    if not error.is_serious:
        return None
    board, mover = error.board, error.board.turn
    if prize := prize_of(board, error.played, not mover, error.better):
        return _lost(error, prize)
    if prize := prize_of(board, error.better, mover, error.played):
        return _missed(error, prize)
    return None


def about_the_way_to_take(error: Error) -> Explanation | None:
    if error.is_serious and _takes_the_same(error) and error.better[0].from_square != error.move.from_square:
        return Explanation(Theme.MISSED_CAPTURE, sentences.TAKES_WRONGLY(better=error.better_san))
    return None


def _costs_enough(error: Error, pawns: int) -> bool:
    return error.drop_in_cp >= LEAST_CP_PER_PAWN * min(pawns, 4)


def _takes_the_same(error: Error) -> bool:
    is_same_square = error.better[0].to_square == error.move.to_square
    return is_same_square and all(map(error.board.is_capture, (error.better[0], error.move)))


def _is_taken_back(error: Error) -> bool:
    return error.reply[0].to_square == error.move.to_square and error.board.is_capture(error.move)


def _is_plain_capture(error: Error) -> bool:
    answer = error.reply[0]
    return error.after.piece_at(answer.to_square) is not None and not _is_taken_back(error)


def _what_was_lost(error: Error, lost: int, net: int) -> Explanation | None:
    board, after, answer, san = error.board, error.after, error.reply[0], error.reply_san
    victim = material.captured_by(after, answer)
    if lost >= 2 and (pin := motifs.broken_pin(board, error.move, answer)):
        return Explanation(Theme.ALLOWED_PIN, sentences.MOVES_PINNED(**pin._asdict(), reply=san))
    if _is_plain_capture(error) and _wins_outright(after, error.reply, lost, net):
        return _hanging(error)
    if lost < 2:
        return None
    if victim and (trade := _trade(after, error.reply, lost)) and not board.is_capture(error.move):
        sentence = sentences.LOSES_TRADE(lost=trade.dearer, won=trade.cheaper, reply=san)
        return Explanation(Theme.LOST_MATERIAL, sentence)
    if _is_taken_back(error) and (trade := _costly_capture(board, error.move, net)):
        sentence = sentences.GIVES_UP(lost=trade.dearer, won=trade.cheaper, reply=san)
        return Explanation(Theme.LOST_MATERIAL, sentence)
    if tactic := _allowed_tactic(error) or _allowed_promotion(error):
        return tactic
    if prize := prize_of(board, error.played, after.turn, error.better):
        return _lost(error, prize)
    return Explanation(Theme.LOST_MATERIAL, sentences.LOSES_MATERIAL(reply=san))


def _what_was_missed(error: Error, missed: int, net: int) -> Explanation | None:
    board, chance, san = error.board, error.better[0], error.better_san
    if _takes_the_same(error):
        return None
    if chance.promotion and (promotion := _missed_promotion(error)):
        return promotion
    victim = material.captured_by(board, chance)
    if victim and _wins_outright(board, error.better, missed, net):
        return _missed_capture(error, victim)
    if missed < 2:
        return None
    if trade := _trade(board, error.better, missed):
        sentence = sentences.MISSES_TRADE(better=san, won=trade.dearer, lost=trade.cheaper)
        return Explanation(Theme.MISSED_CAPTURE, sentence)
    if tactic := _missed_tactic(error) or _missed_promotion(error):
        return tactic
    if prize := prize_of(board, error.better, board.turn, error.played):
        return _missed(error, prize)
    return Explanation(Theme.MISSED_MATERIAL, sentences.MISSES_MATERIAL(better=san))


def _allowed_tactic(error: Error) -> Explanation | None:
    board, line, san = error.after, error.reply, error.reply_san
    if fork := material.fork_in(board, line):
        sentence = _about_fork(fork, sentences.ALLOWS_FORK, sentences.ALLOWS_FORK_OF_TWO, reply=san)
        return Explanation(Theme.ALLOWED_FORK, sentence)
    if skewer := motifs.skewer_in(board, line):
        return Explanation(Theme.ALLOWED_SKEWER, sentences.ALLOWS_SKEWER(**skewer._asdict(), reply=san))
    if pin := motifs.pin_in(board, line):
        return Explanation(Theme.ALLOWED_PIN, sentences.ALLOWS_PIN(**pin._asdict(), reply=san))
    if piece := motifs.pinned_target_in(board, line):
        return Explanation(Theme.ALLOWED_PIN, sentences.ALLOWS_ATTACK_ON_PINNED(piece=piece, reply=san))
    return None


def _missed_tactic(error: Error) -> Explanation | None:
    board, line, san = error.board, error.better, error.better_san
    if fork := material.fork_in(board, line):
        sentence = _about_fork(fork, sentences.MISSES_FORK, sentences.MISSES_FORK_OF_TWO, better=san)
        return Explanation(Theme.MISSED_FORK, sentence)
    if skewer := motifs.skewer_in(board, line):
        return Explanation(Theme.MISSED_SKEWER, sentences.MISSES_SKEWER(**skewer._asdict(), better=san))
    if pin := motifs.pin_in(board, line):
        return Explanation(Theme.MISSED_PIN, sentences.MISSES_PIN(**pin._asdict(), better=san))
    if piece := motifs.pinned_target_in(board, line):
        return Explanation(Theme.MISSED_PIN, sentences.MISSES_ATTACK_ON_PINNED(piece=piece, better=san))
    return None


def _allowed_promotion(error: Error) -> Explanation | None:
    board, rival = error.board, error.after.turn
    if material.promotion_in(board, error.played, rival) is None:
        return None
    if material.promotion_in(board, error.better, rival) is not None:
        return None
    return Explanation(Theme.ALLOWED_PROMOTION, sentences.ALLOWS_PROMOTION(reply=error.reply_san))


def _missed_promotion(error: Error) -> Explanation | None:
    board, promoted = error.board, error.better[0].promotion
    index = material.promotion_in(board, error.better, board.turn)
    if index == 0 and promoted and promoted != error.move.promotion:
        sentence = sentences.MISSES_PROMOTION(better=error.better_san, piece=chess.piece_name(promoted))
        return Explanation(Theme.MISSED_PROMOTION, sentence)
    if index and material.promotion_in(board, error.played, board.turn) is None:
        return Explanation(Theme.MISSED_PROMOTION, sentences.MISSES_LATER_PROMOTION(better=error.better_san))
    return None


def _hanging(error: Error) -> Explanation:
    square = error.reply[0].to_square
    piece, name = material.name_at(error.after, square), chess.square_name(square)
    return Explanation(Theme.HANGING_PIECE, sentences.HANGS(piece=piece, square=name, reply=error.reply_san))


def _missed_capture(error: Error, victim: chess.PieceType) -> Explanation:
    is_recapture = material.is_recapture(error.board, error.better[0])
    wording = sentences.MISSES_RECAPTURE if is_recapture else sentences.MISSES_CAPTURE
    return Explanation(Theme.MISSED_CAPTURE, wording(better=error.better_san, piece=chess.piece_name(victim)))


def _is_taken_at_once(board: chess.Board, line: list[chess.Move], prize: Prize) -> bool:
    is_first = material.captured_by(board, line[0]) == prize.piece
    return is_first and prize == Prize(prize.piece) and material.is_unanswered_capture(board, line)


def _lost(error: Error, prize: Prize) -> Explanation:
    if _is_plain_capture(error) and _is_taken_at_once(error.after, error.reply, prize):
        return _hanging(error)
    piece, san = chess.piece_name(prize.piece), error.reply_san
    if prize.price:
        sentence = sentences.LOSES_TRADE(lost=piece, won=chess.piece_name(prize.price), reply=san)
    elif prize.piece == chess.PAWN:
        sentence = sentences.LOSES_PAWNS(count=prize.number, reply=san)
    else:
        sentence = sentences.LOSES_PIECE(piece=piece, reply=san)
    return Explanation(Theme.LOST_MATERIAL, sentence)


def _missed(error: Error, prize: Prize) -> Explanation:
    if not _takes_the_same(error) and _is_taken_at_once(error.board, error.better, prize):
        return _missed_capture(error, prize.piece)
    piece, san = chess.piece_name(prize.piece), error.better_san
    if prize.price:
        sentence = sentences.MISSES_TRADE(better=san, won=piece, lost=chess.piece_name(prize.price))
    elif prize.piece == chess.PAWN:
        sentence = sentences.MISSES_PAWNS(better=san, count=prize.number)
    else:
        sentence = sentences.MISSES_PIECE(better=san, piece=piece)
    return Explanation(Theme.MISSED_MATERIAL, sentence)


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
    if victim and attacker and (cost := VALUES[attacker] - VALUES[victim]) >= 2 and net >= cost - 1:
        return _Trade(chess.piece_name(attacker), chess.piece_name(victim))
    return None


def _about_fork(fork: material.Fork, unlike: Wording, alike: Wording, **move: str) -> Message:
    first, second = map(chess.piece_name, fork.targets[:2])
    return alike(piece=first, **move) if first == second else unlike(first=first, second=second, **move)
