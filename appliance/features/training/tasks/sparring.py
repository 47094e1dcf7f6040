"""Chooses the moves of an endgame, and says how it stands: exactly where we can, else by the engine."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

import chess

from appliance.features.review import Analyst, Variation
from appliance.foundation.core.access import Caller
from appliance.rules.endings import automatic_ending
from appliance.rules.king_and_pawn import is_king_and_pawn, moves_to_promote
from appliance.rules.tactics import VALUES

Prospect: TypeAlias = Literal["wins", "draws", "loses", "level", "unclear"]
"""`draws` is proved. `level` is only that a deep search found nothing for the other side."""

DECISIVE_CP = 400
LEVEL_CP = 30
TRUSTED_DEPTH = 14
TRIES = 4


class Choice(NamedTuple):
    move: chess.Move
    prospect: Prospect
    """For the side that plays it."""


def material(board: chess.Board, color: chess.Color) -> int:
    return sum(value * len(board.pieces(piece, color)) for piece, value in VALUES.items())


def after(board: chess.Board, *moves: chess.Move) -> chess.Board:
    """It keeps the history, which a repetition needs."""
    ahead = board.copy()
    for move in moves:
        ahead.push(move)
    return ahead


@dataclass
class Sparring:
    analyst: Analyst

    async def choose(
        self, caller: Caller, board: chess.Board, *, nodes: int, presses: bool = False
    ) -> Choice:
        """One who `presses` keeps a drawn game going, so that the other side has the chance to go wrong."""
        if is_king_and_pawn(board):
            return _exact_choice(board)
        if not material(board, board.turn):
            for capture in board.generate_legal_captures():
                if after(board, capture).is_insufficient_material():
                    return Choice(capture, "draws")
        lines = await self.analyst.lines(caller, board, count=TRIES if presses else 1, nodes=nodes)
        best = lines[0]
        move = _best_try(board, lines) if presses and best.mate is None else best.moves[0]
        ahead = after(board, move)
        return Choice(
            move, _exact_prospect(ahead, board.turn) if is_king_and_pawn(ahead) else _prospect(best)
        )


def _prospect(line: Variation) -> Prospect:
    if line.mate is not None:
        return "wins" if line.mate > 0 else "loses"
    cp = line.cp or 0
    if abs(cp) >= DECISIVE_CP:
        return "wins" if cp > 0 else "loses"
    return "level" if cp >= -LEVEL_CP and (line.depth or 0) >= TRUSTED_DEPTH else "unclear"


def _best_try(board: chess.Board, lines: list[Variation]) -> chess.Move:
    """To an engine all draws are alike, so it would as soon give its last pawn away."""

    def promise(line: Variation) -> tuple[bool, int, bool, bool]:
        move = line.moves[0]
        ahead = after(board, move)
        kept = material(after(board, *line.moves[:2]), board.turn)
        return not automatic_ending(ahead), kept, not ahead.is_repetition(2), board.is_zeroing(move)

    least = (lines[0].cp or 0) - LEVEL_CP
    as_good = [line for line in lines if line.cp is not None and line.cp >= least]
    return max(as_good, key=promise).moves[0]


def _exact_prospect(board: chess.Board, color: chess.Color) -> Prospect:
    if moves_to_promote(board) is None:
        return "draws"
    return "wins" if material(board, color) else "loses"


def _exact_choice(board: chess.Board) -> Choice:
    merit = _merit_with_the_pawn if material(board, board.turn) else _merit_against_the_pawn
    move = max(board.legal_moves, key=lambda move: merit(after(board, move)))
    return Choice(move, _exact_prospect(board, board.turn))


def _merit_against_the_pawn(ahead: chess.Board) -> tuple[float, ...]:
    """A draw, or else the longest loss, and as near to the pawn as may be."""
    if not ahead.pawns:
        return (2,)
    moves = moves_to_promote(ahead)
    return (moves is None, moves or 0, -_distance_to_pawn(ahead, not ahead.turn))


def _merit_with_the_pawn(ahead: chess.Board) -> tuple[float, ...]:
    """The quickest win, or else the new position, close to the pawn, in which most replies lose."""
    mover = not ahead.turn
    if automatic_ending(ahead) or any(ahead.generate_legal_captures()):
        return (0, ahead.is_stalemate())
    if not ahead.pawns:
        return (3, material(ahead, mover))
    if moves := moves_to_promote(ahead):
        return (2, -moves)
    answered = [after(ahead, reply) for reply in ahead.legal_moves]
    losing_share = sum(moves_to_promote(board) is not None for board in answered) / len(answered)
    goes_on = not any(board.is_repetition(3) for board in answered)
    is_close = _distance_to_pawn(ahead, mover) == 1
    return (1, goes_on, not ahead.is_repetition(2), is_close, losing_share)


def _distance_to_pawn(board: chess.Board, color: chess.Color) -> int:
    return chess.square_distance(chess.msb(board.kings & board.occupied_co[color]), chess.msb(board.pawns))
