"""Requests and replies about homework."""

from datetime import datetime
from typing import Annotated, Literal, TypeAlias
from uuid import UUID

from msgspec import Meta

from appliance.features.play import Variant
from appliance.features.training.tasks.shapes import Marking, MovesSoFar, NewTaskRequest, TaskAnswer, Uci
from appliance.foundation.core.wire import Reply, Request
from appliance.words import Message

TaskStanding: TypeAlias = Literal["open", "solved", "shown"]


class CreateHomeworkRequest(Request):
    class_id: UUID
    title: Annotated[str, Meta(max_length=80)]


class HomeworkRequest(Request):
    homework_id: UUID


class AddTaskRequest(NewTaskRequest, kw_only=True):
    homework_id: UUID
    any_good_move: Annotated[bool, Meta(description="A move that is as good as `move` is right too.")] = False


class HomeworkTaskRequest(HomeworkRequest):
    task_id: UUID


class HomeworkHelpRequest(HomeworkTaskRequest):
    moves: MovesSoFar | None = None


class HomeworkAnswerRequest(HomeworkTaskRequest):
    move: Uci
    moves: MovesSoFar | None = None


class HomeworkSummary(Reply, kw_only=True):
    homework_id: str
    class_id: str
    class_name: str
    title: str
    created_at: datetime
    is_coach: Annotated[bool, Meta(description="The caller may change it, and see everyone's results.")]
    task_count: int
    done: Annotated[int, Meta(description="Positions that the caller has solved or given up.")]
    pupils_done: Annotated[int, Meta(description="For the coach: pupils with nothing left.")] | None = None
    pupil_count: int | None = None


class HomeworkIndex(Reply):
    homework: list[HomeworkSummary]


class TaskResult(Reply):
    standing: TaskStanding
    misses: int
    hinted: bool
    tried: Annotated[list[str], Meta(description="In SAN: each move that was tried, once, in order.")]


class HomeworkMarking(Marking, kw_only=True):
    result: Annotated[TaskResult, Meta(description="The caller's, as the coach now sees it.")]


class HomeworkTask(Reply, kw_only=True):
    task_id: str
    fen: str
    variant: Variant
    prompt: str
    prompt_message: Message
    result: Annotated[TaskResult, Meta(description="The caller's own.")]
    answer: Annotated[TaskAnswer, Meta(description="Only for the coach.")] | None = None
    answer_plies: Annotated[int, Meta(description="How much of the answer's `line` is asked for.")] | None = (
        None
    )
    any_good_move: Annotated[bool, Meta(description="A move that is as good as the answer is right too.")]


class PupilResults(Reply):
    user_id: str
    name: str
    results: Annotated[list[TaskResult], Meta(description="In the order of the tasks.")]


class HomeworkDetails(Reply):
    summary: HomeworkSummary
    tasks: list[HomeworkTask]
    pupils: Annotated[list[PupilResults], Meta(description="Empty but for the coach.")]
