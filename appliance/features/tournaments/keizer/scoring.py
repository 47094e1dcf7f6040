"""A ladder's values and scores. Sums are in sixths of a point, so that they are exact."""

from collections import Counter
from typing import NamedTuple

from appliance.features.tournaments.formats import points
from appliance.features.tournaments.formats.points import PAIRING_BYE, Outing
from appliance.features.tournaments.state import Entrant, LadderRules, Tournament

WHOLE = 6
_OF_THE_OPPONENT = {"1": WHOLE, "=": WHOLE // 2}


class Rung(NamedTuple):
    value: int
    """What the player is worth in these sums: by their rank before the last round that counts."""
    sixths: int

    @property
    def score(self) -> float:
        """One decimal tells any two sixths apart."""
        return round(self.sixths / WHOLE, 1)


def rungs(state: Tournament) -> dict[int, Rung]:
    """By entrant id, from the top. Each round prices all the earlier ones afresh."""
    outings = points.outings(state)
    earnings = {
        entrant.id: _earnings(entrant, outings[entrant.id], state.settings.ladder)
        for entrant in state.entrants
    }
    order = [entrant.id for entrant in state.entrants]
    shares = {player: Counter({player: WHOLE}) for player in order}
    values = _values(order)
    sixths = {player: WHOLE * value for player, value in values.items()}
    for index in range(_rounds_counted(state)):
        values = _values(order)
        for player in order:
            whose, share = earnings[player][index]
            shares[player][whose] += share
            sixths[player] = sum(share * values[whose] for whose, share in shares[player].items())
        order.sort(key=lambda player: -sixths[player])
    return {player: Rung(values[player], sixths[player]) for player in order}


def scores(state: Tournament) -> dict[int, float]:
    return {player: rung.score for player, rung in rungs(state).items()}


def _rounds_counted(state: Tournament) -> int:
    """Or the players who stayed at home would climb while everyone else is still at the board."""
    if state.rounds and state.rounds[-1].has_just_begun:
        return len(state.rounds) - 1
    return len(state.rounds)


def _values(order: list[int]) -> dict[int, int]:
    """The top is worth about three times the bottom."""
    lowest = (len(order) + 1) // 2
    return {player: value for value, player in enumerate(reversed(order), start=lowest)}


def _earnings(entrant: Entrant, played: list[Outing], rules: LadderRules) -> list[tuple[int, int]]:
    """For each round: whose value they get a share of, and how many sixths of it."""
    earned, absences = [], 0
    for number, outing in enumerate(played, start=1):
        if outing.mark in (PAIRING_BYE, "+"):
            earned.append((entrant.id, rules.bye_sixths))
        elif outing.opponent:
            earned.append((outing.opponent, _OF_THE_OPPONENT.get(outing.mark, 0)))
        elif entrant.absences.get(number) == "duty":
            earned.append((entrant.id, rules.duty_sixths))
        else:
            absences += 1
            earned.append((entrant.id, rules.away_sixths if absences <= rules.paid_absences else 0))
    return earned
