from collections import Counter

import chess

from appliance.features.puzzles.stock import shipped
from appliance.rules.tactics import themes_of

FEWEST = {
    "mateIn1": 500,
    "mateIn2": 100,
    "mateIn3": 40,
    "hangingPiece": 300,
    "fork": 300,
    "skewer": 40,
    "pin": 40,
    "discoveredAttack": 40,
    "promotion": 40,
}


def start_and_line(puzzle):
    board = chess.Board(puzzle.fen)
    first, *line = puzzle.moves.split()
    board.push_uci(first)
    return board, [chess.Move.from_uci(move) for move in line]


def test_there_are_enough_of_each_theme_and_for_each_strength():
    puzzles = shipped.every_one()
    assert len({puzzle.id for puzzle in puzzles}) == len(puzzles) >= 2000
    counts = shipped.counts()
    assert {theme: counts[theme] for theme, fewest in FEWEST.items() if counts[theme] < fewest} == {}
    bands = Counter(puzzle.rating // 400 for puzzle in puzzles)
    assert min(bands[band] for band in (1, 2, 3)) >= 50


def test_every_puzzle_is_legal_and_a_mate_takes_as_long_as_it_says():
    for puzzle in shipped.every_one():
        board = chess.Board(puzzle.fen)
        assert board.is_valid(), puzzle.id
        moves = puzzle.moves.split()
        assert len(moves) % 2 == 0, puzzle.id
        for move in moves:
            board.push_uci(move)
        said = [theme for theme in puzzle.themes.split() if theme.startswith("mateIn")]
        assert said == ([f"mateIn{len(moves) // 2}"] if board.is_checkmate() else []), puzzle.id


def test_the_themes_are_the_taggers():
    for puzzle in shipped.every_one()[::20]:
        assert set(puzzle.themes.split()) == themes_of(*start_and_line(puzzle)), "Run `make puzzles`."


def test_whoever_asks_for_easy_forks_or_pins_gets_no_mates():
    for theme in ("fork", "pin", "discoveredAttack"):
        easiest = min(shipped.by_theme()[theme], key=lambda puzzle: puzzle.rating)
        assert "mate" not in easiest.themes.split()
