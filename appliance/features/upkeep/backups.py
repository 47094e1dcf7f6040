"""Operations on the database as a whole: backing it up and compacting it."""

import logging
from dataclasses import dataclass, field
from datetime import timedelta

from appliance.foundation.core.access import Access, Caller, Tokens
from appliance.foundation.core.errors import Fatal, Forbidden, StorageUnavailable
from appliance.foundation.core.operations import Operations
from appliance.foundation.core.settings import Settings
from appliance.foundation.core.time_source import DAY, TimeSource, as_datetime
from appliance.foundation.core.wire import Download, Nothing, Reply
from appliance.foundation.storage import Database
from appliance.foundation.storage.backup.backup_file import backup_bytes
from appliance.foundation.storage.backup.backup_folder import BackupFolder, backup_name
from appliance.foundation.storage.backup.dump import holds_data
from appliance.foundation.storage.backup.replacing import remove_unfinished_restore
from appliance.words import untranslated

log = logging.getLogger(__name__)

LONGEST_JOB_SECONDS = 6 * 3600


class SavedBackup(Reply):
    path: str | None = None


class Compacted(Reply):
    bytes_before: int
    bytes_after: int


@dataclass
class Backups:
    database: Database
    folder: BackupFolder
    settings: Settings
    time: TimeSource
    _is_owed: bool = field(init=False)

    def __post_init__(self) -> None:
        # A machine with no clock lives the same day at each start, and would always find that day's backup.
        now = self.time.now()
        soon = self.folder.newest(as_datetime(now + DAY))
        self._is_owed = soon is not None and soon.made_at > as_datetime(now)

    async def save(self) -> str | None:
        # Backups of a database that has been emptied would rotate the good ones away.
        if not await holds_data(self.database):
            return None
        try:
            return str(await self.folder.save(self.database, as_datetime(self.time.now())))
        except Fatal as error:
            raise StorageUnavailable(untranslated(str(error))) from None

    async def save_before_upgrade(self, version: int) -> None:
        path = await self.folder.save(
            self.database, as_datetime(self.time.now()), f"before-upgrade-from-{version}"
        )
        log.warning("Upgrading the database. It was backed up first, to %s", path)

    async def save_daily(self) -> None:
        if self.settings.daily_backup:
            await self.save_if_due()

    async def save_if_due(self) -> None:
        now = as_datetime(self.time.now())
        last = self.folder.newest(now)
        is_due = self._is_owed or last is None or now - last.made_at >= timedelta(days=1)
        if is_due and (path := await self.save()):
            self._is_owed = False
            log.info("Made the daily backup %s", path)

    def remove_leftovers(self) -> None:
        """Of a backup or a restore that was killed."""
        self.folder.remove_drafts()
        remove_unfinished_restore(self.database.driver)


operations = Operations[Backups]()


@operations.add("backup.download", "GET /admin/backup", Access.ADMIN, Tokens.NONE)
async def download(backups: Backups, caller: Caller, request: Nothing) -> Download:
    """A backup of everything, as of one moment. Play goes on meanwhile."""
    now = as_datetime(backups.time.now())
    return Download(backup_name(now), "application/gzip", backup_bytes(backups.database, now))


@operations.add(
    "backup.save",
    "POST /admin/backups",
    Access.ADMIN,
    Tokens.NONE,
    status=201,
    extra_seconds=LONGEST_JOB_SECONDS,
)
async def save(backups: Backups, caller: Caller, request: Nothing) -> SavedBackup:
    """Write a dated backup into the data directory and remove the oldest, unless there is no data."""
    return SavedBackup(await backups.save())


@operations.add(
    "db.vacuum", "POST /admin/vacuum", Access.ADMIN, Tokens.NONE, extra_seconds=LONGEST_JOB_SECONDS
)
async def vacuum(backups: Backups, caller: Caller, request: Nothing) -> Compacted:
    """Give unused space back to the disk. Nothing can be stored until it is done."""
    database = backups.database
    before = await database.size_in_bytes()
    async with database.own_connection() as connection:
        # PostgreSQL would pass over tables that are not the role's, and report success.
        if await connection.fetch(database.driver.fragments["tables_of_others"]):
            raise Forbidden(
                untranslated("Only the role that owns the tables can compact them. Give its URL with --db.")
            )
        for sql in database.driver.fragments["compact"].split(";"):
            await connection.fetch(sql)
    return Compacted(before, await database.size_in_bytes())
