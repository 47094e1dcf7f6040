"""Games for the benchmarks to play: lists of UCI moves from the usual start, up to any automatic ending."""

import random

import chess
import chess.pgn

from appliance.rules.endings import automatic_ending

SEEDED_PLIES = 72


def from_file(path):
    with path.open(encoding="utf-8", errors="replace") as file:
        while game := chess.pgn.read_game(file):
            board = game.board()
            if board != chess.Board():
                continue
            for move in game.mainline_moves():
                if not move or automatic_ending(board):
                    break
                board.push(move)
            if board.move_stack:
                yield [move.uci() for move in board.move_stack]


def seeded(count, plies=SEEDED_PLIES):
    chance = random.Random(1)
    for _ in range(count):
        board = chess.Board()
        while board.ply() < plies and not automatic_ending(board):
            board.push(chance.choice(list(board.legal_moves)))
        yield [move.uci() for move in board.move_stack]
