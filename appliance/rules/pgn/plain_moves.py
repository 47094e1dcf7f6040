"""A short cut for the nine moves in ten that need no thought. Importing spends most of its time here.

It plays a move only when exactly one piece can reach the square, and leaves all else to python-chess. A test
holds the two to the same results. It keeps no history, so the board cannot take these moves back.
"""

import chess
from chess import BB_SQUARES, SQUARE_NAMES

_SETS = {"N": "knights", "B": "bishops", "R": "rooks", "Q": "queens", "K": "kings"}
_CAPTURABLE = ("pawns", "knights", "bishops", "rooks", "queens")
_PAWN_TARGETS = range(chess.A2, chess.A8)

# By SAN with no signs: the board's set of such pieces, the target, and for a pawn's capture its file.
_PLANS: dict[str, tuple[str, int, int]] = {
    **{SQUARE_NAMES[target]: ("pawns", target, 0) for target in _PAWN_TARGETS},
    **{
        name + SQUARE_NAMES[target]: ("pawns", target, file)
        for name, file in zip(chess.FILE_NAMES, chess.BB_FILES, strict=True)
        for target in _PAWN_TARGETS
    },
    **{
        letter + SQUARE_NAMES[target]: (pieces, target, 0)
        for letter, pieces in _SETS.items()
        for target in chess.SQUARES
    },
}


def play_if_plain(board: chess.Board, san: str) -> tuple[chess.Move, str] | None:
    """The move and its SAN, with any sign of capture but none of check."""
    if san not in _PLANS:
        return None
    pieces, target, file = _PLANS[san]
    turn, to_mask = board.turn, BB_SQUARES[target]
    own = board.occupied_co[turn]
    is_capture = bool(board.occupied & to_mask)
    if own & to_mask or (pieces == "pawns" and is_capture != bool(file)):
        return None
    if pieces != "pawns":
        from_mask = board.attackers_mask(turn, target) & getattr(board, pieces)
    elif file:
        from_mask = chess.BB_PAWN_ATTACKS[not turn][target] & file & board.pawns & own
    else:
        from_mask = _behind(board, target) & board.pawns & own
    if from_mask.bit_count() != 1:
        return None
    king = target if pieces == "kings" else (board.kings & own).bit_length() - 1
    if board.attackers_mask(not turn, king, board.occupied ^ from_mask | to_mask) & ~to_mask:
        return None

    move = chess.Move(from_mask.bit_length() - 1, target)
    _make(board, pieces, move, is_capture)
    return move, f"{san[0]}x{san[1:]}" if is_capture else san


def _behind(board: chess.Board, target: int) -> int:
    """The square from which a pawn would advance to the target."""
    step, fourth_rank = (-8, chess.BB_RANK_4) if board.turn else (8, chess.BB_RANK_5)
    if BB_SQUARES[target] & fourth_rank and not BB_SQUARES[target + step] & board.occupied:
        return BB_SQUARES[target + 2 * step]
    return BB_SQUARES[target + step]


def _make(board: chess.Board, pieces: str, move: chess.Move, is_capture: bool) -> None:
    turn, origin, target = board.turn, move.from_square, move.to_square
    to_mask = BB_SQUARES[target]
    both = BB_SQUARES[origin] | to_mask
    if is_capture:
        board.occupied_co[not turn] ^= to_mask
        for captured in _CAPTURABLE:
            setattr(board, captured, getattr(board, captured) & ~to_mask)
    setattr(board, pieces, getattr(board, pieces) ^ both)
    board.occupied_co[turn] ^= both
    board.occupied = board.occupied ^ both | to_mask
    board.promoted = board.promoted & ~both | (to_mask if board.promoted & BB_SQUARES[origin] else 0)

    if board.castling_rights:
        board.castling_rights &= ~both
        if pieces == "kings":
            board.castling_rights &= ~(chess.BB_RANK_1 if turn else chess.BB_RANK_8)
    is_pawn = pieces == "pawns"
    board.ep_square = (origin + target) // 2 if is_pawn and abs(target - origin) == 16 else None
    board.halfmove_clock = 0 if is_pawn or is_capture else board.halfmove_clock + 1
    board.fullmove_number += not turn
    board.turn = not turn
