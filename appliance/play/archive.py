"""Operations over many stored games: lists, and checking them against the rules."""

import logging
import re
from collections.abc import Sequence
from dataclasses import dataclass

from appliance.core.access import Access, Caller, Tokens
from appliance.core.errors import InvalidField
from appliance.core.operations import Operations
from appliance.play import views
from appliance.play.reads import BEFORE_THE_NEWEST, Bookmark, StoredGames
from appliance.play.restoring import DamagedGame, read_record, restore
from appliance.play.shapes import (
    GamePage,
    GamePageRequest,
    GameSummary,
    MyGamesRequest,
    Problem,
    VerifiedPage,
)
from appliance.play.state import Side
from appliance.storage.driver import Row

log = logging.getLogger(__name__)

_CURSOR = re.compile(r"([0-9]{1,18})_([0-9a-f-]{36})")
_SIDES: dict[str | None, Side] = {"w": "w", "white": "w", "b": "b", "black": "b"}


@dataclass
class Archive:
    stored: StoredGames

    async def page(self, rows: Sequence[Row], limit: int) -> GamePage:
        summaries = []
        for row in rows[:limit]:
            try:
                summaries.append(await self._summary(row))
            except DamagedGame as error:
                log.error("Game %s is damaged, and is left out of lists: %s", row["id"], error)
        return GamePage(games=summaries, next_cursor=_next_cursor(rows, limit))

    async def _summary(self, row: Row) -> GameSummary:
        # Only an ending stores the position, so an unfinished game is replayed.
        if row["final_fen"] is None and row["ply_count"] and (stored := await self.stored.whole(row["id"])):
            state = restore(stored)
            return views.summary(state.record, state.board.fen(), state.ply_count)
        return views.summary(read_record(row), row["final_fen"] or row["initial_fen"], row["ply_count"])


operations = Operations[Archive]()


@operations.add("games.mine", "GET /users/me/games", access=Access.IDENTIFIED, scope=Tokens.ANY)
async def mine(archive: Archive, caller: Caller, request: MyGamesRequest) -> GamePage:
    """The games in which the caller holds a side, newest first."""
    rows = await archive.stored.held_by(
        caller.user.user_id,
        _bookmark(request.cursor),
        request.limit + 1,
        side=_SIDES.get(request.color),
        finished=None if request.status is None else request.status == "finished",
    )
    return await archive.page(rows, request.limit)


@operations.add("games.all", "GET /admin/games", access=Access.ADMIN, scope=Tokens.NONE)
async def all_games(archive: Archive, caller: Caller, request: GamePageRequest) -> GamePage:
    """Every stored game, newest first."""
    rows = await archive.stored.newest(_bookmark(request.cursor), request.limit + 1)
    return await archive.page(rows, request.limit)


@operations.add("games.verify", "GET /admin/games/problems", access=Access.ADMIN, scope=Tokens.NONE)
async def verify(archive: Archive, caller: Caller, request: GamePageRequest) -> VerifiedPage:
    """Replay one page of stored games against the rules."""
    rows = await archive.stored.newest(_bookmark(request.cursor), request.limit + 1)
    page = rows[: request.limit]
    problems = []
    for row in page:
        try:
            if stored := await archive.stored.whole(row["id"]):
                restore(stored)
        except DamagedGame as error:
            problems.append(Problem(game_id=row["id"], problem=str(error)))
    return VerifiedPage(checked=len(page), problems=problems, next_cursor=_next_cursor(rows, request.limit))


def _bookmark(cursor: str | None) -> Bookmark:
    if not cursor:
        return BEFORE_THE_NEWEST
    if parts := _CURSOR.fullmatch(cursor):
        return Bookmark(int(parts[1]), parts[2])
    raise InvalidField("cursor", "is not one that this server gave")


def _next_cursor(rows: Sequence[Row], limit: int) -> str | None:
    """`rows` was fetched with one to spare, which shows whether there is another page."""
    if len(rows) <= limit:
        return None
    return f"{rows[limit - 1]['started_at']}_{rows[limit - 1]['id']}"
