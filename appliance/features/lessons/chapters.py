"""Making a chapter from a game of a PGN, or from a tree."""

import uuid
from collections.abc import Callable, Sequence

import chess

from appliance.features.lessons.shapes import Chapter
from appliance.features.lessons.tree import Tree
from appliance.features.training import BoardMark
from appliance.rules.diagrams import lacks_a_king, read_diagram
from appliance.rules.pgn import PgnGame, Ply
from appliance.rules.pgn.comments import Remark
from appliance.rules.sides import Side, side_of
from appliance.words import Message, untranslated


def chapter_of(tree: Tree, name: Message, orientation: Side | None = None) -> Chapter:
    """By default it is seen from the side that is to move."""
    start = tree.boards[0]
    return Chapter(
        chapter_id=str(uuid.uuid4()),
        version=1,
        name=name,
        orientation=orientation or side_of(start.turn),
        variant="chess960" if start.chess960 else "standard",
        is_diagram=lacks_a_king(start),
        nodes=tree.nodes,
    )


def tree_of(game: PgnGame, worded: Callable[[str], Message] = untranslated) -> Tree:
    """`worded` makes a message of a comment's words. Clocks and evaluations are left out."""
    tree = Tree(read_diagram(game.initial_fen, chess960=game.chess960))
    comments = {0: list(game.comments)}
    nags: dict[int, list[int]] = {}

    def add_line(place: int, line: Sequence[Ply], turn: chess.Color) -> None:
        for ply in line:
            parent = place
            # The pass of a side with no pieces is implied, and what is said of it goes with the move before.
            if tree.boards[parent].turn == turn:
                place = tree.add(parent, ply.move)
                nags[place] = ply.nags
            comments.setdefault(place, []).extend([*ply.comments_before, *ply.comments])
            for variation in ply.variations:
                add_line(parent, variation, turn)
            turn = not turn

    add_line(0, game.moves, game.start().turn)
    for place, texts in comments.items():
        words, drawings = Remark.of(texts)
        marks = [BoardMark(*drawing) for drawing in drawings]
        tree.annotate(place, worded(words) if words else None, nags.get(place, ()), marks)
    return tree
