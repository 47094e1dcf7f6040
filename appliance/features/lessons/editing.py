"""Operations on one chapter."""

import asyncio
from typing import Any

import chess

from appliance.features.lessons import shapes, store
from appliance.features.lessons.chapters import chapter_of
from appliance.features.lessons.limits import require_room
from appliance.features.lessons.names import named
from appliance.features.lessons.reading import POSITION
from appliance.features.lessons.service import NO_CHAPTER, Lessons
from appliance.features.lessons.shapes import Chapter, Lesson
from appliance.features.lessons.tree import Tree
from appliance.foundation.core.access import Access, Caller, Scope
from appliance.foundation.core.errors import InvalidFen, InvalidMove, NotFound, VersionConflict
from appliance.foundation.core.operations import Operations
from appliance.foundation.storage import done_earlier, receipt_for, update
from appliance.rules.diagrams import read_diagram
from appliance.rules.moves import IllegalMove
from appliance.rules.positions import ImpossiblePosition
from appliance.words import say, to_stored, untranslated

_CHAPTERS = "/lessons/{lessonId}/chapters"
_CHAPTER = f"{_CHAPTERS}/{{chapterId}}"

operations = Operations[Lessons]()


@operations.add("lessons.addChapter", f"POST {_CHAPTERS}", Access.COACH, Scope.STUDY_WRITE, status=201)
async def add(lessons: Lessons, caller: Caller, request: shapes.NewChapterRequest) -> Lesson:
    """Add a last chapter with no moves, from the usual start or any diagram."""
    if not done_earlier():
        number = len(await lessons.store.outline(request.lesson_id)) + 1
        name = named(request.name) if request.name.strip() else POSITION(number=number)
        tree = _tree_from(request.fen or chess.STARTING_FEN, chess960=False)
        await lessons.append(caller, request.lesson_id, [chapter_of(tree, name)])
    return await lessons.seen_by(caller, request.lesson_id)


@operations.add("lessons.copyChapter", f"POST {_CHAPTER}/copies", Access.COACH, Scope.STUDY_WRITE, status=201)
async def copy(lessons: Lessons, caller: Caller, request: shapes.CopyChapterRequest) -> Lesson:
    """Copy a chapter to the end of a lesson of the caller's, and give that lesson."""
    if not done_earlier():
        chapter = await lessons.chapter(caller, request.lesson_id, request.chapter_id)
        await lessons.append(caller, request.into, [chapter])
    return await lessons.seen_by(caller, request.into)


@operations.add("lessons.changeChapter", f"PUT {_CHAPTER}", Access.COACH, Scope.STUDY_WRITE)
async def change(lessons: Lessons, caller: Caller, request: shapes.ChangeChapterRequest) -> Lesson:
    """Rename a chapter, or choose the side to view it from."""
    async with lessons.changing(caller, request.lesson_id):
        chapter = await _stored(lessons, request.lesson_id, request.chapter_id)
        name = chapter.name if request.name is None else named(request.name)
        columns = {"name": to_stored(name), "orientation": request.orientation or chapter.orientation}
        await lessons.writer.commit([update("lesson_chapters", chapter.chapter_id, columns)])
    return await lessons.seen_by(caller, request.lesson_id)


@operations.add(
    "lessons.saveChapter",
    f"PUT {_CHAPTER}/moves",
    Access.COACH,
    Scope.STUDY_WRITE,
    max_body_bytes=shapes.MOST_FILE_BYTES,
)
async def save(lessons: Lessons, caller: Caller, request: shapes.SaveChapterRequest) -> Chapter:
    """Replace a chapter's start, moves and notes."""
    async with lessons.changing(caller, request.lesson_id):
        old = await _stored(lessons, request.lesson_id, request.chapter_id)
        if done_earlier():
            return old
        if old.version != request.if_match:
            raise VersionConflict(old)
        columns = await asyncio.to_thread(_rewritten, old, request)
        others = [
            row for row in await lessons.store.outline(request.lesson_id) if row["id"] != old.chapter_id
        ]
        require_room([columns["size"], *(row["size"] for row in others)])
        await lessons.disk.require_for_edit(columns["size"])
        saving = update("lesson_chapters", old.chapter_id, columns | {"version": old.version + 1})
        await lessons.writer.commit([saving, *receipt_for(old.chapter_id)])
        return await _stored(lessons, request.lesson_id, request.chapter_id)


@operations.add("lessons.removeChapter", f"DELETE {_CHAPTER}", Access.COACH, Scope.STUDY_WRITE)
async def remove(lessons: Lessons, caller: Caller, request: shapes.ChapterRequest) -> Lesson:
    """Delete a chapter."""
    async with lessons.changing(caller, request.lesson_id):
        await lessons.writer.commit([store.remove_chapter(request.lesson_id, request.chapter_id)])
    return await lessons.seen_by(caller, request.lesson_id)


async def _stored(lessons: Lessons, lesson_id: str, chapter_id: str) -> Chapter:
    if chapter := await lessons.store.chapter(lesson_id, chapter_id):
        return chapter
    raise NotFound(NO_CHAPTER)


def _tree_from(fen: str, *, chess960: bool) -> Tree:
    try:
        return Tree(read_diagram(fen, chess960=chess960))
    except ImpossiblePosition as error:
        raise InvalidFen(error.message) from None


def _rewritten(old: Chapter, request: shapes.SaveChapterRequest) -> dict[str, Any]:
    """A ready lesson's comment that is left as it was is still translated for each reader."""
    wordings = {node.comment.id: node.comment for node in old.nodes if node.comment and node.comment.id}
    chess960 = request.variant == "chess960"
    tree = _tree_from(request.fen, chess960=chess960)
    for place, node in enumerate(request.nodes):
        try:
            if place:
                tree.add_unchecked(node.parent, node.uci)
        except IllegalMove as error:
            raise InvalidMove(say("Invalid move: {reason}.", reason=error.message)) from None
        own_words = untranslated(node.comment.strip()) if node.comment.strip() else None
        tree.annotate(place, wordings.get(node.wording or "", own_words), node.nags, node.marks)
    return store.moves_of(tree.nodes, chess960=chess960)
