"""Lessons as they are sent, and the requests that change them."""

from typing import Annotated, Literal
from uuid import UUID

from msgspec import Meta

from appliance.features.play import Variant
from appliance.features.training import BoardMark
from appliance.foundation.core.wire import Repeatable, Reply, Request, Versioned, VersionedReply
from appliance.rules.sides import Side
from appliance.words import Message

MOST_LESSONS = 200
MOST_CHAPTERS = 100
MOST_CHAPTER_PLIES = 3000
MOST_CHAPTER_BYTES = 800_000
MOST_LESSON_BYTES = 4_000_000
MOST_FILE_BYTES = 2_000_000
LONGEST_NAME = 100
LONGEST_ABOUT = 4000

LessonId = Annotated[str, Meta(min_length=1, max_length=36, description="A UUID, or a ready lesson's id.")]
Name = Annotated[str, Meta(max_length=LONGEST_NAME)]
Fen = Annotated[str, Meta(max_length=100, description="It may lack kings.")]
Nag = Annotated[int, Meta(ge=0, le=255)]


class ChapterNode(Reply, kw_only=True):
    """A position of a chapter, with the move that led to it. Nodes name each other by their places."""

    fen: str
    parent: int | None = None
    children: Annotated[list[int], Meta(description="The first carries the line on.")]
    uci: Annotated[str, Meta(description="`0000` is a pass, whose SAN is `--`.")] | None = None
    san: str | None = None
    comment: Message | None = None
    nags: list[int]
    marks: list[BoardMark]


class Chapter(VersionedReply, kw_only=True):
    chapter_id: str
    name: Message
    orientation: Annotated[Side, Meta(description="The side to view it from.")]
    variant: Variant
    is_diagram: Annotated[bool, Meta(description="It lacks a king, so it has no engine and is no game.")]
    nodes: Annotated[list[ChapterNode], Meta(description="The first is the start. Parents come first.")]


class LessonHeading(Reply, kw_only=True):
    lesson_id: str
    name: Message
    kind: Annotated[
        Literal["mine", "shared", "ready"], Meta(description="Only the caller's own can be changed.")
    ]
    owner: Annotated[str, Meta(description="Of one that another coach shares.")] | None = None
    is_shared: Annotated[bool, Meta(description="With every coach of the club.")] = False


class Lesson(LessonHeading, kw_only=True):
    about: Annotated[Message, Meta(description="For whoever teaches it.")] | None = None
    chapters: list[Chapter]


class LessonSummary(LessonHeading, kw_only=True):
    chapter_count: int
    fen: Annotated[str, Meta(description="Where its first chapter starts.")] | None = None


class LessonList(Reply):
    lessons: list[LessonSummary]


class ReadLesson(Reply):
    lesson: Lesson
    added: Annotated[int, Meta(description="How many chapters.")]
    problems: Annotated[list[Message], Meta(description="What was left out or mended.")]


class LessonRequest(Request):
    lesson_id: LessonId


class NewLessonRequest(Repeatable):
    name: Name


class CopyLessonRequest(Repeatable):
    lesson_id: LessonId


class ChangeLessonRequest(LessonRequest):
    name: Name | None = None
    about: Annotated[str, Meta(max_length=LONGEST_ABOUT)] | None = None
    is_shared: bool | None = None


IntoLesson = Annotated[LessonId, Meta(description="A lesson to add to. Left out, a new one is made.")]


class LessonFromPgnRequest(Request):
    into: IntoLesson | None = None
    name: Annotated[Name, Meta(description="For a new lesson, if the file names no study.")] = ""


class LessonFromCollectionRequest(Request):
    collection_id: UUID
    into: IntoLesson | None = None


class OrderChaptersRequest(LessonRequest):
    chapter_ids: Annotated[
        list[UUID], Meta(max_length=MOST_CHAPTERS, description="Any that are left out go last.")
    ]


class NewChapterRequest(Repeatable):
    lesson_id: LessonId
    name: Name = ""
    fen: Fen | None = None


class ChapterRequest(LessonRequest):
    chapter_id: Annotated[str, Meta(max_length=60)]


class ChangeChapterRequest(ChapterRequest):
    name: Name | None = None
    orientation: Side | None = None


class CopyChapterRequest(Repeatable):
    lesson_id: LessonId
    chapter_id: Annotated[str, Meta(max_length=60)]
    into: Annotated[LessonId, Meta(description="A lesson of the caller's, which may be the same one.")]


class WrittenNode(Request, kw_only=True):
    parent: Annotated[int, Meta(ge=0, description="The place of an earlier node.")] | None = None
    uci: Annotated[str, Meta(max_length=5)] | None = None
    comment: str = ""
    wording: (
        Annotated[str, Meta(description="Instead of `comment`: the id of one that the chapter has.")] | None
    ) = None
    nags: Annotated[tuple[Nag, ...], Meta(max_length=256)] = ()
    marks: tuple[BoardMark, ...] = ()


class SaveChapterRequest(Versioned):
    lesson_id: LessonId
    chapter_id: Annotated[str, Meta(max_length=60)]
    fen: Fen
    variant: Variant
    nodes: Annotated[
        list[WrittenNode],
        Meta(
            min_length=1,
            max_length=MOST_CHAPTER_PLIES + 1,
            description="The first is the start, and has no `parent` or `uci`.",
        ),
    ]
