"""What replies say of teams. Players are named by start number."""

from typing import Annotated

from msgspec import Meta

from appliance.foundation.core.wire import Reply
from appliance.rules.sides import Side


class MatchRecord(Reply):
    points: float
    won: int
    drawn: int
    lost: int


class TeamRow(Reply):
    rank: int
    name: str
    points: Annotated[float, Meta(description="What its players scored for it.")]
    players: Annotated[list[int], Meta(description="Those whose scores count.")]
    matches: Annotated[MatchRecord, Meta(description="Where teams play matches.")] | None = None


TeamIndex = Annotated[int, Meta(ge=0, description="A place in the league's `teams`, from 0.")]
LineUp = Annotated[list[int | None], Meta(description="From board 1. An empty board is null.")]


class Fixture(Reply):
    home: TeamIndex
    away: TeamIndex


class TeamMatch(Fixture):
    home_players: LineUp
    away_players: LineUp
    home_points: float
    away_points: float
    is_finished: bool


class LeagueTeam(Reply):
    name: str
    players: list[int]


class LeagueDetails(Reply):
    teams: list[LeagueTeam]
    home_colors: Annotated[list[Side], Meta(description="One for each board of a match.")]
    win: Annotated[float, Meta(description="In match points.")]
    draw: float
    fixtures: Annotated[list[list[Fixture]], Meta(description="Of each round to come.")]
