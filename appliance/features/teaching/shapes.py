"""What is sent to and from a live lesson. Its pupils, its projector and its coach each have a view."""

from datetime import datetime
from typing import Annotated, Literal
from uuid import UUID

from msgspec import Meta, field

from appliance.foundation.core.wire import Cursor, PageSize, Reply, Request
from appliance.rules.sides import Side
from appliance.words import Message

MOST_MOVES = 600
MOST_DRAWN = 64
MOST_RIGHT_MOVES = 64

Fen = Annotated[str, Meta(max_length=200)]
Uci = Annotated[str, Meta(max_length=5)]
Square = Annotated[str, Meta(pattern="^[a-h][1-8]$", max_length=2)]
Bookmark = Annotated[str, Meta(max_length=100, description="Only kept for the coach, and never looked up.")]
RightMoves = Annotated[list[Uci], Meta(max_length=MOST_RIGHT_MOVES)]
Mode = Annotated[
    Literal["off", "follow", "question", "handed", "explore"],
    Meta(description="`off`: no lesson is on. `handed`: one pupil moves. `explore`: each moves alone."),
]
Version = Annotated[
    int, Meta(description="Grows in each class. Drop a view that is older than the one you have.")
]


class Drawn(Request, omit_defaults=True):
    """An arrow, or a marked square if it has no `dest`."""

    orig: Square
    dest: Square | None = None
    brush: Literal["green", "red", "blue", "yellow"] | None = None


class BoardToShow(Request, omit_defaults=True):
    """All that is on show. It stands alone, so its lesson may be edited or deleted meanwhile."""

    start_fen: (
        Annotated[Fen, Meta(description="The usual start if left out. It may have no kings.")] | None
    ) = None
    moves: Annotated[
        list[Uci], Meta(max_length=MOST_MOVES, description="Up to the position on show. `0000` passes.")
    ] = field(default_factory=list)
    chess960: bool = False
    orientation: Side | None = None
    drawn: Annotated[list[Drawn], Meta(max_length=MOST_DRAWN)] = field(default_factory=list)
    lesson_id: Bookmark | None = None
    chapter_id: Bookmark | None = None


class LiveLessonRequest(Request):
    class_id: UUID


class StartTeaching(LiveLessonRequest):
    board: BoardToShow | None = None


class ShowBoard(LiveLessonRequest):
    board: BoardToShow


class AskClass(LiveLessonRequest):
    prompt: Annotated[str, Meta(max_length=300)] = ""
    wording: Annotated[
        str,
        Meta(
            max_length=100,
            description="The message id of a ready chapter's first note, which each then reads in their own "
            "language, in place of `prompt`. Any other id is passed over.",
        ),
    ] = ""
    right: Annotated[RightMoves, Meta(description="The prepared answers, if there are any.")] = field(
        default_factory=list
    )


class RevealAnswer(LiveLessonRequest):
    question_id: UUID
    right: Annotated[RightMoves, Meta(description="In place of the prepared answers.")] | None = None


class HandBoard(LiveLessonRequest):
    user_id: UUID


class AnswerQuestion(LiveLessonRequest):
    question_id: UUID
    move: Uci


class MoveForClass(LiveLessonRequest):
    fen: Annotated[Fen, Meta(description="The position that the pupil saw.")]
    move: Uci


class PastQuestionsRequest(LiveLessonRequest):
    limit: PageSize = 20
    cursor: Cursor | None = None


class BoardOnShow(Reply):
    fen: str
    orientation: Side
    drawn: list[Drawn]
    last_move: str | None = None
    last_san: str | None = None
    chess960: bool = False


class NamedMove(Reply):
    move: str
    san: str


class ClassQuestion(Reply):
    question_id: str
    right: Annotated[list[NamedMove], Meta(description="Only the coach has them before the reveal.")]
    prompt: Message | None = None
    is_revealed: bool = False


class AnswerCount(Reply):
    move: str
    san: str
    count: int


class PupilInLesson(Reply):
    user_id: str
    name: str
    is_here: bool = False
    answer: str | None = None


class _View(Reply, tag_field="t"):
    class_id: str
    version: Version
    mode: Mode


class PupilsLesson(_View, tag="pupilsLesson"):
    board: BoardOnShow | None = None
    question: ClassQuestion | None = None
    answer: Annotated[NamedMove, Meta(description="The caller's own.")] | None = None
    has_board: Annotated[bool, Meta(description="It was handed to the caller.")] = False


class ProjectedLesson(_View, tag="projectedLesson"):
    """It names nobody."""

    board: BoardOnShow | None = None
    question: ClassQuestion | None = None
    answered: int = 0
    expected: Annotated[int, Meta(description="Those who are here, or have answered.")] = 0
    counts: Annotated[list[AnswerCount], Meta(description="Only after the reveal.")] = field(
        default_factory=list
    )


class CoachsLesson(_View, tag="coachsLesson"):
    board: BoardOnShow | None = None
    shown: Annotated[BoardToShow, Meta(description="As sent, with a pupil's moves since.")] | None = None
    sans: Annotated[list[str], Meta(description="Of the moves in `shown`.")] = field(default_factory=list)
    question: ClassQuestion | None = None
    counts: Annotated[list[AnswerCount], Meta(description="The commonest first.")] = field(
        default_factory=list
    )
    pupils: list[PupilInLesson] = field(default_factory=list)
    holder_id: Annotated[str, Meta(description="The pupil who has the board.")] | None = None


class PastQuestion(Reply):
    question_id: str
    fen: str
    asked_at: datetime
    right: Annotated[list[str], Meta(description="In UCI. Empty if none was named.")]
    answers: Annotated[dict[str, str], Meta(description="In UCI, by the id of a pupil who is in the class.")]


class PastQuestions(Reply):
    questions: Annotated[list[PastQuestion], Meta(description="The latest first.")]
    next_cursor: str | None = None
