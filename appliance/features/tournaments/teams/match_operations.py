"""Operations on a league's teams and line-ups."""

import uuid
from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta

from appliance.features.tournaments.commands import people
from appliance.features.tournaments.operations.whole import ONE
from appliance.features.tournaments.service import Tournaments
from appliance.features.tournaments.shapes import Name, Rating, TournamentChange, TournamentSaved
from appliance.features.tournaments.state import (
    MAX_MATCH_BOARDS,
    MAX_ROUNDS,
    MAX_TEAM_NAME,
    MAX_TEAMS,
    Board,
    Entrant,
    League,
    Match,
    Points,
    Tournament,
)
from appliance.features.tournaments.teams import line_ups
from appliance.features.tournaments.teams.shapes import TeamIndex
from appliance.foundation.core.access import Access, Caller, Scope
from appliance.foundation.core.operations import Operations
from appliance.foundation.core.wire import Request
from appliance.rules.sides import Side

TeamName = Annotated[str, Meta(max_length=MAX_TEAM_NAME)]


class LeagueTeamsRequest(TournamentChange):
    teams: Annotated[tuple[TeamName, ...], Meta(min_length=2, max_length=MAX_TEAMS)]
    home_colors: Annotated[
        tuple[Side, ...], Meta(min_length=1, max_length=MAX_MATCH_BOARDS, description="One for each board.")
    ]
    win: Annotated[Points, Meta(description="In match points.")] = 2
    draw: Points = 1


class LineUpSeat(Request):
    """An entrant, or a name, which is entered if it is new. With neither, the board is left empty."""

    entrant_id: int | None = None
    name: Name | None = None
    rating: Rating | None = None


class MatchLineUps(Request):
    home: TeamIndex
    away: TeamIndex
    home_players: Annotated[list[LineUpSeat], Meta(max_length=MAX_MATCH_BOARDS)]
    away_players: Annotated[list[LineUpSeat], Meta(max_length=MAX_MATCH_BOARDS)]


class LineUpsRequest(TournamentChange):
    round: Annotated[int, Meta(ge=1, le=MAX_ROUNDS)]
    matches: Annotated[list[MatchLineUps], Meta(min_length=1, max_length=MAX_TEAMS // 2)]


operations = Operations[Tournaments]()


@operations.add("tournaments.setTeams", f"PUT {ONE}/league", Access.COACH, Scope.TOURNAMENTS)
async def set_teams(tournaments: Tournaments, caller: Caller, request: LeagueTeamsRequest) -> TournamentSaved:
    """Name the teams of a match or a league, in the order of the draw, and choose its rules."""
    async with tournaments.changing(caller, request) as state:
        league = League(request.teams, request.home_colors, request.win, request.draw)
        return await tournaments.arrange(line_ups.set_teams(state, league), caller)


@operations.add(
    "tournaments.lineUp", f"PUT {ONE}/line-ups", Access.COACH, Scope.TOURNAMENTS, max_body_bytes=2**18
)
async def line_up(tournaments: Tournaments, caller: Caller, request: LineUpsRequest) -> TournamentSaved:
    """Start the next round with line-ups for all its matches, or change some of the latest round's."""
    async with tournaments.changing(caller, request) as state:
        line_ups.require_league(state)
        seats = [seat for match in request.matches for seat in (*match.home_players, *match.away_players)]
        if newcomers := _newcomers(state, seats):
            state = people.enter(state, newcomers).state
        hosting = tournaments.hosting
        able = await hosting.with_accounts(state) if state.settings.on_server else ()

        def game_for(board: Board) -> str | None:
            is_on_screens = board.is_pending and all(player in able for player in board.players)
            return str(uuid.uuid4()) if is_on_screens else None

        room, now = await tournaments.room_of(state), tournaments.time.now()
        step = line_ups.line_up(state, request.round, _matches(state, request.matches), room, now, game_for)
        boards = [one for one in step.state.rounds[-1].boards if one.game_id and one.id >= state.next_id]
        # Whoever changes boards is in a game that this change calls off.
        moving = {player for board in state.pending_boards if board.game_id for player in board.players}
        arriving = {player for board in boards for player in board.players} - moving
        hosting.require_free([state.entrant(player) for player in sorted(arriving)])
        async with hosting.games_for(step.state, boards) as games:
            return await tournaments.arrange(step, caller, games)


def _name_of(seat: LineUpSeat) -> str:
    return people.valid_name(seat.name, "matches") if seat.name and seat.entrant_id is None else ""


def _newcomers(state: Tournament, seats: Sequence[LineUpSeat]) -> list[Entrant]:
    known = {"", *(entrant.name.casefold() for entrant in state.entrants)}
    named = {
        _name_of(seat).casefold(): Entrant(0, _name_of(seat), rating=seat.rating, is_from_line_up=True)
        for seat in seats
    }
    return [entrant for name, entrant in named.items() if name not in known]


def _matches(state: Tournament, asked: Sequence[MatchLineUps]) -> list[Match]:
    ids = {entrant.name.casefold(): entrant.id for entrant in state.entrants}

    def players(seats: Sequence[LineUpSeat]) -> tuple[int | None, ...]:
        return tuple(seat.entrant_id or ids.get(_name_of(seat).casefold()) for seat in seats)

    return [Match(one.home, one.away, players(one.home_players), players(one.away_players)) for one in asked]
