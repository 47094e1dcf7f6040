"""A Keizer ladder's points under the usual settings, worked out the long way from the reference."""

import math
from fractions import Fraction

WHITES_SCORE = {"1-0": 1, "1/2-1/2": Fraction(1, 2), "0-1": 0}


def keizer_points(seeded, rounds, duties=()):
    """A round lists (white, black, result), and (player,) for a bye. A duty is (player, round)."""
    order = list(seeded)
    top = math.ceil(len(order) / 2) + len(order) - 1
    for count in range(1, len(rounds) + 1):
        value = {player: top - place for place, player in enumerate(order)}
        total, absences = dict(value), dict.fromkeys(order, 0)
        for number, games in enumerate(rounds[:count], start=1):
            for white, black, result in (game for game in games if len(game) == 3):
                total[white] += WHITES_SCORE[result] * value[black]
                total[black] += (1 - WHITES_SCORE[result]) * value[white]
            for player in order:
                if (player,) in games or (player, number) in duties:
                    total[player] += Fraction(2, 3) * value[player]
                elif not any(player in game for game in games) and absences[player] < 5:
                    absences[player] += 1
                    total[player] += Fraction(1, 3) * value[player]
        order = sorted(order, key=total.get, reverse=True)
    return {player: round(float(total[player]), 1) for player in order}
