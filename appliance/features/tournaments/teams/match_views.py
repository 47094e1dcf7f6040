"""What everyone is shown of a league's teams and matches."""

from collections.abc import Sequence

from appliance.features.tournaments.state import TEAM_FORMATS, Round, Tournament
from appliance.features.tournaments.teams import fixtures, matches
from appliance.features.tournaments.teams.shapes import Fixture, LeagueDetails, LeagueTeam, TeamMatch, TeamRow
from appliance.foundation.core.spreadsheet import Cell


def league(state: Tournament) -> LeagueDetails | None:
    if state.format not in TEAM_FORMATS:
        return None
    rules, numbers = state.league, state.start_numbers
    return LeagueDetails(
        teams=[
            LeagueTeam(name, [numbers[player] for player in squad])
            for name, squad in zip(rules.teams, matches.squads(state), strict=True)
        ],
        home_colors=list(rules.home_colors),
        win=rules.win,
        draw=rules.draw,
        fixtures=[[Fixture(one.home, one.away) for one in coming] for coming in fixtures.to_come(state)],
    )


def matches_of(state: Tournament, played: Round) -> list[TeamMatch] | None:
    if state.format not in TEAM_FORMATS:
        return None
    numbers = state.start_numbers
    return [
        TeamMatch(
            home=score.match.home,
            away=score.match.away,
            home_players=[numbers.get(player or 0) for player in score.match.home_players],
            away_players=[numbers.get(player or 0) for player in score.match.away_players],
            home_points=score.home,
            away_points=score.away,
            is_finished=score.is_finished,
        )
        for score in matches.scores(state, played)
    ]


def for_a_spreadsheet(table: Sequence[TeamRow]) -> list[list[Cell]]:
    rows: list[list[Cell]] = [["Rank", "Team", "Won", "Drawn", "Lost", "Match points", "Board points"]]
    for row in table:
        if record := row.matches:
            rows.append(
                [row.rank, row.name, record.won, record.drawn, record.lost, record.points, row.points]
            )
    return rows
