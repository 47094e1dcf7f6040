"""Lessons: named chapters of positions and games, with notes."""

from appliance.features.lessons.ready import ready_tasks
from appliance.features.lessons.service import Lessons
from appliance.features.lessons.shapes import Chapter, ChapterNode, Lesson, LessonId
from appliance.features.lessons.tree import PASS, board_at, main_line
