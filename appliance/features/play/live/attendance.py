"""Which players have their game in front of them."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from weakref import WeakKeyDictionary

from appliance.features.play.commands import seating, timing
from appliance.features.play.live.games import LiveGame, LiveGames
from appliance.features.play.live.referee import Referee
from appliance.features.play.state import Change, GameState, Moment
from appliance.foundation.core.access import Identity
from appliance.foundation.core.background import Background
from appliance.foundation.core.errors import GameConflict
from appliance.foundation.core.time_source import SECOND, TimeSource
from appliance.foundation.storage import Statement
from appliance.words import say

REMATCH_OFFER_SECONDS = 300
"""For the offer of a program that does not keep the game open, and for one from before a restart."""


class Attendance:
    def __init__(self, live: LiveGames, referee: Referee, background: Background, time: TimeSource) -> None:
        self._live = live
        self._referee = referee
        self._background = background
        self._time = time
        self._open_games: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self._attended_offers: set[LiveGame] = set()
        """Games whose rematch is offered by someone who has them open. This keeps them in memory."""
        self._advised_until: WeakKeyDictionary[LiveGame, float] = WeakKeyDictionary()

    def arrive(self, game_id: str, user: Identity | None) -> None:
        if user:
            self._open_games[user.user_id][game_id] += 1
            self._take_roll_of(game_id)

    def leave(self, game_id: str, user: Identity | None, seconds_ago: float = 0) -> None:
        if user is None:
            return
        open_games = self._open_games[user.user_id]
        open_games[game_id] -= 1
        if not open_games[game_id]:
            del open_games[game_id]
        if not open_games:
            del self._open_games[user.user_id]
        self._take_roll_of(game_id, seconds_ago)

    def has_open(self, game_id: str, user_id: str | None) -> bool:
        return game_id in self._open_games.get(user_id or "", ())

    def is_at_a_running_clock(self, user_id: str) -> bool:
        """Also against the computer. Taking them to another board would lose this game on time."""
        games = filter(None, map(self._live.peek, self._open_games.get(user_id, ())))
        return any(
            game.state.is_pressing
            and any(
                game.state.record.seat(color).holder == user_id for color in game.state.record.human_colors
            )
            for game in games
        )

    @contextmanager
    def visiting(self, game_id: str, user: Identity | None) -> Iterator[None]:
        """For a program that polls: each request shows that it is there. A look at a result does not."""
        if (game := self._live.peek(game_id)) and game.state.record.ending:
            user = None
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
                raise GameConflict(say("The board has changed."))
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
        self._mind_rematch_offer(game)
        if state.record.time_control is None or state.record.ending:
            state.watch.held_until = None
            self._referee.mind(game)
            return
        is_news = False
        for color in state.record.human_colors:
            if self.has_open(game.id, state.record.seat(color).holder):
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

    async def drop_rematch_offer_if_lapsed(self, game: LiveGame) -> None:
        if self._has_rematch_offer_lapsed(game):
            await self._withdraw_rematch_offer(game)

    def _mind_rematch_offer(self, game: LiveGame) -> None:
        """An offer goes when its maker leaves the game's page."""
        record, was_attended = game.state.record, game in self._attended_offers
        self._attended_offers.discard(game)
        if record.rematch_offer is None or game.is_erased:
            return
        if self.has_open(game.id, record.seat(record.rematch_offer).holder):
            self._attended_offers.add(game)
        elif was_attended or self._has_rematch_offer_lapsed(game):
            self._background.spawn("Withdrawing a rematch offer", self._withdraw_rematch_offer(game))

    def _has_rematch_offer_lapsed(self, game: LiveGame) -> bool:
        is_unattended = game.state.record.rematch_offer is not None and game not in self._attended_offers
        return is_unattended and self._time.now() - game.state.changed_at > REMATCH_OFFER_SECONDS * SECOND

    async def _withdraw_rematch_offer(self, game: LiveGame) -> None:
        await self._live.change(game, lambda state, _: seating.drop_rematch_offer(state))

    def _take_roll_of(self, game_id: str, left_seconds_ago: float = 0) -> None:
        if game := self._live.peek(game_id):
            self.take_roll(game, left_seconds_ago)
