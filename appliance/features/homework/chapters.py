"""Homework from a lesson, in which each chapter's main line is an answer and its first note the question."""

from itertools import islice, takewhile

from appliance.features.homework.pgn import TOO_MANY, as_note
from appliance.features.homework.shapes import MOST_TASKS
from appliance.features.lessons import PASS, Chapter, board_at, main_line
from appliance.features.training import MOST_LINE_PLIES, Solution, Task
from appliance.foundation.core.errors import InvalidRequest, TooLarge
from appliance.words import say


def tasks_in(chapters: list[Chapter]) -> list[Task[Solution]]:
    """It searches for mates, so call it off the event loop."""
    tasks = list(islice(filter(None, map(_task_of, chapters)), MOST_TASKS + 1))
    if not tasks:
        raise InvalidRequest(say("No chapter of that lesson has both kings and a move to find."))
    if len(tasks) > MOST_TASKS:
        raise TooLarge(TOO_MANY)
    return tasks


def _task_of(chapter: Chapter) -> Task[Solution] | None:
    played = takewhile(lambda uci: uci != PASS, (node.uci or PASS for node in main_line(chapter)))
    ucis = list(played)[:MOST_LINE_PLIES]
    if chapter.is_diagram or not ucis:
        return None
    board, comment = board_at(chapter), chapter.nodes[0].comment
    note = as_note(comment.english) if comment and not comment.id else comment
    return Task(board.fen(), Solution.of_coachs_line(board, ucis), board.chess960, note)
