"""Operations on whole lessons."""

from appliance.features.lessons import shapes, store
from appliance.features.lessons.names import named
from appliance.features.lessons.service import Lessons
from appliance.features.lessons.shapes import Lesson
from appliance.foundation.core.access import Access, Caller, Scope
from appliance.foundation.core.operations import Operations
from appliance.foundation.core.wire import Nothing
from appliance.foundation.storage import done_earlier, update
from appliance.words import Wording, to_stored, untranslated

COPY = Wording("lessons.copy", "{name} (copy)")

operations = Operations[Lessons]()


@operations.add("lessons.list", "GET /lessons", Access.COACH, Scope.STUDY_READ)
async def list_all(lessons: Lessons, caller: Caller, request: Nothing) -> shapes.LessonList:
    """The caller's lessons and those that other coaches share, the newest first. Then the ready ones."""
    return shapes.LessonList(await lessons.summaries(caller))


@operations.add("lessons.get", "GET /lessons/{lessonId}", Access.COACH, Scope.STUDY_READ)
async def get(lessons: Lessons, caller: Caller, request: shapes.LessonRequest) -> Lesson:
    """A lesson with all its chapters."""
    return await lessons.seen_by(caller, request.lesson_id)


@operations.add("lessons.create", "POST /lessons", Access.COACH, Scope.STUDY_WRITE, status=201)
async def create(lessons: Lessons, caller: Caller, request: shapes.NewLessonRequest) -> Lesson:
    """Make a private lesson with no chapters."""
    lesson_id = done_earlier() or await lessons.create(caller, named(request.name))
    return await lessons.seen_by(caller, lesson_id)


@operations.add(
    "lessons.copy", "POST /lessons/{lessonId}/copies", Access.COACH, Scope.STUDY_WRITE, status=201
)
async def copy(lessons: Lessons, caller: Caller, request: shapes.CopyLessonRequest) -> Lesson:
    """Make a private copy of any lesson that the caller may see."""
    if (lesson_id := done_earlier()) is None:
        original = await lessons.seen_by(caller, request.lesson_id)
        name = original.name if original.name.id == COPY.id else COPY(name=original.name)
        lesson_id = await lessons.create(caller, name, original.chapters, original.about)
    return await lessons.seen_by(caller, lesson_id)


@operations.add("lessons.change", "PUT /lessons/{lessonId}", Access.COACH, Scope.STUDY_WRITE)
async def change(lessons: Lessons, caller: Caller, request: shapes.ChangeLessonRequest) -> Lesson:
    """Rename a lesson, write its lines for the teacher, or share it with every coach of the club."""
    columns: dict[str, object] = {}
    if request.name is not None:
        columns["name"] = to_stored(named(request.name))
    if request.about is not None:
        about = request.about.strip()
        columns["about"] = to_stored(untranslated(about)) if about else None
    if request.is_shared is not None:
        columns["is_shared"] = request.is_shared
    async with lessons.changing(caller, request.lesson_id):
        if columns:
            await lessons.writer.commit([update("lessons", request.lesson_id, columns)])
    return await lessons.seen_by(caller, request.lesson_id)


@operations.add("lessons.delete", "DELETE /lessons/{lessonId}", Access.COACH, Scope.STUDY_WRITE)
async def delete(lessons: Lessons, caller: Caller, request: shapes.LessonRequest) -> None:
    """Delete a lesson. Copies of it stay."""
    async with lessons.changing(caller, request.lesson_id):
        await lessons.writer.commit([store.remove_lesson(request.lesson_id)])


@operations.add("lessons.reorder", "PUT /lessons/{lessonId}/order", Access.COACH, Scope.STUDY_WRITE)
async def reorder(lessons: Lessons, caller: Caller, request: shapes.OrderChaptersRequest) -> Lesson:
    """Put a lesson's chapters in this order."""
    wanted = {str(chapter_id): place for place, chapter_id in enumerate(request.chapter_ids)}
    async with lessons.changing(caller, request.lesson_id):
        ids = [row["id"] for row in await lessons.store.outline(request.lesson_id)]
        ids.sort(key=lambda chapter_id: wanted.get(chapter_id, len(request.chapter_ids)))
        await lessons.writer.commit(
            [update("lesson_chapters", chapter_id, {"place": place}) for place, chapter_id in enumerate(ids)]
        )
    return await lessons.seen_by(caller, request.lesson_id)
