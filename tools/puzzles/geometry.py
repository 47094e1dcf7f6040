"""What pieces would attack from other squares, without making moves."""

from collections.abc import Iterator

import chess

from tools.puzzles.material import value_at


def moves_and_attacks(
    board: chess.Board, origins: chess.Bitboard = chess.BB_ALL
) -> Iterator[tuple[chess.PieceType, chess.Move, chess.Bitboard]]:
    """Each move, with the kind of piece and what that then attacks."""
    for move in board.generate_pseudo_legal_moves(origins):
        kind = move.promotion or board.piece_type_at(move.from_square)
        assert kind
        yield kind, move, attacks(kind, board.turn, move.to_square, board.occupied ^ (1 << move.from_square))


def attacks(
    kind: chess.PieceType, side: chess.Color, square: chess.Square, occupied: chess.Bitboard
) -> chess.Bitboard:
    if kind == chess.PAWN:
        return chess.BB_PAWN_ATTACKS[side][square]
    if kind == chess.KNIGHT:
        return chess.BB_KNIGHT_ATTACKS[square]
    if kind == chess.KING:
        return chess.BB_KING_ATTACKS[square]
    attacked = chess.BB_EMPTY
    if kind != chess.ROOK:
        attacked |= chess.BB_DIAG_ATTACKS[square][occupied & chess.BB_DIAG_MASKS[square]]
    if kind != chess.BISHOP:
        attacked |= chess.BB_RANK_ATTACKS[square][occupied & chess.BB_RANK_MASKS[square]]
        attacked |= chess.BB_FILE_ATTACKS[square][occupied & chess.BB_FILE_MASKS[square]]
    return attacked


def is_safe(board: chess.Board, move: chess.Move) -> bool:
    takers = board.attackers_mask(not board.turn, move.to_square)
    if not takers:
        return True
    guards = board.attackers_mask(board.turn, move.to_square) & ~(1 << move.from_square)
    is_push = board.piece_type_at(move.from_square) == chess.PAWN and not move.promotion
    worth = value_at(board, move.from_square)
    return bool(guards or is_push) and all(
        value_at(board, taker) > worth for taker in chess.scan_forward(takers)
    )
