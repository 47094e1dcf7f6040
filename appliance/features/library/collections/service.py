"""Collections of games and positions, saved searches, and sharing them."""

import uuid
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import partial

from msgspec.structs import asdict

from appliance.features.accounts import Users
from appliance.features.classes import Register
from appliance.features.library import shapes
from appliance.features.library.collections import store
from appliance.features.library.collections.store import CLUB, CollectionStore, Folder
from appliance.features.library.exchange.keys import fingerprint
from appliance.features.library.games.store import IDS_A_READ, GameStore
from appliance.features.library.index import reading
from appliance.features.library.index.clauses import (
    Clause,
    all_of,
    any_of,
    collection_member,
    keeper_member,
    reached_by,
)
from appliance.features.library.index.service import GameIndex
from appliance.features.library.search.query import BadTerm
from appliance.features.library.search.service import Search
from appliance.features.library.search.translating import Translator
from appliance.features.library.viewers import Viewer, Viewers
from appliance.foundation.core.access import Caller
from appliance.foundation.core.errors import Conflict, Forbidden, NotFound, TooLarge
from appliance.foundation.core.slices import slices
from appliance.foundation.core.time_source import TimeSource
from appliance.foundation.storage import DiskSpace, Lock, Locks, Row, Statement, Writer
from appliance.words import say

MOST_COLLECTIONS = 200
MOST_GAMES_BY_HAND = 20_000
MOST_POSITIONS = 1000

_BYTES_A_MEMBER = 200


def may_pass_on(folder: Folder) -> Clause:
    """Never a private game of someone else's, though the owner may see it."""
    own = reached_by(keeper_member(folder.owner_id))
    # A search must not hand on whatever a pupil plays in future.
    others = Clause("g.source = 'played'" if folder.query is None else "g.is_open")
    return any_of(own, others)


