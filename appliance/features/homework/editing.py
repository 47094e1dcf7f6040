"""Making, changing, copying and deleting homework, and arranging its tasks."""

from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta

from appliance.features.classes import Register
from appliance.features.homework import shapes, store
from appliance.features.homework.entries import Entry, new_id
from appliance.features.homework.reports import Reports
from appliance.features.homework.service import Assignments, entry_among
from appliance.features.homework.store import Homework, HomeworkStore
from appliance.foundation.core.access import Access, Caller, Tokens
from appliance.foundation.core.errors import Conflict, InvalidField, InvalidRequest, NotFound, TooLarge
from appliance.foundation.core.operations import Operations
from appliance.foundation.core.time_source import Instant, TimeSource
from appliance.foundation.storage import Locks, Writer, done_earlier, receipt_for
from appliance.words import say

MOST_HOMEWORK = 500
FIRST_YEAR, LAST_YEAR = 2000, 2200
NOT_THE_COACHS = say("Only a position that a coach has set can be changed.")


@dataclass
class Editor:
    assignments: Assignments
    store: HomeworkStore
    reports: Reports
    register: Register
    writer: Writer
    locks: Locks
    time: TimeSource

    async def create(self, homework: Homework, entries: list[Entry]) -> None:
        async with self.locks.of("homework of a class", homework.class_id):
            if len(await self.store.of_class(homework.class_id)) >= MOST_HOMEWORK:
                raise TooLarge(
                    say(
                        "A class can have {most, number} pieces of homework. Delete old ones first.",
                        most=MOST_HOMEWORK,
                    )
                )
            tasks = [store.add_task(homework.id, entry, homework.created_at) for entry in entries]
            await self.writer.commit([store.create(homework), *tasks, *receipt_for(homework.id)])


def _title(typed: str) -> str:
    if title := " ".join(typed.split()):
        return title
    raise InvalidField("title", say("The title must not be empty."))


def _due_at(due: datetime | None) -> Instant | None:
    if due is None:
        return None
    if not FIRST_YEAR <= due.year <= LAST_YEAR:
        raise InvalidField(
            "dueAt", say("Choose a year from {first} to {last}.", first=FIRST_YEAR, last=LAST_YEAR)
        )
    return (due - datetime.fromtimestamp(0, UTC)) // timedelta(microseconds=1)


operations = Operations[Editor]()

_HOMEWORK = "/homework/{homeworkId}"
_TASK = _HOMEWORK + "/tasks/{taskId}"


@operations.add("homework.create", "POST /homework", Access.COACH, Tokens.NONE, status=201)
async def create(
    editor: Editor, caller: Caller, request: shapes.CreateHomeworkRequest
) -> shapes.HomeworkDetails:
    """Start a piece of homework for a class, with no positions yet."""
    if (homework_id := done_earlier()) is None:
        group, homework_id = await editor.register.coached_by(caller, request.class_id), new_id()
        title, due_at = _title(request.title), _due_at(request.due_at)
        await editor.create(
            Homework(homework_id, group.id, title, editor.time.now(), request.is_draft, due_at), []
        )
    return await editor.reports.details(caller, homework_id)


@operations.add("homework.copy", f"POST {_HOMEWORK}/copies", Access.COACH, Tokens.NONE, status=201)
async def copy(editor: Editor, caller: Caller, request: shapes.CopyHomeworkRequest) -> shapes.HomeworkDetails:
    """Make a draft with the same tasks, for this class or another. It has no results and no due date."""
    if (copy_id := done_earlier()) is None:
        original = (await editor.assignments.coached_by(caller, request.homework_id)).homework
        group, copy_id = await editor.register.coached_by(caller, request.class_id), new_id()
        entries = [replace(entry, id=new_id()) for entry in await editor.store.tasks(original.id)]
        await editor.create(
            Homework(copy_id, group.id, original.title, editor.time.now(), is_draft=True), entries
        )
    return await editor.reports.details(caller, copy_id)


