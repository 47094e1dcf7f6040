"""Requests and replies about a class's term."""

from datetime import date, datetime
from typing import Annotated
from uuid import UUID

from msgspec import Meta

from appliance.foundation.core.wire import Repeatable, Reply, Request
from appliance.words import Message

LONGEST_NOTE = 2000

NoteText = Annotated[str, Meta(max_length=LONGEST_NOTE)]


class TermRequest(Request):
    class_id: UUID
    first: Annotated[date, Meta(description="The first day that counts.")] | None = None
    last: Annotated[date, Meta(description="The last day that counts.")] | None = None


class ClassDayRequest(Request):
    class_id: UUID
    day: date


class CorrectAttendanceRequest(ClassDayRequest):
    user_id: UUID
    is_present: bool


class PupilNotesRequest(Request):
    class_id: UUID
    user_id: UUID


class AddPupilNoteRequest(Repeatable):
    class_id: UUID
    user_id: UUID
    text: NoteText


class PupilNoteRequest(Request):
    class_id: UUID
    note_id: UUID


class EditPupilNoteRequest(PupilNoteRequest):
    text: NoteText


class ClassDay(Reply):
    """A day with a lesson. A pupil who was not in the class then is in neither list."""

    day: date
    present: list[str]
    absent: list[str]


class TermStage(Reply):
    stage_id: str
    title: Message


class TermPupil(Reply, kw_only=True):
    user_id: str
    username: str
    real_name: str
    language: str | None = None
    lessons_attended: int
    lessons: Annotated[int, Meta(description="Those held while they were in the class.")]
    stages_done: Annotated[list[str], Meta(description="By today, whatever the dates.")]
    stars: Annotated[int, Meta(description="By today, whatever the dates.")]
    puzzle_rating: Annotated[int, Meta(description="Today's, whatever the dates.")] | None = None
    puzzles_solved: int
    puzzles_tried: int
    homework_solved: int
    homework_tasks: int
    wins: int
    draws: int
    losses: int
    mini_games: int
    mistake: Annotated[str, Meta(description="The commonest theme in their reviewed games.")] | None = None
    notes: Annotated[int, Meta(description="How many, whatever the dates.")]


class FormerPupil(Reply):
    """Someone who has left the class, and on whom it still has notes."""

    user_id: str
    name: str
    notes: int


class ClassTerm(Reply, kw_only=True):
    class_name: str
    today: date
    stages: list[TermStage]
    pupils: list[TermPupil]
    days: Annotated[list[ClassDay], Meta(description="Oldest first.")]
    former_pupils: list[FormerPupil]


class PupilNote(Reply):
    note_id: str
    text: str
    written_at: datetime


class PupilNotes(Reply):
    notes: Annotated[list[PupilNote], Meta(description="Newest first.")]
