"""The tables of a repertoire: its log, and the moves that are derived from it."""

import asyncio
import uuid
from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import NamedTuple

from appliance.features.training.repertoire.book import (
    START_KEY,
    Book,
    Entry,
    Mark,
    MarkKind,
    MoveKey,
    notes_of,
)
from appliance.foundation.core import cursors
from appliance.foundation.core.slices import slices
from appliance.foundation.core.time_source import Instant
from appliance.foundation.storage import Database, Row, Statement, insert, update
from appliance.rules.sides import Side

_IN_BOOK = "standing IN ('main', 'known')"
_UNCHECKED = f"own AND loss IS NULL AND {_IN_BOOK}"
_OWNERS = "user_id = $1 AND color = $2"
_ONE_MOVE = f"{_OWNERS} AND position_key = $3 AND uci = $4"


class Owner(NamedTuple):
    """Each player has a repertoire for each colour."""

    user_id: str
    color: Side


def owners_for(user_id: str) -> tuple[Owner, Owner]:
    return Owner(user_id, "w"), Owner(user_id, "b")


@dataclass(frozen=True, slots=True, kw_only=True)
class Change:
    id: str = field(default_factory=lambda: str(uuid.uuid4()))
    owner: Owner
    made_at: Instant
    summary: str | None = None
    """A stored message. A game gets one only if it changes the book."""
    game_id: str | None = None
    played_at: Instant | None = None
    undone: bool = False

    @property
    def is_void(self) -> bool:
        """It neither counts nor shows: it is not whole yet, or is on its way out."""
        return self.undone and self.summary is None


def begin(change: Change) -> Statement:
    """It is void until it is saved."""
    columns = {
        "id": change.id,
        **change.owner._asdict(),
        "made_at": change.made_at,
        "game_id": change.game_id,
        "played_at": change.played_at,
        "undone": True,
        "settled": False,
    }
    return insert("repertoire_changes", columns)


def add_mark(change: Change, entry: Entry, kind: MarkKind, note: str | None) -> Statement:
    move = {"position_key": entry.position_key, "uci": entry.uci, "note": note}
    return insert(
        "repertoire_marks", {"change_id": change.id, "user_id": change.owner.user_id, **move, "kind": kind}
    )


def add_entry(owner: Owner, entry: Entry) -> Statement:
    columns = {name: getattr(entry, name) for name in Entry.__slots__}
    return insert("repertoire_moves", owner._asdict() | columns)


def save_standing(owner: Owner, entry: Entry) -> Statement:
    return Statement(
        f"UPDATE repertoire_moves SET plays = $5, standing = $6, chosen = $7, loss = $8 WHERE {_ONE_MOVE}",
        (*owner, entry.position_key, entry.uci, entry.plays, entry.standing, entry.chosen, entry.loss),
    )


def save(change: Change) -> Statement:
    columns = {"summary": change.summary, "undone": change.undone, "settled": False}
    return update("repertoire_changes", change.id, columns)


def set_settled(change: Change) -> Statement:
    return update("repertoire_changes", change.id, {"settled": True})


def erase_marks(change: Change, keys: Collection[int]) -> Statement:
    sql = f"DELETE FROM repertoire_marks WHERE change_id = $1 AND position_key IN ({_listed(keys)})"
    return Statement(sql, (change.id,))


def erase(change: Change) -> Statement:
    return Statement("DELETE FROM repertoire_changes WHERE id = $1", (change.id,))


def add_prompt(user_id: str, game_id: str, key: int, held: str) -> Statement:
    return insert(
        "coach_prompts", {"user_id": user_id, "game_id": game_id, "position_key": key, "held": held}
    )


