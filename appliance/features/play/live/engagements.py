"""Who is playing whom. Everything that pairs people asks here, so that nobody gets two clocks to mind."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from contextlib import contextmanager

from appliance.features.play.live.games import LiveGame, LiveGames
from appliance.foundation.core.hooks import Hook, Hooks

ENGAGEMENT_CHANGED = Hook[[LiveGame], None]()
"""Two people have just begun, or stopped, playing this game."""
BUSY_ELSEWHERE = Hook[[str], bool]()
"""Whether this user is playing someone in a game that is no row of `games`. Answered from memory."""


class Engagements:
    def __init__(self, live: LiveGames, hooks: Hooks) -> None:
        self._live = live
        self._hooks = hooks
        self._game_ids: defaultdict[str, set[str]] = defaultdict(set)
        self._reserved: set[str] = set()

    def notice(self, game: LiveGame) -> None:
        record = game.state.record
        is_on = record.is_between_people and not (record.ending or record.is_paused or game.is_erased)
        is_news = False
        for holder in record.holders:
            if is_on != (game.id in self._game_ids.get(holder, ())):
                is_news = True
                self._game_ids[holder] ^= {game.id}
                if not self._game_ids[holder]:
                    del self._game_ids[holder]
        if is_news:
            self._hooks.tell(ENGAGEMENT_CHANGED, game)

    def games_of(self, user_id: str) -> list[LiveGame]:
        """Newest first, leaving out any that has been idle for long enough to leave memory."""
        games = [game for game_id in self._game_ids.get(user_id, ()) if (game := self._live.peek(game_id))]
        return sorted(games, key=lambda game: -game.state.record.started_at)

    def is_busy(self, user_id: str) -> bool:
        """In a real-time game with another person, or about to be."""
        if any(is_playing(user_id) for is_playing in self._hooks.of(BUSY_ELSEWHERE)):
            return True
        return user_id in self._reserved or any(game.state.is_pressing for game in self.games_of(user_id))

    @contextmanager
    def reserving(self, user_ids: Collection[str]) -> Iterator[None]:
        """While their game is being stored. Enter it with no wait since `is_busy` said no."""
        self._reserved.update(user_ids)
        try:
            yield
        finally:
            self._reserved.difference_update(user_ids)
