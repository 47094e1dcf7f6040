"""Operations on prize lists."""

from msgspec.structs import replace

from appliance.features.tournaments import views
from appliance.features.tournaments.formats.standings import standings
from appliance.features.tournaments.operations.whole import ONE, SLOW_SECONDS
from appliance.features.tournaments.prizes.awarding import prize_lists
from appliance.features.tournaments.prizes.shapes import SetPrizesRequest, TournamentPrizes
from appliance.features.tournaments.service import Tournaments
from appliance.features.tournaments.shapes import TournamentRequest, TournamentSaved
from appliance.features.tournaments.state import PrizeBand, Step
from appliance.foundation.core.access import Access, Caller, Scope, Tokens
from appliance.foundation.core.errors import InvalidField
from appliance.foundation.core.operations import Operations
from appliance.foundation.core.time_source import as_datetime
from appliance.words import Wording, say

_CHANGED = Wording("tournaments.changedPrizes", "Changed the prize lists.")

operations = Operations[Tournaments]()


@operations.add(
    "tournaments.prizes", f"GET {ONE}/prizes", Access.VISITOR, Tokens.ANY, extra_seconds=SLOW_SECONDS
)
async def prizes(tournaments: Tournaments, caller: Caller, request: TournamentRequest) -> TournamentPrizes:
    """Who wins each prize list, as the standings are now."""
    state = await tournaments.seen_by(caller, request.tournament_id)
    rows = (await tournaments.calculations.answer(standings, state)).rows
    year = (state.settings.day or as_datetime(state.created_at)).year
    return TournamentPrizes(
        version=state.version,
        year=year,
        is_one_each=state.prizes.is_one_each,
        lists=prize_lists(state, rows, year, with_doubts=views.can_direct(caller, state)),
    )


@operations.add("tournaments.setPrizes", f"PUT {ONE}/prizes", Access.COACH, Scope.TOURNAMENTS)
async def set_prizes(tournaments: Tournaments, caller: Caller, request: SetPrizesRequest) -> TournamentSaved:
    """Replace the prize lists. A closed tournament takes them too, as they change no result."""
    async with tournaments.changing(caller, request) as state:
        for band in request.prizes.bands:
            _require_room_for_someone(band)
        return await tournaments.arrange(Step(replace(state, prizes=request.prizes), _CHANGED()), caller)


def _require_room_for_someone(band: PrizeBand) -> None:
    has_no_ratings = band.rating_from and band.rating_below and band.rating_from >= band.rating_below
    has_no_ages = band.min_age and band.max_age and band.min_age > band.max_age
    if has_no_ratings or has_no_ages:
        raise InvalidField(
            "prizes", say("Nobody could win this list: its lower limit is past its upper one.")
        )
