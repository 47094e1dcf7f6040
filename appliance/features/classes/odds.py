"""Games in which the stronger player, who is White, starts with less."""

import random
from collections import Counter
from collections.abc import Sequence
from typing import Literal, TypeAlias

import chess

from appliance.features.classes.draw import Draw, Meeting, odd_one_out
from appliance.features.play import Seat

Odds: TypeAlias = Literal["pawn", "knight", "rook", "queen", "queenAndRooks"]

_GIVEN: dict[Odds, tuple[chess.Square, ...]] = {
    "pawn": (chess.F2,),
    "knight": (chess.B1,),
    "rook": (chess.A1,),
    "queen": (chess.D1,),
    "queenAndRooks": (chess.A1, chess.D1, chess.H1),
}


def fen_with(odds: Odds) -> str:
    board = chess.Board()
    for square in _GIVEN[odds]:
        board.remove_piece_at(square)
    return board.fen()


class Strengths:
    """By rating. Most pupils have the one that they began with, so then by their latest results."""

    def __init__(self, past: Sequence[Meeting]) -> None:
        self._wins_less_losses: Counter[str | None] = Counter()
        for meeting in past:
            if meeting.winner:
                self._wins_less_losses[meeting.winner] += 1
                self._wins_less_losses.subtract(meeting.holders - {meeting.winner})

    def of(self, seat: Seat) -> tuple[int, int]:
        return seat.rating or 0, self._wins_less_losses[seat.holder]

    def differ(self, one: Seat, other: Seat) -> bool:
        return self.of(one) != self.of(other)


def pair_unequals(seats: list[Seat], past: Sequence[Meeting]) -> Draw:
    """The stronger half has White against the weaker half."""
    left_over = odd_one_out(seats, past)
    waiting = [seat for seat in random.sample(seats, len(seats)) if seat not in left_over]
    waiting.sort(key=Strengths(past).of, reverse=True)
    half = len(waiting) // 2
    pairs = list(zip(waiting[:half], waiting[half:], strict=True))
    return Draw(pairs, [seat.holder or "" for seat in left_over])