@dataclass
class Collections:
    store: CollectionStore
    search: Search
    index: GameIndex
    viewers: Viewers
    translator: Translator
    games: GameStore
    users: Users
    register: Register
    writer: Writer
    locks: Locks
    disk: DiskSpace
    time: TimeSource

    def lock_of(self, owner_id: str) -> Lock:
        return self.locks.of("collections", owner_id)

    async def seen_by(self, viewer: Viewer, collection_id: uuid.UUID | str) -> Folder:
        folder = await self.store.by_id(str(collection_id))
        if folder is None or not (folder.owner_id == viewer.user_id or folder.id in viewer.shared):
            raise NotFound(say("There is no such collection."))
        return folder

    async def owned_by(self, caller: Caller, collection_id: uuid.UUID) -> Folder:
        folder = await self.seen_by(await self.viewers.of(caller), collection_id)
        if folder.owner_id != caller.user.user_id:
            raise Forbidden(say("Only its owner can change this collection."))
        return folder

    async def by_hand(self, caller: Caller, collection_id: uuid.UUID) -> Folder:
        folder = await self.owned_by(caller, collection_id)
        if folder.query is not None:
            raise Conflict(say("A saved search chooses its own games. Change its query instead."))
        return folder

    async def check_query(self, caller: Caller, query: str) -> None:
        await self.index.freshen()
        await self.translator.translate(query, await self.viewers.of(caller), is_saved=True)

    async def change(self, folder: Folder, *statements: Statement) -> None:
        async with self.lock_of(folder.owner_id):
            await self.commit(folder, statements)

    async def commit(self, folder: Folder, statements: Sequence[Statement]) -> None:
        """The caller holds the owner's lock."""
        await self.writer.commit(statements, then=partial(self.index.touch_collection, folder.id))

    async def put_in(self, folder: Folder, game_ids: Collection[str]) -> int:
        """Returns how many were not in it yet."""
        async with self.lock_of(folder.owner_id):
            new = await self.new_to(folder, game_ids)
            for some in slices(new, IDS_A_READ):
                await self.commit(folder, [store.add_game(folder.id, one) for one in some])
        return len(new)

    async def new_to(self, folder: Folder, game_ids: Collection[str]) -> list[str]:
        """Those that are not in it yet, if there is room for them. The caller holds the owner's lock."""
        new = sorted(set(game_ids) - await self.store.holds(folder.id, game_ids))
        if await self.store.count_games(folder.id) + len(new) > MOST_GAMES_BY_HAND:
            raise TooLarge(
                say(
                    "A collection takes {most, number} games. Use a saved search for more.",
                    most=MOST_GAMES_BY_HAND,
                )
            )
        if new:
            await self.disk.require_for_edit(len(new) * _BYTES_A_MEMBER)
        return new

    async def take_out(self, folder: Folder, game_ids: Collection[str]) -> int:
        async with self.lock_of(folder.owner_id):
            present = sorted(await self.store.holds(folder.id, game_ids))
            for some in slices(present, IDS_A_READ):
                await self.commit(folder, [store.remove_game(folder.id, one) for one in some])
        return len(present)

    async def passed_on(self, collection_id: str) -> Clause:
        folder = await self.store.by_id(collection_id)
        if folder is None or not await self.store.shares(collection_id):
            return any_of()
        pupils = await self.register.pupil_names(folder.owner_id)
        viewer = Viewer(folder.owner_id, list(pupils), real_names=pupils)
        return all_of(may_pass_on(folder), await self._games_in(folder, viewer))

    async def _games_in(self, folder: Folder, viewer: Viewer) -> Clause:
        try:
            return await self.translator.games_in(folder, viewer)
        except BadTerm:
            return any_of()  # It names an account that has gone. Searching in it says so.

    async def summary(self, viewer: Viewer, folder: Folder) -> shapes.CollectionSummary:
        where = all_of(viewer.visible.games, await self._games_in(folder, viewer))
        owner = await self.users.by_id(folder.owner_id)
        is_mine = folder.owner_id == viewer.user_id
        return shapes.CollectionSummary(
            collection_id=folder.id,
            name=folder.name,
            is_mine=is_mine,
            owner=owner.name if owner else "?",
            is_search=folder.query is not None,
            games=await self.index.read(reading.count, where),
            position_count=await self.store.count_positions(folder.id),
            query=folder.query if is_mine else None,
            sharing=await self._sharing(folder) if is_mine else None,
        )

    async def details(self, caller: Caller, collection_id: uuid.UUID | str) -> shapes.CollectionDetails:
        viewer = await self.viewers.of(caller)
        folder = await self.seen_by(viewer, collection_id)
        await self.index.freshen()
        summary = await self.summary(viewer, folder)
        positions = [_position(row) for row in await self.store.positions(folder.id)]
        withheld = await self._count_withheld(viewer, folder)
        origins = [
            shapes.SigningClub(name, fingerprint(public_key))
            for public_key, name in (await self.store.origins(folder.id)).items()
        ]
        return shapes.CollectionDetails(
            **asdict(summary), positions=positions, withheld=withheld, origins=origins
        )

    async def _count_withheld(self, viewer: Viewer, folder: Folder) -> int:
        if folder not in await self.store.shared_by(viewer.user_id):
            return 0
        not_passed_on = reached_by(collection_member(folder.id)).negated()
        where = all_of(viewer.visible.games, await self._games_in(folder, viewer), not_passed_on)
        return await self.index.read(reading.count, where)

    async def _sharing(self, folder: Folder) -> shapes.CollectionSharing:
        shares = await self.store.shares(folder.id)
        readers = await self.users.by_ids([share["reader_id"] for share in shares if share["reader_id"]])
        groups = [await self.register.find(share["class_id"]) for share in shares if share["class_id"]]
        return shapes.CollectionSharing(
            club=any(share["audience"] == CLUB for share in shares),
            classes=[shapes.SharedClass(group.id, group.name) for group in groups if group],
            usernames=sorted(reader.name for reader in readers.values()),
            notes=bool(folder.shares_notes),
        )


def _position(row: Row) -> shapes.KeptPosition:
    return shapes.KeptPosition(
        position_id=row["id"],
        fen=row["fen"],
        variant="chess960" if row["chess960"] else "standard",
        note=row["note"],
        game_id=row["game_id"],
        ply=row["ply"],
    )
