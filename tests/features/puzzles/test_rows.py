"""Rows in Lichess's columns."""

import random

import chess
import pytest

from appliance.features.puzzles import rows
from appliance.features.puzzles.stock import shipped
from tests.features.puzzles.stock import HEADING, row


def test_a_row_may_have_nine_to_eleven_columns_and_a_spreadsheets_separators():
    ten = row("a")
    puzzle = rows.read_row(ten)
    assert rows.as_csv([puzzle]).decode() == ten + "\n"
    assert rows.read_row(ten.rpartition(",")[0]) == puzzle._replace(openings="")
    quoted = ",".join(f'"{cell}"' for cell in ten.split(","))
    for line in (f"{ten},2026-01-01", ten.replace(",", ";"), ten.replace(",", "\t"), quoted, f"\ufeff{ten}"):
        assert rows.read_row(line) == puzzle
    assert rows.read_row(row("a", rating="600.0")) == puzzle
    assert [rows.read_row(line) for line in (HEADING, "", ",,,,,,,,,")] == [None] * 3


def test_a_bad_row_is_told_why():
    for line, cause in [
        ("a,b,c", "has 3 columns"),
        ("x" * 5000, "over 2,000 characters"),
        (row("=1+1"), "id must be"),
        (row("a", rating="hard"), "Rating must be"),
        (row("a", rating=4001), "Rating must be"),
        (row("a", themes="<b>"), "theme must be"),
        (row("a", fen="8/8/8/8/8/8/8/K7 b - - 0 1"), "needs a king"),
        (row("a", moves="b8b7"), "end with the solver's"),
        (row("a", moves="b8b7 e1d2"), "cannot move like that"),
        (row("a", moves="b8b7 0000"), "may not pass"),
    ]:
        with pytest.raises(rows.BadRow) as refusal:
            rows.read_row(line)
        assert cause in refusal.value.message.english


def test_the_quick_check_vouches_for_no_move_that_python_chess_refuses():
    chance = random.Random(1)
    board = chess.Board("r3k2r/1P4p1/8/3pP3/8/2N5/1p3PPP/R3K2R w KQkq d6 0 1")
    for _ in range(300):
        after, ucis = board.copy(), []
        for _ in range(2):
            ucis.append(chance.choice(list(after.legal_moves)).uci())
            after.push_uci(ucis[-1])
        last = chance.choice(list(after.pseudo_legal_moves)).uci()
        last = chance.choice([last, last[:4], f"{last[:4]}q", last[:2] + chance.choice(chess.SQUARE_NAMES)])
        if rows._are_plainly_legal(board, [*ucis, last]):
            assert last in [move.uci() for move in after.legal_moves]


def test_lines_are_counted_across_pieces_and_a_long_one_is_not_kept():
    assert list(rows.lines_of(["a\r", "\nb", "c\n\nd\re"])) == ["a", "bc", "", "d", "e"]
    long, short = rows.lines_of([*["x" * 1000] * 100, "\ny"])
    assert (len(long), short) == (rows.LONGEST_LINE + 1, "y")


def test_an_export_holds_no_formula():
    assert rows.as_csv([rows.read_row(row("a").replace("Some_Opening", "=1+1"))]).endswith(b",'=1+1\n")


def test_an_import_would_take_every_shipped_puzzle():
    puzzles = shipped.every_one()
    assert len({puzzle.id for puzzle in puzzles}) == len(puzzles) >= 100
    assert [rows.read_row(line) for line in rows.as_csv(puzzles).decode().splitlines()] == puzzles
