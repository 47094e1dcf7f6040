"""What a feature keeps for a person, as their archive holds it.

An archive may have been edited, so whatever comes out of one is checked like any other input. Every id is
replaced on the way in, so that nothing in it can name a row of someone else's.
"""

import uuid
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import AsyncIterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any, ClassVar, Generic, TypeVar

import msgspec

from appliance.foundation.core.errors import TooLarge
from appliance.foundation.core.time_source import DAY
from appliance.foundation.storage.database import Database
from appliance.foundation.storage.driver import Statement, places
from appliance.foundation.storage.writer import Writer
from appliance.words import say

ROWS_A_READ = 500

Id = Annotated[str, msgspec.Meta(min_length=1, max_length=36)]
Moment = Annotated[int, msgspec.Meta(ge=-1000 * 365 * DAY, le=7000 * 365 * DAY)]
Count = Annotated[int, msgspec.Meta(ge=0, le=2**31 - 1)]
Text = Annotated[str, msgspec.Meta(max_length=2000)]


class Item(msgspec.Struct):
    """One line of an archive. Old archives must stay readable, so a new field needs a default."""


Shape = TypeVar("Shape", bound=Item)


class Unfit(ValueError):
    """The message says what is wrong with an item."""


@dataclass
class Arrival:
    """One archive on its way into one account."""

    user_id: str
    former_name: str
    uncounted: Counter[str] = field(default_factory=Counter)
    _ids: dict[str, str] = field(default_factory=dict)

    def new_id(self, old_id: str) -> str:
        """The same each time, so that importing again adds nothing."""
        return self._ids.get(old_id) or str(uuid.uuid5(uuid.UUID(self.user_id), old_id))

    def found_id(self, old_id: str | None) -> str | None:
        """For something that has arrived."""
        return self._ids.get(old_id or "")

    def note(self, old_id: str, new_id: str) -> None:
        self._ids[old_id] = new_id


class Section(ABC, Generic[Shape]):
    name: str
    tables: Sequence[str]
    shape: type[Shape] | None = None
    """None if it is only for the person to read: it is this club's record, and no other takes it."""
    comes_first: ClassVar[bool] = False
    """For what lower features' sections refer to."""

    def other_files(self, user_id: str) -> Mapping[str, AsyncIterator[bytes]]:
        """By name: the same again, in a form that other programs read."""
        return {}

    @abstractmethod
    def items(self, user_id: str) -> AsyncIterator[Sequence[object]]: ...

    async def take(self, arrival: Arrival, items: Sequence[Shape]) -> None:
        """A slice of the archive's items. It may raise `Unfit`."""

    async def finish(self, arrival: Arrival) -> None:
        """Once every section has been taken."""

    async def erase(self, user_id: str) -> None:
        """Before the account goes, so that its own deletion is short."""


class Sections(list[Section[Any]]):
    """Those of every feature, each after those that it refers to."""


class TableSection(Section[Shape]):
    """A section whose items are the rows of one table, and whose fields are its columns."""

    key: ClassVar[tuple[str, ...]] = ("id",)
    """Unique among the person's rows, and in the order of an index."""
    owned: ClassVar[str] = "user_id = $1"
    columns: ClassVar[str] = ""
    """Only if there is no shape to name them."""
    most: ClassVar[int] = 1_000_000

    def __init__(self, database: Database, writer: Writer) -> None:
        self.tables = [self.name]
        self._database = database
        self._writer = writer

    async def items(self, user_id: str) -> AsyncIterator[Sequence[Mapping[str, Any]]]:
        columns = ", ".join(self.shape.__struct_fields__) if self.shape else self.columns
        key, last = ", ".join(self.key), list[object]()
        while True:
            after = f"AND ({key}) > ({places([user_id, *last]).removeprefix('$1, ')})" if last else ""
            sql = f"""SELECT {columns} FROM {self.name} WHERE {self.owned} {after}
                      ORDER BY {key} LIMIT {ROWS_A_READ}"""
            rows = await self._database.fetch(sql, user_id, *last)
            if not rows:
                return
            yield [dict(zip(row.keys(), row, strict=True)) for row in rows]
            last = [rows[-1][column] for column in self.key]

    async def take(self, arrival: Arrival, items: Sequence[Shape]) -> None:
        # Counting a large table takes a while, so it is done only at each hundredth of its limit.
        arrival.uncounted[self.name] += len(items)
        if arrival.uncounted[self.name] >= self.most // 100:
            del arrival.uncounted[self.name]
            if await self._count(arrival.user_id) > self.most:
                raise TooLarge(
                    say(
                        "An account can have {most, number} of what is in {file}.",
                        most=self.most,
                        file=f"{self.name}.jsonl",
                    )
                )
        if "id" in self.key:
            await self._recognise(arrival, [getattr(item, "id") for item in items])  # noqa: B009
        if statements := [statement for item in items if (statement := self.adding(arrival, item))]:
            await self._writer.commit([*statements, *self.following(arrival)])

    def adding(self, arrival: Arrival, item: Shape) -> Statement | None:
        """It must leave a row that is already there alone."""
        return None

    def following(self, arrival: Arrival) -> list[Statement]:
        """Rows for the outbox, which are committed with each slice."""
        return []

    async def erase(self, user_id: str) -> None:
        key = ", ".join(self.key)
        some = f"SELECT {key} FROM {self.name} WHERE {self.owned} LIMIT {ROWS_A_READ}"
        while await self._database.fetch_one(
            f"SELECT 1 FROM {self.name} WHERE {self.owned} LIMIT 1", user_id
        ):
            sql = f"DELETE FROM {self.name} WHERE {self.owned} AND ({key}) IN ({some})"
            await self._writer.commit([Statement(sql, (user_id,))])

    async def _recognise(self, arrival: Arrival, ids: Sequence[str]) -> None:
        """An archive that comes back to its own account finds its rows under their old ids."""
        among = places([arrival.user_id, *ids]).removeprefix("$1, ")
        sql = f"SELECT id FROM {self.name} WHERE {self.owned} AND id IN ({among})"
        for row in await self._database.fetch(sql, arrival.user_id, *ids):
            arrival.note(row["id"], row["id"])

    async def _count(self, user_id: str) -> int:
        return await self._database.number(f"SELECT COUNT(*) FROM {self.name} WHERE {self.owned}", user_id)


def fields_of(item: Item, **changed: object) -> dict[str, object]:
    return msgspec.structs.asdict(item) | changed


def insert_under(
    parent: str, parent_key: Mapping[str, object], table: str, columns: Mapping[str, object]
) -> Statement:
    """Nothing is added unless `parent` has that row."""
    conditions = " AND ".join(
        f"{name} = ${number}" for number, name in enumerate(parent_key, len(columns) + 1)
    )
    return Statement(
        f"""INSERT INTO {table} ({", ".join(columns)}) SELECT {places(columns)}
            WHERE EXISTS (SELECT 1 FROM {parent} WHERE {conditions}) ON CONFLICT DO NOTHING""",
        (*columns.values(), *parent_key.values()),
    )
