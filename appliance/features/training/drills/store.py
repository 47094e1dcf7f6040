"""The tables of cards and of tries at them."""

import uuid
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from typing import NamedTuple

from appliance.features.training.drills import shapes
from appliance.features.training.drills.card import Card, Keeping
from appliance.features.training.drills.schedule import Recall, Schedule, day_of
from appliance.features.training.tasks.shapes import Outcome
from appliance.features.training.tasks.solution import columns_of, task_in
from appliance.foundation.core import cursors
from appliance.foundation.core.time_source import Instant
from appliance.foundation.storage import Database, Row, Statement, insert, update
from appliance.words import say

_LISTED = "state IN ('active', 'suspended')"
_READY = "user_id = $1 AND state = 'active' AND buried_until <= $2"


class Try(NamedTuple):
    outcome: Outcome
    san: str | None = None
    think_ms: int | None = None


def add(card: Card) -> Statement:
    """Nothing happens if its owner has a card for the position."""
    return insert("cards", {"id": card.id, **_columns(card)})


def overwrite(card_id: str, card: Card) -> Statement:
    """A position gets a new question. The tries at its old one stay in the log."""
    return update("cards", card_id, _columns(card))


def _columns(card: Card) -> dict[str, object]:
    columns = {
        "user_id": card.user_id,
        "position_key": card.position_key,
        "kind": card.kind,
        "last_move": card.last_move,
        "game_id": card.game_id,
        "ply": card.ply,
        "played": card.played,
        "created_at": card.created_at,
    }
    return columns | columns_of(card.task) | _changing_columns(card)


def save(card: Card) -> Statement:
    return update("cards", card.id, _changing_columns(card))


def _changing_columns(card: Card) -> dict[str, object]:
    return {"state": card.keeping, "buried_until": card.buried_until, **asdict(card.schedule)}


def set_keeping(card_id: str, keeping: Keeping) -> Statement:
    return update("cards", card_id, {"state": keeping})


def forget_game(game_id: str) -> list[Statement]:
    """A card that someone has made, tried, paused or removed stays as it is, without its source."""
    untouched = """kind = 'mistake' AND state = 'active' AND reviewed_at IS NULL
        AND NOT EXISTS (SELECT 1 FROM card_tries WHERE card_id = cards.id)"""
    return [
        Statement(f"DELETE FROM cards WHERE game_id = $1 AND {untouched}", (game_id,)),
        Statement("UPDATE cards SET game_id = NULL WHERE game_id = $1", (game_id,)),
    ]


def log(card: Card, attempt: Try, recall: Recall | None, now: Instant) -> Statement:
    """Nothing is logged if the card has gone meanwhile."""
    return Statement(
        """INSERT INTO card_tries
               (id, user_id, card_id, tried_at, day, outcome, san, think_ms, recall, was_new)
           SELECT $2, user_id, id, $3, $4, $5, $6, $7, $8, $9 FROM cards WHERE id = $1
           ON CONFLICT DO NOTHING""",
        (card.id, str(uuid.uuid4()), now, day_of(now), *attempt, recall, card.schedule.is_new),
    )


