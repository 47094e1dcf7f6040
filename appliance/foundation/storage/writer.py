"""Commit, then tell: the one ordered writer, with group commit."""

import asyncio
import logging
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

import msgspec

from appliance.foundation.core.background import Background
from appliance.foundation.core.errors import StorageUnavailable, WriteRefused
from appliance.foundation.core.time_source import TimeSource
from appliance.foundation.storage.database import Database
from appliance.foundation.storage.driver import DatabaseAway, Statement, StatementRejected, Superseded
from appliance.foundation.storage.steady_time import SteadyTime
from appliance.words import say

log = logging.getLogger(__name__)

MAX_BATCH = 1000
MAX_QUEUED = 20_000
RETRY_SECONDS = 0.2
TICK_SECONDS = 0.25
HEARTBEAT_SECONDS = 2
_DRAIN_POLL_SECONDS = 0.005

_IN_DOUBT = say("The database is not answering. The change may still be made, so look before you repeat it.")


class Write(msgspec.Struct, eq=False):
    """Statements that commit together. They must be idempotent, as a commit in doubt is made again."""

    statements: Sequence[Statement]
    then: Callable[[], None] | None
    """Runs once they are on disk, even if the caller has given up by then."""
    deadline: float
    answer: asyncio.Future[None]
    may_be_on_disk: bool = False
    is_settled: bool = False
    abandoned_by: asyncio.Task[Any] | None = None
    when_settled: tuple[Callable[[], None], ...] = ()


