"""Doing homework. A result stands once its task has been solved or given up."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, TypeAlias

from msgspec.structs import asdict

from appliance.features.course import LEVELS, Results
from appliance.features.homework import shapes, store
from appliance.features.homework.dealing import Dealer
from appliance.features.homework.entries import Entry
from appliance.features.homework.reports import shown_result
from appliance.features.homework.service import Assignments, entry_among
from appliance.features.homework.store import HomeworkStore, Result
from appliance.features.training import Examiner, Marking, Task
from appliance.foundation.core.access import Access, Caller, Scope
from appliance.foundation.core.errors import InvalidRequest
from appliance.foundation.core.operations import Operations
from appliance.foundation.core.time_source import Instant, TimeSource
from appliance.foundation.storage import Locks, Writer
from appliance.words import say

MOST_MOVES_KEPT = 30
"""Of those that were tried, and of the wrong ones, for one pupil and task. Every miss is counted."""

Marker: TypeAlias = Callable[[Task[Any], Sequence[str] | None], Awaitable[Marking]]


@dataclass
class Solving:
    assignments: Assignments
    store: HomeworkStore
    dealer: Dealer
    examiner: Examiner
    course: Results
    writer: Writer
    locks: Locks
    time: TimeSource

    async def mark(
        self, caller: Caller, request: shapes.HomeworkHelpRequest, marker: Marker, move: str = ""
    ) -> shapes.HomeworkMarking:
        homework, _, is_coach = await self.assignments.seen_by(caller, request.homework_id)
        user_id = caller.user.user_id
        entries = await (
            self.store.tasks(homework.id) if is_coach else self.dealer.tasks_for(homework.id, user_id)
        )
        entry = entry_among(entries, request.task_id)
        moves = _moves_so_far(entry, await self.store.result(entry.id, user_id), request.moves)
        marking = await marker(entry.task_at_hand, moves)
        async with self.locks.of("homework results", user_id):
            result = await self.store.result(entry.id, user_id)
            if result.standing == "open":
                result = _after(result, marking, self.time.now())
                result = _with_move(result, entry, marking, move)
                await self.writer.commit(store.save_result(entry, user_id, result))
        if marking.outcome == "right":
            await self._count_for_the_course(user_id, entry, marking)
        return shapes.HomeworkMarking(**asdict(marking), result=shown_result(homework, result))

    async def _count_for_the_course(self, user_id: str, entry: Entry, marking: Marking) -> None:
        if entry.kind == "level":
            stars = LEVELS[entry.source][1].stars_for(len(marking.moves))
            await self.course.record(user_id, "level", entry.source, stars)
        elif entry.kind == "endgame":
            await self.course.record(user_id, "endgame", entry.source)


def _moves_so_far(entry: Entry, result: Result, claimed: Sequence[str] | None) -> Sequence[str] | None:
    """The examiner checks a line itself, but takes the way through an endgame or a level on trust.

    So that way must be the one that is stored here, or the start of it, after a move is taken back.
    """
    if entry.has_solution or result.standing != "open":
        return claimed
    if claimed is None:
        return result.played
    if tuple(claimed) != result.played[: len(claimed)]:
        raise InvalidRequest(say("Play cannot go on from those moves. Begin this position again."))
    return claimed


def _after(result: Result, marking: Marking, now: Instant) -> Result:
    match marking.outcome:
        case "right":
            return replace(result, standing="solved", played=(), finished_at=now)
        case "shown":
            return replace(result, standing="shown", played=(), finished_at=now)
        case "more":
            return replace(result, played=tuple(marking.moves))
        case "hinted":
            return replace(result, hinted=True)
        case "wrong" | "failed":
            return replace(result, misses=result.misses + 1)
    return result


def _with_move(result: Result, entry: Entry, marking: Marking, move: str) -> Result:
    san, is_wrong = marking.san, marking.outcome in ("wrong", "failed")
    if not san:
        return result
    if (is_wrong or entry.has_solution) and san not in result.tried:
        result = replace(result, tried=(*result.tried, san)[:MOST_MOVES_KEPT])
    if is_wrong:
        # A move that fails an endgame stays on the board.
        before = marking.moves[:-1] if marking.outcome == "failed" else marking.moves
        wrong = shapes.WrongMove(entry.task.board(before).fen(), move, san)
        if wrong not in result.wrong_moves:
            result = replace(result, wrong_moves=(*result.wrong_moves, wrong)[:MOST_MOVES_KEPT])
    return result


operations = Operations[Solving]()

_TASK = "/homework/{homeworkId}/tasks/{taskId}"


@operations.add("homework.answer", f"POST {_TASK}/answer", Access.ACCOUNT, Scope.STUDY_WRITE)
async def answer(
    solving: Solving, caller: Caller, request: shapes.HomeworkAnswerRequest
) -> shapes.HomeworkMarking:
    """Play a move in a position, and have it marked. In a line, `more` comes with the opponent's reply."""

    def marker(task: Task[Any], moves: Sequence[str] | None) -> Awaitable[Marking]:
        return solving.examiner.mark(caller, task, request.move, moves)

    return await solving.mark(caller, request, marker, request.move)


@operations.add("homework.hint", f"POST {_TASK}/hint", Access.ACCOUNT, Scope.STUDY_WRITE)
async def hint(
    solving: Solving, caller: Caller, request: shapes.HomeworkHelpRequest
) -> shapes.HomeworkMarking:
    """Which piece to move. The coach sees that a hint was taken."""
    return await solving.mark(caller, request, partial(solving.examiner.hint, caller))


@operations.add("homework.reveal", f"POST {_TASK}/reveal", Access.ACCOUNT, Scope.STUDY_WRITE)
async def reveal(
    solving: Solving, caller: Caller, request: shapes.HomeworkHelpRequest
) -> shapes.HomeworkMarking:
    """Give up, and see the answer. The position then stays unsolved. A level or an endgame gives a hint."""
    return await solving.mark(caller, request, partial(solving.examiner.reveal, caller))
