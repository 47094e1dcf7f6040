"""Help in a game against the computer. A game that has had any does not count for the practice rating."""

from dataclasses import replace

import chess

from appliance.core.access import Identity
from appliance.core.errors import Forbidden, GameConflict, NotHumanTurn
from appliance.play import permissions
from appliance.play.state import Change, GameState


def require_may_be_helped(state: GameState, user: Identity | None) -> None:
    record, turn = state.record, state.line.turn
    permissions.require_unfinished(record)
    if record.is_rated or len(record.human_colors) != 1:
        raise Forbidden("Hints are only for games against the computer.")
    if not record.seat(turn).is_human:
        raise NotHumanTurn("It is the computer's turn.")
    permissions.require_obeys(record, turn, user)


def note_help(state: GameState, user: Identity | None, position: chess.Board) -> Change | None:
    require_may_be_helped(state, user)
    if state.board != position:
        raise GameConflict("The board has changed. Ask again.")
    return None if state.record.was_assisted else Change(replace(state.record, was_assisted=True))
