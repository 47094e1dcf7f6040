"""Finds a position's solution, if it has exactly one."""

import math

import chess

from appliance.rules.tactics import lead
from tools.puzzles.stockfish import MATE, Choice, Effort, Stockfish

Line = list[chess.Move]
Found = tuple[chess.Board, Line]
"""A position, with the opponent's last move on its stack, and the solution."""

WINNING = 200
NOT_WINNING = 100
MARGIN = 0.5
"""Between the best move and the next, in winning chances from -1 to 1."""
LONGEST_LINE = 3
NEAR_MATE = MATE - 6
SMALLEST_GAIN = 2


def mate_in_one(board: chess.Board) -> Line | None:
    for move in list(board.legal_moves):
        board.push(move)
        mated = board.is_checkmate()
        board.pop()
        if mated:
            return [move]
    return None


def mating_line(stockfish: Stockfish, start: chess.Board, moves: int, effort: Effort) -> Line | None:
    """Every move but the last is the single fastest way to mate."""
    board = start.copy(stack=False)
    for left in range(moves, 1, -1):
        best, *others = stockfish.best_two(board, effort)
        if best.score != MATE - left or len(best.moves) < 2 or not others or others[0].score >= best.score:
            return None
        if mate_in_one(board):
            return None
        for move in best.moves:
            board.push(move)
    last = mate_in_one(board)
    return board.move_stack + last if last else None


def winning_line(stockfish: Stockfish, start: chess.Board, effort: Effort) -> Line | None:
    """Every move is the only one that wins, and the last brings the material home."""
    board = start.copy(stack=False)
    goal = lead(start, start.turn) + SMALLEST_GAIN
    for _ in range(LONGEST_LINE):
        best = only_win(stockfish, board, effort)
        if not best or best.score >= NEAR_MATE:
            return None
        move, *reply = best.moves
        gains = board.is_capture(move) or move.promotion
        board.push(move)
        # A search that runs out of nodes may name a move and no reply.
        board.push((reply or stockfish.best_two(board, effort)[0].moves)[0])
        if gains and lead(board, start.turn) >= goal:
            return board.move_stack[:-1]
    return None


def is_confirmed(stockfish: Stockfish, start: chess.Board, line: Line, effort: Effort) -> bool:
    """Whether another search also finds each of the solver's moves to be the only win."""
    board = start.copy(stack=False)
    for move in line:
        if board.turn == start.turn:
            best = only_win(stockfish, board, effort)
            if not best or best.moves[0] != move:
                return False
        board.push(move)
    return True


def only_win(stockfish: Stockfish, board: chess.Board, effort: Effort) -> Choice | None:
    best, *others = stockfish.best_two(board, effort)
    if not others or best.score < WINNING or others[0].score > NOT_WINNING:
        return None
    return best if _chances(best.score) - _chances(others[0].score) >= MARGIN else None


def _chances(centipawns: int) -> float:
    return math.tanh(0.00184 * centipawns)
