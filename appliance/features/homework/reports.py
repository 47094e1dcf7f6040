"""What a coach and a pupil are shown of homework."""

from dataclasses import dataclass
from uuid import UUID

from msgspec.structs import asdict

from appliance.features.classes import ClassStore, Group, Pupil
from appliance.features.homework import shapes
from appliance.features.homework.dealing import Dealer
from appliance.features.homework.entries import Entry
from appliance.features.homework.service import Assignments
from appliance.features.homework.store import Homework, HomeworkStore, Progress, Result
from appliance.features.training import Examiner, LineRules
from appliance.foundation.core.access import Access, Caller, Scope, Tokens
from appliance.foundation.core.errors import NotFound
from appliance.foundation.core.operations import Operations
from appliance.foundation.core.time_source import TimeSource, as_datetime
from appliance.foundation.core.wire import Nothing
from appliance.words import say, untranslated

UNTRIED = Result()


@dataclass
class Reports:
    assignments: Assignments
    store: HomeworkStore
    dealer: Dealer
    classes: ClassStore
    examiner: Examiner
    lines: LineRules
    time: TimeSource

    async def index(self, caller: Caller) -> list[shapes.HomeworkSummary]:
        summaries = []
        for group in await self.classes.groups(caller.user.user_id, everything=False):
            part = await self.assignments.register.part_in(group, caller)
            if part in ("coach", "member"):
                is_coach = part == "coach"
                homework = [
                    one for one in await self.store.of_class(group.id) if is_coach or not one.is_draft
                ]
                pupils = await self.assignments.members(group) if is_coach else None
                summaries += await self._summaries(caller, homework, group, pupils)
        return sorted(summaries, key=lambda summary: summary.created_at, reverse=True)

    async def details(self, caller: Caller, homework_id: UUID | str) -> shapes.HomeworkDetails:
        homework, group, is_coach = await self.assignments.seen_by(caller, homework_id)
        user_id = caller.user.user_id
        entries = await (
            self.store.tasks(homework.id) if is_coach else self.dealer.tasks_for(homework.id, user_id)
        )
        results = await self.store.results(homework.id, "" if is_coach else user_id)
        to_do = [one for one in entries if results.get((user_id, one.id), UNTRIED).standing == "open"]
        if to_do and not is_coach:
            self.examiner.hand_out(caller, to_do[0].task_at_hand)
        tasks = [
            self._task(caller, homework, entry, results.get((user_id, entry.id), UNTRIED), is_coach=is_coach)
            for entry in entries
        ]
        pupils = await self.assignments.members(group) if is_coach else None
        rows = [
            shapes.PupilResults(
                pupil.user.id,
                pupil.name,
                [shown_result(homework, results.get((pupil.user.id, one.id), UNTRIED)) for one in entries],
            )
            for pupil in pupils or []
        ]
        (summary,) = await self._summaries(caller, [homework], group, pupils)
        return shapes.HomeworkDetails(summary, tasks, rows)

    async def work_of(self, caller: Caller, request: shapes.PupilsWorkRequest) -> shapes.PupilsWork:
        homework, group, _ = await self.assignments.coached_by(caller, request.homework_id)
        pupil = await self.assignments.register.pupil(group, request.user_id)
        if not pupil.membership.accepted:
            raise NotFound(say("That person is not in this class."))
        entries = await self.dealer.tasks_for(homework.id, pupil.user.id)
        results = await self.store.results(homework.id, pupil.user.id)
        tasks = [
            self._task(
                caller, homework, entry, results.get((pupil.user.id, entry.id), UNTRIED), is_coach=True
            )
            for entry in entries
        ]
        return shapes.PupilsWork(pupil.name, tasks)

    def _task(
        self, caller: Caller, homework: Homework, entry: Entry, result: Result, *, is_coach: bool
    ) -> shapes.HomeworkTask:
        task, goal = entry.task, entry.task.goal
        shown = shapes.HomeworkTask(
            **asdict(task.view()),
            task_id=entry.id,
            kind=entry.kind,
            source=entry.source or None,
            set_id=entry.set_id,
            title=entry.title,
            method=entry.method,
            result=shown_result(homework, result),
            any_good_move=not (entry.has_solution and (goal.is_prescribed or goal.mate_in)),
        )
        if is_coach and entry.has_solution:
            shown.answer, shown.answer_plies = self.lines.answer_if_fair(caller, task), goal.plies
            shown.note = untranslated(task.note) if isinstance(task.note, str) else task.note
            shown.rating = entry.rating
        return shown

    async def _summaries(
        self, caller: Caller, homework: list[Homework], group: Group, pupils: list[Pupil] | None
    ) -> list[shapes.HomeworkSummary]:
        """Only a coach has `pupils`."""
        user_id, is_coach = caller.user.user_id, pupils is not None
        only_id = homework[0].id if len(homework) == 1 else ""
        progress = await self.store.progress(group.id, "" if is_coach else user_id, only_id)

        def done(person_id: str, one: Homework) -> int:
            return progress.get((person_id, one.id), Progress()).done

        def pupils_done(one: Homework) -> int:
            return sum(0 < done(pupil.user.id, one) == one.task_count for pupil in pupils or [])

        return [
            shapes.HomeworkSummary(
                homework_id=one.id,
                class_id=group.id,
                class_name=group.name,
                title=one.title,
                created_at=as_datetime(one.created_at),
                is_draft=one.is_draft,
                due_at=None if one.due_at is None else as_datetime(one.due_at),
                is_past_due=one.is_late(self.time.now()),
                is_coach=is_coach,
                task_count=one.task_count,
                done=done(user_id, one),
                pupils_done=pupils_done(one) if is_coach else None,
                pupil_count=None if pupils is None else len(pupils),
            )
            for one in homework
        ]


def shown_result(homework: Homework, result: Result) -> shapes.TaskResult:
    return shapes.TaskResult(
        standing=result.standing,
        misses=result.misses,
        hinted=result.hinted,
        tried=list(result.tried),
        wrong_moves=list(result.wrong_moves) or None,
        is_late=homework.is_late(result.finished_at),
    )


operations = Operations[Reports]()


@operations.add("homework.list", "GET /homework", Access.ACCOUNT, Scope.STUDY_READ)
async def index(reports: Reports, caller: Caller, request: Nothing) -> shapes.HomeworkIndex:
    """The homework of the classes that the caller coaches or is in, newest first. Only coaches see drafts."""
    return shapes.HomeworkIndex(await reports.index(caller))


# No token opens what a coach sees, as that holds pupils' real names.
@operations.add("homework.get", "GET /homework/{homeworkId}", Access.ACCOUNT, Tokens.NONE)
async def details(
    reports: Reports, caller: Caller, request: shapes.HomeworkRequest
) -> shapes.HomeworkDetails:
    """Its positions. The coach also gets the answers, and who solved what."""
    return await reports.details(caller, request.homework_id)


@operations.add("homework.pupil", "GET /homework/{homeworkId}/pupils/{userId}", Access.COACH, Tokens.NONE)
async def work_of(reports: Reports, caller: Caller, request: shapes.PupilsWorkRequest) -> shapes.PupilsWork:
    """The homework as one pupil has it, with their own puzzles, the answers and their results."""
    return await reports.work_of(caller, request)
