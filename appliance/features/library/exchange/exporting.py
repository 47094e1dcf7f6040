"""Writing a collection as a signed file."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator, Sequence
from dataclasses import dataclass

from appliance import __version__
from appliance.features.library.collections.service import MOST_GAMES_BY_HAND, Collections, may_pass_on
from appliance.features.library.collections.store import Folder
from appliance.features.library.exchange import file_format, keys
from appliance.features.library.exchange.club_key import ClubKey
from appliance.features.library.exchange.file_format import MAX_FILE_BYTES, Game, Header, Line, Position
from appliance.features.library.exchange.shapes import OutgoingFile
from appliance.features.library.index import reading
from appliance.features.library.index.clauses import all_of
from appliance.features.library.search.bulk import LONG_SECONDS, Bulk
from appliance.features.library.shapes import CollectionRequest, SigningClub
from appliance.features.library.viewers import Viewer
from appliance.features.library.words import words_in
from appliance.foundation.core.access import Access, Caller, Scope
from appliance.foundation.core.errors import TooLarge
from appliance.foundation.core.operations import Operations
from appliance.foundation.core.policy import Policy
from appliance.foundation.core.time_source import TimeSource, as_datetime
from appliance.foundation.core.wire import Download
from appliance.words import say

_TOO_LARGE = say(
    "A collection file takes {games, number} games and {megabytes} MB. "
    "Send this collection in parts, or download it as PGN.",
    games=MOST_GAMES_BY_HAND,
    megabytes=MAX_FILE_BYTES // 10**6,
)
_SIGNATURE_BYTES = 200
_LONGEST_FILE_STEM = 60


@dataclass
class _Selection:
    folder: Folder
    viewer: Viewer
    game_ids: list[str]
    withheld: int


@dataclass
class Exports:
    collections: Collections
    bulk: Bulk
    key: ClubKey
    policy: Policy
    time: TimeSource

    async def select(self, caller: Caller, request: CollectionRequest) -> _Selection:
        """The games that the caller finds in it, less those that sharing it would hold back."""
        collections = self.collections
        folder = await collections.seen_by(await collections.viewers.of(caller), request.collection_id)
        asked = await collections.search.ask(caller, f"collection:{folder.id}", completely=True)
        game_ids = await collections.index.read(reading.ids, all_of(asked.where, may_pass_on(folder)))
        if len(game_ids) > MOST_GAMES_BY_HAND or await self._characters_in(game_ids) > MAX_FILE_BYTES:
            raise TooLarge(_TOO_LARGE)
        withheld = await collections.index.read(
            reading.count, all_of(asked.where, may_pass_on(folder).negated())
        )
        return _Selection(folder, asked.viewer, game_ids, withheld)

    async def _characters_in(self, game_ids: Sequence[str]) -> int:
        return sum([row["size"] async for rows in self.collections.games.heads(game_ids) for row in rows])

    async def signed(self, selection: _Selection) -> AsyncGenerator[bytes, None]:
        private_key, digest, size = await self.key.private(), file_format.Digest(), _SIGNATURE_BYTES
        async for lines in self._lines(selection, keys.public_key_of(private_key)):
            piece = await asyncio.to_thread(file_format.written, lines)
            await asyncio.to_thread(digest.add, piece)
            size += len(piece)
            if size > MAX_FILE_BYTES:  # Played games and escapes were not counted beforehand.
                raise TooLarge(_TOO_LARGE)
            yield piece
        yield file_format.written([file_format.Signature(keys.sign(private_key, digest.message()))])

    async def _lines(self, selection: _Selection, public_key: str) -> AsyncIterator[Sequence[Line]]:
        folder, made_at = selection.folder, as_datetime(self.time.now())
        yield [
            Header(
                file_format.FORMAT_VERSION,
                __version__,
                made_at,
                self.policy.club_name,
                public_key,
                folder.name,
            )
        ]
        places: dict[str, int] = {}
        async for pgns in self.bulk.pgns(selection.viewer, selection.game_ids):
            places |= {game_id: place for place, game_id in enumerate(pgns, start=len(places) + 1)}
            yield [Game(pgn) for pgn in pgns.values()]
        positions = []
        for row in await self.collections.store.positions(folder.id):
            place = places.get(row["game_id"])
            ply = row["ply"] if place else None
            positions.append(Position(row["fen"], bool(row["chess960"]), row["note"], place, ply))
        yield positions


def _file_name(folder: Folder) -> str:
    """Plain ASCII, as it stands in a header."""
    stem = "-".join(filter(str.isascii, words_in(folder.name)))[:_LONGEST_FILE_STEM]
    return f"{stem or 'collection'}{file_format.SUFFIX}"


operations = Operations[Exports]()


@operations.add(
    "collections.fileSummary",
    "GET /collections/{collectionId}/file/summary",
    Access.ACCOUNT,
    Scope.STUDY_READ,
    extra_seconds=LONG_SECONDS,
)
async def summary(exports: Exports, caller: Caller, request: CollectionRequest) -> OutgoingFile:
    """What a collection's file would hold, and the name and fingerprint of this club, which signs it."""
    selection = await exports.select(caller, request)
    public_key = keys.public_key_of(await exports.key.private())
    return OutgoingFile(
        club=SigningClub(exports.policy.club_name, keys.fingerprint(public_key)),
        games=len(selection.game_ids),
        positions=await exports.collections.store.count_positions(selection.folder.id),
        withheld=selection.withheld,
    )


@operations.add(
    "collections.export",
    "GET /collections/{collectionId}/file",
    Access.ACCOUNT,
    Scope.STUDY_READ,
    extra_seconds=LONG_SECONDS,
)
async def export(exports: Exports, caller: Caller, request: CollectionRequest) -> Download:
    """A collection's games, positions and notes as one signed file, which another club can import."""
    selection = await exports.select(caller, request)
    # As anything more telling, Safari would add an ending of its own to the name.
    return Download(_file_name(selection.folder), "application/octet-stream", exports.signed(selection))
