"""What is said of given lines, so that each kind of sentence is tried without a search."""

import chess
import pytest
from chess.engine import Cp

from appliance.features.review import about_move
from appliance.features.review.findings import Variation
from appliance.features.review.verdicts.explaining import explain
from appliance.features.review.verdicts.grading import Grade
from appliance.features.review.verdicts.judging import Judgement
from appliance.features.review.verdicts.praising import praise

PIN = "4k3/pp3ppp/2q5/8/P7/8/1P3PPP/3RKB2"


def position(text):
    """A FEN, moves from the start, or both with a bar between."""
    fen, _, sans = text.rpartition("|")
    board = chess.Board(fen or chess.STARTING_FEN)
    for san in sans.split():
        board.push_san(san)
    return board


def ucis(board, sans):
    board = board.copy()
    return [board.push_san(san).uci() for san in sans.split()]


def explained(text, played, better, before, after):
    board = position(text)
    move, *reply = ucis(board, played)
    judgement = Judgement(Grade.BLUNDER, Cp(before), Cp(after))
    lines = Variation(" ".join(ucis(board, better))), Variation(" ".join(reply))
    return explain(board, chess.Move.from_uci(move), judgement, *lines)


# The position, the move with its reply, the better line, the scores of the better line and the move.
CASES = {
    "Allows Bb5, which pins the queen to the king.": (
        f"{PIN} b - - 0 1|", "h6 Bb5 Qxb5 axb5 Ke7 Ke2", "Ke7 Be2 h6 Kf1", 100, -700),
    "Misses Bb5, which pins the queen to the king.": (
        f"{PIN} w - - 0 1|", "h3 Ke7 Be2 h6", "Bb5 Ke7 Bxc6 bxc6 Ke2", 700, -100),
    "Misses the skewer Ra5+: the king moves, and the queen behind it is taken.": (
        "8/1p6/8/3k2q1/8/8/1P4PP/R5K1 w - - 0 1|", "h3 Qe3+ Kh1 b5", "Ra5+ Ke6 Rxg5 Kf6 h4", 700, -500),
    "Allows the skewer Ra5+: the king moves, and the queen behind it is taken.": (
        "8/7p/8/3k2q1/8/8/1P4PP/R5K1 b - - 0 1|", "h6 Ra5+ Ke6 Rxg5 hxg5 Kf2", "Qe3+ Kh1 h6 h3", 500, -500),
    "Moves the pinned knight: Bxd8 takes the queen behind it.": (
        "d4 d5 c4 e6 Nc3 Nf6 Bg5", "Ne4 Bxd8 Kxd8 e3 Nd6", "Be7 e3 O-O Nf3", -30, -700),
    "Does not take back: Qxd5 recaptures the pawn.": (
        "e4 d5 exd5", "h6 c4 Nf6 Nc3", "Qxd5 Nc3 Qa5 d4", -50, -200),
    "Misses a8=Q, which promotes the pawn to a queen.": (
        "8/P7/8/8/7r/6k1/8/2K5 w - - 0 1|", "Kb2 Rh8 Kb3 Ra8", "a8=Q Rf4 Kd2 Kg4", 500, 0),
    "Lets a pawn promote, starting with a7.": (
        "8/8/P1k5/8/8/7p/7P/7K b - - 0 1|", "Kd6 a7 Ke5 a8=Q Kf4 Kg1", "Kb6 Kg1 Kxa6 Kf2", 0, -900),
    "Allows a draw by perpetual check, starting with Qe8+.": (
        "6k1/6p1/8/7Q/8/8/qr6/6K1 b - - 0 1|Rb3 Kh1",
        "Ra3 Qe8+ Kh7 Qh5+ Kg8 Qe8+", "Qf2 Qh2 g6", 900, 0),
    "Loses a knight in the moves that begin with Nc6.": (
        "rnkqb1r1/ppp2p2/6p1/3pp2p/1Q1Pn2P/1P4N1/P1P1PPPR/RN2KB2 w Q - 0 15|",
        "Nc3 Nc6 Qa3 Nxc3 dxe5 d4 e3 Nxe5 Qc5", "Nxe4 a5 Qd2 dxe4 dxe5 Qe7", 20, -480),
    "Moves the king, so it can no longer castle.": ("e4 e5", "Ke2 Nf6 d3", "Nf3 Nc6 Bb5", 40, -150),
    "Plays with the queen too early. Bring out the knights and bishops first.": (
        "e4 e5", "Qf3 Nc6 c3", "Nf3 Nc6 Bb5", 40, -150),
    "Puts the knight on the edge of the board, where it reaches few squares.": (
        "e4 e5", "Na3 Nf6 d3", "Nf3 Nc6 Bb5", 40, -150),
    "Moves the bishop again, while other pieces have not come out yet.": (
        "e4 e5 Bc4 Nc6", "Be2 Nf6 d3", "Nf3 Nf6 d3", 40, -150),
}  # fmt: skip


@pytest.mark.parametrize("sentence", CASES)
def test_the_sentence_names_what_the_lines_show(sentence):
    said = explained(*CASES[sentence]).sentence
    assert said.english == sentence
    assert about_move("Ke2", said).english == f"Ke2 {sentence[0].lower()}{sentence[1:]}"


@pytest.mark.parametrize(
    "case",
    [
        # The bishop was attacked, so it had to move again.
        ("e4 e5 Nf3 Nc6 Bb5 a6", "Be2 Nf6 d3", "Ba4 Nf6 O-O", 40, -150),
        # The engine moves a pawn at the side too.
        ("e4 e5", "a4 Nf6 d3", "h3 Nf6 d3", 0, -150),
        # The queen goes for two pieces, so naming one as its price would be false.
        (
            "r1bqk1r1/1ppp3p/2n1p1pb/6B1/p1PP2Rn/1N3N1B/PP2PP1P/R1Q4K b - - 0 16|",
            "Nb4 Bxh6 Nxf3 Nd2 Nxd2 Bg5 Qxg5 Rxg5 Ne4",
            "Bxg5 Nxg5 h6 Nh7 axb3 d5 Ne5",
            130,
            -460,
        ),
        # The pin wins nothing.
        ("d4 d5 c4 e6 Nc3 Nf6", "a3 Be7 e3 O-O", "Bg5 Be7 Bxf6 Bxf6 e3", 600, 0),
    ],
)
def test_nothing_is_said_that_the_lines_do_not_prove(case):
    assert explained(*case) is None


@pytest.mark.parametrize(
    ("text", "played", "short_cp", "sentence"),
    [
        ("e4 e5 Nf3 Qg5", "Nxg5 Be7 d4", 0, "Spots the chance, and wins the queen."),
        ("e4 e5 Nf3 Qg5", "Nxg5 Be7 d4", 200, None),
        ("e4 e5 Nf3 Nc6 Bb5 a6 Bxc6", "dxc6 O-O f6", 0, "Takes back: it recaptures the bishop."),
        ("e4 e5 Nf3 Nc6 Bb5 a6", "Bxc6 dxc6 O-O f6", 0, None),
        ("e4 e5", "Nf3 Nc6 Bb5", 0, "Brings the knight into play."),
    ],
)
def test_only_a_move_as_good_as_the_best_is_praised_and_only_for_what_it_does(
    text, played, short_cp, sentence
):
    board = position(text)
    move, *reply = ucis(board, played)
    judgement = Judgement(Grade.GOOD, Cp(900), Cp(900 - short_cp))
    earned = praise(board, chess.Move.from_uci(move), judgement, Variation(" ".join(reply), cp=0))
    assert (earned and earned.sentence.english) == sentence
