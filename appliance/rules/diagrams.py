"""Diagrams: positions that may lack a king, or both, as in a first lesson or a pawn war.

Pieces move as in chess, and python-chess gives their moves. A side with no king is never in check.
`rules/diagram.ts` is the browser's counterpart.
"""

import chess

from appliance.rules.positions import read_position

_EXCUSED = (
    chess.Status.EMPTY_BOARD
    | chess.Status.MISSING_KING
    | chess.Status.TOO_MUCH_MATERIAL
    | chess.Status.IMPOSSIBLE_CHECK
)


def lacks_a_king(board: chess.Board) -> bool:
    """No game can start from such a board, and it must never reach an engine."""
    return any(board.king(color) is None for color in chess.COLORS)


def read_diagram(fen: str, *, chess960: bool = False) -> chess.Board:
    """Raises `ImpossiblePosition`. With both kings, it must be a position of chess."""
    board = read_position(fen, chess960=chess960, excused=_EXCUSED)
    if not lacks_a_king(board):
        return read_position(fen, chess960=chess960)
    if _has_only_the_other_side(board):
        board.turn = not board.turn
    return board


def diagram_after(board: chess.Board, move: chess.Move) -> chess.Board:
    """A new board. A side with no pieces is skipped, so that a lone rook can move again and again."""
    after = board.copy(stack=False)
    after.push(move)
    if _has_only_the_other_side(after):
        after.push(chess.Move.null())
    return after


def _has_only_the_other_side(board: chess.Board) -> bool:
    return bool(board.occupied) and not board.occupied_co[board.turn]
