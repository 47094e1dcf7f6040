"""Puzzles at each pupil's own level. They are chosen when they are first needed, and then kept."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import median

from appliance.features.homework import store
from appliance.features.homework.entries import Entry, new_id
from appliance.features.homework.store import HomeworkStore
from appliance.features.puzzles import (
    BEGINNER,
    MOST_RATING,
    Puzzle,
    SolverStore,
    Stock,
    Wanted,
    task_of,
)
from appliance.foundation.core.access import as_the_server
from appliance.foundation.core.errors import InvalidField
from appliance.foundation.storage import Locks, Writer
from appliance.words import say

EASIER_BY = 75
"""A little under the pupil's rating, so that more are solved than missed."""
SPREAD = 150
"""From the first of a set to its last, or they would all be much alike."""
REACH = 400
NOBODY = ""
"""Whose stock it is. A puzzle from a pupil's private game is not for the coach to see."""


@dataclass
class Dealer:
    store: HomeworkStore
    stock: Stock
    solvers: SolverStore
    writer: Writer
    locks: Locks

    async def new_set(self, theme: str, count: int, pupil_ids: Sequence[str]) -> list[Entry]:
        """Each has a spare puzzle, at the middle level of the class."""
        with as_the_server():
            levels = [await self._level_of(pupil_id) for pupil_id in pupil_ids]
        level = round(median(levels or [BEGINNER.value - EASIER_BY]))
        puzzles = await self.choose(theme, level, count, taken=set(), had=set())
        if len(puzzles) < count:
            too_few = say(
                "{count, plural, =0 {There are no puzzles of this kind.} "
                "one {There is only # puzzle of this kind.} other {There are only # puzzles of this kind.}}",
                count=len(puzzles),
            )
            raise InvalidField("count", too_few)
        set_id = new_id()
        return [Entry(task_of(puzzle), "puzzle", theme, set_id) for puzzle in puzzles]

    async def tasks_for(self, homework_id: str, pupil_id: str) -> list[Entry]:
        """The homework as this pupil has it. The caller has checked who asks, and that this is a pupil."""
        entries = await self.store.tasks(homework_id)
        if not any(entry.kind == "puzzle" for entry in entries):
            return entries
        async with self.locks.of("homework puzzles", pupil_id):
            with as_the_server():
                own = await self._dealt(homework_id, pupil_id, entries)
        return [_with_puzzle(entry, own[entry.id]) if entry.id in own else entry for entry in entries]

    async def _dealt(self, homework_id: str, pupil_id: str, entries: list[Entry]) -> dict[str, Puzzle]:
        """By task. Where the stock has run out since, the spare stays, and is kept once it has been tried."""
        own = await self.store.puzzles(homework_id, pupil_id)
        lacking = [entry for entry in entries if entry.kind == "puzzle" and entry.id not in own]
        if not lacking:
            return own
        tried = await self.store.results(homework_id, pupil_id)
        level, had = await self._level_of(pupil_id), set(await self.store.puzzle_ids_of(pupil_id))
        new: dict[str, Puzzle] = {}
        for set_id, theme in {entry.set_id: entry.source for entry in lacking}.items():
            task_ids = [one.id for one in lacking if one.set_id == set_id and (pupil_id, one.id) not in tried]
            had.update(await self.solvers.given(pupil_id, theme, 0, MOST_RATING))
            taken = {puzzle.id for puzzle in (own | new).values()}
            puzzles = await self.choose(theme, level, len(task_ids), taken=taken, had=had)
            new.update(zip(task_ids, puzzles, strict=False))
        if new:
            await self.writer.commit([store.deal(task_id, pupil_id, one) for task_id, one in new.items()])
        return own | new

    async def _level_of(self, pupil_id: str) -> int:
        standing = await self.solvers.standing(pupil_id)
        return round(standing.rating.value if standing else BEGINNER.value) - EASIER_BY

    async def choose(
        self, theme: str, level: int, count: int, *, taken: set[str], had: set[str]
    ) -> list[Puzzle]:
        """The easiest first. New ones nearby are best, then old ones nearby, then those farther off."""
        chosen: dict[str, Puzzle] = {}
        for reach in (REACH, MOST_RATING):
            for avoid in (taken | had, taken):
                while len(chosen) < count:
                    rating = level + round(SPREAD * (len(chosen) / count - 0.5))
                    wanted = Wanted(theme, max(rating, 0), reach, frozenset(avoid | chosen.keys()))
                    if not (puzzle := await self.stock.nearest(NOBODY, wanted)):
                        break
                    chosen[puzzle.id] = puzzle
        return sorted(chosen.values(), key=lambda puzzle: puzzle.rating)


def _with_puzzle(entry: Entry, puzzle: Puzzle) -> Entry:
    return replace(entry, task=task_of(puzzle), rating=puzzle.rating)