@dataclass
class CardStore:
    database: Database

    async def by_id(self, user_id: str, card_id: str) -> Card | None:
        cards = await self._cards(f"user_id = $1 AND id = $2 AND {_LISTED}", user_id, card_id)
        return next(iter(cards), None)

    async def at_position(self, user_id: str, key: int) -> Card | None:
        return next(iter(await self._cards("user_id = $1 AND position_key = $2", user_id, key)), None)

    async def from_game(self, user_id: str, game_id: str) -> list[Card]:
        return await self._cards("user_id = $1 AND game_id = $2 ORDER BY ply", user_id, game_id)

    async def has_any_from(self, game_id: str) -> bool:
        return bool(await self.database.fetch("SELECT 1 FROM cards WHERE game_id = $1 LIMIT 1", game_id))

    async def outline(self, user_id: str) -> Sequence[Row]:
        """Every card, removed ones too, without the cost of building them."""
        return await self.database.fetch(
            "SELECT id, position_key, kind, fen, solution, state FROM cards WHERE user_id = $1", user_id
        )

    async def page(self, user_id: str, request: shapes.DrillCardsRequest) -> tuple[list[Card], str | None]:
        states = {None: "'active', 'suspended'", False: "'active'", True: "'suspended'"}[request.suspended]
        rows = await self.database.fetch(
            f"""SELECT * FROM cards
                WHERE user_id = $1 AND state IN ({states}) AND $2 IN ('', game_id) AND $3 IN ('', kind)
                    AND (created_at, id) < ($4, $5)
                ORDER BY created_at DESC, id DESC LIMIT $6""",
            user_id,
            str(request.game_id or ""),
            request.kind or "",
            *cursors.bookmark(request.cursor),
            request.limit + 1,
        )
        cards = [_card(row) for row in rows[: request.limit]]
        return cards, cursors.next_cursor(rows, request.limit, "created_at")

    async def due(self, user_id: str, now: Instant, limit: int) -> list[Card]:
        return await self._cards(
            f"{_READY} AND reviewed_at IS NOT NULL AND due_at <= $2 ORDER BY due_at, id LIMIT $3",
            user_id,
            now,
            limit,
        )

    async def unseen(self, user_id: str, now: Instant, limit: int, offset: int = 0) -> list[Card]:
        """The latest mistakes come first, and a repertoire's moves last, from the earliest."""
        return await self._cards(
            f"""{_READY} AND reviewed_at IS NULL
                ORDER BY CASE WHEN kind = 'repertoire' THEN ply ELSE -created_at END, ply, id
                LIMIT $3 OFFSET $4""",
            user_id,
            now,
            limit,
            offset,
        )

    async def shakiest(self, user_id: str, now: Instant, limit: int) -> list[Card]:
        """Of those that are not due. Any that was tried in practice today goes to the back."""
        return await self._cards(
            f"""{_READY} AND due_at > $2
                ORDER BY (SELECT COUNT(*) FROM card_tries WHERE card_id = cards.id AND day = $4
                    AND recall IS NULL), stability, id
                LIMIT $3""",
            user_id,
            now,
            limit,
            day_of(now),
        )

    async def count(self, user_id: str) -> int:
        sql = f"SELECT COUNT(*) FROM cards WHERE user_id = $1 AND {_LISTED}"
        return await self.database.number(sql, user_id)

    async def count_unseen(self, user_id: str, now: Instant) -> int:
        sql = f"SELECT COUNT(*) FROM cards WHERE {_READY} AND reviewed_at IS NULL"
        return await self.database.number(sql, user_id, now)

    async def counts_by_due_time(self, user_id: str, until: Instant) -> list[tuple[Instant, int]]:
        """Of the cards that have been seen."""
        rows = await self.database.fetch(
            """SELECT due_at, buried_until, COUNT(*) AS total FROM cards
               WHERE user_id = $1 AND state = 'active' AND reviewed_at IS NOT NULL AND due_at < $2
               GROUP BY due_at, buried_until""",
            user_id,
            until,
        )
        return [(max(row["due_at"], row["buried_until"]), row["total"]) for row in rows]

    async def graded_since(self, user_id: str, since: Instant) -> Sequence[Row]:
        return await self.database.fetch(
            """SELECT recall, was_new, COUNT(*) AS total FROM card_tries
               WHERE user_id = $1 AND tried_at >= $2 AND recall IS NOT NULL GROUP BY recall, was_new""",
            user_id,
            since,
        )

    async def days_with_a_try(self, user_id: str) -> set[int]:
        return set(
            await self.database.column("SELECT DISTINCT day FROM card_tries WHERE user_id = $1", user_id)
        )

    async def tries(self, user_id: str, request: shapes.DrillLogRequest) -> Sequence[Row]:
        return await self.database.fetch(
            """SELECT card_tries.*, fen FROM card_tries JOIN cards ON cards.id = card_id
               WHERE card_tries.user_id = $1 AND (tried_at, card_tries.id) < ($2, $3)
               ORDER BY tried_at DESC, card_tries.id DESC LIMIT $4""",
            user_id,
            *cursors.bookmark(request.cursor),
            request.limit + 1,
        )

    async def _cards(self, condition: str, *values: object) -> list[Card]:
        rows = await self.database.fetch(f"SELECT * FROM cards WHERE {condition}", *values)
        return [_card(row) for row in rows]


def _card(row: Row) -> Card:
    return Card(
        id=row["id"],
        user_id=row["user_id"],
        position_key=row["position_key"],
        kind=row["kind"],
        task=replace(task_in(row), heading=say("Drills")),
        created_at=row["created_at"],
        schedule=Schedule(row["due_at"], row["reviewed_at"], row["stability"], row["difficulty"]),
        last_move=row["last_move"],
        game_id=row["game_id"],
        ply=row["ply"],
        played=row["played"],
        keeping=row["state"],
        buried_until=row["buried_until"],
    )
