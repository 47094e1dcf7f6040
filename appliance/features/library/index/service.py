"""Keeps the index in step with the database.

A change only notes which games it touched. They are indexed before the next read, so live play pays nothing.
Each game's stamp is also compared at start and every hour, which mends whatever a crash or a restore did.
"""

import asyncio
import logging
import sqlite3
from collections.abc import Awaitable, Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import islice
from typing import Concatenate, ParamSpec, TypeVar

from appliance.features.library.collections.store import CollectionStore
from appliance.features.library.index import file, reading, writing
from appliance.features.library.index.clauses import Clause, all_of, collection_member, with_ids
from appliance.features.library.index.entries import Entry
from appliance.features.library.index.feed import Feed, Offers
from appliance.features.library.index.file import IndexDamaged
from appliance.features.library.index.trail import Trail
from appliance.foundation.core.background import Background
from appliance.foundation.core.hooks import Hook, Hooks
from appliance.foundation.core.runner import Runner
from appliance.foundation.core.settings import Settings
from appliance.foundation.helper import Helper
from appliance.foundation.storage.side_files import ask_in_a_thread

log = logging.getLogger(__name__)

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

GAMES_AT_ONCE = 500
STAMPS_AT_ONCE = 2000
READERS = 3
PATIENCE_SECONDS = 5
LONG_BACKLOG = 3000
MOST_BATCHES_BEHIND = 4

_AFTER_EVERY_ID = "~"
_CHARACTERS_A_GAME = 600

PASSED_ON = Hook[[str], Awaitable[Clause]]()
"""The games that sharing a collection opens to others. It takes a search, which needs the index."""


class Indexer(Helper):
    """With a process of its own, so that indexing waits neither for a file nor for a person's request."""


