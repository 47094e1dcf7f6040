"""Who may see which homework, and what they see of it."""

import tempfile
import uuid
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple
from uuid import UUID

import msgspec

from appliance.features.classes import ClassStore, Group, Pupil, Register
from appliance.features.play import FairPlay
from appliance.features.training.homework import shapes, store
from appliance.features.training.homework.pgn import MOST_TASKS, TOO_MANY, read_tasks
from appliance.features.training.homework.store import Homework, HomeworkStore
from appliance.features.training.tasks.adviser import Adviser
from appliance.features.training.tasks.examiner import Examiner
from appliance.features.training.tasks.lines import LineRules
from appliance.features.training.tasks.shapes import Marking
from appliance.features.training.tasks.solution import Solution
from appliance.features.training.tasks.task import Task
from appliance.foundation.core.access import Caller
from appliance.foundation.core.errors import Forbidden, NotFound, TooLarge
from appliance.foundation.core.text_files import spool
from appliance.foundation.core.time_source import TimeSource, as_datetime
from appliance.foundation.core.wire import Upload
from appliance.foundation.host.workers import Workers
from appliance.foundation.storage import DiskSpace, Locks, Writer
from appliance.rules.position_key import position_key
from appliance.words import say

UNTRIED = shapes.TaskResult("open", misses=0, hinted=False, tried=[])


class Seen(NamedTuple):
    homework: Homework
    group: Group
    is_coach: bool


