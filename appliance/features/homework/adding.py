"""Adding tasks to homework."""

import asyncio
import tempfile
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from appliance.features.course import ENDGAMES, STAGES
from appliance.features.homework import shapes, store
from appliance.features.homework.chapters import tasks_in
from appliance.features.homework.dealing import Dealer
from appliance.features.homework.editing import NOT_THE_COACHS
from appliance.features.homework.entries import Entry, new_id
from appliance.features.homework.pgn import MOST_BYTES, TOO_MANY, read_tasks
from appliance.features.homework.reports import Reports
from appliance.features.homework.service import Assignments, entry_among
from appliance.features.homework.store import HomeworkStore
from appliance.features.lessons import Lessons
from appliance.features.play import FairPlay
from appliance.features.puzzles import ANY_THEME
from appliance.features.review import Analyst
from appliance.features.training import Adviser, Solution, Task
from appliance.foundation.core.access import Access, Caller, Tokens
from appliance.foundation.core.errors import AlreadyExists, InvalidField, InvalidRequest, TooLarge
from appliance.foundation.core.operations import Operations
from appliance.foundation.core.text_files import spool
from appliance.foundation.core.time_source import TimeSource
from appliance.foundation.core.wire import Upload
from appliance.foundation.host.workers import Workers
from appliance.foundation.storage import DiskSpace, Writer, done_earlier, receipt_for
from appliance.rules.king_and_pawn import is_king_and_pawn
from appliance.rules.position_key import position_key
from appliance.words import say


@dataclass
class Adding:
    assignments: Assignments
    store: HomeworkStore
    reports: Reports
    dealer: Dealer
    lessons: Lessons
    adviser: Adviser
    analyst: Analyst
    fair_play: FairPlay
    workers: Workers
    disk: DiskSpace
    writer: Writer
    time: TimeSource

    async def position(self, caller: Caller, request: shapes.AddTaskRequest) -> Entry:
        is_prescribed = bool(request.move) and not request.any_good_move
        return Entry(await self.adviser.set_task(caller, request, is_prescribed=is_prescribed))

    async def add_lines(self, caller: Caller, homework_id: str, tasks: list[Task[Solution]]) -> None:
        for task in tasks:
            self.fair_play.require_allowed(caller, task.board())  # Its prompt may tell of a forced mate.
        await self.add_those_it_lacks(homework_id, [Entry(task) for task in tasks])

    async def add_those_it_lacks(self, homework_id: str, entries: Sequence[Entry]) -> None:
        async with self.assignments.lock(homework_id):
            present = await self.store.tasks(homework_id)
            known = {_identity(entry) for entry in present}
            new = {_identity(entry): entry for entry in entries if _identity(entry) not in known}
            await self.append(homework_id, present, list(new.values()))

    async def append(self, homework_id: str, present: list[Entry], new: list[Entry]) -> None:
        """Only under the homework's lock."""
        if len(present) + len(new) > shapes.MOST_TASKS:
            raise TooLarge(TOO_MANY)
        placed = enumerate(new, present[-1].place + 1 if present else 0)
        now = self.time.now()
        additions = [store.add_task(homework_id, replace(entry, place=place), now) for place, entry in placed]
        await self.writer.commit([*additions, *receipt_for(homework_id)])


def _identity(entry: Entry) -> Hashable:
    if entry.kind == "position":
        return position_key(entry.task.board()), entry.task.goal.line[: entry.task.goal.plies]
    return entry.id if entry.kind == "puzzle" else (entry.kind, entry.source)


def _require_new(entry: Entry, others: list[Entry]) -> None:
    keys = {position_key(other.task.board()) for other in others if other.kind == "position"}
    if position_key(entry.task.board()) in keys:
        raise AlreadyExists(say("This homework already has that position."))


operations = Operations[Adding]()

_HOMEWORK = "/homework/{homeworkId}"


@operations.add("homework.addTask", f"POST {_HOMEWORK}/tasks", Access.COACH, Tokens.NONE, status=201)
async def add_task(adding: Adding, caller: Caller, request: shapes.AddTaskRequest) -> shapes.HomeworkDetails:
    """Add a position. Where `move` is given, only that is right, or a mate that is as quick."""
    homework = (await adding.assignments.coached_by(caller, request.homework_id)).homework
    entry = await adding.position(caller, request)
    async with adding.assignments.lock(homework.id):
        present = await adding.store.tasks(homework.id)
        _require_new(entry, present)
        await adding.append(homework.id, present, [entry])
    return await adding.reports.details(caller, homework.id)


