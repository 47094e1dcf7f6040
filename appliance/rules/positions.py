"""Starting positions. A board that leaves this module is safe to hand to an engine."""

import chess

CHESS960_POSITIONS = 960
MAX_COUNTER = 9999

_IMPOSSIBLE = {
    chess.Status.EMPTY_BOARD: "the board is empty",
    chess.Status.MISSING_KING: "each side needs a king",
    chess.Status.TOO_MANY_KINGS: "a side has more than one king",
    chess.Status.PAWNS_ON_BACKRANK: "a pawn stands on the first or last rank",
    chess.Status.TOO_MUCH_MATERIAL: "a side has more pieces than a game could give it",
    chess.Status.OPPOSITE_CHECK: "the side that is not to move is in check",
    chess.Status.IMPOSSIBLE_CHECK: "no move could have given this check",
}


class ImpossiblePosition(ValueError):
    """The message gives the reason."""


def read_position(fen: str, *, chess960: bool) -> chess.Board:
    """Drop impossible castling and en passant rights, and refuse anything else that is impossible."""
    try:
        board = chess.Board(fen, chess960=chess960)
    except ValueError as error:
        raise ImpossiblePosition(str(error)) from None
    if max(board.halfmove_clock, board.fullmove_number) > MAX_COUNTER:
        raise ImpossiblePosition(f"a move counter is over {MAX_COUNTER}")

    board.promoted = chess.BB_EMPTY  # "Q~" means something only in other variants.
    board.castling_rights = board.clean_castling_rights()
    if board.status() or not board.has_legal_en_passant():
        board.ep_square = None

    status = board.status()
    for flag, reason in _IMPOSSIBLE.items():
        if flag in status:
            raise ImpossiblePosition(reason)
    return board


def diagram(board: chess.Board) -> str:
    """The board in ASCII from White's side, with coordinates all round."""
    files = "  " + " ".join(chess.FILE_NAMES)
    ranks = zip(reversed(chess.RANK_NAMES), str(board).splitlines(), strict=True)
    return "\n".join([files, *(f"{rank} {squares} {rank}" for rank, squares in ranks), files])


def side_name(color: chess.Color) -> str:
    return chess.COLOR_NAMES[color].capitalize()
