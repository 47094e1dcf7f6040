"""Importing files of games."""

import asyncio
import uuid
from collections.abc import AsyncGenerator, AsyncIterator, Mapping, Sequence
from contextlib import aclosing, asynccontextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Protocol

from msgspec.structs import replace

from appliance.features.library import shapes
from appliance.features.library.collections.service import MOST_GAMES_BY_HAND, Collections
from appliance.features.library.collections.store import Folder
from appliance.features.library.games.aliases import AliasStore, Spellings, tidied
from appliance.features.library.games.annotating import Annotator
from appliance.features.library.games.preparing import Prepared, prepare
from appliance.features.library.games.service import MEGABYTE, LibraryGames
from appliance.features.library.games.store import GameStore
from appliance.features.library.imports import import_reading, stops
from appliance.features.library.imports.import_reading import Batch, Reading
from appliance.features.library.imports.past_imports import PastImports
from appliance.features.library.imports.report import ImportEvent, Report
from appliance.features.library.index.service import GameIndex
from appliance.features.library.words import name_key
from appliance.foundation.core.access import Access, Caller, Scope
from appliance.foundation.core.background import Background
from appliance.foundation.core.errors import (
    GameUnreadable,
    NotFound,
    RateLimited,
    ResourceLimit,
    TooLarge,
)
from appliance.foundation.core.operations import Operations
from appliance.foundation.core.settings import Settings
from appliance.foundation.core.text_files import is_packed, spool
from appliance.foundation.core.time_source import TimeSource
from appliance.foundation.core.wire import Nothing, Stream, Upload
from appliance.foundation.helper import Helper
from appliance.foundation.storage import DiskSpace
from appliance.foundation.storage.disk_space import DiskLow
from appliance.words import Message, say

MAX_UPLOAD_BYTES = 1_000_000_000
MOST_ON_THE_SERVER = 32
SPOOL_PATTERN = "import-*.upload"

_RETRY_SECONDS = 10


@dataclass
class Import(Report):
    owner_id: str
    path: Path
    name: str | None
    started_at: int
    weight: int = 0
    """Its size, or the most that it may be if it is packed."""
    is_being_read: bool = False

    def count(self, batch: Batch[Prepared], stored: Sequence[shapes.ImportedGame]) -> None:
        self.count_games(len(stored), new=sum(one.is_new for one in stored))
        self.count_problems(batch.problems)
        self.count_names(name for game in batch.games for name in (game.white, game.black))


class Destination(Protocol):
    """What is particular to one kind of file, once its games have been read."""

    async def recognise(self, games: Sequence[Prepared]) -> dict[int, str]:
        """By their places, the ids of those that are not to be stored again. Duplicates may be left out."""

    async def collect(self, game_ids: Mapping[int, str], is_last: bool) -> None:
        """A batch is in the library: these are its ids, by line."""


class FileReader(Helper):
    """With a process of its own, so that no person's request waits for a file."""


