"""Moves as they are written on paper."""

from collections.abc import Sequence

import chess


def written_line(moves: Sequence[tuple[chess.Color, str]]) -> str:
    """Of each move's side and SAN. A line counts from 1, and a single move has no number."""
    if len(moves) == 1:
        return moves[0][1]
    words, number, previous = [], 0, None
    for side, san in moves:
        is_reply = side == chess.BLACK and previous == chess.WHITE
        if is_reply:
            words.append(san)
        else:
            number += 1
            words.append(f"{number}{'.' if side == chess.WHITE else '…'}{san}")
        previous = side
    return " ".join(words)


def passing_move(board: chess.Board) -> str | None:
    """The last move, if it allows en passant, which no diagram can show."""
    if board.ep_square is None or not board.has_legal_en_passant():
        return None
    return chess.square_name(board.ep_square + (-8 if board.turn == chess.WHITE else 8))
