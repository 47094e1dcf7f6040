"""Reads a game's clocks. All times here are steady time, which stands still while the server cannot play."""

import chess
import msgspec

from appliance.features.play.state import Change, Computer, GameState, Origin
from appliance.foundation.core.errors import GameOver
from appliance.rules.clock import Banks, LagQuota, clamp
from appliance.words import say

HOLD_SECONDS = 120
"""After a restart, the clocks wait this long for both players to come back."""
ABSENCE_SHOWN_SECONDS = 5
"""Longer than a reload takes."""
CHECKPOINT_SECONDS = 3600
"""A clock that runs for days is stored this often, or each restart would wind it back to the last move."""
_LEAST_SEARCH_MS = 10
_MOVES_TO_PLAN_FOR = 25


class Lag(msgspec.Struct, gc=False):
    """What is known of the network between a move and the server."""

    think_ms: float | None = None
    ping_ms: int | None = None


class OutOfTime(GameOver):
    def __init__(self) -> None:
        super().__init__(say("The move came too late: time had run out."))


def banks_at(state: GameState, now: float) -> Banks | None:
    """A bank is below zero between the fall of a flag and its being called."""
    color = state.running_color
    if state.banks is None or color is None:
        return state.banks
    elapsed = _elapsed_ms(state, state.record.seat(color).computer, now)
    return state.banks.with_time(color, state.banks[color] - elapsed)


def charge_move(state: GameState, change: Change, now: float, lag: Lag) -> None:
    """Give the change the clocks as they are after its move."""
    control, banks, mover = state.record.time_control, state.banks, state.line.turn
    if control is None or banks is None or not state.has_started:
        change.banks = banks
        return
    computer = state.record.seat(mover).computer
    elapsed = _elapsed_ms(state, computer, now) if state.running_color is not None else 0
    left = banks[mover] - elapsed
    if computer:
        left = max(left, 1)
    elif not control.days:
        taken = state.watch.turn_ms + elapsed
        claimed_ms = 0 if lag.think_ms is None else taken - round(clamp(lag.think_ms, 0, taken))
        refund, change.lag_quota = lag_quota(state, mover).refund(claimed_ms, lag.ping_ms)
        left += refund
    if left <= 0:
        raise OutOfTime
    change.banks = banks.with_time(mover, control.after_move(mover, left))


def lag_quota(state: GameState, color: chess.Color) -> LagQuota:
    assert state.record.time_control
    return state.watch.lag_quotas.get(color) or LagQuota.starting(state.record.time_control.budget(color))


def search_ms(state: GameState, computer: Computer) -> int:
    """How long the computer thinks. It is charged no more, so waiting for an engine costs it nothing."""
    control, turn = state.record.time_control, state.line.turn
    if control is None or state.banks is None:
        return computer.search_ms
    affordable = state.banks[turn] // _MOVES_TO_PLAN_FOR + 500 * control.budget(turn).increment
    return max(min(computer.search_ms, affordable, state.banks[turn] // 2), _LEAST_SEARCH_MS)


def flag_time(state: GameState) -> float | None:
    color, control = state.running_color, state.record.time_control
    if color is None or control is None or state.banks is None or not state.record.seat(color).is_human:
        return None
    grace_ms = 0 if control.days else lag_quota(state, color).grace_ms
    return state.watch.started + (state.banks[color] + grace_ms) / 1000


def abort_time(state: GameState) -> float | None:
    """When a game that the lobby or a tournament paired is given up, for want of a first move."""
    seconds = first_move_seconds(state)
    return None if seconds is None else state.watch.started + seconds


def first_move_seconds(state: GameState) -> float | None:
    """None unless a first move is being waited for."""
    record = state.record
    if state.has_started or not state.is_clock_live:
        return None
    if record.no_show_seconds:
        return record.no_show_seconds
    if record.origin is not Origin.LOBBY:
        return None
    assert record.time_control
    return record.time_control.first_move_seconds


def hold_end_time(state: GameState) -> float | None:
    return state.watch.held_until


def checkpoint_time(state: GameState) -> float | None:
    control = state.record.time_control
    is_due_one = control is not None and control.days and state.running_color is not None
    return state.watch.started + CHECKPOINT_SECONDS if is_due_one else None


def absent_since(state: GameState, color: chess.Color) -> float | None:
    """None unless that side is away while its clock runs, in a real-time game between two people."""
    since, control = state.watch.away_since.get(color), state.record.time_control
    if since is None or control is None or control.days or state.running_color != color:
        return None
    return since if state.record.is_between_people else None


def is_shown_absent(state: GameState, color: chess.Color, now: float) -> bool:
    since = absent_since(state, color)
    return since is not None and now >= since + ABSENCE_SHOWN_SECONDS


def claim_time(state: GameState, absentee: chess.Color) -> float | None:
    since, control = absent_since(state, absentee), state.record.time_control
    return None if since is None or control is None else since + control.absence_seconds


def absence_news_time(state: GameState) -> float | None:
    """When watchers are next to be told that a player has gone."""
    if not state.watch.away_since:
        return None
    times = [
        since + ABSENCE_SHOWN_SECONDS
        for color in chess.COLORS
        if (since := absent_since(state, color)) is not None
    ]
    return min((time for time in times if time > state.watch.absences_told_at), default=None)


def _elapsed_ms(state: GameState, computer: Computer | None, now: float) -> int:
    started = state.watch.started
    elapsed = round((now - started) * 1000) if now > started else 0
    return min(elapsed, search_ms(state, computer)) if computer else elapsed
