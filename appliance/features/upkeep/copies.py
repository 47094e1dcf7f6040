"""Whether a backup has left this machine, and the backups that are waiting to.

The server cannot see that for itself. What it sends may die in a socket's buffer or a proxy's, and a folder
may be on any disk. So whoever has the copy says so: a browser that holds the whole file, or an admin.
"""

import asyncio
from collections.abc import AsyncGenerator
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum
from typing import Annotated

import msgspec
from msgspec import Meta

from appliance.foundation.core.access import Access, Caller, Tokens
from appliance.foundation.core.drafts import written_whole
from appliance.foundation.core.errors import Fatal, NotFound, StorageUnavailable
from appliance.foundation.core.operations import Operations
from appliance.foundation.core.settings import Settings
from appliance.foundation.core.time_source import TimeSource, as_datetime
from appliance.foundation.core.wire import Download, Nothing, Reply, Request
from appliance.foundation.host.network import Addresses
from appliance.foundation.storage import Database
from appliance.foundation.storage.backup.backup_folder import LEEWAY, BackupFolder, KeptBackup, Occasion
from appliance.words import say, untranslated

COPY_WITHIN = timedelta(days=30)
RECORD_FILE = "last-copy.json"
"""Not in the database, where a restore would wind it back."""

_PIECE_BYTES = 256 * 1024

BackupName = Annotated[str, Meta(max_length=200, description="As `backup.list` gives it.")]


class Evidence(StrEnum):
    DOWNLOADED = "downloaded"
    DECLARED = "declared"


class Copy(Reply):
    evidence: Evidence
    at: Annotated[datetime, Meta(tz=True, description="When that backup was made, or the copy declared.")]


class ListedBackup(Reply):
    name: str
    made_at: datetime
    bytes: int
    occasion: Occasion


class BackupList(Reply):
    backups: list[ListedBackup]


class KeptBackupRequest(Request):
    name: BackupName


class ReceivedRequest(Request):
    name: BackupName | None = None


class Received(Reply):
    has_left: Annotated[bool, Meta(description="False if the caller may be on the server's own machine.")]


@dataclass
class Copies:
    folder: BackupFolder
    database: Database
    addresses: Addresses
    settings: Settings
    time: TimeSource

    def __post_init__(self) -> None:
        self._record = self.settings.data_path / RECORD_FILE
        self._writing = asyncio.Lock()

    def now(self) -> datetime:
        return as_datetime(self.time.now())

    def last(self) -> Copy | None:
        try:
            copy = msgspec.json.decode(self._record.read_bytes(), type=Copy)
        except (OSError, ValueError):
            return None
        # One from a day when the clock ran ahead would keep the warning away for as long.
        return copy if copy.at <= self.now() + LEEWAY else None

    async def is_overdue(self) -> bool:
        """A new club's month begins with its first account or guest."""
        if last := self.last():
            return self.now() - last.at > COPY_WITHIN
        (founded,) = await self.database.column("SELECT MIN(created_at) FROM users")
        return founded is not None and self.now() - as_datetime(founded) > COPY_WITHIN

    async def note(self, copy: Copy) -> None:
        async with self._writing:
            last = self.last()
            if last is None or copy.at >= last.at:
                await asyncio.to_thread(self._write, copy)

    def kept(self, name: str) -> KeptBackup:
        """The name is only compared with those in the folder, so it cannot lead out of it."""
        for backup in self.folder.kept():
            if backup.path.name == name:
                return backup
        raise NotFound(say("There is no such backup. A newer one may have taken its place."))

    def _write(self, copy: Copy) -> None:
        try:
            with written_whole(self._record) as file:
                file.write(msgspec.json.encode(copy))
        except Fatal as error:
            raise StorageUnavailable(untranslated(str(error))) from None


async def _pieces_of(backup: KeptBackup) -> AsyncGenerator[bytes, None]:
    try:
        with backup.path.open("rb") as file:
            while piece := await asyncio.to_thread(file.read, _PIECE_BYTES):
                yield piece
    except OSError as error:
        raise StorageUnavailable(untranslated(f"Cannot read {backup.path.name}: {error.strerror}.")) from None


operations = Operations[Copies]()


@operations.add("backup.list", "GET /admin/backups", Access.ADMIN, Tokens.NONE)
async def list_backups(copies: Copies, caller: Caller, request: Nothing) -> BackupList:
    """The backups in the data directory, newest first."""
    kept = copies.folder.kept()
    return BackupList([ListedBackup(each.path.name, each.made_at, each.size, each.occasion) for each in kept])


@operations.add("backup.get", "GET /admin/backups/{name}", Access.ADMIN, Tokens.NONE)
async def get_backup(copies: Copies, caller: Caller, request: KeptBackupRequest) -> Download:
    """One of the backups in the data directory."""
    backup = copies.kept(request.name)
    return Download(backup.path.name, "application/gzip", _pieces_of(backup))


@operations.add("backup.received", "POST /admin/backup/received", Access.ADMIN, Tokens.NONE)
async def received(copies: Copies, caller: Caller, request: ReceivedRequest) -> Received:
    """Say that all of a download has arrived: the backup of that name, or else a fresh one."""
    made_at = copies.now() if request.name is None else copies.kept(request.name).made_at
    has_left = copies.addresses.is_on_another_device(caller)
    if has_left:
        await copies.note(Copy(Evidence.DOWNLOADED, min(made_at, copies.now())))
    return Received(has_left)


@operations.add("backup.copied", "POST /admin/backup/copied", Access.ADMIN, Tokens.NONE)
async def copied(copies: Copies, caller: Caller, request: Nothing) -> None:
    """Say that a recent backup has been copied off this machine, as with rsync or a USB stick."""
    await copies.note(Copy(Evidence.DECLARED, copies.now()))
