"""Reading a move that someone wants to play, and trying one out."""

from functools import lru_cache

import chess

from appliance.words import Explained, Message, say, untranslated

# Pieces can make fewer than 2,000 different moves. They are shared, so nobody may change one.
_from_uci = lru_cache(maxsize=2048)(chess.Move.from_uci)


class IllegalMove(Explained):
    """The message gives the reason, as a clause to follow a colon."""


def board_after(board: chess.Board, move: chess.Move) -> chess.Board:
    """A new board, which knows no earlier move than this."""
    after = board.copy(stack=False)
    after.push(move)
    return after


def read_move(board: chess.Board, text: str) -> chess.Move:
    """Return the legal move that the UCI text names, with castling in the board's own spelling."""
    uci = text.strip().lower()
    try:
        move = _from_uci(uci)
        is_by_a_king = board.kings & chess.BB_SQUARES[move.from_square]
        if not is_by_a_king and board.is_legal(move):
            return move
        move = board.parse_uci(uci)  # Slower, as it also respells castling.
    except chess.InvalidMoveError:
        reason = untranslated(f"{text!r} is not a move in UCI form, such as e2e4 or e7e8q")
        raise IllegalMove(reason) from None
    except chess.IllegalMoveError:
        raise IllegalMove(_obstacle(board, _from_uci(uci))) from None
    if not move:
        raise IllegalMove(untranslated("a player may not pass"))
    return move


def _obstacle(board: chess.Board, move: chess.Move) -> Message:
    uci, piece = move.uci(), board.piece_at(move.from_square)
    if move.drop:
        return untranslated(f"{uci} is not legal: pieces cannot be dropped on the board")
    if piece is None:
        square = chess.square_name(move.from_square)
        return say("{uci} is not legal: there is no piece on {square}", uci=uci, square=square)
    if piece.color != board.turn:
        side = chess.COLOR_NAMES[board.turn]
        return say("{uci} is not legal: it is {side, side}'s turn", uci=uci, side=side)
    if board.is_legal(chess.Move(move.from_square, move.to_square, chess.QUEEN)):
        fault = "a pawn cannot become that" if move.promotion else "the promotion piece is missing"
        return untranslated(f"{uci} is not legal: {fault}; end the move with q, r, b or n")
    if board.is_pseudo_legal(move):
        return say("{uci} is not legal: the king would be in check", uci=uci)
    name = chess.piece_name(piece.piece_type)
    return say("{uci} is not legal: the {piece, piece} cannot move like that", uci=uci, piece=name)
