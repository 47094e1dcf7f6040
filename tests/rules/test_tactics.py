"""Themes, and the patterns behind them, on positions that were composed for these tests."""

import chess
import pytest

from appliance.rules.tactics import (
    Lineup,
    estimated_rating,
    forked_by,
    is_defended,
    is_safe,
    pins_against,
    skewers_by,
    themes_of,
    uncovered_by,
)

LENGTHS = {"oneMove", "short", "long", "veryLong"}

# A position, a solution, and all its themes but its length.
PUZZLES = {
    "a knight forks king and rook": ("r3k3/8/8/3N4/8/8/7P/4K3 w", "Nc7+ Kd7 Nxa8", "fork"),
    "a pawn forks two pieces": ("7k/8/2n1r3/8/3PP3/8/8/3R3K w", "d5 Re7 dxc6", "fork"),
    "a forking knight that is simply taken": ("r3k3/8/3b4/3N4/8/8/8/6K1 w", "Nc7+ Bxc7 Kg2", "sacrifice"),
    "a trade of queens with check": ("8/7k/8/3q4/8/5P2/4Q3/6K1 w", "Qe4+ Qxe4 fxe4", ""),
    "a pinned knight cannot run": ("4k3/8/5p2/4n3/8/8/3P4/4R1K1 w", "d4 Kd7 dxe5", "pin"),
    "a pinned pawn cannot take": ("7k/6p1/7p/8/8/3B4/1B5Q/6K1 w", "Qxh6+", "pin"),
    "a pin that plays no part": ("4k3/3n4/8/1B6/7r/8/8/K3B3 w", "Bxh4", "hangingPiece"),
    "a skewer of king and queen": ("8/8/8/2k3q1/8/8/8/R6K w", "Ra5+ Kd6 Rxg5", "skewer"),
    "a check that only trades rooks": ("8/8/7p/2k3r1/8/8/8/R6K w", "Ra5+ Kd6 Rxg5", ""),
    "a bishop uncovers a rook": ("3q2k1/7p/8/8/8/3B4/8/3R3K w", "Bxh7+ Kxh7 Rxd8", "discoveredAttack"),
    "a knight uncovers a check": ("4k3/q7/8/4N3/8/8/8/4R2K w", "Nc6+ Kd7 Nxa7", "discoveredAttack"),
    "a double check": ("4k3/8/8/8/4N3/8/8/4R2K w", "Nf6+", "doubleCheck"),
    "castling with check uncovers nothing": ("5k2/8/8/8/8/8/8/4K2R w K", "O-O+", "castling"),
    "a free rook": ("7k/8/8/3r4/8/8/6B1/K7 w", "Bxd5", "hangingPiece"),
    "a free pawn": ("7k/8/8/3p4/8/8/6B1/K7 w", "Bxd5", ""),
    "a defended rook": ("7k/8/4p3/3r4/8/8/6B1/K7 w", "Bxd5", ""),
    "a piece that is given back": ("7k/8/1r6/3n4/8/8/1N4B1/7K w", "Bxd5 Rxb2 Bg2", ""),
    "a new queen": ("8/P6k/8/8/8/8/8/K7 w", "a8=Q", "promotion"),
    "a new knight": ("8/3q1P1k/8/8/8/8/7P/K7 w", "f8=N+ Kg7 Nxd7", "promotion underPromotion fork"),
    "a line that was opened and leads to no capture": ("7k/8/8/8/8/8/B7/R6K w", "Bb1 Kg8 Ra8+", ""),
    "en passant": ("7k/8/8/3pP3/8/8/8/K7 w - d6", "exd6", "enPassant"),
    "mate on the back rank": ("6k1/5ppp/8/8/8/8/8/R5K1 w", "Ra8#", "mate mateIn1 backRankMate"),
    "mate on the edge, with no pawns": ("6k1/8/6K1/8/8/8/8/R7 w", "Ra8#", "mate mateIn1"),
    "a queen is given for a smothered mate": (
        "4r2k/6pp/7N/3Q4/8/8/8/6K1 w",
        "Qg8+ Rxg8 Nf7#",
        "mate mateIn2 smotheredMate sacrifice",
    ),
}


def puzzle(fen, sans):
    board = chess.Board(fen)
    assert board.is_valid()
    ahead = board.copy()
    return board, [ahead.push_san(san) for san in sans.split()]