@dataclass
class Imports:
    games: LibraryGames
    store: GameStore
    aliases: AliasStore
    index: GameIndex
    collections: Collections
    annotator: Annotator
    reader: FileReader
    background: Background
    past: PastImports
    settings: Settings
    disk: DiskSpace
    time: TimeSource
    running: dict[str, Import] = field(default_factory=dict)

    def count_running(self, owner_id: str) -> int:
        return sum(one.owner_id == owner_id for one in self.running.values())

    def remove_leftovers(self) -> None:
        """Of a crash."""
        for path in self.settings.data_path.glob(SPOOL_PATTERN):
            if all(path != one.path for one in self.running.values()):
                path.unlink(missing_ok=True)

    async def run(
        self, caller: Caller, request: shapes.ImportRequest, upload: Upload
    ) -> AsyncGenerator[ImportEvent, None]:
        """Whatever refuses the whole file does so before the first event."""
        folder = (
            await self.collections.by_hand(caller, request.collection_id) if request.collection_id else None
        )
        reading = partial(import_reading.pgn_batches, prepare=prepare, encoding=request.encoding)
        async with self.opened(caller.user.user_id, request.name, upload, reading) as (job, _):
            if request.me:
                await self._add_own_name(job.owner_id, request.me)
            destination = _PgnDestination(self, job, folder)
            async with aclosing(self.take(job, destination)) as events:
                async for event in events:
                    yield event

    @asynccontextmanager
    async def opened(
        self, owner_id: str, name: str | None, upload: Upload, reading: Reading
    ) -> AsyncIterator[tuple[Import, Batch[Prepared]]]:
        """With the first batch, which has no games. Nothing is stored until `take`."""
        job = self._admit(owner_id, name)
        try:
            await _spool(job, upload, self.disk)
            job.is_being_read = True
            self.background.spawn("Starting to index", self.index.warm_up(job.weight))
            first = await self.reader.run(job.weight, import_reading.begin, job.path, reading)
            first = first or await self._read_more(job)
            job.encoding, job.passed_over = first.encoding, first.passed_over
            yield job, first
        finally:
            del self.running[job.id]
            self.index.end_offers()
            job.path.unlink(missing_ok=True)
            if job.is_being_read:
                abandoning = self.reader.run(job.weight, import_reading.abandon, job.path)
                self.background.spawn("Ending an import", abandoning)

    async def take(self, job: Import, destination: Destination) -> AsyncGenerator[ImportEvent, None]:
        keep = partial(self.past.keep, job.id, job.owner_id, job.name, job.started_at)
        async with aclosing(self._batches(job)) as batches:
            async for batch in batches:
                await self._store(job, batch, destination)
                if job.is_being_read:
                    # A closed tab or a crash leaves no later chance.
                    await keep(job.as_row(job.stopped or stops.BROKEN_OFF()))
                    await self.index.keep_up()
                yield job.progress(batch.progress, batch.problems)
        await keep(job.as_row(job.stopped))
        await self.index.settle()
        yield job.done()

    async def _batches(self, job: Import) -> AsyncGenerator[Batch[Prepared], None]:
        """Each is read while the one before is stored and indexed."""
        upcoming = asyncio.create_task(self._read_more(job))
        try:
            while job.is_being_read:
                await asyncio.wait([upcoming])
                if job.stopped:
                    return
                batch = upcoming.result()
                job.is_being_read = not batch.is_last
                if job.is_being_read:
                    upcoming = asyncio.create_task(self._read_more(job))
                yield batch
        finally:
            upcoming.cancel()
            upcoming.add_done_callback(lambda task: task.cancelled() or task.exception())

    def _admit(self, owner_id: str, name: str | None) -> Import:
        settings = self.settings
        if self.count_running(owner_id) >= settings.imports_at_once:
            raise RateLimited(f"imports at once: the most is {settings.imports_at_once}", _RETRY_SECONDS)
        if len(self.running) >= MOST_ON_THE_SERVER:
            raise ResourceLimit(say("The server is busy with other imports. Try again in a minute."))
        import_id = str(uuid.uuid4())
        path = settings.data_path / SPOOL_PATTERN.replace("*", import_id)
        self.running[import_id] = Import(owner_id, path, name, self.time.now(), id=import_id)
        return self.running[import_id]

    async def _read_more(self, job: Import) -> Batch[Prepared]:
        while True:
            if batch := await self.reader.run(job.weight, import_reading.read_more, job.path):
                return batch

    async def _add_own_name(self, owner_id: str, name: str) -> None:
        def change(known: Spellings) -> shapes.NameAliases:
            return replace(known.aliases, mine=tidied("mine", [*known.aliases.mine, name]))

        if name_key(name) not in map(name_key, (await self.aliases.of(owner_id)).aliases.mine):
            await self.games.change_aliases(owner_id, change)

    async def _store(self, job: Import, batch: Batch[Prepared], destination: Destination) -> None:
        known = await destination.recognise(batch.games)
        places = [place for place in range(len(batch.games)) if place not in known]
        disk_low = None
        try:
            stored = await self.games.add_new(job.owner_id, [batch.games[place] for place in places], job.id)
        except DiskLow as low:
            stored, disk_low = [], low
        if len(stored) < len(places):
            if not (stored or known or job.imported or job.duplicates):
                raise disk_low or self.games.over_quota()
            line = batch.lines[places[len(stored)]]
            job.stopped = stops.DISK_FULL_AT_LINE(line=line) if disk_low else self._full_at(line)
        game_ids = known | {place: one.game_id for place, one in zip(places, stored, strict=False)}
        job.count(batch, stored + [shapes.ImportedGame(game_id, is_new=False) for game_id in known.values()])
        await destination.collect({batch.lines[place]: one for place, one in game_ids.items()}, batch.is_last)

    def _full_at(self, line: int) -> Message:
        settings = self.settings
        return stops.LIBRARY_FULL(
            games=settings.library_quota, megabytes=settings.library_megabytes, line=line
        )


