"""Erases the only two kinds of game that are not kept."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from appliance.accounts.directory import Directory
from appliance.core.errors import GameNotFound
from appliance.core.settings import Settings
from appliance.core.time_source import HOUR, TimeSource
from appliance.play.live import GameUnreadable, LiveGames
from appliance.play.reads import BEFORE_THE_NEWEST, Bookmark, StoredGames, holders_in
from appliance.play.state import GameState

SLICE = 100


@dataclass
class GameCleanup:
    live: LiveGames
    stored: StoredGames
    directory: Directory
    settings: Settings
    time: TimeSource

    async def erase_unclaimed(self) -> None:
        cutoff = self.time.now() - self.settings.unclaimed_hours * HOUR
        after_id = ""
        while game_ids := await self.stored.disposable(cutoff, after_id, SLICE):
            for game_id in game_ids:
                await self._erase_if(
                    game_id, lambda state: not state.record.holders and state.changed_at < cutoff
                )
            after_id = game_ids[-1]

    async def erase_games_of_guest(self, guest_id: str) -> None:
        """A game that someone else still shares is kept, and goes with the last guest who does."""
        after = BEFORE_THE_NEWEST
        while rows := await self.stored.held_by(guest_id, after, SLICE):
            for row in rows:
                holders = holders_in(row)
                if not await self.directory.users.by_ids(holders - {guest_id}):
                    await self._erase_unless_joined(row["id"], holders)
            after = Bookmark(rows[-1]["started_at"], rows[-1]["id"])

    async def _erase_unless_joined(self, game_id: str, holders: set[str]) -> None:
        await self._erase_if(game_id, lambda state: state.record.holders == holders)

    async def _erase_if(self, game_id: str, is_unwanted: Callable[[GameState], bool]) -> None:
        # Judged again under the game's lock, since someone may have just come back to it.
        with suppress(GameNotFound, GameUnreadable):
            await self.live.erase_if(game_id, is_unwanted)
