"""A worksheet from each of its sources. Each holds the answers, so all are for coaches."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import islice

from appliance.features.homework import Assignments, Dealer, Entry, HomeworkStore
from appliance.features.lessons import Lesson, Lessons
from appliance.features.play import FairPlay
from appliance.features.puzzles import ANY_THEME, task_of
from appliance.features.worksheets import shapes
from appliance.features.worksheets.chapters import exercises_in
from appliance.features.worksheets.shapes import MOST_DIAGRAMS, Exercise, PupilsSheet, Worksheet
from appliance.features.worksheets.tasks import exercise_of
from appliance.foundation.core.access import Access, Caller, Scope, Tokens
from appliance.foundation.core.errors import TooLarge
from appliance.foundation.core.operations import Operations
from appliance.words import say, untranslated


@dataclass
class Sources:
    lessons: Lessons
    assignments: Assignments
    homework: HomeworkStore
    dealer: Dealer
    fair_play: FairPlay


operations = Operations[Sources]()


@operations.add("worksheets.ofHomework", "GET /worksheets/homework/{homeworkId}", Access.COACH, Tokens.NONE)
async def of_homework(sources: Sources, caller: Caller, request: shapes.HomeworkSheetRequest) -> Worksheet:
    """Homework with its answers. If it has puzzles at each pupil's level, each pupil has a sheet."""
    homework, group, _ = await sources.assignments.coached_by(caller, request.homework_id)
    entries = await sources.homework.tasks(homework.id)
    for entry in entries:
        if entry.kind == "position":  # Its answer may be the engine's.
            sources.fair_play.require_allowed(caller, entry.task.board())
    pupils = await sources.assignments.members(group)
    has_puzzles = any(entry.kind == "puzzle" for entry in entries)
    has_own_puzzles = has_puzzles and 0 < len(pupils) * len(entries) <= MOST_DIAGRAMS
    named: list[tuple[str | None, list[Entry]]] = [(None, entries)]
    if has_own_puzzles and not request.same_for_all:
        named = [(pupil.name, await sources.dealer.tasks_for(homework.id, pupil.user.id)) for pupil in pupils]
    sheets = await asyncio.to_thread(_sheets_of, named)
    return Worksheet(untranslated(homework.title), sheets, has_own_puzzles=has_own_puzzles)


@operations.add("worksheets.ofLesson", "GET /worksheets/lessons/{lessonId}", Access.COACH, Scope.STUDY_READ)
async def of_lesson(sources: Sources, caller: Caller, request: shapes.LessonSheetRequest) -> Worksheet:
    """A lesson's positions, with their main lines as the answers."""
    lesson = await sources.lessons.seen_by(caller, request.lesson_id)
    with_notes = await asyncio.to_thread(_exercises_of, lesson, with_notes=True)
    without = await asyncio.to_thread(_exercises_of, lesson, with_notes=False)
    sheets = _for_everyone(with_notes if request.with_notes else without)
    return Worksheet(lesson.name, sheets, has_notes=with_notes != without)


@operations.add("worksheets.ofPuzzles", "GET /worksheets/puzzles", Access.COACH, Scope.STUDY_READ)
async def of_puzzles(sources: Sources, caller: Caller, request: shapes.PuzzleSheetRequest) -> Worksheet:
    """Puzzles near a rating, the easiest first: fewer, if there are too few. Each call chooses afresh."""
    theme, had = request.theme or ANY_THEME, set(request.instead_of.split())
    puzzles = await sources.dealer.choose(theme, request.rating, request.count, taken=set(), had=had)
    exercises = await asyncio.to_thread(lambda: [exercise_of(task_of(puzzle)) for puzzle in puzzles])
    ids = " ".join(puzzle.id for puzzle in puzzles)
    return Worksheet(say("Puzzles"), _for_everyone(exercises), puzzle_ids=ids)


def _for_everyone(exercises: list[Exercise]) -> list[PupilsSheet]:
    return [PupilsSheet(exercises)] if exercises else []


def _sheets_of(named: Sequence[tuple[str | None, list[Entry]]]) -> list[PupilsSheet]:
    worked_out = cache(exercise_of)
    return [
        PupilsSheet([worked_out(entry.task, entry.method) for entry in entries], name)
        for name, entries in named
        if entries
    ]


def _exercises_of(lesson: Lesson, *, with_notes: bool) -> list[Exercise]:
    every = (one for chapter in lesson.chapters for one in exercises_in(chapter, with_notes=with_notes))
    exercises = list(islice(every, MOST_DIAGRAMS + 1))
    if len(exercises) > MOST_DIAGRAMS:
        raise TooLarge(say("A worksheet can have {most, number} diagrams.", most=MOST_DIAGRAMS))
    return exercises
