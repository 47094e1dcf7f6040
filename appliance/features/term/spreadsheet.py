"""The progress table as rows of a spreadsheet. It holds no notes, as files get passed on."""

import re

from appliance.features.term.shapes import ClassTerm, TermPupil
from appliance.foundation.core.spreadsheet import Cell


def rows_of(term: ClassTerm) -> list[list[Cell]]:
    """After the figures comes a column for each lesson: 1 for present, and 0 for absent."""
    marks = [dict.fromkeys(day.present, 1) | dict.fromkeys(day.absent, 0) for day in term.days]
    rows: list[list[Cell]] = [[*_HEADINGS, *(day.day.isoformat() for day in term.days)]]
    for pupil in term.pupils:
        figures = [getattr(pupil, name) for name in _FIELDS.values()]
        attendance = [mark.get(pupil.user_id) for mark in marks]
        rows.append([*figures, len(pupil.stages_done), _mistake_in_words(pupil), *attendance])
    return rows


_FIELDS = {
    "Name": "real_name",
    "Username": "username",
    "Lessons attended": "lessons_attended",
    "Lessons held": "lessons",
    "Puzzles solved": "puzzles_solved",
    "Puzzles tried": "puzzles_tried",
    "Puzzle rating": "puzzle_rating",
    "Homework tasks solved": "homework_solved",
    "Homework tasks set": "homework_tasks",
    "Games won": "wins",
    "Games drawn": "draws",
    "Games lost": "losses",
    "Mini-games": "mini_games",
    "Stars": "stars",
}
_HEADINGS = (*_FIELDS, "Stages done", "Commonest mistake")


def _mistake_in_words(pupil: TermPupil) -> str | None:
    return pupil.mistake and re.sub("(?=[A-Z])", " ", pupil.mistake).capitalize()
