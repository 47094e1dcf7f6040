"""The C extension stores what the Python reader stores, or leaves the game to it."""

import shutil
import subprocess
import sys
from pathlib import Path

import chess
import pytest

from appliance.foundation.core.text_files import text_files
from appliance.rules.pgn import scanning
from tests.package.machine import CHECKOUT
from tests.support.varied_pgn import STARTS, board_at, is_scanned_alike, varied_games

LICHESS = """[Event "Rated blitz game"]
[Result "0-1"]

1. f3?! { [%eval -0.6] [%clk 0:03:00] } 1... e5 { [%eval -0.5] [%clk 0:03:00] }
2. g4?? $18 { [%eval #-1] [%clk 0:02:58] } 2... Qh4# { [%clk 0:02:59] } 0-1
"""


def test_the_extension_is_built_from_this_source():
    assert scanning.HAS_EXTENSION, "Run: .venv/bin/python packaging/extension.py"


def test_it_takes_every_ordinary_game_and_agrees_on_any_damaged_one_that_it_takes():
    verdicts = []
    for pgn, is_ordinary in varied_games(seed=1, count=100):
        is_taken = is_scanned_alike(pgn)
        assert is_taken or not is_ordinary, pgn
        verdicts += [] if is_ordinary else [is_taken]
    assert 0.2 < sum(verdicts) / len(verdicts) < 0.8


def test_it_agrees_on_the_awkward_files():
    taken = 0
    for path in Path(__file__).with_name("pgn_cases").glob("*.pgn"):
        with text_files(path, ".pgn") as contents:
            taken += is_scanned_alike("".join(contents.files[0].pieces()))
    assert taken > 20


@pytest.mark.parametrize(
    ("pgn", "is_taken"),
    [
        (LICHESS, True),
        (LICHESS.replace("0-1", "1-0"), False),
        (LICHESS.replace('"0-1"', '"1-0"'), False),
        (LICHESS.replace('"0-1"', '"won"'), False),
        (LICHESS.replace('"0-1"', '"*"'), True),
        (LICHESS.replace("[Result", '[Round "1"][Round "2"][Result'), False),
        (LICHESS.replace("[Result", '[Variant "Atomic"][Result'), False),
        ('[FEN "7k/8/5K2/6Q1/8/8/8/8 w - - 0 1"] 1. Qg6 1/2-1/2', True),
        ('[FEN "7k/8/5K2/6Q1/8/8/8/8 w - - 0 1"] 1. Qg6 1-0', False),
        ('[FEN "8/2p5/8/K2P3r/8/7k/8/8 b - - 0 1"] 1... c5 2. d6 *', True),
        ('[FEN "8/2p5/8/K2P3r/8/7k/8/8 b - - 0 1"] 1... c5 2. dxc6 *', False),
        ('[FEN "2k5/8/8/8/8/8/8/nRK5 w B - 0 1"] 1. O-O-O *', True),
        ('[FEN "6k1/8/8/8/8/8/8/qRK5 w B - 0 1"] 1. O-O-O *', False),
        ("1. e4 {Best} $1 *", False),
        ("1. " + "Nf3 Nf6 Ng1 Ng8 " * 3001 + "*", False),
    ],
    ids=lambda value: str(value)[-20:],
)
def test_results_tags_rare_rules_and_limits(pgn, is_taken):
    assert is_scanned_alike(pgn) == is_taken


@pytest.mark.parametrize("fen", STARTS)
def test_it_takes_a_way_to_name_a_move_just_when_python_chess_does(fen):
    board = board_at(fen)
    for move in board.pseudo_legal_moves:
        letter, uci = board.piece_at(move.from_square).symbol().upper().strip("P"), move.uci()
        for origin in ("", uci[0], uci[1], uci[:2]) if letter else ("", uci[0]):
            san = letter + origin + uci[2:4] + uci[4:].upper()
            try:
                expected = board.parse_san(san).uci()
            except ValueError:
                expected = None
            scan = scanning.scan_moves(san, board)
            assert (scan and scan.ucis) == expected, san


@pytest.mark.parametrize("movetext", ["e4\0e5", "e4 {\ud800}", "e4 {never closed"])
def test_text_that_c_cannot_hold_is_left_to_python(movetext):
    assert scanning.scan_moves(movetext, chess.Board()) is None


def test_a_stale_build_is_not_used_and_goes_if_there_is_no_compiler(tmp_path):
    for part in ("appliance/rules", "appliance/words", "packaging"):
        shutil.copytree(CHECKOUT / part, tmp_path / part)
    shutil.copy(CHECKOUT / "appliance/__init__.py", tmp_path / "appliance")
    package = tmp_path / "appliance/rules/pgn"

    def run(*arguments):
        options = {"cwd": tmp_path, "env": {"CC": "no-such-compiler"}, "stderr": subprocess.STDOUT}
        return subprocess.check_output([sys.executable, *arguments], text=True, **options)

    def is_used():
        return "True" in run("-c", "from appliance.rules.pgn import scanning; print(scanning.HAS_EXTENSION)")

    assert run("packaging/extension.py") == ""
    assert is_used()
    with (package / "c/board.h").open("a") as source:
        source.write("\n")
    assert not is_used()
    assert "was not built" in run("packaging/extension.py")
    assert not list(package.glob("*.so"))
    assert not is_used()
