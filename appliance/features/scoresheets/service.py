"""Where scoresheets are started, and changed one at a time."""

import uuid
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace

import chess

from appliance.features.library import LibraryGames
from appliance.features.play import Scores
from appliance.features.review import Reviews
from appliance.features.scoresheets import shapes, store
from appliance.features.scoresheets.shapes import Scoresheet, SheetWriting
from appliance.features.scoresheets.sheet import Sheet, reply_with
from appliance.features.scoresheets.store import SheetStore
from appliance.features.scoresheets.transcribing import tags_of
from appliance.foundation.core.access import Caller, as_the_server
from appliance.foundation.core.errors import (
    Conflict,
    InvalidRequest,
    NotFound,
    TooLarge,
    VersionConflict,
)
from appliance.foundation.core.time_source import DAY, TimeSource
from appliance.foundation.storage import DiskSpace, Locks, RunningTimes, Statement, Writer, receipt_for
from appliance.words import say, untranslated

MAX_DRAFTS_EACH = 500
CLOSED_KEPT_FOR = 30 * DAY


@dataclass
class Scoresheets:
    store: SheetStore
    games: LibraryGames
    reviews: Reviews
    scores: Scores
    writer: Writer
    locks: Locks
    disk: DiskSpace
    running_times: RunningTimes
    time: TimeSource

    async def start(self, owner_id: str, sheet_id: str, tags: Mapping[str, str], *also: Statement) -> None:
        """A draft with these PGN tags filled in. Its id will be the game's."""
        writing, now = SheetWriting(tags_of(tags), []), self.time.now()
        sheet = Sheet(sheet_id, owner_id, chess.STARTING_FEN, False, writing, version=1, changed_at=now)
        async with self.locks.of("scoresheets", owner_id):
            await self._require_room(owner_id)
            await self.writer.commit([store.save(sheet), *also])

    async def is_open(self, sheet_id: str) -> bool:
        """Whoever's it is."""
        with as_the_server():
            sheet = await self.store.find(sheet_id)
        return sheet is not None and sheet.status == "open"

    async def own_sheet(self, caller: Caller, sheet_id: str) -> Sheet:
        sheet = await self.store.find(sheet_id)
        if sheet is None or sheet.owner_id != caller.user.user_id:
            raise NotFound(say("There is no such scoresheet."))
        return sheet

    async def open_new(self, owner_id: str, start: chess.Board, writing: SheetWriting) -> Scoresheet:
        async with self.locks.of("scoresheets", owner_id):
            await self._require_room(owner_id)
            return await self.commit(Sheet(str(uuid.uuid4()), owner_id, start.fen(), start.chess960, writing))

    async def reopen(self, owner_id: str, game_id: str) -> Scoresheet:
        """A game has one draft at most, so reopening it twice goes on with the first."""
        async with self.locks.of("scoresheets", owner_id):
            game, own_side = await self.games.own_game(owner_id, game_id)
            earlier = await self.store.find(game_id)
            if earlier and earlier.status == "open":
                return await reply_with(earlier)
            await self._require_room(owner_id)
            writing = SheetWriting(tags_of(game.tags), [ply.san for ply in game.played], own_side)
            # Versions go on counting, or a device that shows the earlier sheet could overwrite this one.
            version = earlier.version if earlier else 0
            sheet = Sheet(game_id, owner_id, game.start().fen(), game.chess960, writing, version)
            return await self.commit(replace(sheet, is_reopened=True))

    async def remove_closed(self) -> None:
        await self.writer.commit([store.remove_closed(self.running_times.ago(CLOSED_KEPT_FOR))])

    async def _require_room(self, owner_id: str) -> None:
        if not owner_id:
            raise InvalidRequest(untranslated("A scoresheet needs an owner. Give --user."))
        if len(await self.store.drafts_of(owner_id)) >= MAX_DRAFTS_EACH:
            raise TooLarge(
                say(
                    "You can have {most, number} unfinished scoresheets. Finish or discard one.",
                    most=MAX_DRAFTS_EACH,
                )
            )
        await self.disk.require_for_edit()

    @asynccontextmanager
    async def changing(self, caller: Caller, request: shapes.ChangeSheetRequest) -> AsyncIterator[Sheet]:
        async with self.locks.of("scoresheets", caller.user.user_id):
            sheet = await self.own_sheet(caller, str(request.sheet_id))
            if sheet.version != request.if_match:
                raise VersionConflict(await reply_with(sheet))
            if sheet.status == "finished":
                raise Conflict(say("This scoresheet is already finished."))
            if sheet.status == "discarded":
                raise Conflict(say("This scoresheet is already discarded."))
            yield sheet

    async def commit(self, sheet: Sheet) -> Scoresheet:
        """For the holder of the owner's lock."""
        changed = replace(sheet, version=sheet.version + 1, changed_at=self.time.now())
        reply = await reply_with(changed)
        await self.writer.commit([store.save(changed), *receipt_for(reply)])
        return reply