@operations.add("homework.edit", f"PUT {_HOMEWORK}", Access.COACH, Tokens.NONE)
async def edit(editor: Editor, caller: Caller, request: shapes.EditHomeworkRequest) -> None:
    """Set the title and the due date. Results stay, and are late or not by the new date."""
    async with editor.assignments.lock(request.homework_id):
        homework = (await editor.assignments.coached_by(caller, request.homework_id)).homework
        edited = replace(homework, title=_title(request.title), due_at=_due_at(request.due_at))
        await editor.writer.commit([store.save(edited)])


@operations.add("homework.setDraft", f"PUT {_HOMEWORK}/draft", Access.COACH, Tokens.NONE)
async def set_draft(editor: Editor, caller: Caller, request: shapes.HomeworkDraftRequest) -> None:
    """Give a draft to its class, or make homework a draft again. Results stay."""
    async with editor.assignments.lock(request.homework_id):
        homework = (await editor.assignments.coached_by(caller, request.homework_id)).homework
        await editor.writer.commit([store.save(replace(homework, is_draft=request.is_draft))])


@operations.add("homework.delete", f"DELETE {_HOMEWORK}", Access.COACH, Tokens.NONE)
async def delete(editor: Editor, caller: Caller, request: shapes.HomeworkRequest) -> None:
    """Delete homework, with its results."""
    homework = (await editor.assignments.coached_by(caller, request.homework_id)).homework
    await editor.writer.commit([store.delete(homework.id)])


@operations.add("homework.reorder", f"PUT {_HOMEWORK}/order", Access.COACH, Tokens.NONE)
async def reorder(editor: Editor, caller: Caller, request: shapes.ReorderHomeworkRequest) -> None:
    """Put the tasks in this order. Results go with their tasks."""
    homework = (await editor.assignments.coached_by(caller, request.homework_id)).homework
    task_ids = [str(task_id) for task_id in request.task_ids]
    async with editor.assignments.lock(homework.id):
        if sorted(task_ids) != sorted(entry.id for entry in await editor.store.tasks(homework.id)):
            raise Conflict(say("The homework has changed meanwhile. Look again, and then try once more."))
        await editor.writer.commit(
            [store.move_task(task_id, place) for place, task_id in enumerate(task_ids)]
        )


@operations.add("homework.rewordTask", f"PUT {_TASK}/note", Access.COACH, Tokens.NONE)
async def reword_task(editor: Editor, caller: Caller, request: shapes.RewordTaskRequest) -> None:
    """Change a position's question. Its results stay."""
    homework = (await editor.assignments.coached_by(caller, request.homework_id)).homework
    entry = entry_among(await editor.store.tasks(homework.id), request.task_id)
    if entry.kind != "position":
        raise InvalidRequest(NOT_THE_COACHS)
    await editor.writer.commit([store.reword_task(entry.id, " ".join(request.note.split()) or None)])


@operations.add("homework.removeTask", f"DELETE {_TASK}", Access.COACH, Tokens.NONE)
async def remove_task(editor: Editor, caller: Caller, request: shapes.HomeworkTaskRequest) -> None:
    """Take a task out, with its results."""
    homework = (await editor.assignments.coached_by(caller, request.homework_id)).homework
    entry = entry_among(await editor.store.tasks(homework.id), request.task_id)
    await editor.writer.commit([store.remove_task(entry.id)])


@operations.add("homework.removeSet", f"DELETE {_HOMEWORK}/sets/{{setId}}", Access.COACH, Tokens.NONE)
async def remove_set(editor: Editor, caller: Caller, request: shapes.HomeworkSetRequest) -> None:
    """Take out a stage, or puzzles that were added together, with their results."""
    homework = (await editor.assignments.coached_by(caller, request.homework_id)).homework
    entries = [one for one in await editor.store.tasks(homework.id) if one.set_id == str(request.set_id)]
    if not entries:
        raise NotFound(say("That position is no longer in this homework."))
    await editor.writer.commit([store.remove_task(entry.id) for entry in entries])
