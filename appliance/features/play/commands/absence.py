"""Where a player's opponent has got to, and the way out of a game that no clock will end."""

import chess

from appliance.features.accounts import User
from appliance.features.play.shapes import Whereabouts
from appliance.features.play.state import GameState, Origin
from appliance.foundation.core.time_source import SECOND, Instant

UNTIMED_WAIT_SECONDS = 300


def whereabouts(opponent: User | None, *, has_game_open: bool) -> Whereabouts:
    if opponent is None:
        return "deleted"
    if opponent.is_suspended:
        return "suspended"
    return "here" if has_game_open else "away"


def call_off_in_ms(state: GameState, opponent: chess.Color, where: Whereabouts, now: Instant) -> int | None:
    """Nobody wins such a game: with no clock, the absent player has broken no promise."""
    record = state.record
    if where == "here" or record.time_control or record.ending or record.origin is Origin.TOURNAMENT:
        return None
    if where != "away":
        return 0
    if record.origin is Origin.SIMUL and opponent == chess.WHITE:
        return None  # The coach is at the other boards.
    if state.line.turn != opponent or record.is_paused:
        return None
    last_move_at = state.played_at[-1] if state.played_at else record.started_at
    return max(round(1000 * (UNTIMED_WAIT_SECONDS - (now - last_move_at) / SECOND)), 0)
