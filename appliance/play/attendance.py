"""Which players have their game in front of them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from weakref import WeakKeyDictionary

from appliance.core.access import Identity
from appliance.core.errors import GameConflict
from appliance.play import timing
from appliance.play.live import LiveGame, LiveGames
from appliance.play.referee import Referee
from appliance.play.state import Change, GameState, Moment
from appliance.storage.driver import Statement


class Attendance:
    def __init__(self, live: LiveGames, referee: Referee) -> None:
        self._live = live
        self._referee = referee
        self._watching: Counter[tuple[str, str]] = Counter()
        self._advised_until: WeakKeyDictionary[LiveGame, float] = WeakKeyDictionary()

    def arrive(self, game_id: str, user: Identity | None) -> None:
        if user:
            self._watching[game_id, user.user_id] += 1
            self._take_roll_of(game_id)

    def leave(self, game_id: str, user: Identity | None, seconds_ago: float = 0) -> None:
        if user is None:
            return
        self._watching[game_id, user.user_id] -= 1
        if not self._watching[game_id, user.user_id]:
            del self._watching[game_id, user.user_id]
        self._take_roll_of(game_id, seconds_ago)

    @contextmanager
    def visiting(self, game_id: str, user: Identity | None) -> Iterator[None]:
        """For a program that polls: each request shows that it is there."""
        self.arrive(game_id, user)
        try:
            yield
        finally:
            self.leave(game_id, user)

    async def hold_for_advice(
        self, game: LiveGame, ply: int, seconds: float, also: Sequence[Statement], *, is_engines: bool
    ) -> None:
        """Stop the clock of whoever is to play that ply, until they do or so long has passed."""

        def note_advice(state: GameState, now: Moment) -> Change:
            if state.record.ending or state.ply_count + 1 != ply:
                raise GameConflict("The board has changed.")
            return Change(
                replace(state.record, was_assisted=state.record.was_assisted or is_engines), also=also
            )

        await self._live.change(game, note_advice)
        if game.state.running_color is not None and game.state.ply_count + 1 == ply:
            game.state.watch.held_until = self._advised_until[game] = self._live.steady.now() + seconds
            self._live.publish(game)
            self._referee.mind(game)

    def take_roll(self, game: LiveGame, left_seconds_ago: float = 0) -> None:
        state, now = game.state, self._live.steady.now()
        if state.record.time_control is None or state.record.ending:
            state.watch.held_until = None
            self._referee.mind(game)
            return
        is_news = False
        for color in state.record.human_colors:
            if self._watching[game.id, state.record.seat(color).holder or ""]:
                is_news |= timing.is_shown_absent(state, color, now)
                state.watch.away_since.pop(color, None)
            else:
                state.watch.away_since.setdefault(color, now - left_seconds_ago)
        if left_seconds_ago:
            state.watch.absences_told_at = float("-inf")
        is_held_for_players = state.watch.held_until not in (None, self._advised_until.get(game))
        if is_held_for_players and not state.watch.away_since:
            state.watch.restart(now, everyone_has_just_been_seen=True)
            is_news = True
        if is_news:
            self._live.publish(game)
        self._referee.mind(game)

    def _take_roll_of(self, game_id: str, left_seconds_ago: float = 0) -> None:
        if game := self._live.peek(game_id):
            self.take_roll(game, left_seconds_ago)
