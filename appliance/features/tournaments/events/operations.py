"""Operations on events."""

from typing import Annotated
from uuid import UUID

from msgspec import Meta
from msgspec.structs import replace

from appliance.features.tournaments import views
from appliance.features.tournaments.commands.directing import valid_title
from appliance.features.tournaments.events.room import EventSettings, tables_in_use
from appliance.features.tournaments.groupings import Groupings
from appliance.features.tournaments.history import sentences
from appliance.features.tournaments.shapes import TournamentSummary
from appliance.features.tournaments.state import Grouping, Step
from appliance.foundation.core.access import Access, Caller, Scope, Tokens
from appliance.foundation.core.errors import InvalidField
from appliance.foundation.core.operations import Operations
from appliance.foundation.core.wire import Nothing, Repeatable, Reply, Request, Versioned, VersionedReply
from appliance.words import say

ONE = "/tournament-events/{eventId}"


class CreateEventRequest(Repeatable):
    settings: EventSettings


class EventRequest(Request):
    event_id: UUID


class EventChange(Versioned):
    event_id: UUID


class ConfigureEventRequest(EventChange):
    settings: EventSettings


class EventSummary(Reply):
    event_id: str
    name: str
    tables: int
    can_direct: bool


class EventIndex(Reply):
    events: list[EventSummary]


class EventTableInUse(Reply):
    table: int
    tournament_id: Annotated[str, Meta(description="Left out for a section that you cannot see.")] | None = (
        None
    )


class EventDetails(VersionedReply):
    event_id: str
    settings: EventSettings
    sections: list[TournamentSummary]
    in_use: list[EventTableInUse]
    can_direct: bool


class Events(Groupings[EventSettings, EventDetails]):
    """They are changed under the lock of all tournaments, as a section's tables depend on its room."""

    kind, table, shape = "event", "tournament_events", Grouping[EventSettings]
    missing = say("There is no such event.")
    not_yours = say("Only this event's director can do this.")

    async def details(self, caller: Caller, event: Grouping[EventSettings]) -> EventDetails:
        sections = await self.tournaments.sections_of(event.id)
        in_use = [
            EventTableInUse(table, section.id if views.can_see(caller, section) else None)
            for section in sections
            for table in sorted(tables_in_use([section]))
        ]
        visible = [views.summary(caller, section) for section in sections if views.can_see(caller, section)]
        can_direct = views.is_in_charge(caller, event.director_id)
        return EventDetails(event.id, event.settings, visible, in_use, can_direct, version=event.version)


def _checked(settings: EventSettings) -> EventSettings:
    marked = [*settings.out_of_service, *(kept.table for kept in settings.reserved)]
    if len(set(marked)) < len(marked) or max(marked, default=0) > settings.tables:
        raise InvalidField(
            "tables", say("A table must be in the room, and be reserved or out of service only once.")
        )
    return replace(settings, name=valid_title(settings.name))


operations = Operations[Events]()


@operations.add("tournamentEvents.list", "GET /tournament-events", Access.VISITOR, Tokens.ANY)
async def list_events(events: Events, caller: Caller, request: Nothing) -> EventIndex:
    """The newest events."""
    summaries = [
        EventSummary(
            one.id, one.settings.name, one.settings.tables, views.is_in_charge(caller, one.director_id)
        )
        for one in await events.newest()
    ]
    return EventIndex(summaries)


@operations.add(
    "tournamentEvents.create", "POST /tournament-events", Access.COACH, Scope.TOURNAMENTS, status=201
)
async def create(events: Events, caller: Caller, request: CreateEventRequest) -> EventDetails:
    """Set up a room with numbered tables. `tournaments.setEvent` adds its sections."""
    return await events.create(caller, _checked(request.settings))


@operations.add("tournamentEvents.get", f"GET {ONE}", Access.VISITOR, Tokens.ANY)
async def get(events: Events, caller: Caller, request: EventRequest) -> EventDetails:
    """An event's tables, and those of its sections that you may see."""
    return await events.details(caller, await events.find(request.event_id))


@operations.add("tournamentEvents.configure", f"PUT {ONE}", Access.COACH, Scope.TOURNAMENTS)
async def configure(events: Events, caller: Caller, request: ConfigureEventRequest) -> EventDetails:
    """Replace the room's plan. A game that is under way keeps its table until its director moves it."""
    async with events.tournaments.lock:
        event = await events.next_version(caller, request.event_id, request.if_match)
        return await events.save(caller, replace(event, settings=_checked(request.settings)))


@operations.add("tournamentEvents.delete", f"DELETE {ONE}", Access.COACH, Scope.TOURNAMENTS)
async def delete(events: Events, caller: Caller, request: EventChange) -> None:
    """Delete an event. Its sections stay, as tournaments of their own."""
    tournaments, statements = events.tournaments, []
    async with tournaments.lock:
        event = await events.next_version(caller, request.event_id, request.if_match)
        for section in await tournaments.sections_of(event.id):
            step = Step(replace(section, event_id=None), sentences.DELETED_EVENT(event=event.settings.name))
            statements += await tournaments.saving(step, caller)
        await events.delete(event, *statements)
