"""Worksheets as they are sent, and the requests for them."""

from typing import Annotated
from uuid import UUID

from msgspec import Meta

from appliance.features.lessons import LessonId
from appliance.features.puzzles import MOST_RATING, Theme
from appliance.features.training import BoardMark
from appliance.foundation.core.wire import Reply, Request
from appliance.rules.sides import Side
from appliance.words import Message

MOST_PUZZLES = 60
MOST_DIAGRAMS = 1500


class Exercise(Reply, kw_only=True):
    """A diagram, and what the page of answers says of it."""

    fen: Annotated[str, Meta(description="It may lack kings.")]
    orientation: Side
    prompt: Message
    last_move: Annotated[str, Meta(description="SAN: of a pawn that can be taken en passant.")] | None = None
    stars: Annotated[list[str], Meta(description="The squares that are to be reached.")]
    marks: list[BoardMark]
    answers: Annotated[list[str], Meta(description="Moves or lines in SAN, of which any one is right.")]
    explanations: Annotated[list[Message], Meta(description="They go with the answers.")]


class PupilsSheet(Reply):
    exercises: list[Exercise]
    name: Annotated[str, Meta(description="Whose it is, unless it is everyone's.")] | None = None


class Worksheet(Reply):
    title: Message
    sheets: list[PupilsSheet]
    has_notes: Annotated[bool, Meta(description="`withNotes` makes a difference.")] = False
    has_own_puzzles: Annotated[bool, Meta(description="`sameForAll` makes a difference.")] = False
    puzzle_ids: Annotated[str, Meta(description="Of a set of puzzles, with spaces between.")] = ""


class HomeworkSheetRequest(Request):
    homework_id: UUID
    same_for_all: Annotated[
        bool,
        Meta(description="One sheet, with puzzles at the class's middle level."),
    ] = False


class LessonSheetRequest(Request):
    lesson_id: LessonId
    with_notes: Annotated[
        bool,
        Meta(description="Show a coach's notes and arrows, which may give answers away."),
    ] = False


class PuzzleSheetRequest(Request):
    rating: Annotated[int, Meta(ge=0, le=MOST_RATING)]
    theme: Theme | None = None
    count: Annotated[int, Meta(ge=1, le=MOST_PUZZLES)] = 9
    instead_of: Annotated[
        str, Meta(max_length=MOST_PUZZLES * 40, description="An earlier set's `puzzleIds`, to be avoided.")
    ] = ""
