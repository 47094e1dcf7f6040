"""A number for a position, by which transpositions meet. It is stored, so it must never change."""

import struct
from hashlib import blake2b

import chess

_PACK = struct.Struct("<8QBB").pack
_NO_EN_PASSANT = 64


def position_key(board: chess.Board) -> int:
    """Fits a BIGINT. Move counters play no part, nor does an en passant capture that cannot be made."""
    en_passant = board.ep_square if board.ep_square and board.has_legal_en_passant() else _NO_EN_PASSANT
    packed = _PACK(
        board.pawns,
        board.knights,
        board.bishops,
        board.rooks,
        board.queens,
        board.kings,
        board.occupied_co[chess.WHITE],
        board.castling_rights,
        en_passant,
        board.turn,
    )
    return int.from_bytes(blake2b(packed, digest_size=8).digest(), signed=True)
