"""Durable work: what must follow from a change is stored in its transaction, and done at least once."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

from appliance.foundation.core.background import Background
from appliance.foundation.core.errors import Refusal, ResourceLimit, is_outage
from appliance.foundation.core.parts import Parts
from appliance.foundation.core.runner import Again, Runner, Work
from appliance.foundation.storage.database import Database
from appliance.foundation.storage.driver import DatabaseAway, Row, Statement
from appliance.foundation.storage.writer import Writer
from appliance.words import untranslated

log = logging.getLogger(__name__)

AT_ONCE = 4
PATIENCE_SECONDS = 5

_ALL = "SELECT job, subject, turn FROM outbox ORDER BY turn"
_ADD = """INSERT INTO outbox (job, subject, turn) VALUES ($1, $2, $3)
          ON CONFLICT (job, subject) DO UPDATE SET turn = excluded.turn"""
# A row that was added again meanwhile has a later turn, and stays.
_REMOVE = "DELETE FROM outbox WHERE job = $1 AND subject = $2 AND turn = $3"
_NOTE_PROBLEM = "UPDATE outbox SET problem = $3 WHERE job = $1 AND subject = $2"


@dataclass(frozen=True)
class Job:
    name: str
    """It is stored, so changing it takes a migration."""
    handler: Callable[[Any, Any], Awaitable[Again | None]]
    """It may be called twice for a subject, and must go by how things stand then."""
    reads: Callable[[Any, str], Awaitable[object]] | None = None
    """Finds what the handler is given in place of the subject. If that has gone, there is nothing to do."""
    only_if: Callable[[Any], bool] | None = None
    """Judges the details of a fact as it is stored, to save a row that would lead to nothing."""
    in_order: bool = False
    """One subject at a time, oldest first. Otherwise the newest goes first: someone may be waiting."""


class Outbox:
    """Each job has a runner of its own, so none waits for another."""

    def __init__(self, database: Database, writer: Writer, background: Background) -> None:
        self._database = database
        self._writer = writer
        self._background = background
        self._jobs_after: dict[str, list[Job]] = {}
        self._runners: dict[str, Runner] = {}
        self._turns: dict[tuple[str, str], int] = {}
        self._last_turn = 0
        self._is_serving = False

    def declare(self, jobs: Sequence[Job], what_follows: Mapping[str, Sequence[str]], parts: Parts) -> None:
        by_name = {job.name: job for job in jobs}
        self._jobs_after = {job.name: [job] for job in jobs}
        self._jobs_after |= {fact: [by_name[name] for name in names] for fact, names in what_follows.items()}
        for job in jobs:
            work = partial(self._do, job, _work_of(job, parts))
            at_once = 1 if job.in_order else AT_ONCE
            self._runners[job.name] = Runner(job.name, work, self._background, at_once=at_once)

    async def open(self) -> None:
        for job, subject, turn in await self._database.fetch(_ALL):
            self._turns[job, subject] = self._last_turn = turn

    def start(self) -> None:
        """For a server. A command does only what it waits for, and leaves the rest to the next server."""
        self._is_serving = True
        for (name, subject), turn in self._turns.items():
            for job in self._jobs_after.get(name, ()):
                self._take_up(job, subject, turn)

    def add(self, name: str, subject: str, details: object = None) -> list[Statement]:
        """Commit these with the change. `name` is a job's, or a fact's, for all the jobs that follow it."""
        turn = self._last_turn = self._last_turn + 1
        return [
            Statement(_ADD, (job.name, subject, turn), then=partial(self._take_up, job, subject, turn))
            for job in self._jobs_after[name]
            if job.only_if is None or job.only_if(details)
        ]

    def withdraw(self, job: str, subject: str) -> Statement:
        """For work that has been put off, and whose subject is going. It may still be tried once more."""
        return Statement("DELETE FROM outbox WHERE job = $1 AND subject = $2", (job, subject))

    async def finish(self, job: str, subject: str) -> None:
        """Wait for what has been added and committed."""
        await self._runners[job].finish(subject)

    async def wait_for_a_try(self, fact: str, subjects: Collection[str]) -> None:
        """So that a reply can be relied on as a rule. Not under a lock, which a job may need."""
        keys = [(job.name, subject) for job in self._jobs_after[fact] for subject in subjects]
        with suppress(TimeoutError):
            async with self._background.time.timeout(PATIENCE_SECONDS):
                tries = [self.finish(*key) for key in keys if key in self._turns]
                await asyncio.gather(*tries, return_exceptions=True)

    async def try_again(self, subject: str) -> None:
        """For when what made its work fail has been put right, so that no job rests out its hour."""
        await asyncio.gather(*(self.wait_for_a_try(job, [subject]) for job in self._runners))

    def is_due(self, job: str, subject: str) -> bool:
        return (job, subject) in self._turns

    def is_busy_with(self, name: str, subject: str) -> bool:
        """Not if all that is left has failed or been put off."""
        return any(self._runners[job.name].is_busy_with(subject) for job in self._jobs_after[name])

    @property
    def is_idle(self) -> bool:
        return all(runner.is_idle for runner in self._runners.values())

    async def failing(self) -> Sequence[Row]:
        """Each job and problem, with how many subjects it stops, and one of them."""
        return await self._database.fetch(
            """SELECT job, COUNT(*), MIN(subject), problem FROM outbox WHERE problem IS NOT NULL
               GROUP BY job, problem ORDER BY job, problem"""
        )

    def _take_up(self, job: Job, subject: str, turn: int) -> None:
        self._turns[job.name, subject] = turn
        if self._is_serving:
            self._runners[job.name].add(subject, is_first=not job.in_order)

    async def _do(self, job: Job, work: Work, subject: str) -> Again | None:
        key = job.name, subject
        if (turn := self._turns.get(key)) is None:
            return None
        try:
            again = await self._try(work, subject)
        except Exception as error:
            if not is_outage(error):
                # An unexpected exception's own words could quote what is private.
                problem = str(error) if isinstance(error, Refusal) else f"Unexpected {type(error).__name__}."
                await self._writer.commit([Statement(_NOTE_PROBLEM, (*key, problem))])
            raise
        if again is None:
            await self._writer.commit([Statement(_REMOVE, (*key, turn))])
            if self._turns[key] == turn:
                del self._turns[key]
        else:
            await self._writer.commit([Statement(_NOTE_PROBLEM, (*key, None))])
        return again

    async def _try(self, work: Work, subject: str) -> Again | None:
        """A read that fails twice while commits succeed, as on a damaged page, is no outage."""
        try:
            return await work(subject)
        except DatabaseAway as error:
            await self._writer.commit([])
            log.warning("A read for %s failed: %s", subject, error.reason)
        try:
            return await work(subject)
        except DatabaseAway:
            raise ResourceLimit(
                untranslated("The database cannot read what this needs. The log says why.")
            ) from None


def _work_of(job: Job, parts: Parts) -> Work:
    handle = parts.bound(job.handler)
    if job.reads is None:
        return handle
    read = parts.bound(job.reads)

    async def work(subject: str) -> Again | None:
        found = await read(subject)
        return None if found is None else await handle(found)

    return work
