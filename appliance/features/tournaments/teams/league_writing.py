"""The records of TRF-2026 that make a file a team event's."""

from collections.abc import Iterator

from appliance.features.tournaments.state import MAX_TEAM_NAME, Tournament
from appliance.features.tournaments.teams import matches

TIE_BREAKS = "MPTS,GPTS,DE"


def records(state: Tournament) -> Iterator[str]:
    league = state.league
    yield f"082 {len(league.teams)}"
    yield f"212 {TIE_BREAKS}"
    yield f"352 {''.join(league.home_colors).upper()}"
    yield f"362 TW{league.win:4.1f}   TD{league.draw:4.1f}   TL 0.0"
    yield from _teams(state)
    yield from _matches(state)


def _teams(state: Tournament) -> Iterator[str]:
    """013 says less than 310, for programs that know only TRF16."""
    rows, numbers = {row.name: row for row in matches.table(state)}, state.start_numbers
    older = []
    for number, (name, squad) in enumerate(zip(state.league.teams, matches.squads(state), strict=True), 1):
        row, players = rows[name], " ".join(f"{numbers[player]:4}" for player in squad)
        standing = f"{row.matches.points if row.matches else 0:6.1f} {row.points:6.1f} {row.rank:3}"
        yield f"310 {number:3} {name:{MAX_TEAM_NAME}} {'':5} {'':6} {standing}  {players}".rstrip()
        older.append(f"013 {name:{MAX_TEAM_NAME}}{players}".rstrip())
    yield from older


def _matches(state: Tournament) -> Iterator[str]:
    """Every line-up is written out, as a team here has no fixed order of boards to depart from."""
    numbers = state.start_numbers
    for number, played in enumerate(state.rounds, start=1):
        for score in matches.scores(state, played):
            home, away = score.match.home + 1, score.match.away + 1
            if score.is_finished and not score.was_played:
                marks = "+-" if score.home > score.away else "-+" if score.away > score.home else "--"
                yield f"330 {marks} {number:3} {home:3} {away:3}"
            for team, line_up in score.match.line_ups:
                players = " ".join(f"{numbers[player]:4}" if player else "0000" for player in line_up)
                yield f"300 {number:3} {team + 1:3} {home + away - team - 1:3} {players}"
