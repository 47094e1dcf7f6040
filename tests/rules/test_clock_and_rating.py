import chess
import pytest

from appliance.rules import glicko
from appliance.rules.clock import Budget, TimeControl
from appliance.rules.glicko import Encounter, Rating
from appliance.rules.mating_chances import could_ever_mate


def test_the_example_in_glickmans_paper():
    games = [Encounter(1400, 30, 1), Encounter(1550, 100, 0), Encounter(1700, 300, 0)]
    rating = glicko.after_playing(Rating(1500, 200, 0.06), games, tau=0.5)
    assert (round(rating.value, 2), round(rating.deviation, 2)) == (1464.05, 151.52)
    assert round(rating.volatility, 6) == 0.059996


@pytest.mark.parametrize(
    ("initial", "increment", "speed"),
    [(179, 0, "bullet"), (140, 1, "blitz"), (479, 0, "blitz"), (480, 0, "rapid"), (900, 15, "classical")],
)
def test_speed(initial, increment, speed):
    control = TimeControl(Budget(initial, increment), Budget(initial, increment))
    assert control.speed == speed
    assert TimeControl.from_text(control.as_text()) == control


@pytest.mark.parametrize(
    ("fen", "could"),
    [
        (chess.STARTING_FEN, True),
        ("8/8/2k5/p1p1p1p1/P1P1P1P1/8/2K5/8 w - - 0 1", False),
        ("8/8/2k5/p1p1p3/P1P1P3/8/2K5/8 w - - 0 1", True),
        ("8/8/8/8/8/5k2/7p/7K w - - 0 1", False),
    ],
    ids=["open", "locked", "the kings can walk round", "the last pawn must be taken"],
)
def test_whether_black_could_ever_mate(fen, could):
    board = chess.Board(fen)
    if fen.endswith("7p/7K w - - 0 1"):
        assert [move.uci() for move in board.legal_moves] == ["h1h2"]
    assert could_ever_mate(board, chess.BLACK) is could
