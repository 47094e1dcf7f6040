"""The schools' table: each one's best scores, added up."""

from collections.abc import Sequence

from appliance.features.tournaments.schools.names import by_school
from appliance.features.tournaments.shapes import StandingsRow
from appliance.features.tournaments.state import WITH_SCHOOLS, Tournament
from appliance.features.tournaments.teams.shapes import TeamRow


def school_table(state: Tournament, ranked: Sequence[StandingsRow]) -> list[TeamRow] | None:
    """Equal sums are parted by the best score, then by the next best that counts, and so on."""
    best, numbers = state.schools.best_scores, state.start_numbers
    if not best or state.format not in WITH_SCHOOLS:
        return None
    counted, merits = {}, {}
    for name, entrants in by_school(state.entrants).items():
        own = {numbers[entrant.id] for entrant in entrants}
        counted[name] = [row for row in ranked if row.start_number in own][:best]
        scores = [row.points for row in counted[name]]
        merits[name] = (sum(scores), *scores, *[0] * (best - len(scores)))
    order = sorted(merits.values(), reverse=True)
    rows = [
        TeamRow(order.index(merits[name]) + 1, name, merits[name][0], [row.start_number for row in scorers])
        for name, scorers in counted.items()
    ]
    return sorted(rows, key=lambda row: (row.rank, row.name.casefold())) or None
