"""The scores of matches, and the league table that they add up to."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations, groupby
from typing import NamedTuple

from appliance.features.tournaments.formats import points
from appliance.features.tournaments.state import Board, League, Match, Round, Tournament
from appliance.features.tournaments.teams.shapes import MatchRecord, TeamRow


class Score(NamedTuple):
    match: Match
    home: float
    away: float
    is_finished: bool
    was_played: bool
    """On at least one board."""


class _Outcome(NamedTuple):
    """A finished match, for one of its teams."""

    opponent: int
    mark: str


def scores(state: Tournament, played: Round) -> Iterator[Score]:
    board_of = {player: board for board in played.boards for player in board.players}

    def total(line_up: Sequence[int | None]) -> float:
        marks = [_mark(board_of[player], player) for player in line_up if player]
        return sum(points.worth(mark, state.settings.scoring) for mark in marks)

    for match in played.matches:
        games = [board_of[player] for player in match.home_players if player and board_of[player].black]
        yield Score(
            match,
            total(match.home_players),
            total(match.away_players),
            is_finished=all(game.result for game in games),
            was_played=any(game.was_played for game in games),
        )


def _mark(board: Board, player: int) -> str:
    return points.MARKS[board.result][board.players.index(player)] if board.black else "+"


def fielded(rounds: Sequence[Round]) -> dict[int, int]:
    """The team of each entrant who has been in a line-up, from the top board down."""
    seats = [
        (board, player, team)
        for played in rounds
        for match in played.matches
        for team, line_up in match.line_ups
        for board, player in enumerate(line_up)
        if player
    ]
    return {player: team for _, player, team in sorted(seats, key=lambda seat: seat[0])}


def squads(state: Tournament) -> list[list[int]]:
    """Each team's entrants: those that it has fielded, and then any others who bear its name."""
    teams, names = fielded(state.rounds), state.league.teams
    for entrant in state.entrants:
        if entrant.team in names:
            teams.setdefault(entrant.id, names.index(entrant.team))
    return [[player for player in teams if teams[player] == team] for team in range(len(names))]


def table(state: Tournament) -> list[TeamRow]:
    """Board points count as they come in, and match points once a match has all its results."""
    league, numbers, teams = state.league, state.start_numbers, range(len(state.league.teams))
    board_points = dict.fromkeys(teams, 0.0)
    outcomes: dict[int, list[_Outcome]] = {team: [] for team in teams}
    for played in state.rounds:
        for match, home, away, is_finished, _ in scores(state, played):
            board_points[match.home] += home
            board_points[match.away] += away
            if is_finished:
                outcomes[match.home].append(_Outcome(match.away, _outcome(home, away)))
                outcomes[match.away].append(_Outcome(match.home, _outcome(away, home)))
    records = {team: _record(league, outcomes[team]) for team in teams}
    level = _grouped({team: (records[team].points, board_points[team]) for team in teams})
    players = fielded(state.rounds)
    rows: list[TeamRow] = []
    for equals in (equals for tied in level for equals in _by_direct_encounter(league, tied, outcomes)):
        rank = len(rows) + 1
        for team in equals:
            own = [numbers[player] for player in players if players[player] == team]
            rows.append(TeamRow(rank, league.teams[team], board_points[team], own, records[team]))
    return rows


def _outcome(own: float, theirs: float) -> str:
    """Where neither team scores, both have lost."""
    if own > theirs:
        return "1"
    return "=" if own == theirs > 0 else "0"


def _record(league: League, outcomes: Sequence[_Outcome]) -> MatchRecord:
    count = Counter(outcome.mark for outcome in outcomes)
    return MatchRecord(count["1"] * league.win + count["="] * league.draw, count["1"], count["="], count["0"])


def _grouped(merits: dict[int, tuple[float, ...]]) -> list[list[int]]:
    """Best first, with equals together."""
    ordered = sorted(merits, key=merits.__getitem__, reverse=True)
    return [list(equals) for _, equals in groupby(ordered, key=merits.__getitem__)]


def _by_direct_encounter(
    league: League, tied: list[int], outcomes: dict[int, list[_Outcome]]
) -> list[list[int]]:
    """By the match points that they took from each other, and again among any that are still level."""
    among = {team: [outcome for outcome in outcomes[team] if outcome.opponent in tied] for team in tied}
    times_met = {
        sum(outcome.opponent == other for outcome in among[one]) for one, other in combinations(tied, 2)
    }
    groups = _grouped({team: (_record(league, among[team]).points,) for team in tied})
    if len(groups) == 1 or len(times_met) > 1:
        return [tied]
    return [equals for group in groups for equals in _by_direct_encounter(league, group, outcomes)]