@dataclass
class Assignments:
    store: HomeworkStore
    register: Register
    classes: ClassStore
    adviser: Adviser
    examiner: Examiner
    lines: LineRules
    fair_play: FairPlay
    workers: Workers
    disk: DiskSpace
    writer: Writer
    locks: Locks
    time: TimeSource

    async def seen_by(self, caller: Caller, homework_id: UUID | str) -> Seen:
        homework = await self.store.by_id(str(homework_id))
        group = homework and await self.classes.group(homework.class_id)
        part = group and await self.register.part_in(group, caller)
        if not (homework and group and part in ("coach", "member")):
            raise NotFound(say("There is no such homework."))
        return Seen(homework, group, part == "coach")

    async def coached_by(self, caller: Caller, homework_id: UUID) -> Homework:
        seen = await self.seen_by(caller, homework_id)
        if not seen.is_coach:
            raise Forbidden(say("Only the class's coach can do this."))
        return seen.homework

    async def task(self, caller: Caller, request: shapes.HomeworkTaskRequest) -> Task[Solution]:
        seen = await self.seen_by(caller, request.homework_id)
        if task := (await self.store.tasks(seen.homework.id)).get(str(request.task_id)):
            return task
        raise NotFound(say("That position is no longer in this homework."))

    async def add_file(self, caller: Caller, homework: Homework, upload: Upload) -> None:
        with tempfile.NamedTemporaryFile() as file:
            await spool(upload, file, self.disk.require_for_bulk)
            found = await self.workers.of("homework").run(read_tasks, Path(file.name))
        for task in found:
            self.fair_play.require_allowed(caller, task.board())  # Its prompt may tell of a forced mate.
        async with self.locks.of("homework", homework.id):
            present = (await self.store.tasks(homework.id)).values()
            known = {_identity(task) for task in present}
            new = {_identity(task): task for task in found if _identity(task) not in known}
            if len(present) + len(new) > MOST_TASKS:
                raise TooLarge(TOO_MANY)
            # Tasks are listed by their times.
            times = enumerate(new.values(), self.time.now())
            additions = [store.add_task(homework.id, str(uuid.uuid4()), task, at) for at, task in times]
            await self.writer.commit(additions)

    async def index(self, caller: Caller) -> list[shapes.HomeworkSummary]:
        summaries = []
        for group in await self.classes.groups(caller.user.user_id, everything=False):
            part = await self.register.part_in(group, caller)
            if part in ("coach", "member"):
                homework = await self.store.of_class(group.id)
                summaries += await self._summaries(caller, homework, group, is_coach=part == "coach")
        return sorted(summaries, key=lambda summary: summary.created_at, reverse=True)

    async def details(self, caller: Caller, homework_id: UUID | str) -> shapes.HomeworkDetails:
        homework, group, is_coach = await self.seen_by(caller, homework_id)
        user_id, assigned = caller.user.user_id, await self.store.tasks(homework.id)
        results = await self.store.results(homework.id, "" if is_coach else user_id)
        tasks = [
            shapes.HomeworkTask(
                task_id=task_id,
                fen=task.fen,
                variant=task.variant,
                prompt=task.prompt.english,
                prompt_message=task.prompt,
                result=results.get((user_id, task_id), UNTRIED),
                answer=self.lines.answer_if_fair(caller, task) if is_coach else None,
                answer_plies=task.goal.plies if is_coach else None,
                any_good_move=not (task.goal.is_prescribed or task.goal.mate_in),
            )
            for task_id, task in assigned.items()
        ]
        pupils = [
            shapes.PupilResults(
                pupil.user.id,
                pupil.name,
                [results.get((pupil.user.id, task_id), UNTRIED) for task_id in assigned],
            )
            for pupil in (await self._members(group) if is_coach else [])
        ]
        (summary,) = await self._summaries(caller, [homework], group, is_coach=is_coach)
        return shapes.HomeworkDetails(summary, tasks, pupils)

    async def record(
        self, caller: Caller, request: shapes.HomeworkTaskRequest, marking: Marking
    ) -> shapes.HomeworkMarking:
        """A result stands once the position has been solved or given up."""
        user_id, task_id = caller.user.user_id, str(request.task_id)
        async with self.locks.of("homework results", user_id):
            results = await self.store.results(str(request.homework_id), user_id)
            result = results.get((user_id, task_id), UNTRIED)
            if result.standing == "open":
                result = _after(result, marking)
                await self.writer.commit([store.save_result(task_id, user_id, result)])
        return shapes.HomeworkMarking(**msgspec.structs.asdict(marking), result=result)

    async def _members(self, group: Group) -> list[Pupil]:
        return [pupil for pupil in await self.register.pupils(group) if pupil.membership.accepted]

    async def _summaries(
        self, caller: Caller, homework: list[Homework], group: Group, *, is_coach: bool
    ) -> list[shapes.HomeworkSummary]:
        user_id = caller.user.user_id
        done = await self.store.done_counts(group.id, "" if is_coach else user_id)
        pupil_ids = [pupil.user.id for pupil in await self._members(group)] if is_coach else []

        def pupils_done(one: Homework) -> int:
            return sum(done.get((pupil_id, one.id)) == one.task_count for pupil_id in pupil_ids)

        return [
            shapes.HomeworkSummary(
                homework_id=one.id,
                class_id=group.id,
                class_name=group.name,
                title=one.title,
                created_at=as_datetime(one.created_at),
                is_coach=is_coach,
                task_count=one.task_count,
                done=done.get((user_id, one.id), 0),
                pupils_done=pupils_done(one) if is_coach else None,
                pupil_count=len(pupil_ids) if is_coach else None,
            )
            for one in homework
        ]


def _identity(task: Task[Solution]) -> tuple[int, tuple[str, ...]]:
    return position_key(task.board()), task.goal.line[: task.goal.plies]


def _after(result: shapes.TaskResult, marking: Marking) -> shapes.TaskResult:
    san = marking.san
    endings: dict[str, shapes.TaskStanding] = {"right": "solved", "shown": "shown"}
    return shapes.TaskResult(
        endings.get(marking.outcome, "open"),
        misses=result.misses + (marking.outcome == "wrong"),
        hinted=result.hinted or marking.outcome == "hinted",
        tried=[*result.tried, san] if san and san not in result.tried else result.tried,
    )
