"""Help in a game against the computer. A game that has had any does not count for the practice rating."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace

import chess

from appliance.features.play.commands import permissions
from appliance.features.play.live.fair_play import is_about
from appliance.features.play.live.games import LiveGames
from appliance.features.play.state import Change, GameState
from appliance.foundation.core.access import Identity
from appliance.foundation.core.errors import Forbidden, GameConflict, NotHumanTurn
from appliance.words import say


@dataclass
class Assistance:
    live: LiveGames

    @asynccontextmanager
    async def hinting(self, game_id: str, user: Identity | None) -> AsyncIterator[chess.Board]:
        """Gives the position to think about. Afterwards it refuses the hint if the game has moved on."""
        game = await self.live.get(game_id)
        _require_may_be_helped(game.state, user)
        board = game.state.board.copy()
        yield board
        await self.live.change(game, lambda state, _: _note_help(state, user, board))

    async def note_analysis(self, user: Identity | None, position: chess.Board) -> None:
        """Analysing one's own game in another tab is a hint too."""

        def is_helped(state: GameState) -> bool:
            record = state.record
            if record.ending or record.was_assisted or len(record.human_colors) != 1 or not state.has_started:
                return False
            return record.seat(record.human_colors[0]).is_held_by(user) and is_about(state.board, position)

        await self.live.change_all(
            [game for game in self.live.in_memory() if is_helped(game.state)],
            lambda state, now: Change(replace(state.record, was_assisted=True)) if is_helped(state) else None,
        )


def _require_may_be_helped(state: GameState, user: Identity | None) -> None:
    record, turn = state.record, state.line.turn
    permissions.require_unfinished(record)
    if record.is_rated or len(record.human_colors) != 1:
        raise Forbidden(say("Hints are only for games against the computer."))
    if not record.seat(turn).is_human:
        raise NotHumanTurn(say("It is the computer's turn."))
    permissions.require_obeys(record, turn, user)


def _note_help(state: GameState, user: Identity | None, position: chess.Board) -> Change | None:
    _require_may_be_helped(state, user)
    if state.board != position:
        raise GameConflict(say("The board has changed. Ask again."))
    return None if state.record.was_assisted else Change(replace(state.record, was_assisted=True))
