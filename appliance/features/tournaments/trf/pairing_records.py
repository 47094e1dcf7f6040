"""Writes what bends a Swiss's pairings: acceleration, forbidden pairs and schools."""

from collections.abc import Iterator
from itertools import groupby

from appliance.features.tournaments.formats import wishes
from appliance.features.tournaments.formats.acceleration import virtual_points
from appliance.features.tournaments.schools.names import by_school
from appliance.features.tournaments.state import WITH_SCHOOLS, ForbiddenGroup, Tournament

SCHOOL_COMMENT = "Club or school:"
BEST_SCORES_COMMENT = "Scores that count for a team:"
APART_COMMENT = "Team-mates are kept apart:"
"""With TRF's own records for teams, other programs would take it for a tournament of matches."""


def for_export(state: Tournament, round_count: int) -> Iterator[str]:
    if state.format not in WITH_SCHOOLS:
        return
    for number, points in virtual_points(state).items():
        yield f"XXA {number:4} " + " ".join(f"{value:4.1f}" for value in points)
    yield from accelerations(state)
    yield from _forbidden(state, round_count)
    yield from _schools(state)


def accelerations(state: Tournament) -> Iterator[str]:
    """A record for each run of players and of rounds that get the same."""
    given = virtual_points(state)
    for points, run in groupby(range(1, len(state.entrants) + 1), lambda number: given.get(number, ())):
        players, first = list(run), 1
        for value, rounds in groupby(points):
            last = first + len(list(rounds)) - 1
            if value:
                yield f"250      {value:4.1f} {first:3} {last:3} {players[0]:4} {players[-1]:4}"
            first = last + 1


def _forbidden(state: Tournament, round_count: int) -> Iterator[str]:
    numbers = state.start_numbers
    for group in (*state.forbidden, *(ForbiddenGroup(tuple(mates)) for mates in wishes.team_mates(state))):
        players = sorted(numbers[player] for player in group.players if player in numbers)
        last = min(group.last_round, round_count)
        if len(players) > 1 and group.first_round <= last:
            yield f"260 {group.first_round:3} {last:3} " + " ".join(f"{player:4}" for player in players)
            if (group.first_round, last) == (1, round_count):
                yield "XXP " + " ".join(map(str, players))


def _schools(state: Tournament) -> Iterator[str]:
    rules, numbers = state.schools, state.start_numbers
    if rules.best_scores:
        yield f"### {BEST_SCORES_COMMENT} {rules.best_scores}"
    if rules.keeps_apart:
        yield f"### {APART_COMMENT} yes"
    if rules.best_scores or rules.keeps_apart:
        for name, players in by_school(state.entrants).items():
            yield f"### {SCHOOL_COMMENT} {','.join(str(numbers[one.id]) for one in players)} {name}"
