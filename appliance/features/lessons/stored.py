"""A chapter's nodes as JSON, as the database and archives hold them. Comments are stored messages."""

from collections.abc import Sequence

import msgspec

from appliance.features.lessons.shapes import ChapterNode, Nag
from appliance.features.training import BoardMark
from appliance.words import from_stored, to_stored


class _Node(msgspec.Struct, omit_defaults=True):
    fen: str
    parent: int | None = None
    uci: str | None = None
    san: str | None = None
    comment: str | None = None
    nags: tuple[Nag, ...] = ()
    marks: tuple[BoardMark, ...] = ()


def nodes_to_stored(nodes: Sequence[ChapterNode]) -> str:
    return msgspec.json.encode([_packed(node) for node in nodes]).decode()


def nodes_from_stored(text: str) -> list[ChapterNode]:
    nodes: list[ChapterNode] = []
    for place, node in enumerate(msgspec.json.decode(text, type=list[_Node])):
        if node.parent is not None:
            nodes[node.parent].children.append(place)
        nodes.append(_unpacked(node))
    return nodes


def _packed(node: ChapterNode) -> _Node:
    comment = to_stored(node.comment) if node.comment else None
    return _Node(node.fen, node.parent, node.uci, node.san, comment, tuple(node.nags), tuple(node.marks))


def _unpacked(node: _Node) -> ChapterNode:
    return ChapterNode(
        fen=node.fen,
        parent=node.parent,
        children=[],
        uci=node.uci,
        san=node.san,
        comment=from_stored(node.comment) if node.comment else None,
        nags=list(node.nags),
        marks=list(node.marks),
    )
