"""Games for the benchmarks to play."""

import random
from dataclasses import dataclass

import chess
import chess.pgn

from appliance.rules.endings import automatic_ending

SEEDED_PLIES = 80


@dataclass
class Score:
    fen: str
    moves: list[str]
    """Up to the first automatic ending, after which the server would refuse more."""


def from_file(path):
    with path.open(encoding="utf-8", errors="replace") as file:
        while game := chess.pgn.read_game(file):
            board = game.board()
            for move in game.mainline_moves():
                if automatic_ending(board):
                    break
                board.push(move)
            if board.move_stack:
                yield Score(game.board().fen(), [move.uci() for move in board.move_stack])


def seeded(count):
    chance = random.Random(1)
    for _ in range(count):
        board = chess.Board()
        while board.ply() < SEEDED_PLIES and not automatic_ending(board):
            board.push(chance.choice(list(board.legal_moves)))
        yield Score(chess.STARTING_FEN, [move.uci() for move in board.move_stack])