def mirrored(move):
    return chess.Move(move.from_square ^ 56, move.to_square ^ 56, move.promotion)


@pytest.mark.parametrize("name", PUZZLES)
def test_a_puzzle_has_these_themes_and_no_others_for_either_colour(name):
    fen, sans, themes = PUZZLES[name]
    board, line = puzzle(fen, sans)
    assert themes_of(board, line) - LENGTHS == set(themes.split())
    assert themes_of(board.mirror(), [mirrored(move) for move in line]) - LENGTHS == set(themes.split())
    assert board == chess.Board(fen)


@pytest.mark.parametrize(("moves", "length"), [(1, "oneMove"), (2, "short"), (3, "long"), (5, "veryLong")])
def test_length_counts_the_solvers_moves(moves, length):
    sans = ["Nf3", "Nf6", "Nc3", "Nc6", "e3", "e6", "d3", "d6", "a3"][: 2 * moves - 1]
    assert themes_of(*puzzle(chess.STARTING_FEN, " ".join(sans))) == {length}


@pytest.mark.parametrize(("taken", "is_hanging"), [("R", False), ("N", True), ("1", True)])
def test_taking_back_is_no_hanging_piece_unless_it_wins_more_than_was_lost(taken, is_hanging):
    board = chess.Board(f"3r3k/8/8/3{taken}4/8/8/6B1/K7 b".replace("314", "8"))
    board.push_uci("d8d5")
    assert ("hangingPiece" in themes_of(board, [board.parse_san("Bxd5")])) == is_hanging


def test_a_fork_names_its_pieces_dearest_first_and_leaves_out_a_defended_equal():
    board = chess.Board("r3k3/1pN5/b7/1p1q4/8/8/8/7K b")
    assert forked_by(board, chess.C7) == [chess.E8, chess.D5, chess.A8]
    assert forked_by(chess.Board("4k3/2N5/8/8/8/8/8/7K b"), chess.C7) == []


def test_the_dearer_piece_is_behind_in_a_pin_and_in_front_in_a_skewer():
    board = chess.Board("3q3k/8/5n2/6B1/R2q2r1/8/8/7K b")
    assert pins_against(board, chess.BLACK) == [Lineup(chess.G5, chess.F6, chess.D8)]
    assert skewers_by(board, chess.A4) == [Lineup(chess.A4, chess.D4, chess.G4)]
    assert skewers_by(board, chess.G5) == []


def test_a_move_uncovers_nothing_while_it_stays_on_the_line():
    board = chess.Board("3q3k/8/8/8/8/3R4/8/K2Q4 w")
    assert uncovered_by(board, board.parse_san("Rh3+")) == [(chess.D1, chess.D8)]
    assert uncovered_by(board, board.parse_san("Rd5")) == []


def test_a_piece_is_defended_through_its_attacker_but_is_not_safe_from_a_cheaper_one():
    board = chess.Board("7k/8/8/r2R2r1/8/8/8/1K6 w")
    assert is_defended(board, chess.G5)
    assert is_safe(board, chess.G5)
    assert not is_safe(board, chess.D5)
    assert not is_safe(chess.Board("7k/8/8/r2R2r1/7P/8/8/1K6 w"), chess.G5)


def test_ratings_start_where_a_small_child_can_and_rise_with_the_crowd_the_length_and_quiet_moves():
    bare_mate, crowded_mate, mate_in_two, fork, quiet_pin = [
        estimated_rating(*puzzle(fen, sans))
        for fen, sans in [
            ("6k1/8/6K1/8/8/8/8/R7 w", "Ra8#"),
            ("rnbqkbnr/ppppp2p/5p2/6p1/3PP3/8/PPP2PPP/RNBQKBNR w", "Qh5#"),
            ("4r2k/6pp/7N/3Q4/8/8/8/6K1 w", "Qg8+ Rxg8 Nf7#"),
            ("r3k3/8/8/3N4/8/8/7P/4K3 w", "Nc7+ Kd7 Nxa8"),
            ("4k3/8/5p2/4n3/8/8/3P4/4R1K1 w", "d4 Kd7 dxe5"),
        ]
    ]
    assert 400 == bare_mate < crowded_mate < 800
    assert bare_mate < mate_in_two < fork < quiet_pin
