"""Starting positions. A board that leaves this module is safe to hand to an engine."""

from dataclasses import replace

import chess

from appliance.words import Explained, Wording

CHESS960_POSITIONS = 960
MAX_COUNTER = 9999

# Import reports store these.
_UNREADABLE = Wording("bad_position.unreadable", "the text cannot be read as a FEN")
_COUNTER_TOO_HIGH = Wording("bad_position.counter_too_high", "a move counter is over {most}")
_IMPOSSIBLE = {
    chess.Status.EMPTY_BOARD: Wording("bad_position.empty_board", "the board is empty"),
    chess.Status.MISSING_KING: Wording("bad_position.missing_king", "each side needs a king"),
    chess.Status.TOO_MANY_KINGS: Wording("bad_position.too_many_kings", "a side has more than one king"),
    chess.Status.PAWNS_ON_BACKRANK: Wording(
        "bad_position.pawns_on_backrank", "a pawn stands on the first or last rank"
    ),
    chess.Status.TOO_MUCH_MATERIAL: Wording(
        "bad_position.too_much_material", "a side has more pieces than a game could give it"
    ),
    chess.Status.OPPOSITE_CHECK: Wording(
        "bad_position.opposite_check", "the side that is not to move is in check"
    ),
    chess.Status.IMPOSSIBLE_CHECK: Wording(
        "bad_position.impossible_check", "no move could have given this check"
    ),
}


class ImpossiblePosition(Explained):
    """The message gives the reason, as a clause to follow a colon."""


def read_position(fen: str, *, chess960: bool, excused: chess.Status = chess.STATUS_VALID) -> chess.Board:
    """Drop impossible castling and en passant rights, and refuse anything else that is impossible.

    Only `diagrams` has anything `excused`, and its boards are not for engines.
    """
    try:
        board = chess.Board(fen, chess960=chess960)
    except ValueError as error:
        # Programs are told more, by python-chess, than a catalogue can say.
        raise ImpossiblePosition(replace(_UNREADABLE(), english=str(error))) from None
    if max(board.halfmove_clock, board.fullmove_number) > MAX_COUNTER:
        raise ImpossiblePosition(_COUNTER_TOO_HIGH(most=MAX_COUNTER))

    board.promoted = chess.BB_EMPTY  # "Q~" means something only in other variants.
    board.castling_rights = board.clean_castling_rights()
    if board.status() & ~excused or not board.has_legal_en_passant():
        board.ep_square = None

    status = board.status() & ~excused
    for flag, reason in _IMPOSSIBLE.items():
        if flag in status:
            raise ImpossiblePosition(reason())
    return board


def diagram(board: chess.Board) -> str:
    """The board in ASCII from White's side, with coordinates all round."""
    files = "  " + " ".join(chess.FILE_NAMES)
    ranks = zip(reversed(chess.RANK_NAMES), str(board).splitlines(), strict=True)
    return "\n".join([files, *(f"{rank} {squares} {rank}" for rank, squares in ranks), files])


def side_name(color: chess.Color) -> str:
    return chess.COLOR_NAMES[color].capitalize()