@operations.add("homework.replaceTask", f"PUT {_HOMEWORK}/tasks/{{taskId}}", Access.COACH, Tokens.NONE)
async def replace_task(
    adding: Adding, caller: Caller, request: shapes.ReplaceTaskRequest
) -> shapes.HomeworkDetails:
    """Put another position or answer in a task's place. It gets a new id, and everyone starts it afresh."""
    homework = (await adding.assignments.coached_by(caller, request.homework_id)).homework
    new = await adding.position(caller, request)
    async with adding.assignments.lock(homework.id):
        present = await adding.store.tasks(homework.id)
        old = entry_among(present, request.task_id)
        if old.kind != "position":
            raise InvalidRequest(NOT_THE_COACHS)
        if position_key(new.task.board()) != position_key(old.task.board()):
            _require_new(new, present)
        addition = store.add_task(homework.id, replace(new, place=old.place), adding.time.now())
        await adding.writer.commit([store.remove_task(old.id), addition])
    return await adding.reports.details(caller, homework.id)


@operations.add(
    "homework.addPgn", f"POST {_HOMEWORK}/pgn", Access.COACH, Tokens.NONE, max_body_bytes=MOST_BYTES
)
async def add_pgn(
    adding: Adding, caller: Caller, request: shapes.HomeworkRequest, upload: Upload
) -> shapes.HomeworkDetails:
    """Add each game of a PGN file as a task, whose answer is its main line. Any that it has are skipped."""
    homework = (await adding.assignments.coached_by(caller, request.homework_id)).homework
    with tempfile.NamedTemporaryFile() as file:
        await spool(upload, file, adding.disk.require_for_bulk)
        found = await adding.workers.of("homework").run(read_tasks, Path(file.name))
    await adding.add_lines(caller, homework.id, found)
    return await adding.reports.details(caller, homework.id)


@operations.add("homework.addLesson", f"POST {_HOMEWORK}/lessons", Access.COACH, Tokens.NONE)
async def add_lesson(
    adding: Adding, caller: Caller, request: shapes.AddLessonRequest
) -> shapes.HomeworkDetails:
    """Add each chapter with both kings and a main line, which is its answer. Any that it has are skipped."""
    homework = (await adding.assignments.coached_by(caller, request.homework_id)).homework
    lesson = await adding.lessons.seen_by(caller, request.lesson_id)
    await adding.add_lines(caller, homework.id, await asyncio.to_thread(tasks_in, lesson.chapters))
    return await adding.reports.details(caller, homework.id)


@operations.add("homework.addPuzzles", f"POST {_HOMEWORK}/puzzles", Access.COACH, Tokens.NONE)
async def add_puzzles(
    adding: Adding, caller: Caller, request: shapes.AddPuzzlesRequest
) -> shapes.HomeworkDetails:
    """Add puzzles at each pupil's own level. A pupil's are chosen when they are first looked at."""
    homework, group, _ = await adding.assignments.coached_by(caller, request.homework_id)
    if not done_earlier():
        pupil_ids = [pupil.user.id for pupil in await adding.assignments.members(group)]
        entries = await adding.dealer.new_set(request.theme or ANY_THEME, request.count, pupil_ids)
        await adding.add_those_it_lacks(homework.id, entries)
    return await adding.reports.details(caller, homework.id)


@operations.add("homework.addStages", f"POST {_HOMEWORK}/stages", Access.COACH, Tokens.NONE)
async def add_stages(
    adding: Adding, caller: Caller, request: shapes.AddStagesRequest
) -> shapes.HomeworkDetails:
    """Add each level of these stages of the first steps as a task. Any that it has are skipped."""
    homework = (await adding.assignments.coached_by(caller, request.homework_id)).homework
    stages, entries = {stage.id: stage for stage in STAGES}, list[Entry]()
    for stage_id in request.stage_ids:
        if stage_id not in stages:
            raise InvalidField("stageIds", say("There is no such stage."))
        set_id = new_id()
        entries += [Entry.of_level(level_id, set_id) for level_id in stages[stage_id].level_ids]
    await adding.add_those_it_lacks(homework.id, entries)
    return await adding.reports.details(caller, homework.id)


@operations.add("homework.addEndgames", f"POST {_HOMEWORK}/endgames", Access.COACH, Tokens.NONE)
async def add_endgames(
    adding: Adding, caller: Caller, request: shapes.AddEndgamesRequest
) -> shapes.HomeworkDetails:
    """Add endgames, to be played out against the computer. Any that it has are skipped."""
    homework = (await adding.assignments.coached_by(caller, request.homework_id)).homework
    if not ENDGAMES.keys() >= set(request.endgame_ids):
        raise InvalidField("endgameIds", say("There is no such endgame."))
    entries = [Entry.of_endgame(endgame_id) for endgame_id in request.endgame_ids]
    if not (adding.analyst.has_engine or all(is_king_and_pawn(entry.task.board()) for entry in entries)):
        raise InvalidField("endgameIds", say("That endgame needs an engine, and this server has none."))
    await adding.add_those_it_lacks(homework.id, entries)
    return await adding.reports.details(caller, homework.id)
