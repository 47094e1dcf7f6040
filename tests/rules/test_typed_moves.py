import chess
import pytest

from appliance.rules.moves import IllegalMove
from appliance.rules.typed_moves import read_typed_move

# A pawn and a bishop can both take on c3, either knight can reach e4, and a pawn is about to promote.
POSITION = "4k3/P7/8/2N3N1/8/2p5/1P1B4/4K2R w K - 0 1"


@pytest.mark.parametrize(
    ("typed", "uci"),
    [
        ("bxc3", "b2c3"),
        ("Bxc3", "d2c3"),
        ("be3", "d2e3"),
        (" nge4!? ", "g5e4"),
        ("G5-E4", "g5e4"),
        ("B2B4", "b2b4"),
        ("o-o", "e1g1"),
        ("0-0", "e1g1"),
        ("e1h1", "e1g1"),
        ("a8=n", "a7a8n"),
        ("A8Q+", "a7a8q"),
    ],
)
def test_a_move_is_read_as_people_type_it(typed, uci):
    assert read_typed_move(chess.Board(POSITION), typed).uci() == uci


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("Ne4", "more than one"),
        ("a8", "a8=Q"),
        ("a7a8", "promotion piece"),
        ("Bb3", "not a legal move"),
        ("--", "not a legal move"),
        ("0000", "not a legal move"),
        ("", "not a legal move"),
    ],
)
def test_anything_else_is_refused_with_its_reason(typed, reason):
    with pytest.raises(IllegalMove, match=reason):
        read_typed_move(chess.Board(POSITION), typed)
