"""Keeps a card for each main move that a repertoire leads to."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import msgspec

from appliance.features.training.drills import store
from appliance.features.training.drills.card import Card
from appliance.features.training.drills.schedule import Schedule
from appliance.features.training.drills.store import CardStore
from appliance.features.training.repertoire.book import Book, Entry
from appliance.features.training.repertoire.store import Owner, RepertoireStore
from appliance.features.training.tasks.solution import Solution
from appliance.features.training.tasks.task import Task
from appliance.foundation.core.slices import slices
from appliance.foundation.core.time_source import Instant, TimeSource
from appliance.foundation.storage import Locks, Row, Statement, Writer


@dataclass
class BookCards:
    repertoires: RepertoireStore
    cards: CardStore
    writer: Writer
    locks: Locks
    time: TimeSource

    async def match(self, owner: Owner) -> None:
        book = await self.repertoires.book(owner)
        async with self.locks.of("cards", owner.user_id):
            cards = await self.cards.outline(owner.user_id)
            for statements in slices(_differences(owner, book, cards, self.time.now())):
                await self.writer.commit(statements)


def _differences(owner: Owner, book: Book, cards: Sequence[Row], now: Instant) -> Iterator[Statement]:
    wanted = {entry.position_key: entry for entry in book if entry.standing == "main"}
    for card in cards:
        entry = wanted.pop(card["position_key"], None)
        is_this_books = card["kind"] == "repertoire" and card["fen"].split()[1] == owner.color
        if not is_this_books or card["state"] == "removed":
            continue
        if entry and msgspec.json.decode(card["solution"], type=Solution).line[0] != entry.uci:
            yield store.overwrite(card["id"], _card(owner, book, entry, now))
        elif (entry is None) != (card["state"] == "dormant"):
            yield store.set_keeping(card["id"], "active" if entry else "dormant")
    for entry in wanted.values():
        yield store.add(_card(owner, book, entry, now))


def _card(owner: Owner, book: Book, entry: Entry, now: Instant) -> Card:
    line = book.line_to(entry.position_key)
    return Card(
        user_id=owner.user_id,
        position_key=entry.position_key,
        kind="repertoire",
        task=Task(entry.fen, Solution((entry.uci,), is_exact=True)),
        created_at=now,
        schedule=Schedule(now),
        last_move=line[-1].uci if line else None,
        ply=len(line),
    )
