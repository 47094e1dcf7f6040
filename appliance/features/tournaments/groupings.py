"""What events and seasons have in common: settings with a version, and one director."""

import uuid
from abc import abstractmethod
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, Literal, TypeVar

from msgspec.structs import replace

from appliance.features.classes import Register
from appliance.features.tournaments import store, views
from appliance.features.tournaments.news import News, ThingChanged
from appliance.features.tournaments.service import Tournaments
from appliance.features.tournaments.state import Grouping, Settings
from appliance.features.tournaments.store import TournamentStore
from appliance.foundation.core.access import Caller
from appliance.foundation.core.errors import Forbidden, NotFound, VersionConflict
from appliance.foundation.core.time_source import TimeSource
from appliance.foundation.core.wire import VersionedReply
from appliance.foundation.storage import Locks, Statement, Writer, receipt_for
from appliance.words import Message

Details = TypeVar("Details", bound=VersionedReply)


@dataclass
class Groupings(Generic[Settings, Details]):
    kind: ClassVar[Literal["event", "season"]]
    table: ClassVar[str]
    shape: ClassVar[type[Grouping[Any]]]
    missing: ClassVar[Message]
    not_yours: ClassVar[Message]

    tournaments: Tournaments
    store: TournamentStore
    register: Register
    news: News
    writer: Writer
    locks: Locks
    time: TimeSource

    @abstractmethod
    async def details(self, caller: Caller, grouping: Grouping[Settings]) -> Details: ...

    async def newest(self) -> list[Grouping[Settings]]:
        return await self.store.groupings(self.table, self.shape)

    async def find(self, grouping_id: uuid.UUID) -> Grouping[Settings]:
        if found := await self.store.groupings(self.table, self.shape, str(grouping_id)):
            return found[0]
        raise NotFound(self.missing)

    async def next_version(
        self, caller: Caller, grouping_id: uuid.UUID, based_on: int | None
    ) -> Grouping[Settings]:
        """For the holder of its lock."""
        grouping = await self.find(grouping_id)
        if not views.is_in_charge(caller, grouping.director_id):
            raise Forbidden(self.not_yours)
        if based_on != grouping.version:
            raise VersionConflict(await self.details(caller, grouping))
        return replace(grouping, version=grouping.version + 1)

    async def create(self, caller: Caller, settings: Settings) -> Details:
        grouping = Grouping(str(uuid.uuid4()), settings, director_id=caller.user.user_id or None)
        return await self.save(caller, grouping)

    async def save(self, caller: Caller, grouping: Grouping[Settings]) -> Details:
        reply = await self.details(caller, grouping)
        statements = [store.save_grouping(self.table, grouping, self.time.now()), *receipt_for(reply)]
        change = ThingChanged(self.kind, grouping.id, grouping.version)
        await self.writer.commit(statements, then=lambda: self.news.tell_everyone(change))
        return reply

    async def delete(self, grouping: Grouping[Settings], *first: Statement) -> None:
        statements = [*first, store.delete(self.table, grouping.id), *receipt_for(None)]
        change = ThingChanged(self.kind, grouping.id, grouping.version, deleted=True)
        await self.writer.commit(statements, then=lambda: self.news.tell_everyone(change))
