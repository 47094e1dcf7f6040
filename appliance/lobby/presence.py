"""Who is here, and which games they are in."""

from collections import defaultdict
from dataclasses import dataclass, field

from appliance.core.access import Identity
from appliance.core.time_source import TimeSource
from appliance.play.live import LiveGame, LiveGames

FRESH_SECONDS = 10
"""A browser pings more often than this. One that has not may have lost its Wi-Fi."""
FORGET_SECONDS = 30
"""Someone who comes back sooner, as after a reload, finds their seeks still there."""


@dataclass(eq=False, slots=True)
class Line:
    """One tab or device."""

    user: Identity
    heard_at: float


@dataclass(slots=True)
class _Person:
    user: Identity
    lines: set[Line] = field(default_factory=set)
    left_at: float = 0


class Presence:
    def __init__(self, live: LiveGames, time: TimeSource) -> None:
        self._live = live
        self._time = time
        self._people: dict[str, _Person] = {}
        self._game_ids: defaultdict[str, set[str]] = defaultdict(set)

    def connect(self, user: Identity) -> Line:
        line = Line(user, self._time.monotonic())
        person = self._people.setdefault(user.user_id, _Person(user))
        person.user = user
        person.lines.add(line)
        return line

    def disconnect(self, line: Line) -> None:
        person = self._people[line.user.user_id]
        person.lines.remove(line)
        person.left_at = self._time.monotonic()

    def everyone(self) -> list[Identity]:
        return [person.user for person in self._people.values() if person.lines]

    def find(self, user_id: str) -> Identity | None:
        person = self._people.get(user_id)
        return person.user if person and person.lines else None

    def is_reachable(self, user_id: str) -> bool:
        person, cutoff = self._people.get(user_id), self._time.monotonic() - FRESH_SECONDS
        return person is not None and any(line.heard_at > cutoff for line in person.lines)

    def forget_the_departed(self) -> list[str]:
        cutoff = self._time.monotonic() - FORGET_SECONDS
        departed = [
            user_id
            for user_id, person in self._people.items()
            if not person.lines and person.left_at < cutoff
        ]
        for user_id in departed:
            del self._people[user_id]
        return departed

    def note(self, game: LiveGame) -> bool:
        """Keep track of games between two people. True if this one has just begun or stopped being played."""
        record = game.state.record
        is_on = record.is_between_people and not (record.ending or record.is_paused or game.is_erased)
        is_news = False
        for holder in record.holders:
            if is_on != (game.id in self._game_ids.get(holder, ())):
                is_news = True
                self._game_ids[holder] ^= {game.id}
                if not self._game_ids[holder]:
                    del self._game_ids[holder]
        return is_news

    def games_of(self, user_id: str) -> list[LiveGame]:
        """Newest first, leaving out any that has been idle for long enough to leave memory."""
        games = [game for game_id in self._game_ids.get(user_id, ()) if (game := self._live.peek(game_id))]
        return sorted(games, key=lambda game: -game.state.record.started_at)

    def is_on_the_clock(self, user_id: str) -> bool:
        """In a real-time game that has started, or that they have just been paired into."""
        return any(game.state.is_pressing for game in self.games_of(user_id))
