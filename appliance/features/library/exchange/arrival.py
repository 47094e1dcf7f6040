"""One checked file on its way into one of a person's collections."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from appliance.features.library.collections import store
from appliance.features.library.collections.service import MOST_COLLECTIONS, MOST_GAMES_BY_HAND, Collections
from appliance.features.library.collections.store import Folder
from appliance.features.library.exchange import keys, positions
from appliance.features.library.exchange.checking import Checked
from appliance.features.library.exchange.file_format import Position
from appliance.features.library.exchange.known_games import KnownGames, Recipient
from appliance.features.library.games.preparing import Prepared
from appliance.features.library.imports import stops
from appliance.features.library.imports.service import Import
from appliance.features.library.shapes import ArrivedCollection, SigningClub
from appliance.features.library.viewers import Viewer
from appliance.foundation.core.errors import Conflict, TooLarge
from appliance.foundation.core.slices import slices
from appliance.foundation.storage import Statement, insert, update
from appliance.foundation.storage.disk_space import DiskLow

# In a comment, these would end it or pass for a clock or an arrow.
_BRACKETS = re.compile(r"[{}\[\]]")


def _as_people_mean(name: str) -> list[str]:
    return unicodedata.normalize("NFKC", name).casefold().split()


@dataclass
class Arrival:
    collections: Collections
    known_games: KnownGames
    viewer: Viewer
    job: Import
    checked: Checked
    _collected: set[str] = field(default_factory=set)
    _game_ids: dict[int, str] = field(default_factory=dict)
    """By their lines."""
    _annotated: int = 0

    @property
    def club(self) -> SigningClub:
        return SigningClub(self.checked.header.club, keys.fingerprint(self.checked.header.public_key))

    @property
    def _author(self) -> str:
        return " ".join(_BRACKETS.sub(" ", self.club.name).split()) or "Another club"

    async def look_ahead(self) -> Folder | None:
        """The collection that it would join. Refuses now what could only be stored in part."""
        folder = await self._namesake()
        if folder:
            self._collected = set(await self.collections.store.game_ids(folder.id))
            positions.join(
                await self.collections.store.positions(folder.id), self.checked.positions, self._author
            )
        return folder

    async def _namesake(self) -> Folder | None:
        """Never a saved search, which takes no games. Without one, there must be room for another."""
        own, wanted = await self.collections.store.owned_by(self.job.owner_id), self.checked.header.name
        namesakes = [
            one for one in own if one.query is None and _as_people_mean(one.name) == _as_people_mean(wanted)
        ]
        if not namesakes and len(own) >= MOST_COLLECTIONS:
            raise TooLarge(stops.TOO_MANY_COLLECTIONS(most=MOST_COLLECTIONS))
        return next(iter(namesakes), None)

    async def recognise(self, games: Sequence[Prepared]) -> dict[int, str]:
        recipient = Recipient(self.viewer, self.job.id, self._author, self._collected)
        found = await self.known_games.among(recipient, games)
        self._annotated += sum(known.has_new_notes for known in found.values())
        return {place: known.game_id for place, known in found.items()}

    async def collect(self, game_ids: Mapping[int, str], is_last: bool) -> None:
        self._game_ids |= game_ids
        try:
            async with self.collections.lock_of(self.job.owner_id):
                folder, report = await self._folder()
                await self._add_games(folder, list(game_ids.values()))
                if is_last and not self.job.stopped:
                    report.positions += await self._add_positions(folder)
                if self._annotated:
                    await self.collections.commit(folder, [self._origin(folder)])
        except DiskLow:
            self.job.stopped = self.job.stopped or stops.DISK_FULL()
        except (TooLarge, Conflict) as refusal:
            self.job.stopped = refusal.message
        if self.job.collection:
            self.job.collection.annotated = self._annotated

    async def _folder(self) -> tuple[Folder, ArrivedCollection]:
        """It is made only now, so that an import that is refused at once leaves nothing."""
        job = self.job
        if job.collection:
            folder = await self.collections.store.by_id(job.collection.collection_id)
            if folder is None:
                raise Conflict(stops.COLLECTION_DELETED())
            return folder, job.collection
        folder = await self._namesake()
        if folder is None:
            # Its id tells an undo that this import made it.
            folder = Folder(job.id, job.owner_id, self.checked.header.name, query=None, shares_notes=False)
            making = insert("collections", folder._asdict() | {"created_at": job.started_at})
            await self.collections.commit(folder, [making, self._origin(folder)])
        job.collection = ArrivedCollection(folder.id, folder.name, self.club, positions=0, annotated=0)
        return folder, job.collection

    async def _add_games(self, folder: Folder, game_ids: Sequence[str]) -> None:
        try:
            new = await self.collections.new_to(folder, game_ids)
        except TooLarge:
            raise TooLarge(stops.TOO_MANY_GAMES(most=MOST_GAMES_BY_HAND)) from None
        await self._commit(folder, [store.add_game(folder.id, one, self.job.id) for one in new])

    async def _add_positions(self, folder: Folder) -> int:
        """Returns how many were new."""
        kept = await self.collections.store.positions(folder.id)
        joining = positions.join(kept, self.checked.positions, self._author)
        statements = [self._adding(folder, position) for position in joining.new]
        statements += [
            update("collection_positions", one, {"note": note}) for one, note in joining.notes.items()
        ]
        if statements:
            await self.collections.disk.require_for_bulk()
        await self._commit(folder, statements)
        self._annotated += len(joining.notes)
        return len(joining.new)

    def _adding(self, folder: Folder, position: Position) -> Statement:
        game_id = self._game_ids.get(self.checked.game_lines[position.game - 1]) if position.game else None
        columns = {
            "id": self.collections.games.new_id(),
            "collection_id": folder.id,
            "fen": position.fen,
            "chess960": position.chess960,
            "note": position.note,
            "game_id": game_id,
            "ply": position.ply if game_id else None,
            "added_at": self.collections.time.now(),
            "import_id": self.job.id,
        }
        return insert("collection_positions", columns)

    async def _commit(self, folder: Folder, statements: Sequence[Statement]) -> None:
        """Each slice goes with the record of where it is from, so that a crash never parts them."""
        for some in slices(statements):
            await self.collections.commit(folder, [*some, self._origin(folder)])

    def _origin(self, folder: Folder) -> Statement:
        header = self.checked.header
        columns = {
            "id": self.job.id,
            "collection_id": folder.id,
            "club": header.club,
            "public_key": header.public_key,
            "arrived_at": self.job.started_at,
        }
        return insert("collection_origins", columns)