@dataclass
class RepertoireStore:
    database: Database

    async def in_book(self, owner: Owner) -> list[Entry]:
        return await self._entries(_IN_BOOK, owner)

    async def book(self, owner: Owner) -> Book:
        return await asyncio.to_thread(Book, await self.in_book(owner))

    async def count(self, owner: Owner) -> int:
        return await self.database.number(
            f"SELECT COUNT(*) FROM repertoire_moves WHERE {_OWNERS} AND {_IN_BOOK}", *owner
        )

    async def count_positions(self, owner: Owner) -> int:
        """Those with a main move that the book leads to. What follows a removed move is cut off."""
        return await self.database.number(
            f"""WITH RECURSIVE reached (position_key) AS (
                    SELECT CAST($3 AS BIGINT)
                    UNION
                    SELECT next_key FROM reached JOIN repertoire_moves USING (position_key)
                    WHERE {_OWNERS} AND {_IN_BOOK})
                SELECT COUNT(*) FROM reached JOIN repertoire_moves USING (position_key)
                WHERE {_OWNERS} AND standing = 'main'""",
            *owner,
            START_KEY,
        )

    async def at(self, owner: Owner, keys: Collection[int]) -> defaultdict[int, list[Entry]]:
        found = defaultdict(list)
        for entry in await self._entries(f"position_key IN ({_listed(keys)})", owner):
            found[entry.position_key].append(entry)
        return found

    async def unchecked(self, owner: Owner, limit: int) -> list[Entry]:
        return await self._entries(f"{_UNCHECKED} ORDER BY plays DESC LIMIT {limit:d}", owner)

    async def marks_at(self, owner: Owner, keys: Collection[int]) -> defaultdict[int, list[Mark]]:
        """Those that count, oldest first."""
        rows = await self.database.fetch(
            f"""SELECT position_key, uci, kind, played_at, note
                FROM repertoire_marks AS marks JOIN repertoire_changes ON id = change_id
                WHERE marks.user_id = $1 AND color = $2 AND position_key IN ({_listed(keys)}) AND NOT undone
                ORDER BY made_at, id, uci""",
            *owner,
        )
        found = defaultdict(list)
        for row in rows:
            found[row["position_key"]].append(Mark(row["uci"], row["kind"], row["played_at"], row["note"]))
        return found

    async def notes_at(self, owner: Owner, keys: Collection[int]) -> dict[MoveKey, str]:
        notes: dict[MoveKey, str] = {}
        for some in slices(set(keys)):
            for key, marks in (await self.marks_at(owner, some)).items():
                notes |= {(key, uci): note for uci, note in notes_of(marks).items()}
        return notes

    async def all_keys(self, owner: Owner) -> list[int]:
        sql = "SELECT DISTINCT position_key FROM repertoire_moves WHERE user_id = $1 AND color = $2"
        return await self.database.column(sql, *owner)

    async def keys_marked_by(self, change: Change) -> list[int]:
        return await self.database.column(
            "SELECT DISTINCT position_key FROM repertoire_marks WHERE change_id = $1", change.id
        )

    async def change(self, user_id: str, change_id: str) -> Change | None:
        return next(iter(await self._changes("user_id = $1 AND id = $2", user_id, change_id)), None)

    async def changes_from(self, game_id: str) -> list[Change]:
        return await self._changes("game_id = $1", game_id)

    async def unsettled(self, user_id: str) -> list[Change]:
        return await self._changes("user_id = $1 AND NOT settled ORDER BY made_at", user_id)

    async def log(self, owner: Owner, cursor: str | None, limit: int) -> tuple[list[Change], str | None]:
        rows = await self.database.fetch(
            """SELECT * FROM repertoire_changes
               WHERE user_id = $1 AND color = $2 AND summary IS NOT NULL AND (made_at, id) < ($3, $4)
               ORDER BY made_at DESC, id DESC LIMIT $5""",
            *owner,
            *cursors.bookmark(cursor),
            limit + 1,
        )
        return [_change(row) for row in rows[:limit]], cursors.next_cursor(rows, limit, "made_at")

    async def prompts(self, user_id: str, game_id: str) -> dict[int, str]:
        """The move that the coach held in each position where it spoke."""
        rows = await self.database.fetch(
            "SELECT position_key, held FROM coach_prompts WHERE user_id = $1 AND game_id = $2",
            user_id,
            game_id,
        )
        return {row["position_key"]: row["held"] for row in rows}

    async def _entries(self, condition: str, owner: Owner) -> list[Entry]:
        rows = await self.database.fetch(
            f"""SELECT position_key, uci, fen, san, next_key, own, plays, standing, chosen, loss
                FROM repertoire_moves WHERE user_id = $1 AND color = $2 AND {condition}""",
            *owner,
        )
        return [
            Entry(key, uci, fen, san, next_key, bool(own), plays, standing, bool(chosen), loss)
            for key, uci, fen, san, next_key, own, plays, standing, chosen, loss in rows
        ]

    async def _changes(self, condition: str, *values: object) -> list[Change]:
        rows = await self.database.fetch(f"SELECT * FROM repertoire_changes WHERE {condition}", *values)
        return [_change(row) for row in rows]


def _listed(keys: Collection[int]) -> str:
    return ", ".join(f"{key:d}" for key in keys)


def _change(row: Row) -> Change:
    return Change(
        id=row["id"],
        owner=Owner(row["user_id"], row["color"]),
        made_at=row["made_at"],
        summary=row["summary"],
        game_id=row["game_id"],
        played_at=row["played_at"],
        undone=bool(row["undone"]),
    )
