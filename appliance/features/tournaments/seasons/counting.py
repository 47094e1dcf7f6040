"""Which tournaments a season counts, and what each is worth to its players."""

from collections.abc import Hashable, Mapping, Sequence

from msgspec.structs import replace

from appliance.features.members import name_key
from appliance.features.tournaments.formats import knockout, points
from appliance.features.tournaments.state import Tournament
from appliance.features.tournaments.trf.writing import NAME_WIDTH


def scores(state: Tournament) -> dict[int, float]:
    """By entrant id. A knockout goes by how far each player got, which tie-break games do not add to."""
    if state.format != "knockout":
        return points.totals(state)
    return {entrant: won * state.settings.scoring.win for entrant, won in knockout.stages_won(state).items()}


def without_copies(tournaments: Sequence[Tournament]) -> list[Tournament]:
    """Of a tournament and the imports of its file, the one that has gone furthest. Each has begun."""
    kept = {furthest.id: furthest for furthest in map(_furthest, with_their_copies(tournaments))}
    return [kept[state.id] for state in tournaments if state.id in kept]


def with_their_copies(tournaments: Sequence[Tournament]) -> list[list[Tournament]]:
    """Each tournament, followed by the imports of its file. Each has begun."""
    groups: dict[str, list[Tournament]] = {}
    group_by_mark: dict[Hashable, str] = {}
    for state in sorted(tournaments, key=_is_imported):
        marks = (state.origin_id or state.id, *beginnings(state))
        # Two that were both paired here are two, however alike.
        known = [group_by_mark[mark] for mark in marks if mark in group_by_mark and _is_imported(state)]
        group = known[0] if known else state.id
        groups.setdefault(group, []).append(state)
        for mark in marks:
            group_by_mark.setdefault(mark, group)
    return list(groups.values())


def _is_imported(state: Tournament) -> bool:
    return state.origin_id is not None or not state.rounds[0].started_at


def beginnings(state: Tournament) -> tuple[Hashable, ...]:
    """What another program's file keeps of a tournament, as it has no id.

    By FIDE ids too, as a report may have a member's name where the tournament has a username.
    """
    names = {one.id: name_key(one.name[:NAME_WIDTH]) for one in state.entrants}
    ids = {one.id: one.details.fide_id.lstrip("0") or names[one.id] for one in state.entrants}
    return _beginning(state, names), _beginning(state, ids)


def _beginning(state: Tournament, marks: Mapping[int, str]) -> Hashable:
    games = (board.players for board in state.rounds[0].boards if board.black)
    pairs = frozenset(frozenset(marks[player] for player in game) for game in games)
    return state.settings.day, state.settings.name.casefold(), pairs


def _furthest(alike: list[Tournament]) -> Tournament:
    def progress(state: Tournament) -> tuple[int, bool, int]:
        return sum(bool(board.result) for board in state.boards()), not _is_imported(state), state.created_at

    original, furthest = alike[0], max(alike, key=progress)
    if _is_imported(original) or len(original.entrants) != len(furthest.entrants):
        return furthest
    # A file has no accounts, and their owners' points must not go to a second row.
    entrants = tuple(
        replace(was, id=now.id, absences=now.absences) if was.user_id else now
        for was, now in zip(original.entrants, furthest.entrants, strict=True)
    )
    return replace(furthest, entrants=entrants)
