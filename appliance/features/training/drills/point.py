"""How much of the engine's line a card must ask for, to make its point."""

import chess

from appliance.features.training.tasks.solution import Solution
from appliance.rules.tactics import lead

LEAST_GAIN = 2
"""In pawns."""


def plies_to_the_point(board: chess.Board, solution: Solution) -> int:
    """Up to the mate, or to the move that wins material for good. Else just the first move."""
    if solution.mate_in:
        plies = 2 * solution.mate_in - 1
        return plies if plies <= len(solution.line) else 1
    ahead, gains = board.copy(stack=False), []
    for move in solution.engine_lines[0].moves[: len(solution.line) + 3]:
        ahead.push(move)
        if ahead.turn == board.turn:  # The opponent has had the chance to take back.
            gains.append(lead(ahead, board.turn) - lead(board, board.turn))
    for moves in range(len(gains)):
        plies = 2 * moves + 1
        if plies <= len(solution.line) and min(gains[moves:]) >= LEAST_GAIN:
            return plies
    return 1
