"""Looking things up in the imported puzzles."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from typing import TypeVar

from appliance.features.puzzles.imported import file
from appliance.foundation.core.settings import Settings
from appliance.foundation.storage.side_files import ask_in_a_thread

Answer = TypeVar("Answer")

READERS = 3


class ImportedPuzzles:
    def __init__(self, settings: Settings) -> None:
        self.path = settings.data_path / file.FILE_NAME
        self._readers = asyncio.Semaphore(READERS)

    async def read(self, question: Callable[[sqlite3.Connection], Answer]) -> Answer:
        async with self._readers:
            return await ask_in_a_thread(file.connected(self.path), question)

    @asynccontextmanager
    async def without_readers(self) -> AsyncIterator[None]:
        """For one caller at a time. A reader whose file is deleted under it would report damage."""
        async with AsyncExitStack() as places:
            for _ in range(READERS):
                await places.enter_async_context(self._readers)
            yield
