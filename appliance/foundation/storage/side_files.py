"""The SQLite files beside the database: the library's index, the reference games and imported puzzles."""

import asyncio
import logging
import os
import sqlite3
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, TypeVar

from appliance.foundation.core.errors import ResourceLimit
from appliance.words import Message, say

log = logging.getLogger(__name__)

Answer = TypeVar("Answer")

_BUSY_SECONDS = 30
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_FORBIDDEN = (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN)
_TROUBLE = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_BUSY, *_FORBIDDEN)


@dataclass(frozen=True)
class SideFile:
    kind: Literal["index", "reference", "puzzles"]
    schema: str
    set_up: str
    """What each connection runs first."""
    damaged: Callable[[], ResourceLimit]
    after_writing: str = ""

    def make_anew(self, path: Path) -> None:
        with self._translated_errors(path):
            remove(path)
            # Made under another name, so that a reader never meets it without its tables.
            draft = path.with_suffix(".new")
            remove(draft)
            draft.touch(0o600)
            with closing(sqlite3.connect(draft, isolation_level=None)) as connection:
                connection.executescript(self.schema)
            draft.replace(path)

    @contextmanager
    def connected(self, path: Path, *, writes: bool = False) -> Iterator[sqlite3.Connection]:
        """One transaction."""
        uri = f"{path.as_uri()}?mode=rw"
        with (
            self._translated_errors(path),
            closing(
                sqlite3.connect(uri, uri=True, isolation_level=None, timeout=_BUSY_SECONDS)
            ) as connection,
        ):
            connection.row_factory = sqlite3.Row
            connection.executescript(self.set_up)
            connection.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
            yield connection
            connection.execute("COMMIT")
            if writes:
                connection.executescript(self.after_writing)

    @contextmanager
    def _translated_errors(self, path: Path) -> Iterator[None]:
        try:
            yield
        except sqlite3.DatabaseError as error:
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            if code in _DAMAGE or (code == sqlite3.SQLITE_CANTOPEN and not path.exists()):
                log.warning("%s is damaged or gone: %s", path.name, error)
                raise self.damaged() from error
            if code in _FORBIDDEN and not os.access(path, os.R_OK | os.W_OK):
                raise ResourceLimit(self._forbidden(path)) from error
            if code in _TROUBLE:
                raise ResourceLimit(self._unusable(error)) from error
            raise
        except OSError as error:
            raise ResourceLimit(self._unmade(error)) from error

    def _forbidden(self, path: Path) -> Message:
        return say(
            "{file, select, index {The library's index} puzzles {The file of imported puzzles} "
            "other {The file of reference games}} "
            "cannot be used: the server's user must be able to read and write {name}. "
            "Check its owner and permissions.",
            file=self.kind,
            name=path.name,
        )

    def _unusable(self, error: sqlite3.DatabaseError) -> Message:
        return say(
            "{file, select, index {The library's index} puzzles {The file of imported puzzles} "
            "other {The file of reference games}} "
            "cannot be used: {error}.",
            file=self.kind,
            error=str(error),
        )

    def _unmade(self, error: OSError) -> Message:
        return say(
            "{file, select, index {The library's index} puzzles {The file of imported puzzles} "
            "other {The file of reference games}} "
            "cannot be made: {error}.",
            file=self.kind,
            error=str(error.strerror),
        )


def remove(path: Path) -> None:
    # The file first: without its log it might look whole and not be.
    for suffix in ("", "-wal", "-shm"):
        path.with_name(path.name + suffix).unlink(missing_ok=True)


async def ask_in_a_thread(
    transaction: AbstractContextManager[sqlite3.Connection], question: Callable[[sqlite3.Connection], Answer]
) -> Answer:
    opened: list[sqlite3.Connection] = []
    # Python lets other threads run while a connection closes, and `interrupt` would write to freed memory.
    may_close = threading.Lock()

    def ask() -> Answer:
        with transaction as connection:
            opened.append(connection)
            try:
                return question(connection)
            finally:
                with may_close:
                    opened.clear()

    try:
        return await asyncio.to_thread(ask)
    except asyncio.CancelledError:
        # Or a query that has timed out would go on in its thread.
        with may_close:
            for connection in opened:
                connection.interrupt()
        raise
