"""Finds the moments of a reviewed game that make puzzles: an error, and exactly one way to punish it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import chess
from chess.engine import Cp

from appliance.features.review import Analyst, Reviewed, Variation
from appliance.rules.tactics import lead, themes_of

PUZZLES_A_GAME = 2
MOMENTS_TRIED = 4
LONGEST_MOVES = 3
WINNING = Cp(200)
MARGIN_POINTS = 25
"""Of win chance, between the solution and the next best move."""
LEAST_GAIN = 2
_WITH_A_LESSON = {"mate", "hangingPiece", "fork", "pin", "skewer", "discoveredAttack", "promotion"}


class Moment(NamedTuple):
    ply: int
    """That of the error, which is the one move on the board's stack."""
    board: chess.Board
    line: list[chess.Move]
    is_a_mate: bool

    @property
    def needs_a_search(self) -> bool:
        """The rules confirm a mate in one, and any other mate in one is as right."""
        return len(self.line) > 1 or not self.is_a_mate


def promising_moments(reviewed: Reviewed) -> list[Moment]:
    """The first few by the review's own lines, with no search. Combinations come before single moves."""
    by_square: dict[chess.Square, Moment] = {}
    for (before, move), judged in zip(reviewed.score.turns(), reviewed.review.moves, strict=True):
        earlier, finding = reviewed.findings[judged.ply - 1 : judged.ply + 1]
        if not (earlier and finding and judged.grade.is_error):
            continue
        # Against someone who was lost already, anything wins, and only a mate stands out.
        if earlier.best.score <= -WINNING and not finding.best.is_mating:
            continue
        board = before.copy(stack=False)
        board.push(move)
        line = _mate_in(board, finding.best) if finding.best.is_mating else _gain_in(board, finding.best)
        if line and themes_of(board, line) & _WITH_A_LESSON:
            # A chance that both players overlook for several moves is one puzzle.
            by_square.setdefault(line[0].to_square, Moment(judged.ply, board, line, finding.best.is_mating))
    return sorted(by_square.values(), key=lambda moment: len(moment.line) == 1)[:MOMENTS_TRIED]


def _mate_in(board: chess.Board, best: Variation) -> list[chess.Move]:
    """Empty if it is too far off."""
    line, ahead = best.moves[: 2 * LONGEST_MOVES - 1], board.copy(stack=False)
    for move in line:
        ahead.push(move)
    return line if ahead.is_checkmate() else []


def _gain_in(board: chess.Board, best: Variation) -> list[chess.Move]:
    """The line up to the move that wins material which is still there after the reply. Else empty."""
    if best.score < WINNING:
        return []
    solver, before_the_error = board.turn, board.root()
    # Taking back what has just been lost wins nothing.
    goal = max(lead(board, solver), lead(before_the_error, solver)) + LEAST_GAIN
    moves, ahead = best.moves[: 2 * LONGEST_MOVES], board.copy(stack=False)
    for played, move in enumerate(moves):
        ahead.push(move)
        if ahead.turn == solver and lead(ahead, solver) >= goal:
            return moves[:played]
    return []


@dataclass
class Finder:
    analyst: Analyst

    @property
    def has_engine(self) -> bool:
        """A worker may have made the review, on another machine."""
        return self.analyst.has_engine

    async def confirmed(self, moments: Sequence[Moment]) -> list[Moment]:
        kept: list[Moment] = []
        for moment in moments:
            if len(kept) < PUZZLES_A_GAME and await self._is_the_only_way(moment):
                kept.append(moment)
        return kept

    async def _is_the_only_way(self, moment: Moment) -> bool:
        """A longer search must agree with the review on each of the solver's moves."""
        if moment.needs_a_search and not self.has_engine:
            return False
        board = moment.board.copy(stack=False)
        for played, move in enumerate(moment.line):
            if board.turn == moment.board.turn and not board.gives_checkmate(move):
                lines = await self.analyst.lines(None, board, count=2)
                mate_in = (len(moment.line) - played + 1) // 2 if moment.is_a_mate else None
                if not _stands_alone(move, lines, mate_in):
                    return False
            board.push(move)
        return True


def _stands_alone(move: chess.Move, lines: Sequence[Variation], mate_in: int | None) -> bool:
    """It is the single fastest mate, or the one move that wins. A forced move is no puzzle."""
    best, *others = lines
    if not others or best.first != move.uci() or best.mate != mate_in:
        return False
    second = others[0]
    if mate_in:
        return second.score < best.score
    return best.score >= WINNING > second.score and best.win_percent - second.win_percent >= MARGIN_POINTS
