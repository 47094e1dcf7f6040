"""Operations by which a coach sets homework and pupils do it."""

import uuid

from appliance.features.training.homework import shapes, store
from appliance.features.training.homework.pgn import MOST_BYTES, MOST_TASKS, TOO_MANY
from appliance.features.training.homework.service import Assignments
from appliance.features.training.homework.store import Homework
from appliance.foundation.core.access import Access, Caller, Scope, Tokens
from appliance.foundation.core.errors import AlreadyExists, InvalidField, TooLarge
from appliance.foundation.core.operations import Operations
from appliance.foundation.core.wire import Nothing, Upload
from appliance.rules.position_key import position_key
from appliance.words import say

MOST_HOMEWORK = 500

operations = Operations[Assignments]()

_HOMEWORK = "/homework/{homeworkId}"
_TASK = _HOMEWORK + "/tasks/{taskId}"


@operations.add("homework.list", "GET /homework", Access.ACCOUNT, Scope.STUDY_READ)
async def index(assignments: Assignments, caller: Caller, request: Nothing) -> shapes.HomeworkIndex:
    """The homework of the classes that the caller coaches or is in, newest first."""
    return shapes.HomeworkIndex(await assignments.index(caller))


# No token opens what a coach sees, as that holds pupils' real names.
@operations.add("homework.get", f"GET {_HOMEWORK}", Access.ACCOUNT, Tokens.NONE)
async def details(
    assignments: Assignments, caller: Caller, request: shapes.HomeworkRequest
) -> shapes.HomeworkDetails:
    """Its positions. The coach also gets the answers, and who solved what."""
    return await assignments.details(caller, request.homework_id)


@operations.add("homework.create", "POST /homework", Access.COACH, Tokens.NONE, status=201)
async def create(
    assignments: Assignments, caller: Caller, request: shapes.CreateHomeworkRequest
) -> shapes.HomeworkDetails:
    """Start a piece of homework for a class, with no positions yet."""
    group = await assignments.register.coached_by(caller, request.class_id)
    title = " ".join(request.title.split())
    if not title:
        raise InvalidField("title", say("The title must not be empty."))
    if len(await assignments.store.of_class(group.id)) >= MOST_HOMEWORK:
        raise TooLarge(
            say(
                "A class can have {most, number} pieces of homework. Delete old ones first.",
                most=MOST_HOMEWORK,
            )
        )
    homework = Homework(str(uuid.uuid4()), group.id, title, assignments.time.now())
    await assignments.writer.commit([store.create(homework)])
    return await assignments.details(caller, homework.id)


@operations.add("homework.delete", f"DELETE {_HOMEWORK}", Access.COACH, Tokens.NONE)
async def delete(assignments: Assignments, caller: Caller, request: shapes.HomeworkRequest) -> None:
    """Delete homework, with its results."""
    homework = await assignments.coached_by(caller, request.homework_id)
    await assignments.writer.commit([store.delete(homework.id)])


@operations.add("homework.addTask", f"POST {_HOMEWORK}/tasks", Access.COACH, Tokens.NONE, status=201)
async def add_task(
    assignments: Assignments, caller: Caller, request: shapes.AddTaskRequest
) -> shapes.HomeworkDetails:
    """Add a position. Where `move` is given, only that is right, or a mate that is as quick."""
    homework = await assignments.coached_by(caller, request.homework_id)
    is_prescribed = bool(request.move) and not request.any_good_move
    task = await assignments.adviser.set_task(caller, request, is_prescribed=is_prescribed)
    async with assignments.locks.of("homework", homework.id):
        present = (await assignments.store.tasks(homework.id)).values()
        if len(present) >= MOST_TASKS:
            raise TooLarge(TOO_MANY)
        if position_key(task.board()) in {position_key(other.board()) for other in present}:
            raise AlreadyExists(say("This homework already has that position."))
        addition = store.add_task(homework.id, str(uuid.uuid4()), task, assignments.time.now())
        await assignments.writer.commit([addition])
    return await assignments.details(caller, homework.id)


@operations.add(
    "homework.addPgn", f"POST {_HOMEWORK}/pgn", Access.COACH, Tokens.NONE, max_body_bytes=MOST_BYTES
)
async def add_pgn(
    assignments: Assignments, caller: Caller, request: shapes.HomeworkRequest, upload: Upload
) -> shapes.HomeworkDetails:
    """Add each game of a PGN file as a task, whose answer is its main line. Any that it has are skipped."""
    homework = await assignments.coached_by(caller, request.homework_id)
    await assignments.add_file(caller, homework, upload)
    return await assignments.details(caller, homework.id)


@operations.add("homework.removeTask", f"DELETE {_TASK}", Access.COACH, Tokens.NONE)
async def remove_task(assignments: Assignments, caller: Caller, request: shapes.HomeworkTaskRequest) -> None:
    """Take a position out, with its results."""
    await assignments.coached_by(caller, request.homework_id)
    await assignments.task(caller, request)
    await assignments.writer.commit([store.remove_task(str(request.task_id))])


@operations.add("homework.answer", f"POST {_TASK}/answer", Access.ACCOUNT, Scope.STUDY_WRITE)
async def answer(
    assignments: Assignments, caller: Caller, request: shapes.HomeworkAnswerRequest
) -> shapes.HomeworkMarking:
    """Play a move in a position, and have it marked. In a line, `more` comes with the opponent's reply."""
    task = await assignments.task(caller, request)
    marking = await assignments.examiner.mark(caller, task, request.move, request.moves)
    return await assignments.record(caller, request, marking)


@operations.add("homework.hint", f"POST {_TASK}/hint", Access.ACCOUNT, Scope.STUDY_WRITE)
async def hint(
    assignments: Assignments, caller: Caller, request: shapes.HomeworkHelpRequest
) -> shapes.HomeworkMarking:
    """Which piece to move. The coach sees that a hint was taken."""
    task = await assignments.task(caller, request)
    marking = await assignments.examiner.hint(caller, task, request.moves)
    return await assignments.record(caller, request, marking)


@operations.add("homework.reveal", f"POST {_TASK}/reveal", Access.ACCOUNT, Scope.STUDY_WRITE)
async def reveal(
    assignments: Assignments, caller: Caller, request: shapes.HomeworkHelpRequest
) -> shapes.HomeworkMarking:
    """Give up, and see the answer. The position then stays unsolved."""
    task = await assignments.task(caller, request)
    marking = await assignments.examiner.reveal(caller, task, request.moves)
    return await assignments.record(caller, request, marking)
