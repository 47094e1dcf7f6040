"""What the server does for a tournament by itself: it enters its games' results, and pairs its arenas."""

import uuid
from dataclasses import dataclass

from msgspec.structs import replace

from appliance.features.lobby import Presence
from appliance.features.play import Origin, Record, Score
from appliance.features.tournaments import naming
from appliance.features.tournaments.commands import rounds
from appliance.features.tournaments.formats import arena, wishes
from appliance.features.tournaments.history import sentences
from appliance.features.tournaments.hosting import Hosting, result_of
from appliance.features.tournaments.service import Tournaments
from appliance.features.tournaments.state import Board, Entrant, Step, Tournament
from appliance.features.tournaments.store import TournamentStore
from appliance.foundation.core.time_source import TimeSource

BEAT_SECONDS = 2


def is_from_a_tournament(record: Record) -> bool:
    return record.origin is Origin.TOURNAMENT


@dataclass
class AutomaticDirector:
    tournaments: Tournaments
    store: TournamentStore
    hosting: Hosting
    presence: Presence
    time: TimeSource
    _has_loaded_arenas: bool = False

    async def hear_of_ending(self, score: Score) -> None:
        if score.is_finished:
            await self.tournaments.amend(
                await self.store.ids_with_game(score.id),
                lambda state: rounds.hear_of_ending(state, score.id, result_of(score), self.time.now()),
            )

    async def beat(self) -> None:
        tournaments = self.tournaments
        if not self._has_loaded_arenas:
            await tournaments.find_all(await self.store.open_arena_ids())
            self._has_loaded_arenas = True
        for seen in tournaments.in_memory():
            if seen.format == "arena" and not seen.is_closed:
                async with tournaments.lock:
                    state = await tournaments.find(seen.id)
                    if state and arena.is_pairing(state, self.time.now()):
                        await self._pair(state)

    async def _pair(self, state: Tournament) -> None:
        room, now = await self.tournaments.room_of(state), self.time.now()

        def needs_a_screen(entrant: Entrant) -> bool:
            return state.settings.on_server and entrant.user_id is not None

        def is_at_hand(entrant: Entrant) -> bool:
            if not needs_a_screen(entrant):
                return True
            return self.presence.is_reachable(entrant.user_id or "") and not self.hosting.is_busy(entrant)

        boards: list[Board] = []
        tables_left = len(room.free_tables(state))
        for board in arena.next_boards(state, now, is_at_hand):
            players = [state.entrant(player) for player in board.players]
            if all(map(needs_a_screen, players)):
                boards.append(replace(board, game_id=str(uuid.uuid4())))
            elif tables_left:
                boards.append(board)
                tables_left -= 1
        if boards:
            pairs = [sentences.GAME(**naming.opponents(state, board)) for board in boards]
            message = sentences.together(sentences.PAIRED(games=pairs), *wishes.breaches(state, boards))
            step = Step(rounds.add_boards(state, boards, room), message)
            async with self.hosting.games_for(state, boards) as games:
                await self.tournaments.save(step, None, games)
