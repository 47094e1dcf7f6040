"""Requests and replies about homework."""

from datetime import datetime
from typing import Annotated, Literal, TypeAlias
from uuid import UUID

from msgspec import Meta

from appliance.features.lessons import LessonId
from appliance.features.puzzles import Theme
from appliance.features.training import Marking, MovesSoFar, NewTaskRequest, Note, ShownTask, TaskAnswer, Uci
from appliance.foundation.core.wire import Repeatable, Reply, Request
from appliance.words import Message

TaskStanding: TypeAlias = Literal["open", "solved", "shown"]
TaskKind: TypeAlias = Literal["position", "puzzle", "level", "endgame"]

MOST_TASKS = 50

Title = Annotated[str, Meta(max_length=80)]
DueAt = Annotated[datetime, Meta(tz=True, description="Work after this is taken, and marked as late.")]
IsDraft = Annotated[bool, Meta(description="No pupil sees it.")]
CourseIds = Annotated[list[Annotated[str, Meta(max_length=60)]], Meta(min_length=1, max_length=MOST_TASKS)]


class CreateHomeworkRequest(Repeatable):
    class_id: UUID
    title: Title
    due_at: DueAt | None = None
    is_draft: IsDraft = False


class HomeworkRequest(Request):
    homework_id: UUID


class EditHomeworkRequest(HomeworkRequest):
    title: Title
    due_at: DueAt | None = None


class HomeworkDraftRequest(HomeworkRequest):
    is_draft: IsDraft


class CopyHomeworkRequest(Repeatable):
    homework_id: UUID
    class_id: Annotated[UUID, Meta(description="The class that gets the copy.")]


class ReorderHomeworkRequest(HomeworkRequest):
    task_ids: Annotated[list[UUID], Meta(max_length=MOST_TASKS, description="Each of its tasks, once.")]


class AddPuzzlesRequest(Repeatable):
    homework_id: UUID
    theme: Theme | None = None
    count: Annotated[int, Meta(ge=1, le=MOST_TASKS)] = 20


class AddStagesRequest(HomeworkRequest):
    stage_ids: CourseIds


class AddEndgamesRequest(HomeworkRequest):
    endgame_ids: CourseIds


class AddLessonRequest(HomeworkRequest):
    lesson_id: LessonId


class HomeworkSetRequest(HomeworkRequest):
    set_id: UUID


class PupilsWorkRequest(HomeworkRequest):
    user_id: UUID


class AddTaskRequest(NewTaskRequest, kw_only=True):
    homework_id: UUID
    any_good_move: Annotated[bool, Meta(description="A move that is as good as `move` is right too.")] = False


class ReplaceTaskRequest(AddTaskRequest, kw_only=True):
    task_id: UUID


class HomeworkTaskRequest(HomeworkRequest):
    task_id: UUID


class RewordTaskRequest(HomeworkTaskRequest):
    note: Note


class HomeworkHelpRequest(HomeworkTaskRequest):
    moves: MovesSoFar | None = None


class HomeworkAnswerRequest(HomeworkHelpRequest, kw_only=True):
    move: Uci


class HomeworkSummary(Reply, kw_only=True):
    homework_id: str
    class_id: str
    class_name: str
    title: str
    created_at: datetime
    is_draft: IsDraft = False
    due_at: DueAt | None = None
    is_past_due: Annotated[bool, Meta(description="By the server's clock.")] = False
    is_coach: Annotated[bool, Meta(description="The caller may change it, and see everyone's results.")]
    task_count: int
    done: Annotated[int, Meta(description="Positions that the caller has solved or given up.")]
    pupils_done: Annotated[int, Meta(description="For the coach: pupils with nothing left.")] | None = None
    pupil_count: int | None = None


class HomeworkIndex(Reply):
    homework: list[HomeworkSummary]


class WrongMove(Reply):
    """Stored as JSON."""

    fen: Annotated[str, Meta(description="Before the move.")]
    move: Uci
    san: str


class TaskResult(Reply):
    standing: TaskStanding
    misses: int
    hinted: bool
    tried: Annotated[
        list[str],
        Meta(description="In SAN: each move that was tried, once. In a level or an endgame, each wrong one."),
    ]
    wrong_moves: Annotated[list[WrongMove], Meta(description="Each once, in order.")] | None = None
    is_late: Annotated[bool, Meta(description="It was finished after the homework was due.")] = False


class HomeworkMarking(Marking, kw_only=True):
    result: Annotated[TaskResult, Meta(description="The caller's, as the coach now sees it.")]


class HomeworkTask(ShownTask, kw_only=True):
    """A pupil gets a puzzle of their own. For the coach it is a spare, at the middle level of the class."""

    task_id: str
    kind: TaskKind
    source: Annotated[str, Meta(description="A puzzle's theme, or a level's or endgame's id.")] | None = None
    set_id: Annotated[str, Meta(description="Shared by a stage, or puzzles added together.")] | None = None
    title: Annotated[Message, Meta(description="Of an endgame, or of a level's stage.")] | None = None
    method: Annotated[Message, Meta(description="What that teaches.")] | None = None
    result: Annotated[TaskResult, Meta(description="Of the person whose task it is.")]
    note: Annotated[Message, Meta(description="For the coach: the question as it was set.")] | None = None
    rating: Annotated[int, Meta(description="For the coach: of a pupil's own puzzle.")] | None = None
    answer: Annotated[TaskAnswer, Meta(description="Only for the coach.")] | None = None
    answer_plies: Annotated[int, Meta(description="How much of the answer's `line` is asked for.")] | None = (
        None
    )
    any_good_move: Annotated[bool, Meta(description="A move that is as good as the answer is right too.")]


class PupilResults(Reply):
    user_id: str
    name: str
    results: Annotated[list[TaskResult], Meta(description="In the order of the tasks.")]


class PupilsWork(Reply):
    name: str
    tasks: list[HomeworkTask]


class HomeworkDetails(Reply):
    summary: HomeworkSummary
    tasks: list[HomeworkTask]
    pupils: Annotated[list[PupilResults], Meta(description="Empty but for the coach.")]
