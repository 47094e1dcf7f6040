"""A chapter as something to solve."""

from itertools import takewhile

import chess
from msgspec.structs import replace

from appliance.features.lessons.shapes import Chapter
from appliance.features.lessons.tree import PASS, board_at, main_line
from appliance.features.training import MOST_LINE_PLIES, Solution, Task, mate_after


def task_of(chapter: Chapter) -> Task[Solution] | None:
    """Its main line is the answer, and its first comment the note. A diagram, or one with no move, is none.

    It searches for a mate that the line ends in, so call it off the event loop.
    """
    played = takewhile(lambda uci: uci != PASS, (node.uci or PASS for node in main_line(chapter)))
    ucis = list(played)[:MOST_LINE_PLIES]
    if chapter.is_diagram or not ucis:
        return None
    board = board_at(chapter)
    # A last move of the opponent's leaves the pupil nothing to find.
    asked = Solution.of_line(board, ucis if len(ucis) % 2 else ucis[:-1])
    is_forced = asked.mate_in and mate_after(board, chess.Move.from_uci(ucis[0]), asked.mate_in)
    mate_in = asked.mate_in if is_forced else None
    goal = replace(asked, line=tuple(ucis), mate_in=mate_in, is_prescribed=True, is_exact=True)
    note = chapter.nodes[0].comment
    return Task(board.fen(), goal, board.chess960, note.english if note and not note.id else note)
