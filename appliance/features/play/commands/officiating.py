"""Commands about time and presence: flags, aborts, claims, extra time and pauses."""

import math
from dataclasses import replace

import chess

from appliance.features.play.commands import permissions, timing
from appliance.features.play.commands.transitions import finish
from appliance.features.play.state import Change, GameState, Moment, Origin
from appliance.foundation.core.access import Identity
from appliance.foundation.core.errors import GameConflict
from appliance.rules.clock import DAY_MS
from appliance.rules.endings import Ending, Termination
from appliance.words import say

LATELY_SECONDS = 90


def flag(state: GameState, now: Moment, *, ply_count: int, opponent_could_mate: bool) -> Change | None:
    """Nothing, if a move or more time has come since the position at `ply_count` was judged."""
    color, banks = state.running_color, timing.banks_at(state, now.steady)
    if color is None or banks is None or banks[color] > 0 or state.ply_count != ply_count:
        return None
    if opponent_could_mate:
        return _end(state, Ending(Termination.TIMEOUT, winner=not color), now)
    return _end(state, Ending(Termination.TIMEOUT_VS_INSUFFICIENT_MATERIAL), now)


def abort(state: GameState, user: Identity | None, now: Moment, *, is_deserted: bool) -> Change:
    permissions.require_unfinished(state.record)
    permissions.require_is_a_player(state.record, user)
    permissions.require_not_in_a_tournament(
        state.record, say("Calling the game off is not allowed in a tournament game.")
    )
    if state.has_started and not is_deserted:
        raise GameConflict(
            say(
                "Both sides have moved, so the game can be aborted only if it has no clock "
                "and your opponent has gone."
            )
        )
    return _end(state, Ending(Termination.ABORTED), now)


def abort_if_silent(state: GameState, now: Moment) -> Change | None:
    due = timing.abort_time(state)
    if due is None or now.steady < due:
        return None
    return _forfeit(state, now) if state.record.origin is Origin.TOURNAMENT else call_off(state, now)


def _forfeit(state: GameState, now: Moment) -> Change | None:
    """Whoever has not moved loses. If Black has not been seen lately either, nobody wins."""
    black_left_at = state.watch.away_since.get(chess.BLACK, now.steady)
    if state.ply_count == 0 and now.steady - black_left_at > LATELY_SECONDS:
        return call_off(state, now)
    return _end(state, Ending(Termination.ABANDONMENT, winner=not state.line.turn), now)


def call_off(state: GameState, now: Moment) -> Change | None:
    """Abort at any stage, on the authority of whoever arranged the game."""
    return None if state.record.ending else _end(state, Ending(Termination.ABORTED), now)


def claiming_color(state: GameState, user: Identity | None, now: Moment) -> chess.Color:
    """The caller's side, if their opponent has been away for long enough."""
    permissions.require_unfinished(state.record)
    color = permissions.own_color_between_people(state.record, user)
    due = timing.claim_time(state, absentee=not color)
    if due is None or now.steady < due:
        raise GameConflict(
            say("You can claim only on your opponent's turn, once they have been away for a while.")
        )
    return color


def claim(state: GameState, user: Identity | None, now: Moment, *, wins: bool) -> Change:
    color = claiming_color(state, user, now)
    return _end(state, Ending(Termination.ABANDONMENT, winner=color if wins else None), now)


def give_time(state: GameState, user: Identity | None, seconds: int, now: Moment) -> Change:
    record = state.record
    permissions.require_unfinished(record)
    opponent = not permissions.acting_color(record, user, None)
    permissions.require_not_in_a_tournament(record, say("Giving time is not allowed in a tournament game."))
    banks = timing.banks_at(state, now.steady)
    if banks is None or record.time_control is None or record.time_control.days:
        raise GameConflict(say("Only a game with a real-time clock has time to give."))
    if record.is_rated and not state.has_started:
        raise GameConflict(
            say("A rated game starts with equal clocks. Give time once both sides have moved.")
        )
    return Change(record, banks=banks.with_time(opponent, min(banks[opponent] + 1000 * seconds, DAY_MS)))


def set_paused(state: GameState, *, paused: bool) -> Change | None:
    if state.record.ending or state.record.is_paused == paused:
        return None
    awaits_players = not paused and state.record.time_control is not None
    return Change(replace(state.record, is_paused=paused, awaits_players=awaits_players))


def start_clocks_again(state: GameState, now: Moment) -> Change | None:
    return Change(replace(state.record, awaits_players=False)) if _are_both_back(state) else None


def restart_time(state: GameState) -> float | None:
    """At once, for the referee, when a resumed game has both of its players."""
    return -math.inf if _are_both_back(state) else None


def _are_both_back(state: GameState) -> bool:
    return state.record.awaits_players and not state.watch.away_since


def _end(state: GameState, ending: Ending, now: Moment) -> Change:
    return Change(finish(state.record, ending, state.board, now))
