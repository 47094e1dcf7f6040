"""The tables of lessons, and a coach's own in their archive."""

from collections.abc import Sequence
from typing import Annotated, Any

from msgspec import Meta

from appliance.features.lessons.limits import require_room
from appliance.features.lessons.shapes import MOST_CHAPTER_PLIES, MOST_LESSONS
from appliance.features.lessons.store import LessonStore, moves_of
from appliance.features.lessons.stored import nodes_from_stored
from appliance.features.lessons.tree import Tree
from appliance.foundation.helper import Helper
from appliance.foundation.storage import Database, Statement, Writer, insert
from appliance.foundation.storage.belongings import (
    Arrival,
    Id,
    Item,
    Moment,
    TableSection,
    Text,
    Unfit,
    fields_of,
    insert_under,
)
from appliance.foundation.storage.row_security import READER, own
from appliance.rules.diagrams import read_diagram
from appliance.rules.moves import IllegalMove
from appliance.rules.positions import ImpossiblePosition
from appliance.rules.sides import Side
from appliance.words import from_stored


class LessonItem(Item):
    """Sharing is with one club's coaches, so it does not travel."""

    id: Id
    name: Text
    about: Annotated[str, Meta(max_length=30_000)] | None
    created_at: Moment


class OwnLessons(TableSection[LessonItem]):
    name, shape, owned, most = "lessons", LessonItem, "owner_id = $1", MOST_LESSONS

    def adding(self, arrival: Arrival, item: LessonItem) -> Statement:
        _check_words(item.name)
        if item.about:
            _check_words(item.about)
        return insert("lessons", fields_of(item, id=arrival.new_id(item.id), owner_id=arrival.user_id))


class ChapterItem(Item):
    id: Id
    lesson_id: Id
    place: Annotated[int, Meta(ge=0, le=1_000_000)]
    name: Text
    orientation: Side
    chess960: bool
    nodes: str


class OwnChapters(TableSection[ChapterItem]):
    name, shape, owned = "lesson_chapters", ChapterItem, "owner_id = $1"

    def __init__(self, database: Database, writer: Writer, store: LessonStore, helper: Helper) -> None:
        super().__init__(database, writer)
        self._store = store
        self._helper = helper

    async def take(self, arrival: Arrival, items: Sequence[ChapterItem]) -> None:
        await self._recognise(arrival, [item.id for item in items])
        replayed = await self._helper.run(sum(len(item.nodes) for item in items), _replayed, items)
        sizes: dict[str, dict[str, int]] = {}
        statements = []
        for item, moves in zip(items, replayed, strict=True):
            chapter_id, lesson_id = arrival.new_id(item.id), arrival.new_id(item.lesson_id)
            if lesson_id not in sizes:
                sizes[lesson_id] = {row["id"]: row["size"] for row in await self._store.outline(lesson_id)}
            sizes[lesson_id].setdefault(chapter_id, moves["size"])
            require_room(list(sizes[lesson_id].values()))
            _check_words(item.name)
            columns = fields_of(item, id=chapter_id, lesson_id=lesson_id, owner_id=arrival.user_id) | moves
            lesson = {"id": lesson_id, "owner_id": arrival.user_id}
            statements.append(insert_under("lessons", lesson, self.name, columns))
        await self._writer.commit(statements)


def _check_words(stored: str) -> None:
    try:
        from_stored(stored)
    except ValueError:
        raise Unfit("a lesson's words cannot be read") from None


def _replayed(items: Sequence[ChapterItem]) -> list[dict[str, Any]]:
    try:
        return [moves_of(_tree_in(item).nodes, chess960=item.chess960) for item in items]
    except (ValueError, IndexError, IllegalMove, ImpossiblePosition):
        raise Unfit("a chapter's moves or notes cannot be read") from None


def _tree_in(item: ChapterItem) -> Tree:
    nodes = nodes_from_stored(item.nodes)
    if len(nodes) > MOST_CHAPTER_PLIES + 1:
        raise Unfit("a chapter is too long")
    tree = Tree(read_diagram(nodes[0].fen, chess960=item.chess960))
    for place, node in enumerate(nodes):
        if place:
            tree.add_unchecked(node.parent, node.uci)
        tree.annotate(place, node.comment, node.nags, node.marks)
    return tree


_IS_COACH = f"EXISTS (SELECT 1 FROM users WHERE id = {READER} AND role IN ('coach', 'admin'))"

TABLES = {
    "lessons": f"{own('owner_id')} OR (is_shared AND {_IS_COACH})",
    "lesson_chapters": "lesson_id IN (SELECT id FROM lessons)",
}
ARCHIVE = (OwnLessons, OwnChapters)
