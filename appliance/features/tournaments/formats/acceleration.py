"""Points that are added to a score only to pair a Swiss, so that the strongest meet sooner."""

from itertools import zip_longest
from math import ceil

from appliance.features.tournaments.state import Tournament


def virtual_points(state: Tournament) -> dict[int, tuple[float, ...]]:
    """By start number, then by round, for those who get any."""
    if state.format != "swiss":
        return {}
    given = _by_baku(state) if state.is_baku else _as_imported(state)
    return {number: points for number, points in given.items() if any(points)}


def _by_baku(state: Tournament) -> dict[int, tuple[float, ...]]:
    """Round 1 fixes the last player of the upper group, which takes in any late entry above them."""
    numbers = state.start_numbers
    if state.rounds:
        starters = sorted(numbers[player] for board in state.rounds[0].boards for player in board.players)
    else:
        starters = [numbers[entrant.id] for entrant in state.entrants if not entrant.misses(1)]
    last = max(starters[: 2 * ceil(len(starters) / 4)], default=0)
    accelerated, win = ceil(state.settings.rounds / 2), state.settings.scoring.win
    points = (win,) * ceil(accelerated / 2) + (win / 2,) * (accelerated // 2)
    return dict.fromkeys(range(1, last + 1), points)


def _as_imported(state: Tournament) -> dict[int, tuple[float, ...]]:
    """A late entry gets what the file's players on both sides of them get, or the less of the two."""
    listed = [state.virtual_points.get(entrant.id) for entrant in state.entrants]
    given = {}
    for index, points in enumerate(listed if state.virtual_points else ()):
        if points is None:
            below = next((one for one in listed[index:] if one is not None), ())
            above = next((one for one in reversed(listed[:index]) if one is not None), below)
            points = tuple(min(both) for both in zip_longest(above, below, fillvalue=0.0))
        given[index + 1] = points
    return given
