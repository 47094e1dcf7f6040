"""An open database: a bounded pool for reading, and the one connection that writes."""

import asyncio
import uuid
from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import asynccontextmanager
from itertools import groupby
from operator import attrgetter
from pathlib import Path

from appliance.core.errors import Fatal
from appliance.core.settings import Settings
from appliance.storage import migrations
from appliance.storage.driver import (
    Connection,
    DatabaseAway,
    Driver,
    Row,
    Run,
    Statement,
    StatementRejected,
    Superseded,
)
from appliance.storage.sqlite import SqliteDriver

SQLITE_FILE = "rookhall.db"

# PostgreSQL takes a moment to notice that the last holder of its lock has gone.
_LOCK_TRIES = 10
_LOCK_PAUSE_SECONDS = 0.1


def choose_driver(settings: Settings) -> Driver:
    url = settings.db
    if not url:
        return SqliteDriver(settings.data_path.resolve() / SQLITE_FILE)
    if url.startswith("sqlite:///"):
        return SqliteDriver(Path(url.removeprefix("sqlite:///")).resolve())
    if url.startswith(("postgresql://", "postgres://")):
        from appliance.storage.postgres import PostgresDriver

        return PostgresDriver(url, settings.db_timeout)
    raise Fatal("The database URL must start with postgresql:// or sqlite:///.")


class Database:
    def __init__(self, driver: Driver, settings: Settings) -> None:
        self.driver = driver
        self._timeout = settings.db_timeout
        self._reader_slots = asyncio.Semaphore(settings.db_pool_size)
        self._idle_readers: list[Connection] = []
        self._writer: Connection | None = None
        self._owner = str(uuid.uuid4())

    async def open(self) -> None:
        """Take the database for this process, and bring its schema up to date."""
        try:
            self._writer = await self._connect_writer()
            await self._migrate(self._writer)
            await self.commit([Statement("UPDATE installation SET owner = $1", (self._owner,))])
        except DatabaseAway as error:
            raise Fatal(f"Cannot open {self.driver.label}: {error.reason}") from None
        except StatementRejected as error:
            raise Fatal(f"Cannot prepare {self.driver.label}: {error}") from None

    async def close(self) -> None:
        while self._idle_readers:
            await self._idle_readers.pop().close()
        await self._drop_writer()

    async def fetch(self, sql: str, *values: object) -> Sequence[Row]:
        async with self._reader() as reader:
            return await reader.fetch(sql, *values)

    async def fetch_one(self, sql: str, *values: object) -> Row | None:
        rows = await self.fetch(sql, *values)
        return rows[0] if rows else None

    @asynccontextmanager
    async def snapshot(self) -> AsyncIterator[Connection]:
        """For several reads that must agree with each other."""
        async with self._reader() as reader:
            await reader.fetch(self.driver.fragments["begin_snapshot"])
            yield reader
            await reader.fetch("COMMIT")

    async def schema_version(self) -> int:
        async with self._reader() as reader:
            return await self._version_seen_by(reader)

    async def commit(self, statements: Iterable[Statement]) -> None:
        """For the Writer alone: everything else commits through it."""
        writer = await self._working_writer()
        runs = [
            Run(sql, [statement.values for statement in alike])
            for sql, alike in groupby(statements, attrgetter("sql"))
        ]
        try:
            await writer.transact(runs)
        except DatabaseAway:
            await self._drop_writer()
            raise

    async def _working_writer(self) -> Connection:
        if self._writer and not self._writer.is_broken:
            return self._writer
        await self._drop_writer()
        self._writer = await self._connect_writer()
        try:
            rows = await self._writer.fetch("SELECT owner FROM installation")
            if rows[0]["owner"] != self._owner:
                raise Superseded
        except BaseException:
            await self._drop_writer()
            raise
        return self._writer

    async def _connect_writer(self) -> Connection:
        connection = await self.driver.connect()
        try:
            for _ in range(_LOCK_TRIES):
                if await self.driver.hold_exclusively(connection):
                    return connection
                await asyncio.sleep(_LOCK_PAUSE_SECONDS)
            raise DatabaseAway("another Rookhall is using it. Stop that one, or give its --data-dir.")
        except BaseException:
            await connection.close()
            raise

    async def _drop_writer(self) -> None:
        writer, self._writer = self._writer, None
        if writer:
            await writer.close()

    async def _migrate(self, writer: Connection) -> None:
        version = await self._version_seen_by(writer)
        if version > migrations.LATEST_VERSION:
            raise Fatal(
                f"{self.driver.label} has schema version {version}, and this Rookhall knows only "
                f"version {migrations.LATEST_VERSION}. Upgrade Rookhall."
            )
        for target in range(version + 1, migrations.LATEST_VERSION + 1):
            await self.commit(migrations.upgrade_to(target, self.driver.fragments))

    async def _version_seen_by(self, connection: Connection) -> int:
        tables = await connection.fetch(self.driver.fragments["table_names"])
        if not any(table["name"] == "installation" for table in tables):
            return 0
        rows = await connection.fetch("SELECT schema_version FROM installation")
        return int(rows[0]["schema_version"])

    @asynccontextmanager
    async def _reader(self) -> AsyncIterator[Connection]:
        try:
            async with asyncio.timeout(self._timeout):
                await self._reader_slots.acquire()
        except TimeoutError:
            raise DatabaseAway("every connection is busy") from None
        reader = None
        try:
            reader = await self._idle_or_new_reader()
            yield reader
            self._idle_readers.append(reader)
        except BaseException:
            # It may be in the middle of a query or a transaction.
            if reader:
                await reader.close()
            raise
        finally:
            self._reader_slots.release()

    async def _idle_or_new_reader(self) -> Connection:
        while self._idle_readers:
            reader = self._idle_readers.pop()
            if not reader.is_broken:
                return reader
        return await self.driver.connect()
