"""Games in memory. Every change to one is decided, committed, applied and published here, in that order."""

import asyncio
import logging
from collections.abc import Callable
from weakref import WeakValueDictionary

import msgspec

from appliance.core.errors import GameNotFound, StorageUnavailable
from appliance.core.events import Bus
from appliance.core.time_source import Instant, TimeSource
from appliance.play import views, writes
from appliance.play.reads import StoredGames
from appliance.play.restoring import DamagedGame, restore
from appliance.play.shapes import GameChanged
from appliance.play.state import Change, GameState
from appliance.storage.change_lock import ChangeLock
from appliance.storage.writer import Writer

log = logging.getLogger(__name__)

KEEP_FINISHED_SECONDS = 60
KEEP_IDLE_SECONDS = 30 * 60

Command = Callable[[GameState, Instant], Change | None]


class GameUnreadable(StorageUnavailable):
    def __init__(self) -> None:
        super().__init__("This game's record is damaged. Ask the server's admin.")


class LiveGame:
    __slots__ = ("__weakref__", "is_erased", "lock", "state", "used_at")

    def __init__(self, state: GameState, writer: Writer) -> None:
        self.state = state
        self.lock = ChangeLock(writer)
        self.used_at = 0.0
        self.is_erased = False

    @property
    def id(self) -> str:
        """Also the topic on which its changes are published."""
        return self.state.record.id


class LiveGames:
    def __init__(self, stored: StoredGames, writer: Writer, bus: Bus, time: TimeSource) -> None:
        self.moves_played = 0
        self.when_computer_must_move: Callable[[LiveGame], None] | None = None
        self._stored = stored
        self._writer = writer
        self._bus = bus
        self._time = time
        self._kept: dict[str, LiveGame] = {}
        # A game that was let go stays findable while anything still uses it, so there are never two of it.
        self._in_use: WeakValueDictionary[str, LiveGame] = WeakValueDictionary()
        self._loading: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def __len__(self) -> int:
        return len(self._in_use)

    async def get(self, game_id: str) -> LiveGame:
        game = self._kept.get(game_id)
        if game is None:
            async with self._loading.setdefault(game_id, asyncio.Lock()):
                game = self._in_use.get(game_id) or await self._load(game_id)
            self._kept[game_id] = game
            self._call_computer(game)
        game.used_at = self._time.monotonic()
        return game

    def peek(self, game_id: str) -> LiveGame | None:
        """The game, if it is in memory."""
        return self._in_use.get(game_id)

    async def add(self, state: GameState) -> None:
        await self._writer.commit(writes.for_new_game(state), then=lambda: self._start(state))

    async def change(self, game: LiveGame, command: Command) -> Change | None:
        async with game.lock:
            if game.is_erased:
                raise GameNotFound
            now = self._time.now()
            change = command(game.state, now)
            if change:
                statements = writes.for_change(game.state, change, now)
                await game.lock.commit(statements, then=lambda: self._apply(game, change, now))
            return change

    async def erase_if(self, game_id: str, is_unwanted: Callable[[GameState], bool]) -> None:
        game = await self.get(game_id)
        async with game.lock:
            if is_unwanted(game.state):
                await game.lock.commit(writes.for_erasing(game_id), then=lambda: self._forget(game))

    async def erase(self, game_id: str) -> None:
        try:
            await self.erase_if(game_id, lambda _: True)
        except GameUnreadable:
            await self._writer.commit(writes.for_erasing(game_id))

    def unload(self, game_id: str) -> None:
        self._kept.pop(game_id, None)

    def unload_unused(self) -> None:
        now = self._time.monotonic()
        for game in list(self._kept.values()):
            keep_seconds = KEEP_FINISHED_SECONDS if game.state.record.ending else KEEP_IDLE_SECONDS
            if now - game.used_at >= keep_seconds:
                self.unload(game.id)

    async def _load(self, game_id: str) -> LiveGame:
        stored = await self._stored.whole(game_id)
        if stored is None:
            raise GameNotFound
        try:
            return self._adopt(restore(stored))
        except DamagedGame as error:
            log.error("Game %s is damaged: %s", game_id, error)
            raise GameUnreadable from None

    def _adopt(self, state: GameState) -> LiveGame:
        return self._in_use.setdefault(state.record.id, LiveGame(state, self._writer))

    def _start(self, state: GameState) -> None:
        game = self._kept[state.record.id] = self._adopt(state)
        game.used_at = self._time.monotonic()
        self._call_computer(game)

    def _forget(self, game: LiveGame) -> None:
        game.is_erased = True
        self._kept.pop(game.id, None)
        self._in_use.pop(game.id, None)

    def _apply(self, game: LiveGame, change: Change, now: Instant) -> None:
        state = game.state
        is_just_a_move = change.ply and change.record is state.record
        state.apply(change, now)
        if change.rematch:
            self._start(change.rematch)
        if change.ply:
            self.moves_played += 1
        if self._bus.is_heard(game.id):
            if change.ply:
                self._bus.publish(game.id, msgspec.json.encode(views.last_move_played(state)))
            if not is_just_a_move:
                self._bus.publish(game.id, snapshot_message(game))
        self._call_computer(game)

    def _call_computer(self, game: LiveGame) -> None:
        if game.state.record.is_thinking and self.when_computer_must_move:
            self.when_computer_must_move(game)


def snapshot_message(game: LiveGame) -> bytes:
    return msgspec.json.encode(GameChanged(game=views.game(game.state)))
