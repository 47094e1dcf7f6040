"""Operations on seasons, and their tables."""

import asyncio
from collections.abc import Mapping, Sequence
from datetime import date
from typing import Annotated
from uuid import UUID

from msgspec import Meta
from msgspec.structs import replace

from appliance.features.tournaments import views
from appliance.features.tournaments.commands.directing import valid_title
from appliance.features.tournaments.formats.standings import ranks_by_merit
from appliance.features.tournaments.groupings import Groupings
from appliance.features.tournaments.seasons import counting
from appliance.features.tournaments.shapes import TournamentSummary
from appliance.features.tournaments.state import Chosen, Entrant, Grouping, Tournament
from appliance.foundation.core.access import Access, Caller, Scope, Tokens
from appliance.foundation.core.errors import InvalidField
from appliance.foundation.core.operations import Operations
from appliance.foundation.core.wire import Nothing, Repeatable, Reply, Request, Versioned, VersionedReply
from appliance.words import say

ONE = "/seasons/{seasonId}"
LONGEST_DAYS = 731


class SeasonSettings(Chosen, frozen=True):
    name: Annotated[str, Meta(max_length=100)]
    first_day: date
    last_day: date
    best_of: Annotated[int, Meta(ge=0, le=100, description="Count each player's best few. 0 is all.")] = 0
    is_club_wide: Annotated[bool, Meta(description="Count other directors' tournaments too.")] = False
    counts_private: Annotated[
        bool,
        Meta(description="Count its director's private tournaments, and so show their names and points."),
    ] = False


class CreateSeasonRequest(Repeatable):
    settings: SeasonSettings


class SeasonRequest(Request):
    season_id: UUID


class SeasonChange(Versioned):
    season_id: UUID


class ConfigureSeasonRequest(SeasonChange):
    settings: SeasonSettings


class SeasonSummary(Reply):
    season_id: str
    settings: SeasonSettings


class SeasonIndex(Reply):
    seasons: list[SeasonSummary]


class SeasonRow(Reply):
    rank: int
    name: str
    points: float
    scores: Annotated[dict[str, float], Meta(description="By the id of each tournament played in.")]
    user_id: str | None = None
    bot: bool = False


class SeasonTable(VersionedReply):
    season_id: str
    settings: SeasonSettings
    tournaments: list[TournamentSummary]
    rows: list[SeasonRow]
    can_direct: bool
    private: Annotated[list[TournamentSummary], Meta(description="Not counted. Only those that you may see.")]
    copies: Annotated[list[TournamentSummary], Meta(description="Not counted, as another of each is.")]


def add_up(tournaments: Sequence[Tournament], best_of: int, real_names: Mapping[str, str]) -> list[SeasonRow]:
    """A row is a member's. Whoever is none, such as a guest, is known by their account, or else by name."""
    accounts = {one.member_id: one.user_id for state in tournaments for one in state.entrants if one.user_id}
    latest: dict[str, Entrant] = {}
    scores: dict[str, dict[str, float]] = {}
    for state in tournaments:
        totals = counting.scores(state)
        paired = {player for board in state.boards() for player in board.players}
        for entrant in state.entrants:
            if entrant.id in paired:
                account = accounts.get(entrant.member_id) if entrant.member_id else entrant.user_id
                person = account or entrant.member_id or entrant.name.casefold()
                latest[person] = entrant
                own_scores = scores.setdefault(person, {})
                own_scores[state.id] = own_scores.get(state.id, 0) + totals[entrant.id]
    sums = {
        person: (sum(sorted(own.values(), reverse=True)[: best_of or None]),)
        for person, own in scores.items()
    }
    rows = [
        SeasonRow(
            rank,
            real_names.get(person, latest[person].name),
            *sums[person],
            scores[person],
            latest[person].user_id,
            latest[person].is_bot,
        )
        for person, rank in ranks_by_merit(sums).items()
    ]
    return sorted(rows, key=lambda row: (row.rank, row.name.casefold()))


class Seasons(Groupings[SeasonSettings, SeasonTable]):
    kind, table, shape = "season", "seasons", Grouping[SeasonSettings]
    missing = say("There is no such season.")
    not_yours = say("Only this season's director can do this.")

    async def details(self, caller: Caller, season: Grouping[SeasonSettings]) -> SeasonTable:
        settings, director_id = season.settings, season.director_id
        counts_all = settings.is_club_wide or director_id is None
        begun = [
            state
            for state in await self.store.between(settings.first_day, settings.last_day)
            if state.rounds and (counts_all or director_id in state.director_ids)
        ]
        shown, private = [], []
        for state in begun:
            if state.settings.is_public or (settings.counts_private and director_id in state.director_ids):
                shown.append(state)
            elif views.can_see(caller, state):
                private.append(state)
        counted = await asyncio.to_thread(counting.without_copies, shown)
        counted_ids = {state.id for state in counted}
        real_names = await self.register.real_names_known_to(caller)
        return SeasonTable(
            version=season.version,
            season_id=season.id,
            settings=settings,
            tournaments=[views.summary(caller, state) for state in counted],
            rows=await asyncio.to_thread(add_up, counted, settings.best_of, real_names),
            can_direct=views.is_in_charge(caller, director_id),
            private=[views.summary(caller, state) for state in private],
            copies=[views.summary(caller, state) for state in shown if state.id not in counted_ids],
        )


def _checked(settings: SeasonSettings) -> SeasonSettings:
    if not 0 <= (settings.last_day - settings.first_day).days <= LONGEST_DAYS:
        raise InvalidField(
            "lastDay", say("The last day must be after the first day, and within two years of it.")
        )
    return replace(settings, name=valid_title(settings.name))


operations = Operations[Seasons]()


@operations.add("seasons.list", "GET /seasons", Access.VISITOR, Tokens.ANY)
async def list_seasons(seasons: Seasons, caller: Caller, request: Nothing) -> SeasonIndex:
    """The newest seasons."""
    return SeasonIndex([SeasonSummary(season.id, season.settings) for season in await seasons.newest()])


@operations.add("seasons.create", "POST /seasons", Access.COACH, Scope.TOURNAMENTS, status=201)
async def create(seasons: Seasons, caller: Caller, request: CreateSeasonRequest) -> SeasonTable:
    """Start a table that adds up the tournaments between two dates."""
    return await seasons.create(caller, _checked(request.settings))


@operations.add("seasons.get", f"GET {ONE}", Access.VISITOR, Tokens.ANY)
async def get(seasons: Seasons, caller: Caller, request: SeasonRequest) -> SeasonTable:
    """The season's table. Its ranks and points are the same for everyone."""
    return await seasons.details(caller, await seasons.find(request.season_id))


@operations.add("seasons.configure", f"PUT {ONE}", Access.COACH, Scope.TOURNAMENTS)
async def configure(seasons: Seasons, caller: Caller, request: ConfigureSeasonRequest) -> SeasonTable:
    """Replace the season's settings."""
    async with seasons.locks.of("season", str(request.season_id)):
        season = await seasons.next_version(caller, request.season_id, request.if_match)
        return await seasons.save(caller, replace(season, settings=_checked(request.settings)))


@operations.add("seasons.delete", f"DELETE {ONE}", Access.COACH, Scope.TOURNAMENTS)
async def delete(seasons: Seasons, caller: Caller, request: SeasonChange) -> None:
    """Delete a season. Its tournaments stay."""
    async with seasons.locks.of("season", str(request.season_id)):
        await seasons.delete(await seasons.next_version(caller, request.season_id, request.if_match))
