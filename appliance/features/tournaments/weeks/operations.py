"""Operations on dates, postponed games, and what players send in."""

from collections.abc import Callable
from datetime import date
from typing import Annotated

from msgspec import Meta

from appliance.features.tournaments import shapes
from appliance.features.tournaments.operations.boards import BOARD
from appliance.features.tournaments.operations.whole import ONE
from appliance.features.tournaments.service import Tournaments, one_board
from appliance.features.tournaments.shapes import TournamentSaved
from appliance.features.tournaments.state import (
    MAX_ROUNDS,
    Entrant,
    ReportedResult,
    SelfService,
    Step,
    Tournament,
)
from appliance.features.tournaments.weeks import dates, postponing, self_service
from appliance.features.tournaments.weeks.self_service import AnnouncedAbsence
from appliance.foundation.core.access import Access, Caller, Scope, Tokens
from appliance.foundation.core.errors import NotFound
from appliance.foundation.core.limits import Allowance
from appliance.foundation.core.operations import Operations
from appliance.foundation.core.wire import Attachment, Request
from appliance.words import say

SENDINGS = Allowance("absences and reported results", burst=20, per_second=1 / 20)
"""Each makes a whole room's phones load again."""

RoundNumber = Annotated[int, Meta(ge=1, le=MAX_ROUNDS)]


class RoundDay(Request):
    round: RoundNumber
    day: date


class RoundDaysRequest(shapes.TournamentChange):
    days: Annotated[list[RoundDay], Meta(max_length=MAX_ROUNDS, description="Other rounds have none.")]


class SelfServiceRequest(shapes.TournamentChange):
    self_service: SelfService


class PostponeRequest(shapes.BoardChange):
    day: Annotated[date, Meta(description="When it is to be played, if that is known.")] | None = None


class OwnAbsenceRequest(shapes.TournamentRequest):
    round: RoundNumber
    bye: Annotated[AnnouncedAbsence, Meta(description="Leave it out to play after all.")] | None = None


class OwnResultRequest(shapes.TournamentBoardRequest):
    result: Annotated[ReportedResult, Meta(description="Leave it out to take yours back.")] | None = None


operations = Operations[Tournaments]()


@operations.add("tournaments.setRoundDays", f"PUT {ONE}/round-days", Access.COACH, Scope.TOURNAMENTS)
async def set_round_days(
    tournaments: Tournaments, caller: Caller, request: RoundDaysRequest
) -> TournamentSaved:
    """Replace the rounds' dates. The first round's becomes the tournament's."""
    async with tournaments.changing(caller, request) as state:
        days = {one.round: one.day for one in request.days}
        return await tournaments.arrange(dates.set_days(state, days), caller)


@operations.add("tournaments.calendar", f"GET {ONE}/calendar", Access.VISITOR, Tokens.ANY)
async def calendar(tournaments: Tournaments, caller: Caller, request: shapes.TournamentRequest) -> Attachment:
    """The rounds' dates, and those of your own postponed games, as an iCalendar file."""
    state = await tournaments.seen_by(caller, request.tournament_id)
    user_id = caller.identity.user_id if caller.identity else None
    text = dates.calendar_file(state, user_id, tournaments.time.now())
    return Attachment(f"tournament-{state.id[:8]}.ics", "text/calendar", text)


@operations.add("tournaments.postpone", f"PUT {BOARD}/postponement", Access.COACH, Scope.TOURNAMENTS)
async def postpone(tournaments: Tournaments, caller: Caller, request: PostponeRequest) -> TournamentSaved:
    """Let a game be played later, on wood. Until then it gives no points, and is paired as a draw."""
    async with tournaments.changing(caller, request, one_board(request.board_id)) as state:
        return await tournaments.save(postponing.postpone(state, request.board_id, request.day), caller)


@operations.add("tournaments.playNow", f"DELETE {BOARD}/postponement", Access.COACH, Scope.TOURNAMENTS)
async def play_now(tournaments: Tournaments, caller: Caller, request: shapes.BoardChange) -> TournamentSaved:
    """Take back a postponement in the last round. The game gets a table."""
    async with tournaments.changing(caller, request, one_board(request.board_id)) as state:
        step = postponing.play_now(state, request.board_id, await tournaments.room_of(state))
        return await tournaments.save(step, caller)


@operations.add("tournaments.setSelfService", f"PUT {ONE}/self-service", Access.COACH, Scope.TOURNAMENTS)
async def set_self_service(
    tournaments: Tournaments, caller: Caller, request: SelfServiceRequest
) -> TournamentSaved:
    """Choose whether players may announce absences and report results."""
    async with tournaments.changing(caller, request) as state:
        return await tournaments.arrange(self_service.allow(state, request.self_service), caller)


@operations.add("tournaments.announceAbsence", f"PUT {ONE}/absence", Access.IDENTIFIED, Scope.PLAY)
async def announce_absence(
    tournaments: Tournaments, caller: Caller, request: OwnAbsenceRequest
) -> TournamentSaved:
    """Say that you will miss a round that has not been paired. Saying it twice is harmless."""

    def command(state: Tournament, entrant: Entrant) -> Step | None:
        return self_service.announce_absence(state, entrant, request.round, request.bye)

    return await _as_a_player(tournaments, caller, request, command)


@operations.add("tournaments.reportResult", f"PUT {BOARD}/report", Access.IDENTIFIED, Scope.PLAY)
async def report_result(
    tournaments: Tournaments, caller: Caller, request: OwnResultRequest
) -> TournamentSaved:
    """Report your game on wood. It counts once your opponent reports the same, or a director enters it."""

    def command(state: Tournament, entrant: Entrant) -> Step | None:
        return self_service.report(state, entrant, request.board_id, request.result, tournaments.time.now())

    return await _as_a_player(tournaments, caller, request, command)


async def _as_a_player(
    tournaments: Tournaments,
    caller: Caller,
    request: shapes.TournamentRequest,
    command: Callable[[Tournament, Entrant], Step | None],
) -> TournamentSaved:
    tournaments.limits.charge(SENDINGS, caller.user.user_id)
    async with tournaments.lock:
        state = await tournaments.seen_by(caller, request.tournament_id)
        if (entrant := state.entrant_of(caller.user.user_id)) is None:
            raise NotFound(say("You are not in this tournament."))
        if step := command(state, entrant):
            return await tournaments.save(step, caller)
        return TournamentSaved(state.id, version=state.version)
