"""The goal of mating, promoting or holding against the engine.

A search that finds no win does not show that there is none. So the engine's word ends an attempt only if it
finds a win for the opponent, or finds nothing once the material that was to win is gone too.
"""

from dataclasses import dataclass
from typing import Literal

import chess

from appliance.features.play import FairPlay
from appliance.features.review import Analyst
from appliance.features.training import sentences
from appliance.features.training.tasks.shapes import Marking
from appliance.features.training.tasks.sparring import Choice, Sparring, after, material
from appliance.features.training.tasks.task import Attempt, Goal
from appliance.foundation.core.errors import InvalidRequest
from appliance.rules.endings import Ending, Termination, automatic_ending
from appliance.rules.king_and_pawn import is_king_and_pawn
from appliance.rules.tactics import lead
from appliance.words import Message, say


class AgainstEngine(Goal, frozen=True):
    aim: Literal["mate", "promote", "hold"]
    within: int

    def prompt(self, note: Message | None) -> Message:
        return sentences.side_by_side(note, self._question()) if note else self._question()

    def _question(self) -> Message:
        if self.aim == "mate":
            return say("Give mate within {moves, plural, one {# move} other {# moves}}.", moves=self.within)
        if self.aim == "promote":
            return say(
                "Make a queen safely within {moves, plural, one {# move} other {# moves}}.", moves=self.within
            )
        return say("Hold the draw for {moves, plural, one {# move} other {# moves}}.", moves=self.within)


@dataclass
class EngineRules:
    """The moves so far are taken on trust, as the solver may take some back, and wins only a tick."""

    sparring: Sparring
    analyst: Analyst
    fair_play: FairPlay

    async def mark(self, attempt: Attempt[AgainstEngine], move: chess.Move) -> Marking:
        self._require_under_way(attempt)
        goal, board = attempt.task.goal, after(attempt.board, move)
        self.fair_play.require_allowed(attempt.caller, board)
        if ending := automatic_ending(board):
            return _ended(attempt, ending, move)
        is_alone = not material(board, board.turn)
        if goal.aim == "hold" and is_alone:
            return attempt.marking("right", say("The other king is alone, so you cannot lose."), move.uci())
        if goal.aim == "promote" and is_alone and _keeps_one_of(board, board.queens | board.rooks):
            return _promoted(attempt, board, move)

        effort, presses = self.analyst.effort, goal.aim == "hold"
        reply = await self.sparring.choose(attempt.caller, board, nodes=effort.nodes, presses=presses)
        has_queened = goal.aim == "promote" and _keeps_one_of(
            board, board.promoted & ~board.knights & ~board.bishops
        )
        is_last = len(attempt.moves) // 2 + 1 == goal.within
        if has_queened or is_last or _what_is_gone(attempt, move, reply):
            reply = await self.sparring.choose(attempt.caller, board, nodes=effort.confirming_nodes)
        if has_queened and reply.prospect == "loses":
            return _promoted(attempt, board, move)
        return _answered(attempt, move, reply, is_last=is_last)

    async def hint(self, attempt: Attempt[AgainstEngine]) -> Marking:
        move = await self._best(attempt)
        return attempt.marking(
            "hinted", say("Try {move, move}.", move=attempt.board.san(move)), arrow=move.uci()
        )

    async def reveal(self, attempt: Attempt[AgainstEngine]) -> Marking:
        """There is no one answer to show, only the next move."""
        return await self.hint(attempt)

    async def _best(self, attempt: Attempt[AgainstEngine]) -> chess.Move:
        self._require_under_way(attempt)
        nodes = self.analyst.effort.third_look_nodes
        return (await self.sparring.choose(attempt.caller, attempt.board, nodes=nodes)).move

    def _require_under_way(self, attempt: Attempt[AgainstEngine]) -> None:
        self.fair_play.require_allowed(attempt.caller, attempt.board)
        played, is_opponents_turn = divmod(len(attempt.moves), 2)
        if is_opponents_turn or played >= attempt.task.goal.within or automatic_ending(attempt.board):
            raise InvalidRequest(say("Play cannot go on from those moves. Begin this position again."))


def _keeps_one_of(board: chess.Board, pieces: chess.Bitboard) -> bool:
    """Whether the side that has just moved has one of these that cannot be taken for nothing."""

    def is_hanging(square: chess.Bitboard) -> bool:
        captures = board.generate_legal_captures(to_mask=square)
        return any(not any(after(board, take).generate_legal_captures(to_mask=square)) for take in captures)

    own = pieces & board.occupied_co[not board.turn]
    return any(not is_hanging(chess.BB_SQUARES[square]) for square in chess.scan_forward(own))


