"""An arena pairs whoever is free, again and again, until its time is up."""

from collections import Counter
from collections.abc import Callable

from msgspec.structs import replace

from appliance.features.tournaments.formats import points, wishes
from appliance.features.tournaments.history import sentences
from appliance.features.tournaments.state import Board, Entrant, Step, Tournament
from appliance.foundation.core.errors import Conflict
from appliance.foundation.core.time_source import SECOND, Instant
from appliance.words import say

MAX_GAMES = 3000
REST = 8 * SECOND
"""Long enough to see how the last game ended."""
PATIENCE = 60 * SECOND
"""How long two who are kept apart wait for other opponents, before they meet all the same."""


def ends_at(state: Tournament) -> Instant:
    played = state.rounds[0]
    return played.stopped_at or played.started_at + state.settings.minutes * 60 * SECOND


def stop_pairing(state: Tournament, now: Instant) -> Step:
    state.require_open()
    if state.format != "arena" or not state.rounds:
        raise Conflict(say("Only an arena that has begun starts games by itself."))
    stopped = replace(state.rounds[0], stopped_at=min(now, ends_at(state)))
    return Step(replace(state, rounds=(stopped,)), sentences.STOPPED_ARENA())


def is_pairing(state: Tournament, now: Instant) -> bool:
    if state.format != "arena" or state.is_closed or not state.rounds:
        return False
    is_on_a_break = any(note.break_until and now < note.break_until for note in state.notes)
    is_over = state.rounds[0].stopped_at or now >= ends_at(state)
    return not is_over and not is_on_a_break and len(state.rounds[0].boards) < MAX_GAMES


def next_boards(state: Tournament, now: Instant, is_at_hand: Callable[[Entrant], bool]) -> list[Board]:
    """Whoever has waited longest meets the nearest score among those that they have met least."""
    latest = {player: board for board in state.boards() for player in board.players}
    busy = {player for player, board in latest.items() if board.is_pending or now < board.ended_at + REST}
    waiting = [
        entrant.id
        for entrant in state.entrants
        if entrant.id not in busy and not entrant.is_withdrawn and is_at_hand(entrant)
    ]
    if len(waiting) < 2:
        return []
    waiting.sort(key=lambda player: latest[player].ended_at if player in latest else 0)
    # The same two meet again at once only if nobody else is going to be free.
    may_repeat = len(waiting) == 2 and not busy
    scores, met = points.totals(state), points.meetings(state, with_forfeits=True)
    extra_whites = Counter(board.white for board in state.boards())
    extra_whites.subtract(board.players[-1] for board in state.boards())

    wished = wishes.for_next_games(state)
    began = state.rounds[0].started_at
    weary = {one for one in waiting if now >= (latest[one].ended_at if one in latest else began) + PATIENCE}

    boards = []
    while waiting:
        one = waiting.pop(0)
        fresh = [other for other in waiting if may_repeat or latest.get(one, one) != latest.get(other, other)]
        welcome = [other for other in fresh if not wished.are_against(one, other)]
        fresh = welcome or [other for other in fresh if {one, other} <= weary]
        if fresh:
            other = min(
                fresh, key=lambda rival: (met[frozenset((one, rival))], abs(scores[one] - scores[rival]))
            )
            waiting.remove(other)
            white, black = sorted((one, other), key=lambda player: extra_whites[player])
            boards.append(Board(0, white, black))
    return boards
