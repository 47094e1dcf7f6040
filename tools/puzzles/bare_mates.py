"""Mates in one with a handful of pieces, for those who have just learnt the moves."""

from random import Random

import chess

from tools.puzzles.errors import after_errors, may_mate
from tools.puzzles.solving import Found, mate_in_one

ATTACKERS = [
    "Q",
    "R",
    "RR",
    "QR",
    "QB",
    "QN",
    "QP",
    "RB",
    "RN",
    "RP",
    "BBP",
    "BNP",
    "RNP",
    "RBP",
    "QPP",
    "RPP",
]
DEFENDERS = ["", "p", "pp", "pp", "ppp", "ppp", "pn", "pb", "ppr", "ppn", "ppb"]
EDGES = chess.SquareSet(chess.BB_RANK_8 | (chess.BB_FILE_A | chess.BB_FILE_H) & ~chess.BB_BACKRANKS)
TRIES = 200


def bare_mate(dice: Random) -> Found | None:
    """The pieces are chosen first, so that those which mate less easily get their turn."""
    pieces = "K" + dice.choice(ATTACKERS) + dice.choice(DEFENDERS)
    for _ in range(TRIES):
        position = _scattered(pieces, dice)
        if dice.random() < 0.5:
            position = position.mirror()
        if not position.is_valid() or any(position.generate_legal_captures()):
            continue
        for board in after_errors(position, may_mate, dice):
            if line := mate_in_one(board):
                return board, line
    return None


def _scattered(pieces: str, dice: Random) -> chess.Board:
    """Black is to move, with the king at the edge."""
    board = chess.Board("8/8/8/8/8/8/8/8 b - - 0 50")
    king = dice.choice([square for square in EDGES if chess.square_rank(square) >= 4])
    board.set_piece_at(king, chess.Piece.from_symbol("k"))
    for symbol in pieces:
        reach = {"p": 2, "P": 3, "K": 4}.get(symbol, 7)
        barred = board.occupied | (chess.BB_BACKRANKS if symbol in "Pp" else chess.BB_EMPTY)
        if symbol in "Pp":
            for pawn in board.pieces(chess.PAWN, symbol == "P"):
                barred |= chess.BB_FILES[chess.square_file(pawn)]
        if symbol == "B" and board.bishops:
            barred |= (
                chess.BB_LIGHT_SQUARES if board.bishops & chess.BB_LIGHT_SQUARES else chess.BB_DARK_SQUARES
            )
        near = [square for square in ~chess.SquareSet(barred) if chess.square_distance(square, king) <= reach]
        if near:
            board.set_piece_at(dice.choice(near), chess.Piece.from_symbol(symbol))
    return board
