"""The two kinds of level, and how their positions are written down.

A position is a list of pieces, such as "Kg1 Rd1 kg8": capitals are White's. The learner is always White.
"""

from dataclasses import dataclass
from typing import ClassVar, TypeAlias

import chess

from appliance.features.course.results import MOST_STARS
from appliance.features.training import Aim, Targets, Task

SPARE_MOVES = 2
"""So many over par cost one star, and more cost two."""


def _board_with(pieces: str) -> chess.Board:
    board = chess.Board.empty()
    for written in pieces.split():
        board.set_piece_at(chess.parse_square(written[1:]), chess.Piece.from_symbol(written[0]))
    return board


@dataclass(frozen=True)
class Collect:
    """White moves again and again, until it has stood on every star."""

    pieces: str
    stars: str
    """Their squares. One may have a black piece on it."""
    par: int
    """The fewest moves that do it."""
    is_guarded: bool = False
    """Black, who otherwise stands still, takes whatever it can."""

    def task(self) -> Task[Targets]:
        return Task(_board_with(self.pieces).fen(), Targets(tuple(self.stars.split()), self.is_guarded))

    def stars_for(self, moves: int) -> int:
        if moves <= self.par:
            return MOST_STARS
        return MOST_STARS - 1 if moves <= self.par + SPARE_MOVES else 1


@dataclass(frozen=True)
class OneMove:
    """A position of real chess, in which one move meets the aim."""

    aim: Aim
    pieces: str = ""
    """With none, a game's first position."""
    after: str = ""
    """Moves in SAN that lead to the level. The last is Black's."""
    par: ClassVar[int] = 1

    def task(self) -> Task[Aim]:
        board = _board_with(self.pieces) if self.pieces else chess.Board()
        board.castling_rights = chess.BB_CORNERS
        board.castling_rights = board.clean_castling_rights()
        moves = self.after.split()
        board.turn = len(moves) % 2 == 0
        for san in moves:
            board.push_san(san)
        return Task(board.fen(), self.aim, last_move=board.peek().uci() if moves else None)

    def stars_for(self, moves: int) -> int:
        return MOST_STARS


Level: TypeAlias = Collect | OneMove
