"""What the server does for a tournament by itself: it enters its games' results, and pairs its arenas."""

import uuid
from dataclasses import dataclass

from msgspec.structs import replace

from appliance.play.scores import Score
from appliance.play.state import Origin
from appliance.tournaments import arena, rounds
from appliance.tournaments.hall import Hall
from appliance.tournaments.hosting import result_of
from appliance.tournaments.state import Board, Entrant, Step, Tournament

BEAT_SECONDS = 2


@dataclass
class Steward:
    hall: Hall
    _has_loaded_arenas: bool = False

    async def hear_of_ending(self, score: Score) -> None:
        if not (score.is_finished and score.record and score.record.origin is Origin.TOURNAMENT):
            return
        hall = self.hall
        async with hall.lock:
            for state in await hall.find_all(await hall.store.ids_with_game(score.id)):
                if step := rounds.hear_of_ending(state, score.id, result_of(score), hall.time.now()):
                    await hall.save(step, by=None)

    async def beat(self) -> None:
        hall = self.hall
        if not self._has_loaded_arenas:
            await hall.find_all(await hall.store.open_arena_ids())
            self._has_loaded_arenas = True
        for seen in hall.in_memory():
            if seen.format == "arena" and not seen.is_closed:
                async with hall.lock:
                    state = await hall.find(seen.id)
                    if state and arena.is_pairing(state, hall.time.now()):
                        await self._pair(state)

    async def _pair(self, state: Tournament) -> None:
        hall, hosting = self.hall, self.hall.hosting
        room, now = await hall.room_of(state), hall.time.now()

        def needs_a_screen(entrant: Entrant) -> bool:
            return state.settings.on_server and entrant.user_id is not None

        def is_at_hand(entrant: Entrant) -> bool:
            if not needs_a_screen(entrant):
                return True
            return hosting.presence.is_reachable(entrant.user_id or "") and not hosting.is_busy(entrant)

        boards: list[Board] = []
        tables_left, seated = len(room.free_tables(state)), set()
        for board in arena.next_boards(state, now, is_at_hand):
            players = [state.entrant(player) for player in board.players]
            if all(map(needs_a_screen, players)):
                boards.append(replace(board, game_id=str(uuid.uuid4())))
                seated |= {player.user_id or "" for player in players}
            elif tables_left:
                boards.append(board)
                tables_left -= 1
        if boards:
            words = f"Paired {'; '.join(map(state.describe, boards))}."
            with hosting.pairing.engagements.reserving(seated):
                games = await hosting.games_for(state, boards)
                await hall.save(Step(rounds.add_boards(state, boards, room), words), None, games)
