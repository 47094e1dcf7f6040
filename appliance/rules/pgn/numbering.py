"""Holds a main line's move numbers against its moves.

Moves that are left out can leave a legal game, but not the one that was played.
"""

from collections.abc import Callable
from typing import NamedTuple

import chess

from appliance.rules.pgn import causes
from appliance.rules.pgn.game import BadMovetext
from appliance.words import Message, Wording

_USUAL_START = chess.Board()


class _OddNumber(NamedTuple):
    written: int
    due: int
    offset: int
    may_be_a_jump: bool

    def told_as(self, wording: Wording, **values: Message) -> Message:
        return wording(number=self.due, written=self.written, **values)

    def refusal(self) -> BadMovetext:
        return BadMovetext(self.told_as(causes.MISSING), self.offset)


class Numbering:
    def __init__(self, start: chess.Board, warn: Callable[[Message, int], None]) -> None:
        self._warn = warn
        self._first_ply = start.ply()
        self._shift: int | None = 0 if start == _USUAL_START else None
        """By how much the written numbers differ from the board's. A FEN's own number proves little."""
        self._odd: _OddNumber | None = None
        """One that is out of step. It is only a slip if the next is in step again."""
        self._first_jump: _OddNumber | None = None

    def due(self, board: chess.Board) -> int:
        return board.fullmove_number + (self._shift or 0)

    def take(self, board: chess.Board, written: int, offset: int, *, has_ellipsis: bool) -> None:
        if self._shift is None:
            self._shift = written - board.fullmove_number
        if odd := self._odd:
            if written == self.due(board):
                self._warn(odd.told_as(causes.WRONG_NUMBER), odd.offset)
                self._odd = None
            elif (written, self.due(board)) == (odd.written, odd.due):
                return
            elif written < odd.written:
                raise odd.refusal()
            else:
                self.settle()
        if written != self.due(board):
            # Else the start is missing, another game begins, or the moves have changed sides.
            may_be_a_jump = board.ply() > self._first_ply and written > 1 and (board.turn or has_ellipsis)
            self._odd = _OddNumber(written, self.due(board), offset, may_be_a_jump)

    def settle(self) -> None:
        """No later number has put an odd one right, so the count goes on from it."""
        if odd := self._odd:
            if not odd.may_be_a_jump:
                raise odd.refusal()
            self._warn(odd.told_as(causes.MAYBE_MISSING), odd.offset)
            self._shift = (self._shift or 0) + odd.written - odd.due
            self._odd, self._first_jump = None, self._first_jump or odd

    def explained(self, cause: Message, offset: int) -> BadMovetext:
        """Why a move does not fit: moves that are missing before it are the likelier cause."""
        if self._odd:
            return self._odd.refusal()
        if self._first_jump:
            cause = self._first_jump.told_as(causes.AFTER_JUMP, cause=cause)
        return BadMovetext(cause, offset)
