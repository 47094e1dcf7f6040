"""A Swiss round by FIDE's Dutch system, keeping as many players apart as it can. For a worker process."""

from collections.abc import Iterable
from itertools import combinations

from appliance.features.tournaments.formats import acceleration, fide, points, schedule, wishes
from appliance.features.tournaments.formats.schedule import Pair
from appliance.features.tournaments.state import Tournament
from appliance.features.tournaments.trf import pairing_records, writing

Game = tuple[int, int]
"""Start numbers, the lower first. 0 is the bye."""


def pair(state: Tournament) -> list[Pair] | None:
    """None if the rules allow no pairing, even with every wish broken."""
    number, due = len(state.rounds) + 1, set(schedule.due_to_play(state))
    absent = {start for entrant, start in state.start_numbers.items() if entrant not in due}
    trf = "\n".join([writing.for_gacrux(state), *pairing_records.accelerations(state), ""])
    wished = wishes.for_next_games(state)
    forbidden = _games_within(state, wished.forbidden)
    unwanted = forbidden | _games_within(state, wished.team_mates)
    pairs = fide.pair_dutch(trf, number, absent, unwanted)
    if pairs is not None or not unwanted:
        return pairs
    # One forbidden pair is worse than any number of team-mates.
    harm = {game: len(due) if game in forbidden else 1 for game in unwanted}
    least_harmful = _least_harmful(state, fide.possible_pairs(trf, number, absent), harm)
    return fide.pair_dutch(trf, number, absent, unwanted - least_harmful)


def _games_within(state: Tournament, groups: Iterable[frozenset[int]]) -> set[Game]:
    numbers = state.start_numbers
    return {game for group in groups for game in combinations(sorted(numbers[one] for one in group), 2)}


def _least_harmful(state: Tournament, possible: list[Game], harm: dict[Game, int]) -> set[Game]:
    """A whole round with the least harm and, after that, with the nearest scores."""
    import networkx

    scores = _half_points(state)
    gaps = {game: (scores[game[0]] - scores[game[1]]) ** 2 for game in possible}
    more_than_all_gaps = len(scores) * max(gaps.values(), default=0) + 1
    graph = networkx.Graph()
    graph.add_weighted_edges_from(
        (*game, harm.get(game, 0) * more_than_all_gaps + gap) for game, gap in gaps.items()
    )
    return {(min(game), max(game)) for game in networkx.min_weight_matching(graph)}


def _half_points(state: Tournament) -> dict[int, int]:
    """By start number, with what accelerates this round. The bye has none."""
    totals, added, index = points.totals(state), acceleration.virtual_points(state), len(state.rounds)
    return {0: 0} | {
        number: round(2 * (totals[entrant] + sum(added.get(number, ())[index : index + 1])))
        for entrant, number in state.start_numbers.items()
    }