class Writer:
    def __init__(self, database: Database, time: TimeSource, patience: float) -> None:
        self.time = time
        self.patience = patience
        self.is_healthy = True
        self.steady = SteadyTime(time)
        self.is_superseded = False
        self.when_superseded: Callable[[], None] | None = None
        self.commits = 0
        self.commit_seconds = 0.0
        self._database = database
        self._is_committing = False
        self._last_failed: list[Statement] = []
        self._queue: deque[Write] = deque()
        self._unsettled: dict[Write, None] = {}  # A set that keeps the order of arrival.
        self._abandoned: dict[asyncio.Task[Any], list[Write]] = {}
        self._has_work = asyncio.Event()
        self._last_attempt = self._last_tick = time.monotonic()
        self._background = Background(time)

    @property
    def backlog(self) -> int:
        return len(self._unsettled)

    @property
    def is_away(self) -> bool:
        return not self.is_healthy or self.steady.is_stopped

    def start(self) -> None:
        self._background.spawn("The writer", self._run())
        self._background.every(TICK_SECONDS, "The writer's watch", self._tick)

    async def drain(self) -> None:
        """Wait, within the writer's patience, for what is queued now."""
        queued = list(self._unsettled)
        with suppress(TimeoutError):
            async with asyncio.timeout(self.patience):
                # Polled, as an event in every write would slow every move.
                for write in queued:
                    while not write.is_settled:  # noqa: ASYNC110
                        await asyncio.sleep(_DRAIN_POLL_SECONDS)

    async def close(self) -> None:
        await self.drain()
        await self._background.close()

    async def commit(self, statements: Sequence[Statement], then: Callable[[], None] | None = None) -> None:
        if len(self._unsettled) >= MAX_QUEUED:
            await self._wait_for_room()
        deadline = self.time.monotonic() + self.patience
        write = Write(statements, then, deadline, asyncio.get_running_loop().create_future())
        self._unsettled[write] = None
        self._queue.append(write)
        self._has_work.set()
        try:
            await write.answer
        finally:
            if not write.is_settled and (task := asyncio.current_task()):
                write.abandoned_by = task
                self._abandoned.setdefault(task, []).append(write)

    def once_certain(self, callback: Callable[[], None]) -> None:
        """Call it once every commit that this task has given up on is known to be made or dropped."""
        task = asyncio.current_task() if self._abandoned else None
        if task:
            self._after_all(list(self._abandoned.get(task, ())), callback)
        else:
            callback()

    def _after_all(self, writes: list[Write], callback: Callable[[], None]) -> None:
        if write := next((write for write in writes if not write.is_settled), None):
            write.when_settled += (partial(self._after_all, writes, callback),)
        else:
            callback()

    async def _wait_for_room(self) -> None:
        deadline = self.time.monotonic() + self.patience
        while len(self._unsettled) >= MAX_QUEUED:
            if self.time.monotonic() >= deadline:
                raise StorageUnavailable
            await self.time.sleep(RETRY_SECONDS)

    async def _run(self) -> None:
        try:
            while True:
                await self._has_work.wait()
                batch = [self._queue.popleft() for _ in range(min(len(self._queue), MAX_BATCH))]
                if not self._queue:
                    self._has_work.clear()
                if batch:
                    await self._settle_batch(batch)
                if not batch or not self.is_healthy:
                    await self._heartbeat()
        except Superseded:
            self.is_healthy, self.is_superseded = False, True
            if self.when_superseded:
                self.when_superseded()

    async def _settle_batch(self, batch: list[Write]) -> None:
        while batch := [write for write in batch if not write.is_settled]:
            try:
                await self._attempt(batch)
            except DatabaseAway:
                await self.time.sleep(RETRY_SECONDS)
                self._drop_abandoned(batch)
            except Superseded:
                raise
            except Exception as error:  # noqa: BLE001
                await self._single_out(batch, error)
            else:
                for write in batch:
                    self._settle(write, committed=True)

    def _drop_abandoned(self, batch: list[Write]) -> None:
        for write in batch:
            if write.answer.done() and not (write.is_settled or write.may_be_on_disk):
                self._settle(write, committed=False)

    async def _single_out(self, batch: list[Write], error: Exception) -> None:
        """One bad write fails alone."""
        if len(batch) > 1:
            for write in batch:
                await self._settle_batch([write])
            return
        is_expected = isinstance(error, StatementRejected)
        log.error("The database refused a write: %s", error, exc_info=None if is_expected else error)
        self._settle(batch[0], committed=False, refusal=WriteRefused)

    async def _attempt(self, batch: list[Write]) -> None:
        first_timers = [write for write in batch if not write.may_be_on_disk]
        for write in first_timers:
            write.may_be_on_disk = True
        try:
            started = self.time.monotonic()
            await self._commit([statement for write in batch for statement in write.statements])
            self.commits += 1
            self.commit_seconds += self.time.monotonic() - started
        except Exception as error:
            if not (isinstance(error, DatabaseAway) and error.may_have_committed):
                for write in first_timers:
                    write.may_be_on_disk = False
            raise

    async def _heartbeat(self) -> None:
        """Notices an outage while nobody is writing, and is the one judge of when an outage is over."""
        try:
            if self.is_healthy:
                await self._commit([])
                return
            # A disk can be full for one table alone, so what failed is tried again and rolled back.
            with suppress(StatementRejected):
                await self._database.rehearse(self._last_failed)
            await self._commit([Statement("UPDATE installation SET checked_at = $1", (self.time.now(),))])
        except (DatabaseAway, StatementRejected):
            self.is_healthy = False
            return
        log.warning("The database is back.")
        self.is_healthy, self._last_failed = True, []
        self.steady.all_is_well()

    async def _commit(self, statements: list[Statement]) -> None:
        self._last_attempt = self.time.monotonic()
        self._is_committing = True
        try:
            await self._database.commit(statements)
        except DatabaseAway as error:
            if self.is_healthy:
                log.error("The database is away: %s", error.reason)
            self.is_healthy, self._last_failed = False, self._last_failed or statements
            self.steady.all_is_not_well()
            raise
        finally:
            self._is_committing = False
        if self.is_healthy:
            self.steady.all_is_well()

    async def _tick(self) -> None:
        """One timer keeps every deadline, so that a write needs none of its own."""
        now = self.time.monotonic()
        # Judged by the tick before: if this process was stalled, the database has had no chance yet.
        judged_at, self._last_tick = self._last_tick, now
        for write in [write for write in self._unsettled if write.deadline - TICK_SECONDS <= judged_at]:
            if not write.answer.done():
                write.answer.set_exception(
                    StorageUnavailable(_IN_DOUBT) if write.may_be_on_disk else StorageUnavailable()
                )
            if not write.may_be_on_disk:
                self._settle(write, committed=False)
        if self.is_healthy and not self._is_committing:
            self.steady.all_is_well()
        else:
            self.steady.announce_any_stop()
        if not self.is_healthy or now - self._last_attempt >= HEARTBEAT_SECONDS:
            self._has_work.set()

    def _settle(
        self, write: Write, *, committed: bool, refusal: type[StorageUnavailable] = StorageUnavailable
    ) -> None:
        write.is_settled = True
        del self._unsettled[write]
        if committed:
            _apply(write.then)
            for statement in write.statements:
                if statement.then:
                    _apply(statement.then)
        if task := write.abandoned_by:
            self._abandoned[task].remove(write)
            if not self._abandoned[task]:
                del self._abandoned[task]
            for callback in write.when_settled:
                callback()
        write.then, write.when_settled = None, ()  # Lets go of the game.
        if write.answer.done():
            return
        if committed:
            write.answer.set_result(None)
        else:
            write.answer.set_exception(refusal())


def _apply(then: Callable[[], None] | None) -> None:
    try:
        if then:
            then()
    except Exception:
        log.exception("A committed change could not be applied")
