"""Keeps room on the disk for moves and backups. Quotas cannot, since there may be many accounts."""

import logging
import shutil
from collections import Counter
from contextlib import suppress
from pathlib import Path

from appliance.foundation.core.errors import ResourceLimit
from appliance.foundation.core.settings import Settings
from appliance.foundation.storage.backup.backup_folder import ROUTINE, BackupFolder
from appliance.foundation.storage.database import Database
from appliance.foundation.storage.sqlite import SqliteDriver
from appliance.words import Wording

log = logging.getLogger(__name__)

BYTES_FOR_PLAY = 100_000_000
BYTES_FOR_BULK_UNDER_WAY = 100_000_000
"""For what has been let through and is not on the disk yet: batches, their index and the database's log."""
LARGEST_EDIT_BYTES = 50_000
USUAL_PACKING = 3
"""A database of real games is about this many times as large as its backup."""

_DISK_LOW = Wording("storage.disk_low", "The server's disk is nearly full. Ask whoever runs it to make room.")


class DiskLow(ResourceLimit):
    def __init__(self) -> None:
        super().__init__(_DISK_LOW())


class DiskSpace:
    def __init__(self, settings: Settings, database: Database) -> None:
        self._settings = settings
        self._database = database
        self._backups = BackupFolder(settings).path
        self._has_warned = False

    async def require_for_edit(self, size: int = 0) -> None:
        """One person's work by hand goes on for as long as the next backup fits."""
        if size > LARGEST_EDIT_BYTES:
            await self.require_for_bulk(size)
        else:
            self._require(BYTES_FOR_PLAY, for_backups=await self._database.size_in_bytes())

    async def require_for_bulk(self, size: int = 0, *, outside_backups: int = 0) -> None:
        """Ask before each portion. Its `size` will be in every backup that is kept."""
        stored = await self._database.size_in_bytes() + size
        # One more than are kept, since the oldest goes only once the newest is whole.
        all_backups = (self._settings.backup_keep + 1) * stored // USUAL_PACKING
        for_backups = max(stored, all_backups - self._bytes_in_backups())
        self._require(BYTES_FOR_PLAY + BYTES_FOR_BULK_UNDER_WAY + size + outside_backups, for_backups)
        self._has_warned = False

    async def is_low(self) -> bool:
        try:
            await self.require_for_bulk()
        except DiskLow:
            return True
        return False

    def _require(self, for_data: int, for_backups: int) -> None:
        """PostgreSQL does not say where its files are, so it counts only if it shares one of these disks."""
        data, driver = self._settings.data_path, self._database.driver
        folders = [data, driver.path.parent] if isinstance(driver, SqliteDriver) else [data]
        backups = self._backups if self._backups.is_dir() else data
        needs = Counter(dict.fromkeys(map(_disk_of, folders), for_data))
        needs[_disk_of(backups)] += for_backups
        for folder in (*folders, backups):
            free, needed = shutil.disk_usage(folder).free, needs[_disk_of(folder)]
            if free < needed:
                self._warn_once(folder, free, needed)
                raise DiskLow

    def _warn_once(self, folder: Path, free: int, needed: int) -> None:
        if not self._has_warned:
            log.warning(
                "Imports are refused: %s has %d MB free, and %d MB are kept for moves and backups. "
                "Free some space, lower backup-keep, or delete games and run `rookhall db vacuum`.",
                *(folder, free // 10**6, needed // 10**6),
            )
        self._has_warned = True

    def _bytes_in_backups(self) -> int:
        total = 0
        for backup in self._backups.glob(f"{ROUTINE}-*"):
            with suppress(FileNotFoundError):  # It has just been rotated away.
                total += backup.stat().st_size
        return total


def _disk_of(folder: Path) -> int:
    return folder.stat().st_dev
