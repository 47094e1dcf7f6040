"""How the pieces of one position bear on each other. Only a line of moves shows that it wins anything."""

from collections.abc import Iterator
from typing import NamedTuple

import chess

VALUES = {chess.PAWN: 1, chess.KNIGHT: 3, chess.BISHOP: 3, chess.ROOK: 5, chess.QUEEN: 9, chess.KING: 0}
_DEARER_THAN_ALL = 100


class Lineup(NamedTuple):
    """A bishop, rook or queen, an enemy piece that it attacks, and another straight behind that one."""

    attacker: chess.Square
    front: chess.Square
    behind: chess.Square


def worth(board: chess.Board, square: chess.Square) -> int:
    """For comparing pieces: the king is the dearest, and an empty square is worth nothing."""
    piece_type = board.piece_type_at(square)
    if piece_type is None:
        return 0
    return _DEARER_THAN_ALL if piece_type == chess.KING else VALUES[piece_type]


def lead(board: chess.Board, color: chess.Color) -> int:
    """How many pawns' worth that side is ahead."""
    return sum(
        value * (len(board.pieces(piece_type, color)) - len(board.pieces(piece_type, not color)))
        for piece_type, value in VALUES.items()
    )


def is_defended(board: chess.Board, square: chess.Square) -> bool:
    """Whether a friend bears on the piece there, if only from behind an enemy that attacks it."""
    owner = _owner(board, square)
    attackers = board.attackers_mask(not owner, square)
    return board.is_attacked_by(owner, square, occupied=board.occupied & ~attackers)


def is_safe(board: chess.Board, square: chess.Square) -> bool:
    """Whether the piece there can be taken neither for nothing nor by a cheaper one."""
    attackers = board.attackers(not _owner(board, square), square)
    if not attackers:
        return True
    is_cheaply_attacked = any(worth(board, attacker) < worth(board, square) for attacker in attackers)
    return is_defended(board, square) and not is_cheaply_attacked


def forked_by(board: chess.Board, attacker: chess.Square) -> list[chess.Square]:
    """The pieces that it threatens, dearest first, if there are two or more. Pawns do not count."""
    targets = [
        target
        for target in _enemies_attacked_by(board, attacker)
        if board.piece_type_at(target) != chess.PAWN and _is_threatened(board, attacker, target)
    ]
    if len(targets) < 2:
        return []
    return sorted(targets, key=lambda target: worth(board, target), reverse=True)


def pins_against(board: chess.Board, color: chess.Color) -> list[Lineup]:
    """Where a piece of that colour shields a dearer one, which need not be the king."""
    return [
        lineup
        for attacker in chess.SquareSet(board.occupied_co[not color])
        for lineup in _lineups(board, attacker)
        if worth(board, lineup.front) < worth(board, lineup.behind)
    ]


def skewers_by(board: chess.Board, attacker: chess.Square) -> list[Lineup]:
    """Where it attacks a piece that has a cheaper one behind it."""
    return [
        lineup
        for lineup in _lineups(board, attacker)
        if worth(board, lineup.front) > worth(board, lineup.behind)
    ]


def uncovered_by(board: chess.Board, move: chess.Move) -> list[tuple[chess.Square, chess.Square]]:
    """Each attacker and target that the move, which is yet to be played, stops standing between."""
    if board.is_castling(move):
        return []
    after = board.copy(stack=False)
    after.push(move)
    unmoved = board.occupied_co[board.turn] & after.occupied_co[board.turn]
    return [
        (attacker, target)
        for attacker in chess.SquareSet(unmoved)
        for target in _enemies_attacked_by(after, attacker)
        if target not in board.attacks(attacker)
    ]


def _owner(board: chess.Board, square: chess.Square) -> chess.Color:
    return board.color_at(square) == chess.WHITE


def _enemies_attacked_by(board: chess.Board, attacker: chess.Square) -> chess.SquareSet:
    return board.attacks(attacker) & board.occupied_co[not _owner(board, attacker)]


def _is_threatened(board: chess.Board, attacker: chess.Square, target: chess.Square) -> bool:
    """Whether the target is dearer, or is undefended and cannot strike first."""
    if worth(board, target) > worth(board, attacker):
        return True
    return not is_defended(board, target) and attacker not in board.attacks(target)


def _lineups(board: chess.Board, attacker: chess.Square) -> Iterator[Lineup]:
    targets = _enemies_attacked_by(board, attacker)
    for front in targets:
        opened = board.copy(stack=False)
        opened.remove_piece_at(front)
        for behind in _enemies_attacked_by(opened, attacker) - targets:
            yield Lineup(attacker, front, behind)
