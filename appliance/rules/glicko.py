"""Glicko-2, as in Mark Glickman's "Example of the Glicko-2 system". The step numbers are the paper's."""

import math
from collections.abc import Sequence
from typing import NamedTuple

_SCALE = 173.7178
_TOLERANCE = 0.000001


class Rating(NamedTuple):
    value: float
    deviation: float
    volatility: float


class Encounter(NamedTuple):
    opponent_value: float
    opponent_deviation: float
    score: float


def after_idling(rating: Rating, periods: float) -> Rating:
    """Step 6, for rating periods in which the player did not play."""
    return rating._replace(
        deviation=math.sqrt(rating.deviation**2 + periods * (rating.volatility * _SCALE) ** 2)
    )


def after_playing(rating: Rating, encounters: Sequence[Encounter], tau: float, periods: float = 1) -> Rating:
    """`periods` is the length of the rating period in which the games were played."""
    phi = rating.deviation / _SCALE
    information = surprise = 0.0
    for opponent_value, opponent_deviation, score in encounters:  # Steps 3 and 4.
        weight = 1 / math.sqrt(1 + 3 * (opponent_deviation / _SCALE / math.pi) ** 2)
        expected = 1 / (1 + math.exp(-weight * (rating.value - opponent_value) / _SCALE))
        information += weight**2 * expected * (1 - expected)
        surprise += weight * (score - expected)

    volatility = _new_volatility(phi, rating.volatility, 1 / information, surprise / information, tau)
    new_phi = 1 / math.sqrt(1 / (phi**2 + periods * volatility**2) + information)  # Steps 6 and 7.
    return Rating(rating.value + _SCALE * new_phi**2 * surprise, _SCALE * new_phi, volatility)


def _new_volatility(phi: float, sigma: float, variance: float, delta: float, tau: float) -> float:
    """Step 5: the Illinois algorithm finds the root of `f`."""
    start = math.log(sigma**2)

    def f(x: float) -> float:
        spread = phi**2 + variance + math.exp(x)
        return math.exp(x) * (delta**2 - spread) / (2 * spread**2) - (x - start) / tau**2

    a = start
    if delta**2 > phi**2 + variance:
        b = math.log(delta**2 - phi**2 - variance)
    else:
        b = start - tau
        while f(b) < 0:
            b -= tau
    f_a, f_b = f(a), f(b)
    while abs(b - a) > _TOLERANCE:
        c = a + (a - b) * f_a / (f_b - f_a)
        f_c = f(c)
        a, f_a = (b, f_b) if f_c * f_b <= 0 else (a, f_a / 2)
        b, f_b = c, f_c
    return math.exp(a / 2)
