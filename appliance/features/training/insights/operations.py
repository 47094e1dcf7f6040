"""Operations that sum up a player's games, for them or their coach."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import get_args

from appliance.features.accounts import User, Users
from appliance.features.classes import Register
from appliance.features.ratings import PracticeRatings, Ratings
from appliance.features.review import Phase
from appliance.features.training.insights import shapes
from appliance.features.training.insights.store import InsightStore
from appliance.foundation.core import cursors
from appliance.foundation.core.access import Access, Caller, Scope
from appliance.foundation.core.errors import NotFound
from appliance.foundation.core.operations import Operations
from appliance.foundation.core.time_source import DAY, Instant, TimeSource, as_datetime
from appliance.foundation.storage import Row
from appliance.rules.sides import Side
from appliance.words import say

CHART_POINTS = 100
OPENINGS_A_COLOR = 8
_SIDES: tuple[Side, ...] = ("w", "b")
_BEFORE_ALL_TIME = -(2**62)


@dataclass
class Insights:
    store: InsightStore
    register: Register
    users: Users
    ratings: Ratings
    practice: PracticeRatings
    time: TimeSource

    async def player(self, caller: Caller, request: shapes.InsightsRequest) -> User:
        user_id = str(request.user_id or caller.user.user_id)
        is_open = user_id == caller.user.user_id or user_id in await self.register.pupil_ids_of(caller)
        if is_open and (user := await self.users.by_id(user_id)):
            return user
        raise NotFound(say("That person is not a pupil of yours."))

    def since(self, request: shapes.InsightsRequest) -> Instant:
        return self.time.now() - request.days * DAY if request.days else _BEFORE_ALL_TIME

    async def rating_series(self, user_id: str, since: Instant) -> list[shapes.RatingSeries]:
        """The longest first."""
        histories = {
            speed.value: await self.ratings.recent(user_id, speed, CHART_POINTS)
            for speed in await self.ratings.standings(user_id)
        }
        histories["practice"] = await self.practice.recent(user_id, CHART_POINTS)
        series = []
        for name, history in histories.items():
            points = [
                shapes.InsightPoint(as_datetime(at), round(rating), game_id)
                for game_id, at, rating in history
                if at >= since
            ]
            if points:
                series.append(shapes.RatingSeries(name, points))
        return sorted(series, key=lambda one: -len(one.points))


operations = Operations[Insights]()


@operations.add("insights.get", "GET /insights", Access.ACCOUNT, Scope.STUDY_READ)
async def summary(
    insights: Insights, caller: Caller, request: shapes.InsightsRequest
) -> shapes.PlayerInsights:
    """Rating and accuracy over time, results by colour and opening, and where the errors fall."""
    user, since = await insights.player(caller, request), insights.since(request)
    results = await insights.store.results(user.id, since)
    errors = await insights.store.error_counts(user.id, since)
    by_phase = _totals(errors, "phase")
    return shapes.PlayerInsights(
        name=user.name,
        games=sum(row["total"] for row in results),
        reviewed=sum(row["reviewed"] for row in results),
        ratings=await insights.rating_series(user.id, since),
        accuracy=[
            shapes.InsightPoint(as_datetime(row["played_at"]), row["accuracy"], row["game_id"])
            for row in await insights.store.accuracies(user.id, since, CHART_POINTS)
        ],
        by_color=[_result_group(results, color) for color in _SIDES],
        by_opening=[group for color in _SIDES for group in _by_opening(results, color)],
        by_phase=[shapes.ErrorGroup(phase, by_phase[phase]) for phase in get_args(Phase)],
        by_theme=[shapes.ErrorGroup(*pair) for pair in _totals(errors, "theme").most_common()],
        errors=by_phase.total(),
        errors_in_time_trouble=sum(row["total"] for row in errors if row["time_trouble"]),
    )


@operations.add("insights.games", "GET /insights/games", Access.ACCOUNT, Scope.STUDY_READ)
async def games(
    insights: Insights, caller: Caller, request: shapes.InsightGamesRequest
) -> shapes.InsightGames:
    """The games behind a figure, newest first."""
    user = await insights.player(caller, request)
    rows = await insights.store.games(user.id, insights.since(request), request)
    page, errors = rows[: request.limit], defaultdict(list)
    game_ids = [row["game_id"] for row in page]
    computers = {
        seat["game_id"]: shapes.ComputerFaced(seat["opponent"], seat["level"])
        for seat in await insights.store.computers_in(game_ids)
    }
    for error in await insights.store.errors_in(user.id, game_ids, request):
        errors[error["game_id"]].append(shapes.InsightError(error["ply"], error["move"], error["grade"]))
    found = [
        shapes.InsightGame(
            game_id=row["game_id"],
            at=as_datetime(row["played_at"]),
            color=row["color"],
            outcome=row["outcome"],
            opponent=row["opponent"],
            computer=computers.get(row["game_id"]),
            opening=row["opening"],
            accuracy=row["accuracy"],
            errors=errors[row["game_id"]],
        )
        for row in page
    ]
    return shapes.InsightGames(found, cursors.next_cursor(rows, request.limit, "played_at", "game_id"))


def _totals(rows: Sequence[Row], column: str) -> Counter[str]:
    totals: Counter[str] = Counter()
    for row in rows:
        totals[row[column]] += row["total"]
    return totals


def _result_group(results: Sequence[Row], color: Side, opening: str | None = None) -> shapes.ResultGroup:
    rows = [row for row in results if row["color"] == color and opening in (None, row["opening"])]
    totals = _totals(rows, "outcome")
    return shapes.ResultGroup(color, totals["win"], totals["draw"], totals["loss"], opening)


def _by_opening(results: Sequence[Row], color: Side) -> list[shapes.ResultGroup]:
    games = _totals([row for row in results if row["color"] == color and row["opening"]], "opening")
    return [_result_group(results, color, opening) for opening, _ in games.most_common(OPENINGS_A_COLOR)]
