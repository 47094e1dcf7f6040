"""An event's room, and which of its tables a section may use."""

from collections.abc import Iterable
from typing import Annotated, NamedTuple
from uuid import UUID

from msgspec import Meta

from appliance.features.tournaments.state import MAX_TABLES, Chosen, Tournament
from appliance.foundation.core.errors import Conflict
from appliance.words import say

TableNumber = Annotated[int, Meta(ge=1, le=MAX_TABLES)]


class TableReservation(Chosen, frozen=True, omit_defaults=True):
    table: TableNumber
    tournament_id: Annotated[UUID | None, Meta(description="Without one, it is only given by hand.")] = None


class EventSettings(Chosen, frozen=True):
    name: Annotated[str, Meta(max_length=100)]
    tables: TableNumber
    reserved: Annotated[tuple[TableReservation, ...], Meta(max_length=MAX_TABLES)] = ()
    out_of_service: Annotated[tuple[TableNumber, ...], Meta(max_length=MAX_TABLES)] = ()


OWN_ROOM = EventSettings("", MAX_TABLES)


class Room(NamedTuple):
    plan: EventSettings = OWN_ROOM
    taken: frozenset[int] = frozenset()
    """By other sections."""

    def free_tables(self, state: Tournament) -> list[int]:
        """The section's own come first."""
        unusable = self.taken | tables_in_use([state]) | set(self.plan.out_of_service)
        holders = {kept.table: str(kept.tournament_id) for kept in self.plan.reserved}
        free = [table for table in range(1, self.plan.tables + 1) if table not in unusable]
        own = [table for table in free if holders.get(table) == state.id]
        return own + [table for table in free if table not in holders]

    def require_usable(self, table: int) -> None:
        """A director may give a reserved table by hand."""
        if table > self.plan.tables:
            raise Conflict(
                say(
                    "The room has only {count, plural, one {# table} other {# tables}}.",
                    count=self.plan.tables,
                )
            )
        if table in self.plan.out_of_service:
            raise Conflict(say("Table {table} is out of service.", table=table))
        if table in self.taken:
            raise Conflict(say("Another section is playing at table {table}.", table=table))


def tables_in_use(sections: Iterable[Tournament]) -> frozenset[int]:
    return frozenset(board.table for section in sections for board in section.pending_boards if board.table)
