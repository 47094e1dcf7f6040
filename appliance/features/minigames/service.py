"""Mini-games under way. Each change takes its game's lock, is committed, and is then told to both players."""

import asyncio
import uuid
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace

import msgspec

from appliance.features.classes import ROUNDS_REMEMBERED, ClassStore, Draw, Meeting
from appliance.features.lobby import Call, Lobby, Presence
from appliance.features.minigames import rules, store
from appliance.features.minigames.game import MiniGame
from appliance.features.minigames.shapes import MiniGameState
from appliance.features.minigames.store import MiniGameStore
from appliance.foundation.core.background import Background
from appliance.foundation.core.errors import GameNotFound
from appliance.foundation.core.events import Bus, personal_topic
from appliance.foundation.core.time_source import HOUR, TimeSource
from appliance.foundation.storage import Lock, Locks, Writer
from appliance.words import say

IDLE = HOUR
"""After so long with no change, a game calls nobody and keeps nobody busy, and its result is put away."""

Change = Callable[[MiniGame], MiniGame]


@dataclass
class MiniGames:
    store: MiniGameStore
    classes: ClassStore
    lobby: Lobby
    presence: Presence
    bus: Bus
    background: Background
    writer: Writer
    locks: Locks
    time: TimeSource
    _unfinished: dict[str, dict[str, MiniGame]] = field(default_factory=dict, init=False)
    """By player, then by id."""

    async def restore(self) -> None:
        for game in await self.store.unfinished():
            self._remember(game)

    async def start(self, class_id: str, kind: rules.Kind, draw: Draw) -> list[MiniGame]:
        now, fen = self.time.now(), rules.STARTS[kind]
        games = [
            MiniGame(str(uuid.uuid4()), class_id, kind, white.holder or "", black.holder or "", fen, now, now)
            for white, black in draw.pairs
        ]

        def call_the_players() -> None:
            for game in games:
                self._remember(game)
                self.lobby.feeds.tell(*game.player_ids)

        await self.writer.commit([store.add(game) for game in games], then=call_the_players)
        return games

    async def change(self, game_id: str, change: Change) -> MiniGame:
        async with self._lock(game_id):
            before = await self.store.find(game_id)
            if before is None:
                raise GameNotFound
            after = change(before)
            if after is before:
                return before
            after = replace(after, version=before.version + 1, changed_at=self.time.now())
            await self.writer.commit([store.save(after)], then=lambda: self._tell(before, after))
            return after

    async def set_paused(self, class_id: str, paused: bool) -> None:
        games = await self.store.unfinished_in(class_id)
        await self._change_all(games, MiniGame.paused if paused else MiniGame.resumed)

    async def call_off(self, class_id: str) -> None:
        await self._change_all(await self.store.unfinished_in(class_id), MiniGame.called_off)

    def notice_account(self, user_id: str) -> None:
        """A deleted account takes its games with it, and nobody should be left waiting for its move."""
        for game_id in self._unfinished.get(user_id, ()):
            self.background.spawn("Checking a mini-game", self._end_if_deleted(user_id, game_id))

    async def meetings(self, class_id: str) -> list[Meeting]:
        games = await self.store.unfinished_in(class_id) + await self._results(class_id, ROUNDS_REMEMBERED)
        return [Meeting(*game.player_ids, is_over=game.ending is not None) for game in games]

    async def on_show(self, class_id: str) -> list[MiniGameState]:
        """A class's unfinished games, and each result until one of its players is in another mini-game."""
        games = await self.store.unfinished_in(class_id)
        latest_starts = {player: game.started_at for game in _in_order(games) for player in game.player_ids}
        for game in await self._results(class_id, rounds=2):
            is_latest = all(latest_starts.get(player, 0) < game.started_at for player in game.player_ids)
            if is_latest and not self._is_idle(game):
                games.append(game)
            for player in game.player_ids:
                latest_starts[player] = max(latest_starts.get(player, 0), game.started_at)
        return [MiniGameState.of(game) for game in _in_order(games)]

    def being_played_by(self, user_id: str) -> list[MiniGame]:
        """Newest first, from memory."""
        games = _in_order(self._unfinished.get(user_id, {}).values())
        return [game for game in reversed(games) if self._is_being_played(game)]

    def is_busy(self, user_id: str) -> bool:
        """A game whose other player has gone keeps nobody waiting."""
        return any(all(map(self.presence.find, game.player_ids)) for game in self.being_played_by(user_id))

    def calls_for(self, user_id: str) -> list[Call]:
        label = say("Your mini-game is waiting.")
        return [
            Call(f"{game.id}:{game.times_resumed}", f"/minigame/{game.id}", label, is_game=True)
            for game in self.being_played_by(user_id)
        ]

    async def _end_if_deleted(self, user_id: str, game_id: str) -> None:
        async with self._lock(game_id):
            game = self._unfinished.get(user_id, {}).get(game_id)
            if game and not await self.store.find(game_id):
                self._tell(game, replace(game.called_off(), version=game.version + 1))

    async def _results(self, class_id: str, rounds: int) -> list[MiniGame]:
        """Newest first."""
        group = await self.classes.group(class_id)
        return (
            await self.store.latest_finished_in(class_id, rounds * group.member_count // 2) if group else []
        )

    async def _change_all(self, games: Iterable[MiniGame], change: Change) -> None:
        """Side by side, so that they share a commit."""
        await asyncio.gather(*[self.change(game.id, change) for game in games])

    def _lock(self, game_id: str) -> Lock:
        return self.locks.of("mini-game", game_id)

    def _is_idle(self, game: MiniGame) -> bool:
        return game.changed_at < self.time.now() - IDLE

    def _is_being_played(self, game: MiniGame) -> bool:
        return game.is_running and not self._is_idle(game)

    def _remember(self, game: MiniGame) -> None:
        for player in game.player_ids:
            games = self._unfinished.setdefault(player, {})
            games[game.id] = game
            if game.ending:
                del games[game.id]
            if not games:
                del self._unfinished[player]

    def _tell(self, before: MiniGame, after: MiniGame) -> None:
        self._remember(after)
        message = msgspec.json.encode(MiniGameState.of(after))
        for player in after.player_ids:
            self.bus.publish(personal_topic(player), message)
        if self._is_being_played(before) != self._is_being_played(after):
            self.lobby.feeds.tell(*after.player_ids)


def _in_order(games: Iterable[MiniGame]) -> list[MiniGame]:
    return sorted(games, key=lambda game: (game.started_at, game.id))
