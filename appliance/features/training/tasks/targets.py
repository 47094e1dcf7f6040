"""The goal of reaching or taking targets, on a board that needs no kings. One side makes all the moves.

A target is a square, and is had by stopping on it. It is no piece, so it is never in the way.
"""

import asyncio
import heapq
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count

import chess

from appliance.features.training.tasks.aims import FOLLOW_THE_ARROW, WELL_DONE, Objection
from appliance.features.training.tasks.shapes import FreeBoard, Marking
from appliance.features.training.tasks.task import ASTRAY, Attempt, Goal
from appliance.foundation.core.errors import InvalidMove, InvalidRequest
from appliance.words import Message, say


def _moves(board: chess.Board) -> Iterator[chess.Move]:
    """No king is ever taken."""
    return board.generate_pseudo_legal_moves(to_mask=chess.BB_ALL & ~board.kings)


def _play(board: chess.Board, move: chess.Move) -> None:
    board.push(move)
    board.turn, board.ep_square = not board.turn, None


@dataclass(frozen=True)
class Hunt:
    """Where someone stands on the way to the targets."""

    board: chess.Board
    targets: chess.Bitboard
    """Those that are left."""
    is_guarded: bool

    def after(self, move: chess.Move) -> "Hunt":
        board = self.board.copy(stack=False)
        _play(board, move)
        return Hunt(board, self.targets & ~chess.BB_SQUARES[move.to_square], self.is_guarded)

    def capture(self) -> chess.Move | None:
        """How the other side punishes the move that led here."""
        if self.is_guarded:
            for square in chess.SquareSet(self.board.occupied_co[self.board.turn]):
                for attacker in self.board.attackers(not self.board.turn, square):
                    return chess.Move(attacker, square)
        return None

    def shortest_way(self) -> list[chess.Move] | None:
        """By A*: a move has one target at most, so at least as many moves are needed as targets are left."""
        order = count()
        waiting = [(0, 0, next(order), self, list[chess.Move]())]
        seen = set()
        while waiting:
            *_, hunt, way = heapq.heappop(waiting)
            if not hunt.targets:
                return way
            if (key := hunt._key()) in seen:
                continue
            seen.add(key)
            for move in _moves(hunt.board):
                after = hunt.after(move)
                if not after.capture():
                    left = after.targets.bit_count()
                    heapq.heappush(waiting, (len(way) + 1 + left, left, next(order), after, [*way, move]))
        return None

    def _key(self) -> tuple[int, ...]:
        board = self.board
        pieces = (board.pawns, board.knights, board.bishops, board.rooks, board.queens, board.kings)
        return (self.targets, board.occupied_co[board.turn], *pieces)


class Targets(Goal, frozen=True):
    squares: tuple[str, ...]
    is_guarded: bool = False
    """The other side, which otherwise stands still, takes whatever it can."""

    def hunt(self, board: chess.Board) -> Hunt:
        """The moves so far are on the board's stack."""
        left = chess.SquareSet(map(chess.parse_square, self.squares))
        left -= chess.SquareSet(move.to_square for move in board.move_stack)
        return Hunt(board, int(left), self.is_guarded)

    def prompt(self, note: Message | None) -> Message:
        if note:
            return note
        if self.is_guarded:
            return say("Get to each star, and do not get taken!")
        return say(
            "{count, plural, one {Move to the star!} other {Get all the stars!}}", count=len(self.squares)
        )

    def read_move(self, board: chess.Board, uci: str) -> chess.Move:
        for move in _moves(board):
            if move.uci() == uci:
                return move
        raise InvalidMove(say("That piece cannot go there."))

    def play(self, board: chess.Board, move: chess.Move) -> None:
        _play(board, move)

    def free_board(self, board: chess.Board) -> FreeBoard:
        targets = [chess.square_name(square) for square in chess.SquareSet(self.hunt(board).targets)]
        return FreeBoard(board.fen(), [move.uci() for move in _moves(board)], targets)


@dataclass
class TargetRules:
    async def mark(self, attempt: Attempt[Targets], move: chess.Move) -> Marking:
        after = attempt.task.goal.hunt(attempt.board).after(move)
        if capture := after.capture():
            return Objection.to_capture(after.board, capture).marking(attempt)
        if not after.targets:
            return attempt.marking("right", WELL_DONE, move.uci())
        if await asyncio.to_thread(after.shortest_way) is None:
            return Objection(say("Then you cannot get every star.")).marking(attempt)
        left = after.targets.bit_count()
        to_go = say("{count, plural, one {# star} other {# stars}} to go.", count=left)
        return attempt.marking("more", to_go, move.uci())

    async def hint(self, attempt: Attempt[Targets]) -> Marking:
        way = await asyncio.to_thread(attempt.task.goal.hunt(attempt.board).shortest_way)
        if not way:
            raise InvalidRequest(ASTRAY)
        return attempt.marking("hinted", FOLLOW_THE_ARROW, arrow=way[0].uci())

    async def reveal(self, attempt: Attempt[Targets]) -> Marking:
        """The hint tells all."""
        return await self.hint(attempt)
