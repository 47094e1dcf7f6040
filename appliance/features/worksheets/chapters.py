"""A lesson's chapters as exercises."""

from collections.abc import Iterator, Sequence

import chess

from appliance.features.lessons import Chapter, ChapterNode, board_at, main_line
from appliance.features.worksheets.notation import passing_move, written_line
from appliance.features.worksheets.shapes import Exercise
from appliance.words import say

ANSWER_PLIES = 15
_GOOD_MOVES = {1, 3}
"""The NAGs of ! and !!."""
_FIND_THE_MOVE = say("Find the best move.")


def exercises_in(chapter: Chapter, *, with_notes: bool) -> Iterator[Exercise]:
    """A position asks for its main line. A game asks for each move marked good, or else shows its end."""
    start, line = chapter.nodes[0], main_line(chapter)
    if not line or not _is_a_start(board_at(chapter)):
        yield _exercise(chapter, start, line[:ANSWER_PLIES], with_notes)
        return
    good = [node for node in line if _GOOD_MOVES.intersection(node.nags)]
    for node in good:
        yield _exercise(chapter, _before(chapter, node), [node], with_notes)
    if not good:
        yield _exercise(chapter, line[-1], [], with_notes)


def _is_a_start(board: chess.Board) -> bool:
    """Of chess or Chess960."""
    return board.occupied == chess.Board().occupied


def _before(chapter: Chapter, node: ChapterNode) -> ChapterNode:
    return chapter.nodes[node.parent or 0]


def _exercise(
    chapter: Chapter, node: ChapterNode, answer: Sequence[ChapterNode], with_notes: bool
) -> Exercise:
    # A ready lesson's own words, in a copy too, are known to give nothing away.
    shows_note = with_notes or bool(node.comment and node.comment.id)
    note = node.comment if shows_note else None
    moves = [(chess.Board(_before(chapter, move).fen).turn, move.san or "") for move in answer]
    return Exercise(
        fen=node.fen,
        orientation=chapter.orientation,
        prompt=note or (_FIND_THE_MOVE if answer else chapter.name),
        last_move=passing_move(chess.Board(node.fen)),
        stars=[],
        marks=node.marks if shows_note else [],
        answers=[written_line(moves)] if answer else [],
        explanations=[move.comment for move in answer if move.comment],
    )
