"""The lessons that come with Rookhall. They are written with `writing`."""

from functools import cache

from appliance.features.lessons.ready.first_lessons import FIRST_LESSONS
from appliance.features.lessons.shapes import Lesson
from appliance.words import Message


@cache
def ready_lessons() -> dict[str, Lesson]:
    """By id, in the order in which to teach them. They are shared, so nobody may change one."""
    return {lesson.lesson_id: lesson for lesson in FIRST_LESSONS}


@cache
def ready_tasks() -> dict[str, Message]:
    """The first note of each chapter, by its message's id. It is for the class, and gives no answer away."""
    notes = (chapter.nodes[0].comment for lesson in FIRST_LESSONS for chapter in lesson.chapters)
    return {note.id: note for note in notes if note}
