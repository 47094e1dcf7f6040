"""What a level of one move can ask for, and what is said of a move that does not do it."""

from collections.abc import Callable

import chess

from appliance.features.course.steps.material import points_taken, punishment
from appliance.features.training import Aim, Objection
from appliance.rules.moves import board_after
from appliance.words import Message, say

EDGE = chess.BB_FILE_A | chess.BB_FILE_H | chess.BB_RANK_1 | chess.BB_RANK_8
Test = Callable[[chess.Board, chess.Move], bool]

_NO_CHECK = say("That is not check.")
_TAKES_NOTHING = say("That move takes nothing.")
_OTHER_MOVE = say("Look for another move.")


def _unsafe(board: chess.Board, move: chess.Move) -> Objection | None:
    reply = punishment(board, move)
    if not reply:
        return None
    after = board_after(board, move)
    if board_after(after, reply).is_checkmate():
        return Objection(say("Then Black gives checkmate."), reply)
    return Objection.to_capture(after, reply)


def _no_mate(board: chess.Board, move: chess.Move) -> Objection | None:
    after = board_after(board, move)
    if after.is_checkmate():
        return None
    if after.is_stalemate():
        return Objection(say("That is stalemate. Nobody wins."))
    if after.is_check():
        way_out = max(after.legal_moves, key=after.is_capture)
        return Objection(say("Black can get out of that check."), way_out)
    return Objection(_NO_CHECK)


def _no_stalemate(board: chess.Board, move: chess.Move) -> Objection | None:
    after = board_after(board, move)
    if after.is_check():
        return Objection(say("That is check."))
    if reply := next(iter(after.legal_moves), None):
        return Objection(say("Black can still move."), reply)
    return None


def _not_free(board: chess.Board, move: chess.Move) -> Objection | None:
    if not board.is_capture(move):
        return Objection(_TAKES_NOTHING)
    after = board_after(board, move)
    recapture = next(after.generate_legal_captures(to_mask=chess.BB_SQUARES[move.to_square]), None)
    return Objection.to_capture(after, recapture) if recapture else None


def _not_the_most(board: chess.Board, move: chess.Move) -> Objection | None:
    if not board.is_capture(move):
        return Objection(_TAKES_NOTHING)
    if points_taken(board, move) < max(points_taken(board, other) for other in board.legal_moves):
        return Objection(say("Another piece is worth more."))
    return None


def _nothing(board: chess.Board, move: chess.Move) -> None:
    """For a way out of check, where the position allows no other kind."""


def _forks(board: chess.Board, move: chess.Move) -> bool:
    after = board_after(board, move)
    return len(after.attacks(move.to_square) & after.occupied_co[after.turn]) >= 2


def _goes(piece: chess.PieceType, squares: chess.Bitboard) -> Test:
    def test(board: chess.Board, move: chess.Move) -> bool:
        return board.piece_type_at(move.from_square) == piece and move.to_square in chess.SquareSet(squares)

    return test


def _asking(prompt: Message, test: Test, miss: Message = _OTHER_MOVE, *, safely: bool = False) -> Aim:
    def objection(board: chess.Board, move: chess.Move) -> Objection | None:
        if not test(board, move):
            return Objection(miss)
        return _unsafe(board, move) if safely else None

    return Aim(prompt, objection)


def threat(board: chess.Board, aim: Aim) -> chess.Move | None:
    """The attack that a level asks White to meet, if any."""
    king = board.king(board.turn)
    if king is not None and board.is_check():
        return chess.Move(board.checkers().pop(), king)
    return punishment(board, chess.Move.null()) if aim.objection is _unsafe else None


FREE_PIECE = Aim(say("Take the piece that nobody guards."), _not_free)
KEEP_SAFE = Aim(say("Black attacks! Keep your pieces safe."), _unsafe)
CHECK = _asking(say("Give check!"), chess.Board.gives_check, _NO_CHECK)
RUN = Aim(say("Check! Move your king away."), _nothing)
BLOCK = Aim(say("Check! Put a piece in the way."), _nothing)
TAKE_CHECKER = Aim(say("Check! Take the attacker."), _nothing)
MATE = Aim(say("Give checkmate in one move!"), _no_mate)
CASTLE = _asking(say("Castle! Move your king two squares."), chess.Board.is_castling)
CASTLE_CAREFULLY = _asking(
    say("Castle! Your king may not cross an attacked square."), chess.Board.is_castling
)
EN_PASSANT = _asking(say("Take the pawn that just ran past!"), chess.Board.is_en_passant)
STALEMATE = Aim(say("Leave Black no move, but give no check."), _no_stalemate)
MOST_POINTS = Aim(say("Take the piece that is worth the most."), _not_the_most)
FORK = _asking(say("Attack two pieces at once!"), _forks, safely=True)
CENTRE_PAWN = _asking(say("Put a pawn in the middle."), _goes(chess.PAWN, chess.BB_CENTER))
KNIGHT_OUT = _asking(say("Bring a knight towards the middle."), _goes(chess.KNIGHT, ~EDGE), safely=True)
BISHOP_OUT = _asking(say("Bring out a bishop."), _goes(chess.BISHOP, chess.BB_ALL), safely=True)
STOP_MATE = Aim(say("Black wants to give checkmate. Stop it!"), _unsafe)
