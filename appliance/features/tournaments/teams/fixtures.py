"""Which teams meet in a league's rounds to come. A single match is a league of two."""

from appliance.features.tournaments.formats import fide
from appliance.features.tournaments.state import Match, Tournament

Fixtures = list[Match]


def to_come(state: Tournament) -> list[Fixtures]:
    """Round by round, with no line-ups. None, if an imported file's rounds are not the Berger table's."""
    left = _table(state)
    for played in state.rounds:
        meetings = _meetings(list(played.matches))
        same = next((fixtures for fixtures in left if meetings <= _meetings(fixtures)), None)
        if same is None:
            return []
        left.remove(same)
    hosted = {(match.home, match.away) for played in state.rounds for match in played.matches}
    return [[_as_return_match(match, hosted) for match in fixtures] for fixtures in left]


def _table(state: Tournament) -> list[Fixtures]:
    size = len(state.league.teams)
    if size < 2 or (state.format == "team_match" and size > 2):
        return []
    table = [
        [Match(home - 1, away - 1) for home, away in pairs if max(home, away) <= size]
        for pairs in fide.berger_table(size)
    ]
    if state.format != "double_team_league":
        return table
    # FIDE swaps the first half's last two rounds, so that nobody is at home three times running.
    first_half = table if state.is_plain_berger else table[:-2] + table[-2:][::-1]
    return first_half + [[Match(match.away, match.home) for match in fixtures] for fixtures in table]


def _meetings(fixtures: Fixtures) -> set[frozenset[int]]:
    return {frozenset((match.home, match.away)) for match in fixtures}


def _as_return_match(match: Match, hosted: set[tuple[int, int]]) -> Match:
    """An imported file may have had the first match at the other ground."""
    return Match(match.away, match.home) if (match.home, match.away) in hosted else match