class GameIndex:
    def __init__(
        self,
        settings: Settings,
        games: Feed,
        collections: CollectionStore,
        hooks: Hooks,
        helper: Indexer,
        background: Background,
    ) -> None:
        self._path = settings.data_path / file.FILE_NAME
        self._games = games
        self._collections = collections
        self._hooks = hooks
        self._helper = helper
        self._time = background.time
        self._readers = asyncio.Semaphore(READERS)
        self._due: dict[str, tuple[int, Trail] | None] = {}
        self._in_hand = 0
        self._batches_behind = 0
        self._due_owners: set[str] = set()
        self._due_collections: set[str] = set()
        self._due_played: set[str] = set()
        self._must_compare = True
        self._must_start_over = False
        self._readers_should_wait = True
        self._runner = Runner("Indexing games", self._catch_up, background)

    @property
    def backlog(self) -> int:
        return len(self._due) + self._in_hand

    @property
    def rebuilding(self) -> int:
        """How many games a read may have missed. The progress of an import is its importer's business."""
        return self.backlog if self._readers_should_wait else 0

    def touch(self, game_ids: Iterable[str]) -> None:
        self._due.update(dict.fromkeys(game_ids))
        self._readers_should_wait = True

    def offer(self, trails: Offers) -> None:
        """For an import, which settles them itself. Readers do not wait for these."""
        self._due.update(trails)

    async def warm_up(self, characters: int) -> None:
        """Start the worker while an import's own is starting."""
        await self._helper.run(characters, writing.put, self._path, [])

    def end_offers(self) -> None:
        """Readers now wait for any that were left unsettled."""
        self._readers_should_wait = True

    def touch_collection(self, collection_id: str) -> None:
        self._due_collections.add(collection_id)
        self._readers_should_wait = True

    def touch_collections_of(self, owner_id: str) -> None:
        self._due_owners.add(owner_id)
        self._readers_should_wait = True

    def compare_again(self, *, start_over: bool = False) -> None:
        """For after rows have been added or deleted behind the library's back."""
        self._must_compare = self._readers_should_wait = True
        self._must_start_over |= start_over

    async def settle(self) -> None:
        """Wait until all that is due has been indexed."""
        await self._runner.finish()
        self._batches_behind = 0

    async def keep_up(self) -> None:
        """After each batch of an import. It goes on beside the indexing, but not far ahead of it."""
        self._batches_behind += 1
        self.start()
        if self._batches_behind >= MOST_BATCHES_BEHIND:
            await self.settle()

    def start(self) -> None:
        self._runner.add()

    async def freshen(self) -> None:
        """Before a read. It does not wait for a long rebuild."""
        if not self._readers_should_wait:
            return
        self.start()
        if self.backlog <= LONG_BACKLOG:
            with suppress(TimeoutError):
                async with self._time.timeout(PATIENCE_SECONDS):
                    await self.settle()

    async def read(
        self,
        question: Callable[Concatenate[sqlite3.Connection, Arguments], Result],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Result:
        try:
            async with self._readers:
                transaction = file.connected(self._path)
                return await ask_in_a_thread(transaction, lambda index: question(index, *args, **kwargs))
        except IndexDamaged:
            if not self._must_compare:
                self.compare_again(start_over=True)
            raise

    async def _catch_up(self, _: str) -> None:
        try:
            while await self._take_a_step():
                pass
        except IndexDamaged:
            self.compare_again(start_over=True)
            raise
        self._readers_should_wait = False

    async def _take_a_step(self) -> bool:
        if self._must_compare:
            await self._compare()
        elif self._due:
            await self._index_some()
        elif self._due_owners:
            owner_ids, self._due_owners = self._due_owners, set()
            with _if_it_fails(lambda: self._due_owners.update(owner_ids)):
                shared = await self._collections.shared()
            self._due_collections.update(folder.id for folder in shared if folder.owner_id in owner_ids)
        elif self._due_collections:
            collection_id = self._due_collections.pop()
            with _if_it_fails(lambda: self._due_collections.add(collection_id)):
                await self._share(collection_id, all_of())
        elif self._due_played:
            game_ids = set(islice(self._due_played, GAMES_AT_ONCE))
            for folder in await self._collections.shared_and_open_to(game_ids):
                await self._share(folder.id, with_ids(game_ids))
            self._due_played -= game_ids
        else:
            return False
        return True

    async def _share(self, collection_id: str, among: Clause) -> None:
        [wanted] = await self._hooks.ask(PASSED_ON, collection_id)
        await asyncio.to_thread(writing.share, self._path, collection_member(collection_id), wanted, among)

    async def _compare(self) -> None:
        anew, self._must_start_over = self._must_start_over, False
        with _if_it_fails(lambda: self.compare_again(start_over=anew)):
            await asyncio.to_thread(file.prepare, self._path, anew=anew)
        self._must_compare = self._must_start_over
        with _if_it_fails(self.compare_again):
            after_id = ""
            while after_id != _AFTER_EVERY_ID:
                stored = await self._games.stamps(after_id, STAMPS_AT_ONCE)
                last_id = max(stored) if len(stored) == STAMPS_AT_ONCE else _AFTER_EVERY_ID
                indexed = await self.read(reading.stamps, after_id, last_id)
                for game_id in sorted(dict(stored.items() ^ indexed.items())):
                    self._due.setdefault(game_id)
                after_id = last_id
            shared = [folder.id for folder in await self._collections.shared()]
            self._due_collections.update(shared, await self.read(reading.collection_ids))

    async def _index_some(self) -> None:
        due = {game_id: self._due.pop(game_id) for game_id in list(islice(self._due, GAMES_AT_ONCE))}
        self._in_hand, gone = len(due), set(due)
        try:
            with _if_it_fails(lambda: self.touch(due)):
                async for entries in self._games.entries(due, await self.read(reading.editions, due)):
                    await self._put(entries)
                    gone -= {entry.id for entry in entries}
                if gone:
                    await asyncio.to_thread(writing.remove, self._path, gone)
        finally:
            self._in_hand = 0

    async def _put(self, entries: Sequence[Entry]) -> None:
        texts = [entry.content.movetext for entry in entries if entry.content]
        texts += [text for entry in entries for text in entry.notes.values()]
        size = _CHARACTERS_A_GAME * len(entries) + sum(map(len, texts))
        for game_id in await self._helper.run(size, writing.put, self._path, entries):
            log.error("Game %s is damaged, and is left out of the library's index.", game_id)
        self._due_owners.update(member.partition(":")[2] for entry in entries for member in entry.members)
        self._due_played.update(entry.id for entry in entries if entry.source == "played")


@contextmanager
def _if_it_fails(put_back: Callable[[], None]) -> Iterator[None]:
    try:
        yield
    except BaseException:
        put_back()
        raise
