"""Looking at a collection file, importing it, and undoing that."""

from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import aclosing, asynccontextmanager
from dataclasses import dataclass

from appliance.features.library.collections.service import Collections
from appliance.features.library.exchange import reading
from appliance.features.library.exchange.arrival import Arrival
from appliance.features.library.exchange.club_key import ClubKey
from appliance.features.library.exchange.file_format import MAX_FILE_BYTES, Header
from appliance.features.library.exchange.known_games import KnownGames
from appliance.features.library.exchange.shapes import (
    CollectionFileRequest,
    IncomingFile,
    JoinedCollection,
    KeyStanding,
)
from appliance.features.library.imports import past_imports
from appliance.features.library.imports.report import ImportEvent
from appliance.features.library.imports.service import Imports
from appliance.features.library.search.bulk import LONG_SECONDS
from appliance.features.library.shapes import GameCount, GameSelection, ImportIdRequest
from appliance.features.library.words import words_in
from appliance.foundation.core.access import Access, Caller, Scope
from appliance.foundation.core.errors import Conflict
from appliance.foundation.core.operations import Operations
from appliance.foundation.core.policy import Policy
from appliance.foundation.core.wire import Nothing, Stream, Upload
from appliance.foundation.storage import Statement
from appliance.words import say

# A collection that the import made has its id. It stays if it has been put to any other use.
_DELETE_IF_UNUSED = """DELETE FROM collections WHERE id = $1 AND owner_id = $2
    AND NOT EXISTS (SELECT 1 FROM collection_games WHERE collection_id = $1)
    AND NOT EXISTS (SELECT 1 FROM collection_positions WHERE collection_id = $1)
    AND NOT EXISTS (SELECT 1 FROM collection_shares WHERE collection_id = $1)"""


@dataclass
class CollectionImports:
    imports: Imports
    collections: Collections
    known_games: KnownGames
    key: ClubKey
    policy: Policy

    @asynccontextmanager
    async def opened(self, caller: Caller, name: str | None, upload: Upload) -> AsyncIterator[Arrival]:
        async with self.imports.opened(caller.user.user_id, name, upload, reading.batches) as (job, first):
            assert isinstance(first, reading.Opening)
            viewer = await self.collections.viewers.of(caller)
            yield Arrival(self.collections, self.known_games, viewer, job, first.checked)

    async def run(
        self, caller: Caller, name: str | None, upload: Upload
    ) -> AsyncGenerator[ImportEvent, None]:
        async with self.opened(caller, name, upload) as arrival:
            await arrival.look_ahead()
            await self.collections.index.settle()
            async with aclosing(self.imports.take(arrival.job, arrival)) as events:
                async for event in events:
                    yield event

    async def standing(self, owner_id: str, header: Header) -> tuple[KeyStanding, str | None]:
        """With the key's former name. Only their own imports count, so nobody else can vouch for a key."""
        if await self.key.is_own(header.public_key):
            return "own", None
        seen = await self.collections.store.clubs_known_to(owner_id)
        names = [row["club"] for row in seen if row["public_key"] == header.public_key]
        if any(_letters(name) == _letters(header.club) for name in names):
            return "known", None
        taken = {_letters(name) for name in [self.policy.club_name, *(row["club"] for row in seen)]}
        if _letters(header.club) in taken - {""}:
            return "different", None
        return ("known", names[-1] or None) if names else ("new", None)


def _letters(name: str) -> str:
    return "".join(words_in(name))


operations = Operations[CollectionImports]()


@operations.add(
    "collections.checkFile",
    "POST /collection-files",
    Access.ACCOUNT,
    Scope.STUDY_WRITE,
    max_body_bytes=MAX_FILE_BYTES,
)
async def check(imports: CollectionImports, caller: Caller, request: Nothing, upload: Upload) -> IncomingFile:
    """Check a collection file's signature, and say where it is from and what it holds. Nothing is stored."""
    async with imports.opened(caller, None, upload) as arrival:
        folder, checked = await arrival.look_ahead(), arrival.checked
    standing, known_as = await imports.standing(caller.user.user_id, checked.header)
    is_shared = bool(folder and await imports.collections.store.shares(folder.id))
    return IncomingFile(
        name=checked.header.name,
        club=arrival.club,
        standing=standing,
        known_as=known_as,
        made_at=checked.header.made_at,
        games=len(checked.game_lines),
        positions=len(checked.positions),
        joins=JoinedCollection(folder.id, folder.name, is_shared) if folder else None,
    )


@operations.add(
    "collections.import",
    "POST /collection-imports",
    Access.ACCOUNT,
    Scope.STUDY_WRITE,
    max_body_bytes=MAX_FILE_BYTES,
)
async def import_file(
    imports: CollectionImports, caller: Caller, request: CollectionFileRequest, upload: Upload
) -> Stream[ImportEvent]:
    """Add a file to the caller's collection of its name, or to a new one. Repeating it is safe."""
    return await Stream.begun(imports.run(caller, request.name, upload))


@operations.add(
    "collections.undoImport",
    "DELETE /collection-imports/{importId}",
    Access.ACCOUNT,
    Scope.STUDY_WRITE,
    extra_seconds=LONG_SECONDS,
)
async def undo(imports: CollectionImports, caller: Caller, request: ImportIdRequest) -> GameCount:
    """Delete the games and positions that a collection file added. Notes added to older ones stay."""
    collections, owner_id, import_id = imports.collections, caller.user.user_id, str(request.import_id)
    if (job := imports.imports.running.get(import_id)) and job.owner_id == owner_id:
        raise Conflict(say("That import is still running. Cancel it first."))
    game_ids = await collections.search.selected(caller, GameSelection(q=f"mine import:{import_id}"))
    deleted = await imports.imports.games.delete(owner_id, game_ids)
    if folder := await collections.store.filled_by(owner_id, import_id):
        added = "collection_id = $1 AND import_id = $2"
        await collections.change(
            folder,
            Statement(f"DELETE FROM collection_games WHERE {added}", (folder.id, import_id)),
            Statement(f"DELETE FROM collection_positions WHERE {added}", (folder.id, import_id)),
            Statement("DELETE FROM collection_origins WHERE id = $1", (import_id,)),
            Statement(_DELETE_IF_UNUSED, (import_id, owner_id)),
        )
    await collections.writer.commit([past_imports.forgetting(owner_id, import_id)])
    return GameCount(deleted)
