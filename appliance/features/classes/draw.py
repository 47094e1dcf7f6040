"""Who plays whom in a class."""

import random
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from appliance.features.play import Seat


class Meeting(NamedTuple):
    """A game of any kind, by its players' user ids."""

    white: str | None
    black: str | None
    is_over: bool
    winner: str | None = None

    @property
    def holders(self) -> frozenset[str]:
        return frozenset(filter(None, (self.white, self.black)))


class Draw(NamedTuple):
    pairs: list[tuple[Seat, Seat]]
    """White first. A seat's `holder` is a user id."""
    unpaired: list[str]
    past: Sequence[Meeting] = ()


def odd_one_out(seats: list[Seat], past: Sequence[Meeting]) -> list[Seat]:
    """Whoever has played most, if the number is odd."""
    games_had = Counter(holder for meeting in past for holder in meeting.holders)
    shuffled = random.sample(seats, len(seats))
    return [max(shuffled, key=lambda seat: games_had[seat.holder or ""])] if len(seats) % 2 else []


def pair_off(seats: list[Seat], past: Sequence[Meeting]) -> Draw:
    """Near ratings meet, but not twice running. White goes to whoever has had it less."""
    meetings = Counter(meeting.holders for meeting in past)
    whites_had = Counter(meeting.white for meeting in past)
    waiting = random.sample(seats, len(seats))
    left_over = odd_one_out(seats, past)
    waiting = sorted(
        (seat for seat in waiting if seat not in left_over), key=lambda seat: -(seat.rating or 0)
    )
    pairs = []
    while waiting:
        one = waiting.pop(0)
        other = min(waiting, key=lambda seat: meetings[frozenset((one.holder or "", seat.holder or ""))])
        waiting.remove(other)
        white, black = sorted(random.sample([one, other], 2), key=lambda seat: whites_had[seat.holder])
        pairs.append((white, black))
    return Draw(pairs, [seat.holder or "" for seat in left_over])
