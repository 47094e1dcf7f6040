"""An admin adds reference games, and takes them away. One helper process does all the writing."""

import asyncio
import sqlite3
import uuid
from collections.abc import AsyncGenerator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from appliance.features.library.imports import stops
from appliance.features.library.imports.report import ImportEvent
from appliance.features.library.reference import reading
from appliance.features.library.reference.file import SEGMENT_GAMES
from appliance.features.library.reference.filling import adding, past_imports, undoing
from appliance.features.library.reference.filling.shapes import (
    ReferenceImport,
    ReferenceImportRequest,
    ReferenceStatus,
)
from appliance.features.library.reference.service import ReferenceBase
from appliance.features.library.shapes import ImportDone
from appliance.foundation.core.background import Background
from appliance.foundation.core.errors import Conflict, NotFound, ResourceLimit
from appliance.foundation.core.runner import Again, Runner
from appliance.foundation.core.text_files import spool
from appliance.foundation.core.time_source import TimeSource
from appliance.foundation.core.wire import Upload
from appliance.foundation.host.workers import Workers
from appliance.foundation.storage import DiskSpace, side_files
from appliance.foundation.storage.disk_space import DiskLow
from appliance.words import Message, say

SPOOL_PATTERN = "reference-*.upload"
BYTES_FOR_A_SEGMENT = 300_000_000
"""Mostly for SQLite's log: among millions of games, a segment changes pages all over the indexes."""

_IMPORTING = say("Reference games are being imported. Wait for that to end, or cancel it.")
_REMOVING = say("Reference games are being removed. Wait for that to end.")


@dataclass
class _Running:
    id: str
    upload: Path
    stopped: Message | None = None


class Filling:
    def __init__(
        self, base: ReferenceBase, workers: Workers, background: Background, disk: DiskSpace, time: TimeSource
    ) -> None:
        self._base = base
        self._helper = workers.of("reference games")
        self._background = background
        self._disk = disk
        self._time = time
        self._running: _Running | None = None
        self._undoing = Runner("Undoing an import of reference games", self._undo_some, background)
        self._undoing_problem: Message | None = None

    async def status(self) -> ReferenceStatus:
        def read(base: sqlite3.Connection) -> tuple[int, list[ReferenceImport]]:
            return reading.count(base), past_imports.newest_first(base, running_id)

        running_id = self._running.id if self._running else None
        status = ReferenceStatus(games=0, size_bytes=0, imports=[], max_upload_bytes=adding.MAX_BYTES)
        status.problem = self._undoing_problem
        try:
            self._require_idle()
            await self._require_room()
        except (Conflict, DiskLow) as refusal:
            status.refusal = refusal.message
        try:
            status.games, status.imports = await self._base.read(read)
        except ResourceLimit as problem:
            status.problem = status.refusal = problem.message
        for part in self._base.path.parent.glob(f"{self._base.path.name}*"):
            with suppress(FileNotFoundError):
                status.size_bytes += part.stat().st_size
        return status

    async def report(self, import_id: str) -> ImportDone:
        if report := await self._base.read(past_imports.report, import_id):
            return report
        raise NotFound(say("There is no such import. It may have been undone."))

    async def add(self, request: ReferenceImportRequest, upload: Upload) -> AsyncGenerator[ImportEvent, None]:
        """Whatever refuses the whole file does so before the first event."""
        self._require_idle()
        import_id = str(uuid.uuid4())
        path = self._base.path.with_name(SPOOL_PATTERN.replace("*", import_id))
        order = adding.Order(
            import_id, path, self._base.path, request.name, self._time.now(), request.encoding, SEGMENT_GAMES
        )
        job = self._running = _Running(import_id, path)
        is_being_read = False
        try:
            await self._remove_leftovers()
            await self._base.read(reading.count)  # Damage is better told of before the upload than after.
            path.touch(0o600, exist_ok=False)
            with path.open("r+b") as file:
                await spool(upload, file, self._require_room)
            is_being_read = True
            await self._helper.run(adding.begin, order)
            event = await self._first_event(job)
            while not isinstance(event, ImportDone):
                yield event
                event = await self._next_event(job)
        finally:
            self._running = None
            if is_being_read:
                self._background.spawn("Ending an import", self._helper.run(adding.abandon, import_id))
            await asyncio.to_thread(path.unlink, missing_ok=True)  # Freeing gigabytes takes a while.
        yield event

    def cancel(self, import_id: str) -> None:
        if self._running is None or self._running.id != import_id:
            raise NotFound(say("There is no such import. It may have finished."))
        self._running.stopped = stops.CANCELLED()

    async def undo(self, import_id: str, *, wait: bool) -> None:
        await self.report(import_id)
        self._require_no_import()
        # The helper takes its calls in turn, so no later import can get in ahead of this.
        try:
            await self._helper.run(undoing.begin, self._base.path, import_id)
        finally:
            self._undoing.add()
        if wait:
            await self._undoing.finish()

    async def remove_all(self) -> None:
        async with self._base.without_readers():
            self._require_no_import()
            await self._helper.run(side_files.remove, self._base.path)
        self._undoing_problem = None
        await self._remove_leftovers()

    async def clean_up(self) -> None:
        """After a crash."""
        await self._remove_leftovers()
        if await self._base.read(past_imports.next_to_remove):
            self._undoing.add()

    async def _first_event(self, job: _Running) -> ImportEvent:
        while True:
            await self._require_room()
            if event := await self._helper.run(adding.take_turn, job.id):
                return event

    async def _next_event(self, job: _Running) -> ImportEvent:
        try:
            await self._require_room()
        except DiskLow:
            job.stopped = job.stopped or stops.DISK_FULL()
        if job.stopped:
            return await self._helper.run(adding.stop, job.id, job.stopped)
        event = await self._helper.run(adding.take_turn, job.id)
        assert event
        return event

    async def _undo_some(self, _subject: str) -> Again | None:
        try:
            has_more = await self._helper.run(undoing.undo_some, self._base.path)
        except ResourceLimit as problem:
            self._undoing_problem = problem.message
            raise
        self._undoing_problem = None
        return Again() if has_more else None

    async def _remove_leftovers(self) -> None:
        for path in list(self._base.path.parent.glob(SPOOL_PATTERN)):
            if not (self._running and path == self._running.upload):
                await asyncio.to_thread(path.unlink, missing_ok=True)

    async def _require_room(self, size: int = 0) -> None:
        await self._disk.require_for_bulk(outside_backups=size + BYTES_FOR_A_SEGMENT)

    def _require_no_import(self) -> None:
        if self._running:
            raise Conflict(_IMPORTING)

    def _require_idle(self) -> None:
        self._require_no_import()
        if not self._undoing.is_idle:
            raise Conflict(_REMOVING)
