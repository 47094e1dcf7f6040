"""How games end."""

from dataclasses import dataclass
from enum import StrEnum

import chess

from appliance.words import Message, say

# Each return to a position takes at least four reversible plies.
_PLIES_FOR_THREEFOLD = 8
_PLIES_FOR_FIFTY_MOVES = 100
_LINES_THROUGH = [
    chess.SquareSet(other for other in chess.SQUARES if chess.ray(square, other)).mask
    for square in chess.SQUARES
]


class Termination(StrEnum):
    CHECKMATE = "checkmate"
    RESIGNATION = "resignation"
    STALEMATE = "stalemate"
    INSUFFICIENT_MATERIAL = "insufficient_material"
    THREEFOLD_REPETITION = "threefold_repetition"
    FIFTY_MOVE_RULE = "fifty_move_rule"
    AGREEMENT = "agreement"
    TIMEOUT = "timeout"
    TIMEOUT_VS_INSUFFICIENT_MATERIAL = "timeout_vs_insufficient_material"
    ABANDONMENT = "abandonment"
    ABORTED = "aborted"


_DECISIVE, _DRAWN = (chess.WHITE, chess.BLACK), (None,)
_WINNERS_OFF_THE_BOARD: dict[Termination, tuple[chess.Color | None, ...]] = {
    Termination.RESIGNATION: _DECISIVE,
    Termination.AGREEMENT: _DRAWN,
    Termination.TIMEOUT: _DECISIVE,
    Termination.TIMEOUT_VS_INSUFFICIENT_MATERIAL: _DRAWN,
    Termination.ABANDONMENT: _DECISIVE + _DRAWN,
    Termination.ABORTED: _DRAWN,
}

PGN_RESULTS = {chess.WHITE: "1-0", chess.BLACK: "0-1", None: "1/2-1/2"}
UNFINISHED = "*"


@dataclass(frozen=True, slots=True)
class Ending:
    termination: Termination
    winner: chess.Color | None = None

    @property
    def is_abort(self) -> bool:
        return self.termination is Termination.ABORTED

    @property
    def can_happen_in_any_position(self) -> bool:
        return self.winner in _WINNERS_OFF_THE_BOARD.get(self.termination, ())

    def message(self) -> Message:
        if self.is_abort:
            return say("The game was aborted.")
        if self.winner is None:
            return say(
                "{cause, select, stalemate {Draw by stalemate.} "
                "insufficient_material {Draw by insufficient material.} "
                "threefold_repetition {Draw by threefold repetition.} "
                "fifty_move_rule {Draw by the fifty-move rule.} "
                "agreement {Draw by agreement.} "
                "timeout_vs_insufficient_material "
                "{Draw by timeout, as the other side could never have given mate.} "
                "abandonment {Draw by abandonment.} other {Draw.}}",
                cause=self.termination.value,
            )
        return say(
            "{cause, select, checkmate {{side, side} wins by checkmate.} "
            "resignation {{side, side} wins by resignation.} "
            "timeout {{side, side} wins by timeout.} "
            "abandonment {{side, side} wins by abandonment.} other {{side, side} wins.}}",
            cause=self.termination.value,
            side=chess.COLOR_NAMES[self.winner],
        )

    def in_words(self) -> str:
        return self.message().english


def pgn_result(ending: Ending | None) -> str:
    return PGN_RESULTS[ending.winner] if ending and not ending.is_abort else UNFINISHED


def automatic_ending(board: chess.Board) -> Ending | None:
    """The ending that the position itself brings about.

    `Board.outcome(claim_draw=True)` will not do: it draws half a move early, even with mate on the board.
    """
    if not has_a_legal_move(board):
        if board.is_check():
            return Ending(Termination.CHECKMATE, winner=not board.turn)
        return Ending(Termination.STALEMATE)
    if not board.pawns and board.is_insufficient_material():
        return Ending(Termination.INSUFFICIENT_MATERIAL)
    if board.halfmove_clock >= _PLIES_FOR_THREEFOLD and board.is_repetition(3):
        return Ending(Termination.THREEFOLD_REPETITION)
    if board.halfmove_clock >= _PLIES_FOR_FIFTY_MOVES:
        return Ending(Termination.FIFTY_MOVE_RULE)
    return None


def has_a_legal_move(board: chess.Board) -> bool:
    """Asked after every move, and nearly always settled by one pawn, with no list of moves."""
    own = board.occupied_co[board.turn]
    king = chess.msb(board.kings & own)
    # A pawn that is on no line through its king cannot be pinned.
    unpinnable_pawns = board.pawns & own & ~_LINES_THROUGH[king]
    squares_ahead = unpinnable_pawns << 8 if board.turn == chess.WHITE else unpinnable_pawns >> 8
    if squares_ahead & ~board.occupied and not board.attackers_mask(not board.turn, king):
        return True
    return any(board.generate_legal_moves())
