"""A chapter's moves, as a list of nodes that is ready to draw."""

from collections.abc import Iterable

import chess

from appliance.features.lessons.shapes import Chapter, ChapterNode
from appliance.features.training import BoardMark
from appliance.rules.diagrams import diagram_after
from appliance.rules.moves import IllegalMove, read_move
from appliance.words import Message, untranslated

PASS = chess.Move.null().uci()


def board_at(chapter: Chapter, place: int = 0) -> chess.Board:
    """It may lack a king: see `rules.diagrams`."""
    return chess.Board(chapter.nodes[place].fen, chess960=chapter.variant == "chess960")


def main_line(chapter: Chapter, place: int = 0) -> list[ChapterNode]:
    """The moves that follow a node."""
    line, node = [], chapter.nodes[place]
    while node.children:
        node = chapter.nodes[node.children[0]]
        line.append(node)
    return line


class Tree:
    """Grows a move at a time. Of two moves from one node, the one that is added first is the main one."""

    def __init__(self, start: chess.Board) -> None:
        self.boards = [start]
        self.nodes = [ChapterNode(fen=start.fen(), children=[], nags=[], marks=[])]

    def add(self, parent: int, move: chess.Move) -> int:
        """A legal move or a pass. Returns its place."""
        before, place = self.boards[parent], len(self.nodes)
        after = diagram_after(before, move)
        uci, san = move.uci(), before.san(move)
        self.boards.append(after)
        self.nodes.append(
            ChapterNode(fen=after.fen(), parent=parent, children=[], uci=uci, san=san, nags=[], marks=[])
        )
        self.nodes[parent].children.append(place)
        return place

    def add_unchecked(self, parent: int | None, uci: str | None) -> int:
        """Raises `IllegalMove`."""
        if parent is None or uci is None or not 0 <= parent < len(self.nodes):
            raise IllegalMove(untranslated("each node but the first needs a move, and an earlier parent"))
        board = self.boards[parent]
        may_pass = uci == PASS and not board.is_check()
        return self.add(parent, chess.Move.null() if may_pass else read_move(board, uci))

    def annotate(
        self, place: int, comment: Message | None, nags: Iterable[int], marks: Iterable[BoardMark]
    ) -> None:
        node = self.nodes[place]
        node.comment, node.nags = comment, list(nags)
        node.marks = list({(mark.orig, mark.dest): mark for mark in marks}.values())
