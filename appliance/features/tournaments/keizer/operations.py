"""Operations on a ladder's evening."""

import uuid
from typing import Annotated

from msgspec import Meta

from appliance.features.tournaments import shapes
from appliance.features.tournaments.keizer import commands
from appliance.features.tournaments.operations.boards import BOARD
from appliance.features.tournaments.operations.whole import ONE
from appliance.features.tournaments.service import Tournaments, one_board
from appliance.features.tournaments.shapes import TournamentSaved
from appliance.features.tournaments.state import MAX_LADDER_ENTRANTS, MAX_ROUNDS
from appliance.foundation.core.access import Access, Caller, Scope
from appliance.foundation.core.operations import Operations

EntrantIds = Annotated[tuple[int, ...], Meta(max_length=MAX_LADDER_ENTRANTS, description="Entrants' ids.")]

operations = Operations[Tournaments]()


class LadderAttendanceRequest(shapes.TournamentChange):
    round: Annotated[int, Meta(ge=1, le=MAX_ROUNDS, description="The next to be paired.")]
    present: EntrantIds = ()
    on_duty: EntrantIds = ()


class LatecomerRequest(shapes.EntrantChange):
    opponent_id: Annotated[int, Meta(description="Another latecomer, or whoever has the bye.")] | None = None


@operations.add("tournaments.takeAttendance", f"PUT {ONE}/attendance", Access.COACH, Scope.TOURNAMENTS)
async def take_attendance(
    tournaments: Tournaments, caller: Caller, request: LadderAttendanceRequest
) -> TournamentSaved:
    """Say who came for a Keizer ladder's next round, and who is on club duty. Everyone else is away."""
    async with tournaments.changing(caller, request) as state:
        step = commands.take_attendance(state, request.round, set(request.present), set(request.on_duty))
        return await tournaments.arrange(step, caller)


@operations.add(
    "tournaments.seatLatecomer", f"POST {ONE}/rounds/last/boards", Access.COACH, Scope.TOURNAMENTS
)
async def seat_latecomer(
    tournaments: Tournaments, caller: Caller, request: LatecomerRequest
) -> TournamentSaved:
    """Add a game to a Keizer ladder's last round. With no opponent, the latecomer gets a bye."""
    async with tournaments.changing(caller, request) as state:
        players = [player for player in (request.entrant_id, request.opponent_id) if player is not None]
        able = await tournaments.hosting.with_accounts(state)
        is_on_server = state.settings.on_server and len(players) == 2 and all(one in able for one in players)
        game_id = str(uuid.uuid4()) if is_on_server else None
        step = commands.seat_latecomers(state, players, game_id, await tournaments.room_of(state))
        if is_on_server:
            tournaments.hosting.require_free([state.entrant(player) for player in players])
        boards = list(step.state.rounds[-1].boards[-1:]) if is_on_server else []
        async with tournaments.hosting.games_for(step.state, boards) as games:
            return await tournaments.arrange(step, caller, games)


@operations.add("tournaments.takeBackBoard", f"DELETE {BOARD}", Access.COACH, Scope.TOURNAMENTS)
async def take_back_board(
    tournaments: Tournaments, caller: Caller, request: shapes.BoardChange
) -> TournamentSaved:
    """Take a board with no result out of a Keizer ladder's last round. Its players are then away."""
    async with tournaments.changing(caller, request, one_board(request.board_id)) as state:
        return await tournaments.arrange(commands.take_back_board(state, request.board_id), caller)
