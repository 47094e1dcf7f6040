"""Operations on a tournament's report. The file itself is `tournaments.trf`."""

from appliance.features.tournaments import shapes
from appliance.features.tournaments.operations.whole import ONE
from appliance.features.tournaments.report.checklist import ReportFault, faults
from appliance.features.tournaments.report.details import ReportDetails, details_of, set_details
from appliance.features.tournaments.report.names import as_reported
from appliance.features.tournaments.service import Tournaments
from appliance.foundation.core.access import Access, Caller, Scope
from appliance.foundation.core.operations import Operations
from appliance.foundation.core.wire import VersionedReply


class ReportDetailsRequest(shapes.TournamentChange):
    details: ReportDetails


class TournamentReport(VersionedReply):
    details: ReportDetails
    faults: list[ReportFault]


operations = Operations[Tournaments]()


@operations.add("tournaments.report", f"GET {ONE}/report", Access.COACH, Scope.TOURNAMENTS)
async def read_report(
    tournaments: Tournaments, caller: Caller, request: shapes.TournamentRequest
) -> TournamentReport:
    """The TRF's place, arbiters and time control, and what a federation would refuse in it."""
    state = await tournaments.directed_by(caller, request.tournament_id)
    as_exported = await as_reported(tournaments, caller, state)
    return TournamentReport(details_of(state), faults(as_exported), version=state.version)


@operations.add("tournaments.setReport", f"PUT {ONE}/report", Access.COACH, Scope.TOURNAMENTS)
async def change_report(
    tournaments: Tournaments, caller: Caller, request: ReportDetailsRequest
) -> shapes.TournamentSaved:
    """Give the TRF its place, arbiters and time control, even once the tournament is closed."""
    async with tournaments.changing(caller, request) as state:
        return await tournaments.arrange(set_details(state, request.details), caller)
