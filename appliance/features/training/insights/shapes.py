"""Requests and replies about insights."""

from datetime import datetime
from typing import Annotated, Literal, TypeAlias
from uuid import UUID

from msgspec import Meta

from appliance.foundation.core.wire import Cursor, PageSize, Reply, Request
from appliance.rules.sides import Side

GameOutcome: TypeAlias = Literal["win", "draw", "loss"]
Label = Annotated[str, Meta(max_length=200)]


class InsightsRequest(Request):
    user_id: Annotated[UUID, Meta(description="A pupil of the caller's. Else the caller.")] | None = None
    days: Annotated[int, Meta(ge=1, le=36_500, description="Only the last so many.")] | None = None


class InsightGamesRequest(InsightsRequest):
    color: Side | None = None
    opening: Label | None = None
    phase: Label | None = None
    theme: Label | None = None
    time_trouble: bool | None = None
    limit: PageSize = 30
    cursor: Cursor | None = None


class InsightPoint(Reply):
    at: datetime
    value: float
    game_id: str


class RatingSeries(Reply):
    name: str
    points: list[InsightPoint]


class ResultGroup(Reply):
    color: Side
    wins: int
    draws: int
    losses: int
    opening: str | None = None


class ErrorGroup(Reply):
    """Mistakes and blunders. Inaccuracies are not counted."""

    name: str
    errors: int


class PlayerInsights(Reply, kw_only=True):
    name: str
    games: int
    reviewed: int
    ratings: list[RatingSeries]
    accuracy: list[InsightPoint]
    by_color: list[ResultGroup]
    by_opening: list[ResultGroup]
    by_phase: list[ErrorGroup]
    by_theme: list[ErrorGroup]
    errors: int
    errors_in_time_trouble: int


class InsightError(Reply):
    ply: int
    move: str
    grade: str


class ComputerFaced(Reply):
    opponent: str | None = None
    level: int | None = None


class InsightGame(Reply, kw_only=True):
    game_id: str
    at: datetime
    color: Side
    outcome: GameOutcome
    opponent: str
    computer: Annotated[ComputerFaced, Meta(description="If the opponent was one.")] | None = None
    opening: str | None = None
    accuracy: float | None = None
    errors: Annotated[list[InsightError], Meta(description="Those that the request picks out, or all.")]


class InsightGames(Reply):
    games: list[InsightGame]
    next_cursor: str | None = None
