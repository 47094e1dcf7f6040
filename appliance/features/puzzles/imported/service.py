"""An admin adds puzzles, and takes them away. One helper process does all the writing."""

import asyncio
import uuid
from collections.abc import AsyncGenerator, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from appliance.features.puzzles.imported import adding, reading, writing
from appliance.features.puzzles.imported.base import ImportedPuzzles
from appliance.features.puzzles.imported.shapes import (
    PuzzleImportDone,
    PuzzleImportEvent,
    PuzzleImportRequest,
    PuzzleImports,
)
from appliance.features.puzzles.stock import shipped
from appliance.features.puzzles.stock.club import ClubPuzzles
from appliance.foundation.core.background import Background
from appliance.foundation.core.errors import Conflict, NotFound, ResourceLimit
from appliance.foundation.core.text_files import spool
from appliance.foundation.core.time_source import TimeSource
from appliance.foundation.core.wire import Upload
from appliance.foundation.host.workers import Workers
from appliance.foundation.storage import DiskSpace, side_files
from appliance.foundation.storage.disk_space import DiskLow
from appliance.words import say

SPOOL_PATTERN = "puzzles-*.upload"
ROWS_A_TURN = 10_000
BYTES_FOR_A_TURN = 100_000_000
"""Mostly for SQLite's log: ids in no order change pages all over their index."""

_BUSY = say("Puzzles are being imported or removed. Wait for that to end.")
_DISK_FULL = say("The server's disk is nearly full. Make room, then import the file again to get the rest.")


class Importer:
    def __init__(
        self,
        base: ImportedPuzzles,
        club: ClubPuzzles,
        workers: Workers,
        background: Background,
        disk: DiskSpace,
        time: TimeSource,
    ) -> None:
        self._base = base
        self._club = club
        self._helper = workers.of("puzzles")
        self._background = background
        self._disk = disk
        self._time = time
        self._work_id: str | None = None

    async def status(self) -> PuzzleImports:
        status = PuzzleImports(
            shipped=len(shipped.every_one()),
            imported=0,
            size_bytes=0,
            imports=[],
            max_upload_bytes=adding.MAX_BYTES,
            refusal=_BUSY if self._work_id else None,
        )
        try:
            await self._require_room()
        except DiskLow as refusal:
            status.refusal = refusal.message
        try:
            status.imports = await self._base.read(lambda base: reading.past_imports(base, self._work_id))
        except ResourceLimit as problem:
            status.problem = status.refusal = problem.message
        status.imported = sum(each.imported for each in status.imports)
        for part in self._base.path.parent.glob(f"{self._base.path.name}*"):
            with suppress(FileNotFoundError):
                status.size_bytes += part.stat().st_size
        return status

    async def add(
        self, request: PuzzleImportRequest, upload: Upload
    ) -> AsyncGenerator[PuzzleImportEvent, None]:
        """Whatever refuses the whole file does so before the first event."""
        with self._alone() as import_id:
            path = self._spool_path(import_id)
            await self._base.read(reading.counts)  # Damage is better told of before the upload than after.
            ids_elsewhere = frozenset([*(each.id for each in shipped.every_one()), *await self._club.ids()])
            order = adding.Order(
                import_id, path, self._base.path, request.name, self._time.now(), ROWS_A_TURN, ids_elsewhere
            )
            try:
                path.touch(0o600, exist_ok=False)
                with path.open("r+b") as file:
                    await spool(upload, file, self._require_room)
                event = await self._helper.run(adding.begin, order)
                while not isinstance(event, PuzzleImportDone):
                    yield event
                    event = await self._next_event(import_id)
            finally:
                self._background.spawn("Ending an import of puzzles", self._helper.run(adding.end, import_id))
                await asyncio.to_thread(path.unlink, missing_ok=True)  # Freeing a gigabyte takes a while.
        yield event

    async def remove(self, import_id: str) -> None:
        with self._alone():
            listed = [each.import_id for each in await self._base.read(reading.past_imports)]
            if import_id not in listed:
                raise NotFound(say("There is no such import. It may have been undone."))
            if listed == [import_id]:
                await self._remove_the_file()
                return
            while await self._helper.run(writing.remove_some, self._base.path, import_id):
                pass

    async def remove_all(self) -> None:
        with self._alone():
            await self._remove_the_file()

    async def remove_leftovers(self) -> None:
        """After a crash."""
        for path in list(self._base.path.parent.glob(SPOOL_PATTERN)):
            if path != self._spool_path(self._work_id or ""):
                await asyncio.to_thread(path.unlink, missing_ok=True)

    async def _next_event(self, import_id: str) -> PuzzleImportEvent:
        try:
            await self._require_room()
        except DiskLow:
            return await self._helper.run(adding.stop, import_id, _DISK_FULL)
        return await self._helper.run(adding.take_turn, import_id)

    async def _remove_the_file(self) -> None:
        async with self._base.without_readers():
            await self._helper.run(side_files.remove, self._base.path)

    def _spool_path(self, import_id: str) -> Path:
        return self._base.path.with_name(SPOOL_PATTERN.replace("*", import_id))

    async def _require_room(self, size: int = 0) -> None:
        await self._disk.require_for_bulk(outside_backups=size + BYTES_FOR_A_TURN)

    @contextmanager
    def _alone(self) -> Iterator[str]:
        if self._work_id:
            raise Conflict(_BUSY)
        self._work_id = str(uuid.uuid4())
        try:
            yield self._work_id
        finally:
            self._work_id = None
