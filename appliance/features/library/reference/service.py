"""Looking things up in the reference games."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from typing import Concatenate, ParamSpec, TypeVar

from appliance.features.library.reference import file, reading
from appliance.foundation.core.access import Access, Caller, Scope
from appliance.foundation.core.operations import Operations
from appliance.foundation.core.settings import Settings
from appliance.foundation.core.wire import Nothing, Reply
from appliance.foundation.storage.side_files import ask_in_a_thread

Arguments = ParamSpec("Arguments")
Answer = TypeVar("Answer")

READERS = 3


class ReferenceBase:
    def __init__(self, settings: Settings) -> None:
        self.path = settings.data_path / file.FILE_NAME
        self._readers = asyncio.Semaphore(READERS)
        self._shutting_out = asyncio.Lock()

    async def read(
        self,
        question: Callable[Concatenate[sqlite3.Connection, Arguments], Answer],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Answer:
        async with self._readers:
            return await ask_in_a_thread(
                file.connected(self.path), lambda base: question(base, *args, **kwargs)
            )

    @asynccontextmanager
    async def without_readers(self) -> AsyncIterator[None]:
        """One whose file is deleted under it would report damage."""
        async with self._shutting_out, AsyncExitStack() as places:
            for _ in range(READERS):
                await places.enter_async_context(self._readers)
            yield


class ReferenceSummary(Reply):
    games: int


operations = Operations[ReferenceBase]()


@operations.add("reference.summary", "GET /reference", Access.VISITOR, Scope.STUDY_READ)
async def summary(base: ReferenceBase, caller: Caller, request: Nothing) -> ReferenceSummary:
    """How many reference games the club has."""
    return ReferenceSummary(await base.read(reading.count))
