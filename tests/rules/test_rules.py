import io

import chess
import chess.pgn
import pytest
from hypothesis import given
from hypothesis import strategies as st

from appliance.rules.endings import has_a_legal_move
from appliance.rules.line import Line
from appliance.rules.moves import IllegalMove, read_move
from appliance.rules.pgn import PgnGame, write_game
from appliance.rules.positions import ImpossiblePosition, read_position


@pytest.mark.parametrize(
    ("fen", "reason"),
    [
        ("4k3/8/8/8/8/8/8/3KK3 w - - 0 1", "more than one king"),
        ("P3k3/8/8/8/8/8/8/4K3 w - - 0 1", "first or last rank"),
        ("4k3/8/8/8/8/3n1n2/8/4K3 w - - 0 1", "no move could have given this check"),
        ("4k3/8/8/8/8/8/8/R3K3 w - - 0 99999999999999", "move counter"),
        ("4k3/8/8/8/8/8/8/R3K3 x - - 0 1", "turn"),
        ("4k3/8/8/8/8/8/8/R3K3 w - - 0 1\nquit", "more parts"),
    ],
)
def test_an_impossible_position_is_refused_with_its_reason(fen, reason):
    with pytest.raises(ImpossiblePosition, match=reason):
        read_position(fen, chess960=False)


@given(st.text("rnbqkpRNBQKP12345678/~²- wabh0", max_size=70), st.booleans())
def test_any_text_is_a_valid_position_or_a_refusal(text, chess960):
    for fen in (text, f"4k3/8/8/8/8/8/8/R3K2R {text}"):
        try:
            board = read_position(fen, chess960=chess960)
        except ImpossiblePosition:
            continue
        assert board.is_valid()


@given(st.text("abcdefgh0123456789qrnk@QP ", max_size=6))
def test_any_text_is_a_legal_move_or_a_refusal(text):
    board = chess.Board()
    try:
        move = read_move(board, text)
    except IllegalMove:
        return
    assert move in board.legal_moves


@pytest.mark.parametrize("chess960", [False, True])
def test_a_move_is_read_just_as_python_chess_reads_it(chess960):
    board = chess.Board("r3k2r/1P6/8/3pP3/1b6/2N5/7P/R3K2R w KQkq d6 0 2", chess960=chess960)
    for origin in chess.SquareSet(board.occupied):
        for target in chess.SQUARES:
            for promotion in (None, chess.QUEEN):
                text = chess.Move(origin, target, promotion).uci()
                assert _or_none(read_move, board, text) == _or_none(chess.Board.parse_uci, board, text), text


def _or_none(read, board, text):
    try:
        return read(board, text) or None
    except (ValueError, IllegalMove):
        return None


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("e3e4", "no piece on e3"),
        ("e8e7", "White's turn"),
        ("b7b8", "promotion piece is missing"),
        ("b7b8k", "cannot become that"),
        ("e2d3", "king would be in check"),
        ("e1e3", "king cannot move like that"),
        ("0000", "may not pass"),
        ("Nf3", "UCI form"),
    ],
)
def test_a_refused_move_names_its_cause(text, reason):
    with pytest.raises(IllegalMove, match=reason):
        read_move(chess.Board("4k3/1P2r3/8/8/8/8/4B3/4K3 w - - 0 1"), text)


def test_text_in_a_tag_stays_in_its_tag():
    name = 'A "B" \\ C"]\n[Result "1-0'
    pgn = write_game(PgnGame({"White": name, "Result": "1/2-1/2"}))
    game = chess.pgn.read_game(io.StringIO(pgn))
    assert game.headers["White"] == name.replace("\n", " ")
    assert game.headers["Result"] == "1/2-1/2"


@given(
    st.lists(st.tuples(st.sampled_from(["play", "try and play", "try", "look", "cut"]), st.integers(0, 99)))
)
def test_a_line_is_what_was_played_whatever_else_was_tried(steps):
    line, plain = Line(chess.Board()), chess.Board()
    for step, number in steps:
        moves = list(plain.legal_moves)
        if step == "cut":
            while len(plain.move_stack) > number % 4:
                plain.pop()
            line.cut_to(len(plain.move_stack))
        elif step == "look" or not moves:
            replay = chess.Board()
            assert line.sans() == [replay.san_and_push(move) for move in plain.move_stack]
        else:
            move = moves[number % len(moves)]
            if "try" in step:
                assert line.board_if(move).peek() == move
            if "play" in step:
                line.play(move, move.uci())
                plain.push(move)
        assert (line.turn, line.ucis) == (plain.turn, [move.uci() for move in plain.move_stack])
    assert (line.board, line.board.move_stack) == (plain, plain.move_stack)


@pytest.mark.parametrize(
    "fen",
    [
        "k7/8/1Q6/8/8/p7/P7/K7 b - - 0 1",
        "k1K5/1p6/8/8/8/8/8/6BB b - - 0 1",
        "6k1/5ppp/8/8/8/8/5PPP/r5K1 w - - 0 1",
    ],
)
def test_a_pawn_that_is_blocked_pinned_or_no_help_in_check_is_not_a_move(fen):
    assert not has_a_legal_move(chess.Board(fen))


@given(
    st.dictionaries(st.sampled_from(chess.SQUARES[8:56]), st.sampled_from("PPPpqqrrb"), max_size=12),
    st.integers(0, 7),
)
def test_the_shortcut_to_a_legal_move_agrees_with_listing_them(pieces, king):
    board = chess.Board.empty()
    layout = pieces | {king: "K", chess.H8: "k"}
    board.set_piece_map({square: chess.Piece.from_symbol(symbol) for square, symbol in layout.items()})
    for position in (board, board.mirror()):
        assert has_a_legal_move(position) == any(position.legal_moves)
