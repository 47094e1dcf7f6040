"""The three sources of puzzles, as one stock."""

import asyncio
import logging
import random
import sqlite3
from collections import Counter
from collections.abc import AsyncGenerator, Callable
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from appliance.features.puzzles.imported import reading
from appliance.features.puzzles.imported.base import ImportedPuzzles
from appliance.features.puzzles.puzzle import COLUMNS, Puzzle, Wanted
from appliance.features.puzzles.rows import as_csv
from appliance.features.puzzles.stock import shipped
from appliance.features.puzzles.stock.club import ClubPuzzles
from appliance.foundation.core.access import Access, Caller, Scope
from appliance.foundation.core.errors import ResourceLimit
from appliance.foundation.core.operations import Operations
from appliance.foundation.core.wire import Download, Nothing

log = logging.getLogger(__name__)

Answer = TypeVar("Answer")

AS_SUITABLE = 100
"""Each source whose nearest puzzle is within this of the nearest of all has the same chance."""
ROWS_A_PIECE = 500


@dataclass
class Stock:
    club: ClubPuzzles
    imported: ImportedPuzzles

    async def nearest(self, user_id: str, wanted: Wanted) -> Puzzle | None:
        offers = (
            shipped.nearest(wanted),
            await self.club.nearest(user_id, wanted),
            await self._if_readable(partial(reading.nearest, wanted=wanted)),
        )
        distances = {puzzle: abs(puzzle.rating - wanted.rating) for puzzle in offers if puzzle}
        if not distances:
            return None
        farthest = min(distances.values()) + AS_SUITABLE
        return random.choice([puzzle for puzzle, distance in distances.items() if distance <= farthest])

    async def counts(self, user_id: str) -> Counter[str]:
        """By theme, of those that this person can be given."""
        imported = await self._if_readable(reading.counts) or Counter()
        return shipped.counts() + await self.club.counts(user_id) + imported

    async def as_csv(self, user_id: str) -> AsyncGenerator[bytes, None]:
        yield f"{','.join(COLUMNS)}\n".encode() + await asyncio.to_thread(as_csv, shipped.every_one())
        after_id = ""
        while puzzles := await self.club.page(user_id, after_id, ROWS_A_PIECE):
            yield as_csv(puzzles)
            after_id = puzzles[-1].id
        after = 0
        while True:
            after, piece = await self.imported.read(partial(_piece_after, after))
            if not piece:
                return
            yield piece

    async def _if_readable(self, question: Callable[[sqlite3.Connection], Answer]) -> Answer | None:
        """Solvers go on with the other puzzles. The admin's page says what is wrong."""
        try:
            return await self.imported.read(question)
        except ResourceLimit as problem:
            log.warning("The imported puzzles are left out: %s", problem)
            return None


def _piece_after(after: int, base: sqlite3.Connection) -> tuple[int, bytes]:
    last, puzzles = reading.page(base, after, ROWS_A_PIECE)
    return last, as_csv(puzzles)


operations = Operations[Stock]()


@operations.add("puzzles.export", "GET /puzzle-export", Access.COACH, Scope.STUDY_READ)
async def export(stock: Stock, caller: Caller, request: Nothing) -> Download:
    """Every puzzle that the caller can be given, as CSV in Lichess's columns. The opponent moves first."""
    await stock.imported.read(reading.counts)  # Damage is better told of now than by a file cut short.
    return Download("puzzles.csv", "text/csv", stock.as_csv(caller.user.user_id))
