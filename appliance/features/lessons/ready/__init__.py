"""The lessons that come with Rookhall. They are written with `writing`."""

from functools import cache

from appliance.features.lessons.ready.first_lessons import FIRST_LESSONS
from appliance.features.lessons.shapes import Lesson


@cache
def ready_lessons() -> dict[str, Lesson]:
    """By id, in the order in which to teach them. They are shared, so nobody may change one."""
    return {lesson.lesson_id: lesson for lesson in FIRST_LESSONS}
