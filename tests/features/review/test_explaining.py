"""The sentences, from the real engine's lines."""

import chess
import pytest

from appliance.features.play.records.scores import Contestant, Score
from appliance.features.review.analysis.examining import Examination
from appliance.features.review.analysis.searching import Searcher
from appliance.features.review.findings import Effort
from appliance.features.review.verdicts.report import report
from appliance.foundation.core.time_source import TimeSource
from appliance.foundation.engine.pool import EnginePool, Priority, Ticket, find_engine

CASES = [
    ("f3 e5 g4", "Allows mate in 1 with Qh4#."),
    ("e4 e5 Bc4 Nc6 Qh5 Nf6 d3", "Misses mate in 1 with Qxf7#."),
    ("e4 e5 Nf3 Nc6 Ng5", "Hangs the knight on g5: Qxg5 takes it."),
    ("e4 e5 Nf3 Qg5 Nc3", "Misses Nxg5, which takes the queen."),
    ("e4 e5 Qh5 Nc6 Qxe5+", "Gives up the queen for a pawn: Nxe5 takes back."),
    ("r3k3/pp3ppp/8/3N4/8/8/PP3PPP/4K3 b - - 0 1|h6", "Allows Nc7+, which forks the king and a rook."),
    ("r3k3/pp3ppp/8/3N4/8/8/PP3PPP/4K3 w - - 0 1|h3", "Misses Nc7+, which forks the king and a rook."),
    ("k7/8/1K6/8/8/8/8/2Q5 w - - 0 1|Qc7", "Ends the game in a draw by stalemate."),
    (
        "r2qk1nr/pb2pp1p/1pn4b/2p3P1/P1P1p3/6P1/1P1P1P1R/RNBQKBN1 w - - 0 1|Qf3",
        "Hangs the queen on f3: exf3 takes it.",
    ),
    ("g4", "Moves a pawn at the side. In the opening, the centre and the pieces come first."),
    # However lopsided the game is.
    ("7k/8/5K2/8/8/8/8/6Q1 w - - 0 1|Qg2", "Misses mate in 1 with Qg7#."),
    (
        "4k3/pppp1p1p/6p1/8/8/8/PPP2PPP/RNBQKBNR w - - 0 1|Qh5",
        "Hangs the queen on h5: gxh5 takes it.",
    ),
    (
        "rnbqkbnr/pppppppp/8/8/8/4P3/PPPP1PPP/4KB2 w kq - 0 1|Ba6",
        "Hangs the bishop on a6: Nxa6 takes it.",
    ),
]


@pytest.fixture
async def searcher():
    pool = EnginePool(find_engine(""), 1, TimeSource())
    yield Searcher(pool, Ticket(Priority.REVIEW, "test"))
    await pool.close()


async def reviewed(searcher, fen, sans):
    board = chess.Board(fen)
    ucis = [board.push_san(san).uci() for san in sans.split()]
    game = Score("id", fen, False, ucis, Contestant("?"), Contestant("?"), "*", 0)
    examination = Examination(game.start(), Effort.standard(8000))
    examination.follow(ucis)
    async for _ in examination.complete(searcher):
        pass
    findings = examination.findings
    return report(game, findings).moves


@pytest.mark.long
async def test_each_kind_of_error_gets_its_sentence(searcher):
    said = []
    for text, _ in CASES:
        fen, _, sans = text.rpartition("|")
        board = chess.Board(fen or chess.STARTING_FEN)
        *earlier, last = sans.split()
        for san in earlier:
            board.push_san(san)
        (move,) = await reviewed(searcher, board.fen(), last)
        assert move.grade.is_error, text
        said.append((text, move.comment))
    assert said == CASES


async def test_an_error_that_allows_a_repetition_says_so_though_nobody_claimed_it(searcher):
    fen = "6k1/pp3pp1/7p/8/8/3Q4/PP3PPP/6K1 w - - 0 31"
    moves = await reviewed(searcher, fen, "Qc3 Kh7 Qd3+ Kg8 Qc3 Kh7 Qd3+ Kg8 Qc3 Kh7 Qc7")
    assert [(move.ply, move.comment) for move in moves if move.grade.is_error] == [
        (7, "Allows a draw by repetition, starting with Kg8."),
        (9, "Allows a draw by repetition: this is the third time."),
    ]
