"""King and pawn against king, solved exactly.

The pawn wins if it can become a queen or a rook that is not taken, without stalemate. Tables are for a white
pawn. Each entry is the set of squares, as a bitboard, on which the lone king loses.
"""

from functools import cache

import chess

_Table = dict[tuple[chess.Square, chess.Square], chess.Bitboard]
"""By the squares of the pawn and of its king."""


def is_king_and_pawn(board: chess.Board) -> bool:
    return board.occupied.bit_count() == 3 and bool(board.pawns)


def moves_to_promote(board: chess.Board) -> int | None:
    """How many more moves the pawn's side needs against the best defence. None in a draw."""
    if not board.pawns & board.occupied_co[chess.WHITE]:
        board = board.mirror()
    pawn = chess.msb(board.pawns)
    king = chess.msb(board.kings & board.occupied_co[chess.WHITE])
    lone_king = board.occupied_co[chess.BLACK]
    for moves, (white_to_move, black_to_move) in enumerate(_solved(chess.square_file(pawn)), 1):
        table = white_to_move if board.turn == chess.WHITE else black_to_move
        if table[pawn, king] & lone_king:
            return moves
    return None


@cache
def _solved(file: int) -> list[tuple[_Table, _Table]]:
    """The wins within one move, two moves and so on, with White and with Black to move."""
    pawns = [chess.square(file, rank) for rank in range(1, 7)]
    places = [(pawn, king) for pawn in pawns for king in chess.SQUARES if king != pawn]
    wins = {place: _promotes_at_once(*place) for place in places}
    solved: list[tuple[_Table, _Table]] = []
    while not solved or wins != solved[-1][0]:
        losses = {place: _has_no_defence(*place, wins[place]) for place in places}
        solved.append((wins, losses))
        wins = {place: wins[place] | _has_a_winning_move(*place, losses) for place in places}
    return solved


def _beside(squares: chess.Bitboard) -> chess.Bitboard:
    """The squares from which a king can step onto one of these."""
    sideways = chess.shift_left(squares) | chess.shift_right(squares)
    return sideways | chess.shift_up(squares | sideways) | chess.shift_down(squares | sideways)


def _room(pawn: chess.Square, king: chess.Square) -> chess.Bitboard:
    """Where the lone king may step, which includes the square of an unguarded pawn."""
    guarded = chess.BB_KING_ATTACKS[king] | chess.BB_PAWN_ATTACKS[chess.WHITE][pawn]
    return chess.BB_ALL & ~guarded & ~chess.BB_SQUARES[king]


def _has_no_defence(pawn: chess.Square, king: chess.Square, wins: chess.Bitboard) -> chess.Bitboard:
    room = _room(pawn, king)
    taken = chess.BB_KING_ATTACKS[king] | chess.BB_SQUARES[king] | chess.BB_SQUARES[pawn]
    return _beside(room) & ~_beside(room & ~wins) & ~taken


def _has_a_winning_move(pawn: chess.Square, king: chess.Square, losses: _Table) -> chess.Bitboard:
    wins = chess.BB_EMPTY
    for step in chess.scan_forward(chess.BB_KING_ATTACKS[king] & ~chess.BB_SQUARES[pawn]):
        wins |= losses[pawn, step]
    if (pawn + 8, king) in losses:
        wins |= losses[pawn + 8, king]
        if chess.square_rank(pawn) == 1 and (pawn + 16, king) in losses:
            wins |= losses[pawn + 16, king] & ~chess.BB_SQUARES[pawn + 8]
    return wins & _room(pawn, king) & ~chess.BB_SQUARES[pawn]


def _promotes_at_once(pawn: chess.Square, king: chess.Square) -> chess.Bitboard:
    """Where a queen would stalemate, a rook does not, so stalemate needs no look."""
    crown = pawn + 8
    if chess.square_rank(pawn) != 6 or king == crown:
        return chess.BB_EMPTY
    is_guarded = chess.square_distance(king, crown) == 1
    takers = chess.BB_EMPTY if is_guarded else chess.BB_KING_ATTACKS[crown]
    return _room(pawn, king) & ~takers & ~chess.BB_SQUARES[pawn] & ~chess.BB_SQUARES[crown]
