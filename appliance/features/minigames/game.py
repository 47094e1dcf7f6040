"""One mini-game, and what can happen to it. A change gives a new value, and a repeat the same one."""

from dataclasses import dataclass, replace
from typing import Self

import chess

from appliance.features.minigames import rules
from appliance.features.minigames.rules import Ending, Kind
from appliance.foundation.core.errors import GameConflict, GameOver, InvalidMove
from appliance.foundation.core.time_source import Instant
from appliance.rules.diagrams import diagram_after
from appliance.rules.sides import Side
from appliance.words import say


@dataclass(frozen=True, slots=True)
class MiniGame:
    id: str
    class_id: str
    kind: Kind
    white_id: str
    black_id: str
    fen: str
    started_at: Instant
    changed_at: Instant
    moves: tuple[str, ...] = ()
    ending: Ending | None = None
    is_paused: bool = False
    times_resumed: int = 0
    version: int = 0

    @property
    def player_ids(self) -> tuple[str, str]:
        return self.white_id, self.black_id

    @property
    def is_running(self) -> bool:
        return not (self.ending or self.is_paused)

    def after_move(self, user_id: str, ply: int, uci: str) -> Self:
        """`ply` is the number that the move will have, from 1."""
        is_theirs = user_id == (self.white_id if ply % 2 else self.black_id)
        if is_theirs and self.moves[ply - 1 : ply] == (uci,):
            return self
        self._require_running()
        if ply != len(self.moves) + 1:
            raise GameConflict(say("The board has changed."))
        if not is_theirs:
            raise GameConflict(say("It is not your turn yet."))
        board = chess.Board(self.fen)
        if uci not in rules.legal_moves(board):
            raise InvalidMove(say("That move is not allowed."))
        move = chess.Move.from_uci(uci)
        board = diagram_after(board, move)
        return replace(
            self, fen=board.fen(), moves=(*self.moves, uci), ending=rules.ending_after(move, board)
        )

    def resigned_by(self, user_id: str) -> Self:
        winner: Side = "b" if user_id == self.white_id else "w"
        ending = Ending("resigned", winner)
        if self.ending == ending:
            return self
        self._require_running()
        return replace(self, ending=ending)

    def paused(self) -> Self:
        return replace(self, is_paused=True) if self.is_running else self

    def resumed(self) -> Self:
        if not self.is_paused:
            return self
        return replace(self, is_paused=False, times_resumed=self.times_resumed + 1)

    def called_off(self) -> Self:
        return self if self.ending else replace(self, ending=Ending("calledOff"), is_paused=False)

    def _require_running(self) -> None:
        if self.ending:
            raise GameOver(say("The game is over."))
        if self.is_paused:
            raise GameConflict(say("The coach has paused this game."))
