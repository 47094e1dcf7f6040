"""Who stands where. FIDE's tie-breaks are slow, so this is for a worker process."""

from collections.abc import Mapping
from typing import TypeVar

from msgspec.structs import replace

from appliance.features.tournaments import shapes
from appliance.features.tournaments.formats import fide, knockout, points
from appliance.features.tournaments.formats.fide import Placing, Ranking
from appliance.features.tournaments.keizer import scoring as ladder
from appliance.features.tournaments.schools.table import school_table
from appliance.features.tournaments.state import TEAM_FORMATS, Tournament
from appliance.features.tournaments.teams import matches
from appliance.features.tournaments.trf import writing

Key = TypeVar("Key")


def standings(state: Tournament) -> shapes.TournamentStandings:
    state = _as_counted(state)
    outings, numbers, ranking = points.outings(state), state.start_numbers, _ranking(state)
    rungs = ladder.rungs(state) if state.format == "keizer" else {}
    rows = []
    for placing in ranking.placings:
        entrant = state.entrants[placing.start_number - 1]
        cells = [
            shapes.CrosstableCell(outing.mark, numbers.get(outing.opponent or 0), outing.color)
            for outing in outings[entrant.id]
        ]
        rows.append(
            shapes.StandingsRow(
                rank=placing.rank,
                start_number=placing.start_number,
                name=entrant.name,
                points=rungs[entrant.id].score
                if rungs
                else points.total(outings[entrant.id], state.settings.scoring),
                ladder_value=rungs[entrant.id].value if rungs else None,
                tie_breaks=placing.tie_breaks,
                rounds=cells,
                user_id=entrant.user_id,
                rating=entrant.rating,
                withdrawn=entrant.is_withdrawn,
                bot=entrant.is_bot,
            )
        )
    return shapes.TournamentStandings(
        version=state.version,
        name=state.settings.name,
        rounds_counted=len(state.rounds),
        is_provisional=bool(state.pending_boards or state.outstanding_boards),
        tie_breaks=list(state.settings.tie_breaks or ()) if ranking.rules else [],
        rows=rows,
        rules=ranking.rules,
        teams=matches.table(state) if state.format in TEAM_FORMATS else school_table(state, rows),
    )


def ranks_by_merit(merits: Mapping[Key, tuple[float, ...]]) -> dict[Key, int]:
    """Highest first. Equals share a rank."""
    ordered = sorted(merits.values(), reverse=True)
    first_place = {merit: place for place, merit in reversed(list(enumerate(ordered, start=1)))}
    return {key: first_place[merit] for key, merit in merits.items()}


def _as_counted(state: Tournament) -> Tournament:
    """A round counts from its first result. Until then, its games would pass for forfeits."""
    if state.rounds and state.rounds[-1].has_just_begun and state.format != "knockout":
        return replace(state, rounds=state.rounds[:-1])
    return state


def _ranking(state: Tournament) -> Ranking:
    if state.format == "knockout":
        merits: dict[int, tuple[float, ...]] = {
            entrant: (won,) for entrant, won in knockout.stages_won(state).items()
        }
    elif state.format == "keizer":
        merits = {entrant: (score,) for entrant, score in ladder.scores(state).items()}
    elif state.format in ("arena", *TEAM_FORMATS) or not state.rounds:
        merits = {
            entrant: (points.total(played, state.settings.scoring), sum(one.mark == "1" for one in played))
            for entrant, played in points.outings(state).items()
        }
    else:
        trf, tie_breaks = writing.for_gacrux(state), state.settings.tie_breaks or ()
        return fide.rank(trf, len(state.rounds), list(tie_breaks), is_swiss=state.format == "swiss")
    ranks = ranks_by_merit(merits)
    return Ranking(
        sorted(Placing(ranks[entrant], number, []) for entrant, number in state.start_numbers.items())
    )
