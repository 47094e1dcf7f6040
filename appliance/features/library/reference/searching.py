"""Finding reference games, and the players in them, by the library's queries."""

import asyncio
import sqlite3
import time
from collections.abc import AsyncGenerator, Callable, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from appliance.features.library import shapes
from appliance.features.library.games.aliases import AliasStore
from appliance.features.library.reference import reading
from appliance.features.library.reference.games import pgns_of
from appliance.features.library.reference.reading import PackedScore
from appliance.features.library.reference.service import ReferenceBase
from appliance.features.library.reference.terms import Question, translate
from appliance.foundation.core.access import Caller
from appliance.foundation.core.errors import TooLarge
from appliance.foundation.core.slices import slices
from appliance.foundation.helper import Helper
from appliance.foundation.storage import Locks
from appliance.words import Message, say

Answer = TypeVar("Answer")

MOST_AT_ONCE = 10_000
"""The games of one download, or of one table of players."""
QUICK_CPU_SECONDS = 0.25
STEPS_BETWEEN_CHECKS = 100_000
"""SQLite's own steps: a few milliseconds."""

_GAMES_A_PIECE = 100
_CHARACTERS_A_GAME = 700


@dataclass
class ReferenceSearch:
    base: ReferenceBase
    aliases: AliasStore
    helper: Helper
    locks: Locks
    _slow_lane: asyncio.Lock = field(default_factory=asyncio.Lock)

    async def question(self, caller: Caller, query: str) -> Question:
        return await translate(self.base, query, await self.aliases.of(caller.user.user_id))

    async def page(
        self, caller: Caller, question: Question, order: shapes.GameOrder, offset: int, limit: int
    ) -> shapes.LibraryPage:
        def find(base: sqlite3.Connection) -> tuple[int, list[shapes.LibraryGame]]:
            total = reading.count(base, question.key, question.where)
            if total <= offset:
                return total, []
            return total, reading.page(base, question.key, question.where, order, offset, limit)

        total, games = await self.read(caller, find)
        return shapes.LibraryPage(
            games=games,
            total=total,
            explanation=question.explanation,
            next_cursor=str(offset + limit) if offset + limit < total else None,
            most_at_once=MOST_AT_ONCE,
        )

    async def names(self, pieces: Sequence[str], first: int, limit: int) -> list[shapes.NameCount]:
        return await self.base.read(reading.names, pieces, first, limit)

    async def players(
        self, caller: Caller, question: Question, same_person: dict[int, int], limit: int
    ) -> list[sqlite3.Row]:
        def find(base: sqlite3.Connection) -> list[sqlite3.Row]:
            _require_few(
                base,
                question,
                say("A table of players takes up to {most, number} reference games.", most=MOST_AT_ONCE),
            )
            return reading.players(base, question.key, question.where, same_person, limit)

        return await self.read(caller, find)

    async def export(self, caller: Caller, question: Question) -> AsyncGenerator[bytes, None]:
        """They are found now, within the request's time, and written as they are sent."""

        def find(base: sqlite3.Connection) -> list[PackedScore]:
            _require_few(
                base,
                question,
                say("A download takes up to {most, number} reference games.", most=MOST_AT_ONCE),
            )
            return reading.scores(base, question.key, question.where)

        return self._as_pgn(await self.read(caller, find))

    async def _as_pgn(self, scores: Sequence[PackedScore]) -> AsyncGenerator[bytes, None]:
        for some in slices(scores, _GAMES_A_PIECE):
            yield (await self.helper.run(len(some) * _CHARACTERS_A_GAME, pgns_of, some)).encode()

    async def read(self, caller: Caller, find: Callable[[sqlite3.Connection], Answer]) -> Answer:
        """A search that proves slow starts again in a lane of one, so that the other readers stay free."""
        if answers := await self.base.read(_if_quick, find):
            return answers[0]
        # Each person holds one place in its queue at most.
        person = caller.identity.user_id if caller.identity else caller.address
        async with self.locks.of("slow search", person), self._slow_lane:
            return await self.base.read(find)


def _if_quick(base: sqlite3.Connection, find: Callable[[sqlite3.Connection], Answer]) -> list[Answer]:
    """The answer, or none."""
    deadline = time.thread_time() + QUICK_CPU_SECONDS
    base.set_progress_handler(lambda: time.thread_time() > deadline, STEPS_BETWEEN_CHECKS)
    try:
        return [find(base)]
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_INTERRUPT:
            raise
        return []
    finally:
        base.set_progress_handler(None, 0)


def _require_few(base: sqlite3.Connection, question: Question, limit: Message) -> None:
    total = reading.count(base, question.key, question.where)
    if total > MOST_AT_ONCE:
        raise TooLarge(
            say(
                "{limit} This search finds {total, number}. Narrow it first.",
                context="limit is a whole sentence",
                limit=limit,
                total=total,
            )
        )
