"""Names what a line wins."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import chess

from appliance.features.review.verdicts import material
from appliance.rules.tactics import VALUES

_Men = Counter[chess.PieceType]


class Prize(NamedTuple):
    piece: chess.PieceType
    price: chess.PieceType | None = None
    """The cheaper piece that goes for it. Pawns are not counted."""
    number: int = 1

    @property
    def value(self) -> int:
        return VALUES[self.piece] * self.number - (VALUES[self.price] if self.price else 0)


class _Haul(NamedTuple):
    """What each side is down, once even trades are left out."""

    won: _Men
    lost: _Men

    @property
    def net(self) -> int:
        return sum(VALUES[man] for man in self.won.elements()) - sum(
            VALUES[man] for man in self.lost.elements()
        )


def prize_of(
    board: chess.Board, line: Sequence[chess.Move], color: chess.Color, other_line: Sequence[chess.Move] = ()
) -> Prize | None:
    """What that side wins, keeps through the last calm moments, and would not win in the other line."""
    hauls = _hauls(board, material.calm_positions(board, line)[-3:], color)
    return _prize_in(hauls, board, line, color, other_line)


def late_prize_of(
    board: chess.Board, line: Sequence[chess.Move], color: chess.Color, other_line: Sequence[chess.Move]
) -> Prize | None:
    """A piece that is won only by the last trusted calm moment, and is kept to the very end of the line."""
    trusted = len(material.calm_positions(board, line))
    positions = material.calm_positions(board, line, len(line))[trusted - 1 :] if trusted else []
    end = board.copy(stack=False)
    for move in line:
        end.push(move)
    prize = _prize_in(_hauls(board, [*positions, end], color), board, line, color, other_line)
    return prize if positions and prize and prize.piece != chess.PAWN else None


def _prize_in(
    hauls: list[_Haul],
    board: chess.Board,
    line: Sequence[chess.Move],
    color: chess.Color,
    other_line: Sequence[chess.Move],
) -> Prize | None:
    if not hauls or _promotes(board, line):
        return None
    haul, anyway = min(hauls, key=lambda haul: haul.net), _anyway(board, other_line, color)
    won = _without(haul.won, anyway.won)
    if not won or haul.net < 1:
        return None
    piece = max(won, key=VALUES.__getitem__)
    if piece == chess.PAWN and _pieces(haul.won):
        return None  # To speak of a pawn would hide the piece.
    prices = _pieces(haul.lost)
    if not _pieces(_without(haul.lost, anyway.lost)):
        return Prize(piece, number=won[piece])
    if len(prices) == 1 and VALUES[piece] > VALUES[prices[0]]:
        return Prize(piece, prices[0])
    return None


def _anyway(board: chess.Board, line: Sequence[chess.Move], color: chess.Color) -> _Haul:
    """What the line ends with. Pawns come and go, so they count only if they lasted a while."""
    hauls = _hauls(board, material.calm_positions(board, line)[-2:], color)
    if not hauls:
        return _Haul(Counter(), Counter())
    hauls[-1].won[chess.PAWN] = min(haul.won[chess.PAWN] for haul in hauls)
    return hauls[-1]


def _hauls(board: chess.Board, positions: list[chess.Board], color: chess.Color) -> list[_Haul]:
    hauls = []
    for later in positions:
        won, lost = (_men(board, side) - _men(later, side) for side in (not color, color))
        hauls.append(_Haul(_without(won, lost), _without(lost, won)))
    return hauls


def _promotes(board: chess.Board, line: Sequence[chess.Move]) -> bool:
    """Counting men would then take a new queen for a lost pawn. One that is taken at once is just that."""
    return any(material.promotion_in(board, line, color) is not None for color in chess.COLORS)


def _pieces(men: _Men) -> list[chess.PieceType]:
    return [man for man in men.elements() if man != chess.PAWN]


def _men(board: chess.Board, color: chess.Color) -> _Men:
    return Counter({man: board.pieces_mask(man, color).bit_count() for man in chess.PIECE_TYPES})


def _without(men: _Men, others: _Men) -> _Men:
    """A knight and a bishop count as alike."""
    left, spare = men - others, others - men
    return left - Counter({chess.KNIGHT: spare[chess.BISHOP], chess.BISHOP: spare[chess.KNIGHT]})
