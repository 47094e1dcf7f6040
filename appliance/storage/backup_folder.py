"""The backups that are kept in the data directory."""

import asyncio
import os
from contextlib import aclosing
from datetime import UTC, datetime
from pathlib import Path

from appliance.core.errors import Fatal
from appliance.core.settings import Settings
from appliance.storage.backup_file import backup_bytes, written_whole
from appliance.storage.database import Database

ROUTINE = "rookhall"
"""Only these are rotated. One made before an upgrade or a restore stays until the operator removes it."""

_SUFFIX = ".backup.gz"
_STAMP = "%Y%m%d-%H%M%S"


def backup_name(now: datetime, occasion: str = ROUTINE) -> str:
    return f"{occasion}-{now:{_STAMP}}{_SUFFIX}"


class BackupFolder:
    def __init__(self, settings: Settings) -> None:
        self.path = settings.data_path / "backups"
        self._keep = settings.backup_keep

    def newest(self) -> Path | None:
        return max(self._routine_backups(), default=None)

    def newest_time(self) -> datetime | None:
        newest = self.newest()
        if newest is None:
            return None
        return datetime.strptime(newest.name, f"{ROUTINE}-{_STAMP}{_SUFFIX}").replace(tzinfo=UTC)

    async def save(self, database: Database, now: datetime, occasion: str = ROUTINE) -> Path:
        path = self.path / backup_name(now, occasion)
        try:
            self.path.mkdir(exist_ok=True)
        except OSError as error:
            raise Fatal(f"Cannot create {self.path}: {error.strerror}.") from None
        while occasion != ROUTINE and path.exists():
            path = path.with_name(path.name.replace(_SUFFIX, f"+{_SUFFIX}"))
        with written_whole(path) as file:
            async with aclosing(backup_bytes(database, now)) as pieces:
                async for piece in pieces:
                    await asyncio.to_thread(file.write, piece)
            # Here, so that the event loop finds nothing left to wait for.
            await asyncio.to_thread(os.fsync, file.fileno())
        # Never the one just made, which a wrong clock may have given an old name.
        older = sorted(set(self._routine_backups()) - {path}, reverse=True)
        if occasion == ROUTINE:
            for stale in older[self._keep - 1 :]:
                stale.unlink(missing_ok=True)
        return path

    def _routine_backups(self) -> list[Path]:
        return list(self.path.glob(f"{ROUTINE}-{'[0-9]' * 8}-{'[0-9]' * 6}{_SUFFIX}"))
