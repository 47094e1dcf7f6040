"""Tactics that a line's first move sets up, and that its next moves carry out."""

from collections.abc import Sequence
from typing import NamedTuple

import chess

from appliance.features.review.verdicts import material
from appliance.rules.moves import board_after
from appliance.rules.tactics import VALUES, Lineup, pins_against, skewers_by

PIN_PLIES = 5
"""Time to pin a piece, attack it again, and take it."""
ENDLESS_CHECKS = 4


class Lined(NamedTuple):
    """The names of two pieces that stand on one line."""

    front: str
    behind: str


def pin_in(board: chess.Board, line: Sequence[chess.Move]) -> Lined | None:
    """The first move pins a piece, which is then taken where it stands, or has to take the pinner."""
    after = board_after(board, line[0])
    for pin in _pins_on_pieces(after, after.turn):
        if pin.attacker != line[0].to_square:
            continue
        takes_pinner = len(line) > 2 and line[1] == chess.Move(pin.front, pin.attacker)
        is_dearer = _value(after, pin.front) > _value(after, pin.attacker)
        if _falls(board, line, pin) or (takes_pinner and is_dearer and line[2].to_square == pin.attacker):
            return _named(after, pin)
    return None


def pinned_target_in(board: chess.Board, line: Sequence[chess.Move]) -> str | None:
    """The first move attacks a piece that was pinned already, and that is then taken where it stands."""
    after = board_after(board, line[0])
    for pin in _pins_on_pieces(board, after.turn):
        is_attacked = pin.front in after.attacks(line[0].to_square)
        if is_attacked and pin in pins_against(after, after.turn) and _falls(board, line, pin):
            return _named(after, pin).front
    return None


def skewer_in(board: chess.Board, line: Sequence[chess.Move]) -> Lined | None:
    """The first move attacks a piece, which steps aside, and the piece behind it is taken."""
    if len(line) < 3 or board.is_castling(line[0]):
        return None
    after = board_after(board, line[0])
    for skewer in skewers_by(after, line[0].to_square):
        is_carried_out = line[1].from_square == skewer.front and line[2] == chess.Move(
            skewer.attacker, skewer.behind
        )
        if is_carried_out and after.piece_type_at(skewer.behind) != chess.PAWN:
            return _named(after, skewer)
    return None


def broken_pin(board: chess.Board, move: chess.Move, answer: chess.Move) -> Lined | None:
    """The move takes a pinned man off its line, and the answer takes what stood behind."""
    pin = Lineup(answer.from_square, move.from_square, answer.to_square)
    return _named(board, pin) if pin in pins_against(board, board.turn) else None


def is_perpetual_check(board: chess.Board, line: Sequence[chess.Move]) -> bool:
    """For a drawn line: after its first move the side gives only checks, to a repetition or to its end."""
    board, checks = board.copy(), 0
    for index, move in enumerate(line):
        board.push(move)
        if index % 2 == 0 and board.is_check():
            checks += 1
        elif index % 2 == 0 and index > 0:
            return False
        if checks >= 2 and board.is_repetition(2):
            return True
    return checks >= ENDLESS_CHECKS and not board.is_game_over()


def _pins_on_pieces(board: chess.Board, color: chess.Color) -> list[Lineup]:
    """Only where the piece behind could not be spared."""
    return [
        pin
        for pin in pins_against(board, color)
        if board.piece_type_at(pin.front) != chess.PAWN
        and (
            board.piece_type_at(pin.behind) == chess.KING
            or _value(board, pin.behind) > _value(board, pin.attacker)
        )
    ]


def _falls(board: chess.Board, line: Sequence[chess.Move], pin: Lineup) -> bool:
    """The pinned piece stays, and is taken for nothing or by a cheaper one."""
    board = board_after(board, line[0])
    for index, move in enumerate(line[1:PIN_PLIES], start=1):
        if move.from_square == pin.front or move.to_square == pin.attacker:
            return False
        if index % 2 == 0 and move.to_square == pin.front:
            is_dearer = _value(board, pin.front) > _value(board, move.from_square)
            return is_dearer or material.is_unanswered_capture(board, line[index:])
        board.push(move)
    return False


def _value(board: chess.Board, square: chess.Square) -> int:
    return VALUES[board.piece_type_at(square) or chess.PAWN]


def _named(board: chess.Board, lineup: Lineup) -> Lined:
    return Lined(material.name_at(board, lineup.front), material.name_at(board, lineup.behind))
