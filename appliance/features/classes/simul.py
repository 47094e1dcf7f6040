"""A coach plays White against many pupils at once, with no clocks. A simul is no more than its games."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import chess

from appliance.features.classes import shapes
from appliance.features.classes.games import GAMES_REMEMBERED, UNTIMED, ClassGames
from appliance.features.classes.odds import fen_with
from appliance.features.play import GameRequest, GameState, Origin
from appliance.foundation.core.access import Access, Caller, Tokens
from appliance.foundation.core.errors import GameConflict, NotFound
from appliance.foundation.core.operations import Operations
from appliance.foundation.core.time_source import Instant
from appliance.foundation.storage import Database, Row
from appliance.words import say

_HOSTED = """
    SELECT games.id, games.started_at, games.ended_at FROM seats JOIN games ON games.id = seats.game_id
    WHERE holder = $1 AND color = 'w' AND origin = $2
        AND games.id IN (SELECT game_id FROM class_games WHERE class_id = $3)
    ORDER BY seats.started_at DESC, seats.game_id DESC LIMIT $4"""


@dataclass
class Simuls:
    games: ClassGames
    database: Database

    async def with_game(self, host_id: str, game_id: str) -> shapes.Simul:
        for class_id in await self.database.column(
            "SELECT class_id FROM class_games WHERE game_id = $1", game_id
        ):
            rows = await self.database.fetch(_HOSTED, host_id, Origin.SIMUL.value, class_id, GAMES_REMEMBERED)
            for game_ids in _in_simuls(rows[::-1]):
                if game_id in game_ids:
                    return await self._view(class_id, game_ids)
        raise NotFound(say("That game is in no simul of yours."))

    async def _view(self, class_id: str, game_ids: list[str]) -> shapes.Simul:
        live = self.games.live
        states = [game.state for game in await live.load_all(game_ids)]
        waiting = sorted(
            (since, state.record.id) for state in states if (since := _waiting_since(state)) is not None
        )
        return shapes.Simul(
            class_id, [live.preview(state) for state in states], [game_id for _, game_id in waiting]
        )


def _in_simuls(rows: Sequence[Row]) -> list[list[str]]:
    """Oldest first. A late pupil's game, which starts while another is unfinished, joins that simul."""
    simuls: list[list[str]] = []
    last_end = -math.inf
    for row in rows:
        if row["started_at"] > last_end:
            simuls.append([])
        simuls[-1].append(row["id"])
        last_end = max(last_end, row["ended_at"] or math.inf)
    return simuls


def _waiting_since(state: GameState) -> Instant | None:
    """For the coach's move, or for their answer to an offer."""
    record = state.record
    if record.ending or record.is_paused:
        return None
    if state.line.turn == chess.WHITE:
        return state.played_at[-1] if state.played_at else record.started_at
    return state.changed_at if chess.BLACK in (record.draw_offer, record.takeback_offer) else None


operations = Operations[Simuls]()


@operations.add("classes.startSimul", "POST /classes/{classId}/simul", Access.COACH, Tokens.NONE, status=201)
async def start(simuls: Simuls, caller: Caller, request: shapes.SimulRequest) -> shapes.Pairings:
    """Play White against everyone who is not in a game. If the caller's simul is on, they join it."""
    games, host = simuls.games, caller.user
    terms = UNTIMED._replace(fen=fen_with(request.odds) if request.odds else None)
    async with games.lock:
        group = await games.register.coached_by(caller, request.class_id)
        roll = await games.roll_call(group, request.user_ids, terms)
        pupils = [seat for seat in roll.free if seat.holder != host.user_id]
        if not pupils:
            raise GameConflict(say("A simul needs a member who is here and not in a game."))
        with games.engagements.reserving([seat.holder or "" for seat in pupils]):
            started = []
            for pupil in pupils:
                own_seat = await games.pairing.seat_for(host.user_id, host.name, terms)
                started.append(games.pairing.new_game((own_seat, pupil), terms, Origin.SIMUL))
            await games.start(group.id, started)
    games.register.note_meeting(group.id)
    return shapes.Pairings([game.record.id for game in started], roll.busy)


@operations.add("classes.simul", "GET /games/{gameId}/simul", Access.COACH, Tokens.NONE)
async def show(simuls: Simuls, caller: Caller, request: GameRequest) -> shapes.Simul:
    """The caller's simul that this game is in, and which of its boards are waiting for them."""
    return await simuls.with_game(caller.user.user_id, str(request.game_id))
