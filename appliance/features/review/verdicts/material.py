"""What an engine's line does to the material on the board."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import chess

from appliance.rules.tactics import VALUES

Values = Mapping[chess.PieceType, int]
TRUSTED_PLIES = 9
"""The far end of a line comes from a search too shallow to be believed."""


class Fork(NamedTuple):
    move: chess.Move
    targets: list[chess.PieceType]


def balance(board: chess.Board, color: chess.Color, values: Values = VALUES) -> int:
    return sum(
        value
        * (board.pieces_mask(piece, color).bit_count() - board.pieces_mask(piece, not color).bit_count())
        for piece, value in values.items()
    )


def settled_gains(
    board: chess.Board, line: Sequence[chess.Move], color: chess.Color, values: Values = VALUES
) -> list[int]:
    """That side's gain in pawns at each calm moment of the line."""
    start = balance(board, color, values)
    return [balance(later, color, values) - start for later in calm_positions(board, line)]


def calm_positions(
    board: chess.Board, line: Sequence[chess.Move], plies: int = TRUSTED_PLIES
) -> list[chess.Board]:
    """Those of the line in which no capture is pending, and no check."""
    board, positions = board.copy(stack=False), []
    for index, move in enumerate(line[:plies]):
        board.push(move)
        if index + 1 < len(line):
            is_calm = not (board.is_capture(line[index + 1]) or line[index + 1].promotion)
        else:
            is_calm = not any(board.generate_legal_captures(to_mask=chess.BB_SQUARES[move.to_square]))
        if is_calm and not board.is_check():
            positions.append(board.copy(stack=False))
    return positions


def promotion_in(board: chess.Board, line: Sequence[chess.Move], color: chess.Color) -> int | None:
    """Where in the line that side promotes a pawn, which is not taken at once."""
    for index in range(color != board.turn, min(len(line), TRUSTED_PLIES), 2):
        is_taken = any(move.to_square == line[index].to_square for move in line[index + 1 : index + 2])
        if line[index].promotion and not is_taken:
            return index
    return None


def name_at(board: chess.Board, square: chess.Square) -> str:
    return chess.piece_name(board.piece_type_at(square) or chess.PAWN)


def is_recapture(board: chess.Board, move: chess.Move) -> bool:
    """It takes the man that has just taken something."""
    if not board.move_stack or board.peek().to_square != move.to_square:
        return False
    earlier = board.copy(stack=1)
    return earlier.is_capture(earlier.pop()) and board.is_capture(move)


def captured_by(board: chess.Board, move: chess.Move) -> chess.PieceType | None:
    if not board.is_capture(move):
        return None
    return board.piece_type_at(move.to_square) or chess.PAWN


def is_unanswered_capture(board: chess.Board, line: Sequence[chess.Move]) -> bool:
    """Nothing can take back, or the line does not trouble to, as it would get only a far cheaper man."""
    after, square = board.copy(stack=False), line[0].to_square
    after.push(line[0])
    if not any(after.generate_legal_captures(to_mask=chess.BB_SQUARES[square])):
        return True
    victim, attacker = captured_by(board, line[0]), after.piece_type_at(square)
    is_cheap = bool(victim and attacker and VALUES[victim] - VALUES[attacker] >= 2)
    return is_cheap and len(line) > 1 and line[1].to_square != square


def stays_a_piece_up(board: chess.Board, line: Sequence[chess.Move], piece: chess.PieceType) -> bool:
    """The side to move wins that piece, and gives nothing but pawns for it."""
    gains = settled_gains(board, line, board.turn, VALUES | {chess.PAWN: 0})
    return piece != chess.PAWN and bool(gains) and min(gains) >= VALUES[piece]


def fork_in(board: chess.Board, line: Sequence[chess.Move]) -> Fork | None:
    """The line's first move, if it attacks two things worth attacking and its next move takes one of them."""
    if len(line) < 3 or line[2].from_square != line[0].to_square or board.is_castling(line[0]):
        return None
    after, square = board.copy(stack=False), line[0].to_square
    after.push(line[0])
    attacker = after.piece_type_at(square) or chess.PAWN
    newly_attacked = (
        after.attacks(square) & after.occupied_co[after.turn] & ~board.attacks(line[0].from_square)
    )
    targets = {
        target: piece
        for target in newly_attacked
        if (piece := after.piece_type_at(target) or chess.PAWN) != chess.PAWN
        and (
            piece == chess.KING
            or VALUES[piece] > VALUES[attacker]
            or not after.is_attacked_by(after.turn, target)
        )
    }
    if len(targets) < 2 or line[2].to_square not in targets or line[1].from_square == line[2].to_square:
        return None
    return Fork(line[0], sorted(targets.values(), reverse=True))
