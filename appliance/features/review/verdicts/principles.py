"""Rules of thumb for the opening. One is named only if the move breaks it and the engine's move keeps it."""

import chess

from appliance.features.review.verdicts import material, sentences
from appliance.features.review.verdicts.errors import Error, Explanation, Theme
from appliance.rules.tactics import is_safe
from appliance.words import Message

LAST_OPENING_MOVE = 12
LEAST_OPENING_MEN = 26
MOST_CP = 350
"""A greater drop has a tactical cause, even if the lines are too short to show it."""

_EDGE_FILES = chess.BB_FILE_A | chess.BB_FILE_H
_SIDE_FILES = _EDGE_FILES | chess.BB_FILE_B | chess.BB_FILE_G
_CENTRE_FILES = chess.BB_FILE_C | chess.BB_FILE_D | chess.BB_FILE_E


def about_the_opening(error: Error) -> Explanation | None:
    board, move = error.board, error.move
    if not _is_about_the_opening(error) or board.is_capture(move) or board.is_castling(move):
        return None
    sentence = _about_castling(error) or _about_a_pawn(error) or _about_a_piece(error)
    return Explanation(Theme.MISSED_PRINCIPLE, sentence) if sentence else None


def about_a_sound_move(error: Error) -> Explanation | None:
    """The engine's move does what an opening is for, and the move played does not."""
    board, better, san = error.board, error.better[0], error.better_san
    if not (error.is_serious and _is_about_the_opening(error)):
        return None
    lines = (error.played, error.better)
    if any(abs(gain) > 1 for line in lines for gain in material.settled_gains(board, line, board.turn)[-1:]):
        return None  # More is at stake than a good habit.
    if board.is_castling(better) and not board.is_castling(error.move):
        sentence = sentences.MISSES_CASTLING(better=san)
    elif develops(board, better) and not develops(board, error.move):
        sentence = sentences.MISSES_DEVELOPMENT(better=san, piece=material.name_at(board, better.from_square))
    elif _takes_the_centre(board, better) and not _takes_the_centre(board, error.move):
        sentence = sentences.MISSES_CENTRE(better=san)
    else:
        return None
    return Explanation(Theme.MISSED_PRINCIPLE, sentence)


def is_opening(board: chess.Board) -> bool:
    return board.fullmove_number <= LAST_OPENING_MOVE and board.occupied.bit_count() >= LEAST_OPENING_MEN


def develops(board: chess.Board, move: chess.Move) -> bool:
    is_out = move.to_square not in _home_rank(board)
    return move.from_square in _undeveloped(board) and is_out and not _is_knight_to_the_edge(board, move)


def _is_about_the_opening(error: Error) -> bool:
    return is_opening(error.board) and error.drop_in_cp <= MOST_CP


def _about_castling(error: Error) -> Message | None:
    board, color = error.board, error.board.turn
    instead = board.copy(stack=False)
    instead.push(error.better[0])
    if not board.is_castling(error.better[0]) and _rights(instead, color) != _rights(board, color):
        return None
    if _rights(error.after, color) == _rights(board, color):
        return None
    if board.piece_type_at(error.move.from_square) == chess.KING:
        return sentences.LOSES_CASTLING()
    return sentences.LOSES_ONE_CASTLING() if _is_free_choice(error) else None


def _about_a_pawn(error: Error) -> Message | None:
    board, move = error.board, error.move
    if board.piece_type_at(move.from_square) != chess.PAWN or not _is_free_choice(error):
        return None
    king = board.king(board.turn)
    if (king, move.from_square) in ((chess.E1, chess.F2), (chess.E8, chess.F7)):
        return sentences.OPENS_THE_KING()
    if move.from_square in chess.SquareSet(_SIDE_FILES) and _is_sound(board, error.better[0]):
        return sentences.SIDE_PAWN()
    return None


def _about_a_piece(error: Error) -> Message | None:
    board, move, better = error.board, error.move, error.better[0]
    if _is_knight_to_the_edge(board, move) and not _is_knight_to_the_edge(board, better):
        return sentences.KNIGHT_ON_THE_EDGE()
    waiting = _undeveloped(board) - chess.SquareSet([move.from_square])
    if len(waiting) < 2 or not _is_free_choice(error) or not _is_sound(board, better):
        return None
    piece = board.piece_type_at(move.from_square)
    is_out = move.from_square not in _home_rank(board)
    if piece == chess.QUEEN and move.to_square not in _home_rank(board):
        return sentences.EARLY_QUEEN()
    if piece not in (chess.PAWN, chess.KING) and is_out:
        return sentences.MOVES_TWICE(piece=material.name_at(board, move.from_square))
    return None


def _is_free_choice(error: Error) -> bool:
    """The man did not have to move, and the engine leaves it where it is."""
    board, square = error.board, error.move.from_square
    return not board.is_check() and is_safe(board, square) and error.better[0].from_square != square


def _is_sound(board: chess.Board, move: chess.Move) -> bool:
    return board.is_castling(move) or develops(board, move) or _takes_the_centre(board, move)


def _takes_the_centre(board: chess.Board, move: chess.Move) -> bool:
    """A pawn steps onto one of the four middle squares, or to where it attacks one."""
    if board.piece_type_at(move.from_square) != chess.PAWN:
        return False
    reach = chess.BB_SQUARES[move.to_square] | chess.BB_PAWN_ATTACKS[board.turn][move.to_square]
    return move.to_square in chess.SquareSet(_CENTRE_FILES) and bool(reach & chess.BB_CENTER)


def _is_knight_to_the_edge(board: chess.Board, move: chess.Move) -> bool:
    is_knight = board.piece_type_at(move.from_square) == chess.KNIGHT
    return is_knight and move.to_square in chess.SquareSet(_EDGE_FILES)


def _undeveloped(board: chess.Board) -> chess.SquareSet:
    return _home_rank(board) & (board.knights | board.bishops) & board.occupied_co[board.turn]


def _home_rank(board: chess.Board) -> chess.SquareSet:
    return chess.SquareSet(chess.BB_RANK_1 if board.turn == chess.WHITE else chess.BB_RANK_8)


def _rights(board: chess.Board, color: chess.Color) -> tuple[bool, bool]:
    return board.has_kingside_castling_rights(color), board.has_queenside_castling_rights(color)