def _promoted(attempt: Attempt[AgainstEngine], board: chess.Board, move: chess.Move) -> Marking:
    if move.promotion and _keeps_one_of(board, chess.BB_SQUARES[move.to_square]):
        praise = say("Your pawn has got through, and that wins.")
    else:
        praise = say("Now you have more than enough to win.")
    return attempt.marking("right", praise, move.uci())


def _answered(attempt: Attempt[AgainstEngine], move: chess.Move, reply: Choice, *, is_last: bool) -> Marking:
    if ending := automatic_ending(after(attempt.board, move, reply.move)):
        return _ended(attempt, ending, move, reply.move)
    if why := _what_is_gone(attempt, move, reply):
        return _failed(attempt, why, move, reply.move)
    if not is_last:
        told = say("The computer plays {move, move}.", move=after(attempt.board, move).san(reply.move))
        return attempt.marking("more", told, move.uci(), reply.move.uci(), reply=reply.move.uci())
    if attempt.task.goal.aim == "hold":
        return attempt.marking("right", say("You have held out to the end."), move.uci())
    return _failed(attempt, say("You have run out of moves. Try to find a quicker way."), move)


def _failed(attempt: Attempt[AgainstEngine], why: Message, move: chess.Move, *replies: chess.Move) -> Marking:
    ucis = [reply.uci() for reply in replies]
    return attempt.marking("failed", why, move.uci(), reply=next(iter(ucis), None), refutation=ucis)


def _ended(
    attempt: Attempt[AgainstEngine], ending: Ending, move: chess.Move, *replies: chess.Move
) -> Marking:
    is_drawn = ending.winner is None
    if ending.winner == attempt.board.turn or (is_drawn and attempt.task.goal.aim == "hold"):
        return attempt.marking("right", ending.message(), *(played.uci() for played in (move, *replies)))
    why = ending.message()
    if ending.termination is Termination.STALEMATE and not replies:
        why = say("Stalemate! The king is not in check, but it has no move. That is a draw.")
    elif is_drawn and replies and (loss := _loss(after(attempt.board, move), replies[0])):
        why = sentences.side_by_side(loss, say("The win is gone."))
    return _failed(attempt, why, move, *replies)


def _what_is_gone(attempt: Attempt[AgainstEngine], move: chess.Move, reply: Choice) -> Message | None:
    """Why the goal is out of reach, if we know that it is."""
    aim, solver = attempt.task.goal.aim, attempt.board.turn
    board = after(attempt.board, move)
    ahead, loss = after(board, reply.move), _loss(board, reply.move)
    if reply.prospect == "wins":
        if is_king_and_pawn(board):
            return _why_the_pawn_wins(board)
        verdict = say("Now the computer can win, starting with {move, move}.", move=board.san(reply.move))
        return sentences.side_by_side(loss, say("The draw is gone.")) if loss and aim == "hold" else verdict
    if aim == "hold":
        return None
    if reply.prospect == "draws":
        return sentences.side_by_side(loss or _why_the_pawn_is_held(ahead), say("The win is gone."))
    has_paid = lead(ahead, solver) < min(1, lead(attempt.task.board(), solver))
    if reply.prospect == "level" and has_paid:
        cause = loss or say("You have no extra pieces or pawns left.")
        return sentences.side_by_side(cause, say("The computer finds no win for you now."))
    return None


def _loss(board: chess.Board, reply: chess.Move) -> Message | None:
    if taken := board.piece_type_at(reply.to_square):
        return say(
            "{move, move} takes your {piece, piece}.", move=board.san(reply), piece=chess.piece_name(taken)
        )
    return say("The computer's pawn gets through.") if reply.promotion else None


def _why_the_pawn_is_held(board: chess.Board) -> Message:
    one, other = chess.scan_forward(board.kings)
    if other - one == 16:
        return say("The other king takes the opposition, and yours cannot get past.")
    return say("Now the other king can stop your pawn.")


def _why_the_pawn_wins(board: chess.Board) -> Message:
    """The pawn's side is to move."""
    board = board if board.turn == chess.WHITE else board.mirror()
    pawn, king = chess.msb(board.pawns), chess.msb(board.occupied_co[chess.BLACK])
    steps = min(7 - chess.square_rank(pawn), 5)
    if chess.square_distance(king, chess.square(chess.square_file(pawn), 7)) > steps:
        return say("Your king is outside the pawn's square, and cannot catch it.")
    return say("Now the other king can get in, and lead its pawn to the end.")
