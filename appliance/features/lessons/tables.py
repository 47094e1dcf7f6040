"""The tables of lessons, and a coach's own in their archive."""

from appliance.features.lessons.chapters import chapter_of
from appliance.features.lessons.shapes import MOST_CHAPTER_PLIES, MOST_CHAPTERS, MOST_LESSONS
from appliance.features.lessons.store import columns_of
from appliance.features.lessons.stored import nodes_from_stored
from appliance.features.lessons.tree import Tree
from appliance.foundation.storage import Statement, insert
from appliance.foundation.storage.belongings import (
    Arrival,
    Count,
    Id,
    Item,
    Moment,
    TableSection,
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
    name: str
    about: str | None
    created_at: Moment


class OwnLessons(TableSection[LessonItem]):
    name, shape, owned, most = "lessons", LessonItem, "owner_id = $1", MOST_LESSONS

    def adding(self, arrival: Arrival, item: LessonItem) -> Statement:
        try:
            from_stored(item.name)
            if item.about:
                from_stored(item.about)
        except ValueError:
            raise Unfit("a lesson's words cannot be read") from None
        return insert("lessons", fields_of(item, id=arrival.new_id(item.id), owner_id=arrival.user_id))


class ChapterItem(Item):
    id: Id
    lesson_id: Id
    place: Count
    name: str
    orientation: Side
    chess960: bool
    nodes: str


class OwnChapters(TableSection[ChapterItem]):
    name, shape, owned = "lesson_chapters", ChapterItem, "owner_id = $1"
    most = MOST_LESSONS * MOST_CHAPTERS

    def adding(self, arrival: Arrival, item: ChapterItem) -> Statement:
        lesson_id, owner_id = arrival.new_id(item.lesson_id), arrival.user_id
        keys = {"id": arrival.new_id(item.id), "lesson_id": lesson_id, "owner_id": owner_id}
        columns = keys | {"place": item.place} | _replayed(item)
        return insert_under("lessons", {"id": lesson_id, "owner_id": owner_id}, self.name, columns)


def _replayed(item: ChapterItem) -> dict[str, object]:
    try:
        nodes = nodes_from_stored(item.nodes)
        if len(nodes) > MOST_CHAPTER_PLIES + 1:
            raise ValueError
        tree = Tree(read_diagram(nodes[0].fen, chess960=item.chess960))
        for place, node in enumerate(nodes):
            if place:
                tree.add_unchecked(node.parent, node.uci)
            tree.annotate(place, node.comment, node.nags, node.marks)
        return columns_of(chapter_of(tree, from_stored(item.name), item.orientation))
    except (ValueError, IndexError, IllegalMove, ImpossiblePosition):
        raise Unfit("a chapter's moves or words cannot be read") from None


_IS_COACH = f"EXISTS (SELECT 1 FROM users WHERE id = {READER} AND role IN ('coach', 'admin'))"

TABLES = {
    "lessons": f"{own('owner_id')} OR (is_shared AND {_IS_COACH})",
    "lesson_chapters": "lesson_id IN (SELECT id FROM lessons)",
}
ARCHIVE = (OwnLessons, OwnChapters)
