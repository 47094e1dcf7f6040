"""The goal of playing any one move that does a thing, such as giving check. It needs no engine."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple, Self

import chess

from appliance.features.training.tasks.shapes import Marking
from appliance.features.training.tasks.task import ASTRAY, Attempt, Goal
from appliance.foundation.core.errors import InvalidRequest
from appliance.words import Message, say

FOLLOW_THE_ARROW = say("Follow the arrow.")
WELL_DONE = say("You did it!")


class Objection(NamedTuple):
    """What is wrong with a move, and the reply that shows it."""

    why: Message
    reply: chess.Move | None = None

    @classmethod
    def to_capture(cls, board: chess.Board, capture: chess.Move) -> Self:
        piece = chess.piece_name(board.piece_type_at(capture.to_square) or chess.PAWN)
        return cls(say("Then your {piece, piece} gets taken.", piece=piece), capture)

    def marking(self, attempt: Attempt[Any]) -> Marking:
        reply = self.reply.uci() if self.reply else None
        return attempt.marking("wrong", self.why, reply=reply, refutation=[reply] if reply else None)


class Aim(Goal, frozen=True):
    question: Message
    objection: Callable[[chess.Board, chess.Move], Objection | None]

    def prompt(self, note: Message | None) -> Message:
        return note or self.question


@dataclass
class AimRules:
    async def mark(self, attempt: Attempt[Aim], move: chess.Move) -> Marking:
        board = _first_position(attempt)
        if objection := attempt.task.goal.objection(board, move):
            return objection.marking(attempt)
        san = board.san(move)
        praise = say("Checkmate!") if san.endswith("#") else WELL_DONE
        return attempt.marking("right", praise, move.uci())

    async def hint(self, attempt: Attempt[Aim]) -> Marking:
        board, goal = _first_position(attempt), attempt.task.goal
        right = [move for move in board.legal_moves if not goal.objection(board, move)]
        return attempt.marking("hinted", FOLLOW_THE_ARROW, arrow=max(right, key=board.is_capture).uci())

    async def reveal(self, attempt: Attempt[Aim]) -> Marking:
        """The hint tells all."""
        return await self.hint(attempt)


def _first_position(attempt: Attempt[Aim]) -> chess.Board:
    if attempt.moves:
        raise InvalidRequest(ASTRAY)
    return attempt.board
