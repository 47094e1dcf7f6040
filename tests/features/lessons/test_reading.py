"""Chapters from PGN."""

import re

import pytest

from appliance.features.lessons import main_line
from appliance.features.lessons.reading import read_text
from appliance.foundation.core.errors import TooLarge
from appliance.rules.pgn import Problem, read_games
from tests.support.features.lessons import ROOK, STUDY


def names_in(text):
    found = read_text(text, 0)
    return found.study_name, [chapter.name.english for chapter in found.chapters]


def only_chapter(fen, movetext):
    found = read_text(f'[FEN "{fen}"]\n\n{movetext}', 0)
    assert not found.problems
    return found.chapters[0]


def test_a_study_keeps_its_order_sides_notes_and_marks():
    mate, fools, empty = read_text(STUDY, 0).chapters
    assert [chapter.orientation for chapter in (mate, fools, empty)] == ["w", "b", "w"]
    start, best, slow, reply = mate.nodes
    assert (start.comment.english, start.children) == ("The king is shut in. Find the mate.", [1, 2])
    assert [(mark.brush, mark.orig, mark.dest) for mark in start.marks] == [
        ("red", "g8", None),
        ("green", "a1", "a8"),
        ("blue", "f7", "f6"),
    ]
    assert (best.uci, best.san, best.nags, best.comment.english) == ("a1a8", "Ra8#", [1], "Well done.")
    assert (slow.nags, reply.parent, reply.fen) == ([2], 2, "6k1/R4pp1/7p/8/8/8/8/6K1 w - - 0 2")
    assert [node.comment for node in fools.nodes] == [None] * 5
    assert len(empty.nodes) == 1


@pytest.mark.parametrize(
    ("text", "names"),
    [
        (STUDY, ("Mates", ["Back rank: the idea", "The fool's mate, à la carte", "Nothing yet"])),
        (
            re.sub(r"\[(Study|Chapter)Name.*\n", "", STUDY),
            ("Mates", ["Back rank: the idea", "White player \u2013 Black player", "Nothing yet"]),
        ),
        ('[Event "Forks"]\n\n1. e4 *\n\n[Event "Pins"]\n\n1. d4 *', ("", ["Forks", "Pins"])),
        ('[Event "Week 1"]\n[White "?"]\n\n1. e4 *\n\n' * 2, ("", ["Game 1", "Game 2"])),
        (f'[FEN "{ROOK}"]\n\n*', ("", ["Position 1"])),
    ],
    ids=["study", "older study", "events", "one event", "no tags"],
)
def test_chapters_are_named_by_what_tells_them_apart(text, names):
    assert names_in(text) == names


def test_a_lone_piece_moves_again_and_again_but_not_in_the_library():
    movetext = "1. Ra8 -- { Far. } 2. Rh8 (2. Ra1) 1-0"
    chapter = only_chapter(ROOK, movetext)
    assert chapter.is_diagram
    assert [(node.san, node.parent) for node in chapter.nodes[1:]] == [("Ra8", 0), ("Rh8", 1), ("Ra1", 1)]
    assert (chapter.nodes[1].fen, chapter.nodes[1].comment.english) == ("R7/8/8/8/8/8/8/8 w - - 2 2", "Far.")
    assert isinstance(next(read_games(f'[FEN "{ROOK}"]\n\n{movetext}')), Problem)


def test_pawns_with_no_kings_take_turns_and_may_pass():
    chapter = only_chapter("8/3p4/8/4P3/8/8/P7/8 b - - 0 1", "1... d5 2. exd6 -- 3. d7 *")
    assert (chapter.orientation, [node.uci for node in main_line(chapter)]) == ("b", ["d7d5", "e5d6", "d6d7"])
    assert [node.uci for node in main_line(read_text("1. e4 -- 2. d4 *", 0).chapters[0])][1] == "0000"


def test_a_broken_game_is_reported_and_the_others_are_read():
    found = read_text('1. e4 *\n\n1. e5 *\n\n[FEN "P7/8/8/8/8/8/8/8 w - - 0 1"]\n\n*\n\n1. d4 (1. d5) *', 0)
    assert len(found.chapters) == 2
    assert [problem.english.partition(":")[0] for problem in found.problems] == [
        "Left out game 2, line 3",
        "Left out game 3, line 5",
        "In game 4, line 9",
    ]


def test_too_many_chapters_refuse_the_file():
    with pytest.raises(TooLarge, match="100 chapters"):
        read_text("1. e4 *\n\n" * 101, 0)
