"""Keeps what is in memory and what is on disk in step."""

import asyncio
from collections.abc import Callable, Sequence

from appliance.core.errors import StorageUnavailable
from appliance.storage.driver import Statement
from appliance.storage.writer import Write, Writer


class ChangeLock:
    """Lets one change at a time be decided, committed and applied.

    If the holder leaves while its commit is in doubt, the lock stays shut until the writer knows.
    """

    __slots__ = ("_lock", "_users", "_write", "_writer")

    def __init__(self, writer: Writer) -> None:
        self._writer = writer
        self._lock = asyncio.Lock()
        self._users = 0
        self._write: Write | None = None

    async def __aenter__(self) -> None:
        self._users += 1
        try:
            if self._users == 1:
                await self._lock.acquire()  # Free, so the common case pays for no timer.
            else:
                async with self._writer.time.timeout(self._writer.patience):
                    await self._lock.acquire()
        except BaseException as error:
            self._users -= 1
            if isinstance(error, TimeoutError):
                raise StorageUnavailable from None
            raise

    async def __aexit__(self, *_: object) -> None:
        write, self._write = self._write, None
        if write and not write.is_settled:
            write.when_settled = self._release
        else:
            self._release()

    async def commit(self, statements: Sequence[Statement], then: Callable[[], None] | None = None) -> None:
        self._write = await self._writer.submit(statements, then)
        await self._write.answer

    def _release(self) -> None:
        self._users -= 1
        self._lock.release()