@dataclass
class _PgnDestination:
    imports: Imports
    job: Import
    folder: Folder | None

    async def recognise(self, games: Sequence[Prepared]) -> dict[int, str]:
        """Those that are only this server's export of games that the owner played."""
        played_ids = {game.played_id for game in games if game.played_id}
        listed = await self.imports.store.columns("source", played_ids)
        echoes = {}
        for place, game in enumerate(games):
            if game.played_id in listed:
                with suppress(GameUnreadable):
                    if await self.imports.annotator.adds_nothing(self.job.owner_id, game):
                        echoes[place] = str(game.played_id)
        return echoes

    async def collect(self, game_ids: Mapping[int, str], is_last: bool) -> None:
        if self.folder is None:
            return
        try:
            await self.imports.collections.put_in(self.folder, game_ids.values())
        except TooLarge:
            self.job.stopped = stops.COLLECTION_FULL(most=MOST_GAMES_BY_HAND)
        except DiskLow:
            self.job.stopped = self.job.stopped or stops.DISK_FULL()


async def _spool(job: Import, upload: Upload, disk: DiskSpace) -> None:
    job.path.touch(0o600, exist_ok=False)
    with job.path.open("r+b") as file:
        await spool(upload, file, disk.require_for_bulk)
        size = file.tell()
        file.seek(0)
        job.weight = MAX_UPLOAD_BYTES if is_packed(file.read(4)) else size


operations = Operations[Imports]()


@operations.add(
    "library.import", "POST /imports", Access.ACCOUNT, Scope.STUDY_WRITE, max_body_bytes=MAX_UPLOAD_BYTES
)
async def import_games(
    imports: Imports, caller: Caller, request: shapes.ImportRequest, upload: Upload
) -> Stream[ImportEvent]:
    """Import PGN: plain, or packed with zip, gzip or zstd. Hanging up cancels it. Repeating it is safe."""
    return await Stream.begun(imports.run(caller, request, upload))


@operations.add("library.cancelImport", "DELETE /imports/{importId}", Access.ACCOUNT, Scope.STUDY_WRITE)
async def cancel(imports: Imports, caller: Caller, request: shapes.ImportIdRequest) -> None:
    """Stop an import. What it has stored stays, and its stream ends with the counts."""
    job = imports.running.get(str(request.import_id))
    if job is None or job.owner_id != caller.user.user_id:
        raise NotFound(say("There is no such import. It may have finished."))
    job.stopped = stops.CANCELLED()
    job.path.unlink(missing_ok=True)


@operations.add("library.usage", "GET /library/usage", Access.ACCOUNT, Scope.STUDY_READ)
async def usage(imports: Imports, caller: Caller, request: Nothing) -> shapes.LibraryUsage:
    """How much of their quotas the caller uses. Played games do not count."""
    user_id, settings = caller.user.user_id, imports.settings
    used = await imports.store.amount(user_id)
    return shapes.LibraryUsage(
        games=used.games,
        megabytes=round(used.characters / MEGABYTE, 1),
        max_megabytes=settings.library_megabytes,
        max_games=settings.library_quota,
        imports=imports.count_running(user_id),
        max_imports=settings.imports_at_once,
        max_upload_bytes=MAX_UPLOAD_BYTES,
    )
