"""Operations on schools, and on what else bends a Swiss's pairings."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from appliance.features.classes import tidy
from appliance.features.tournaments import naming, shapes
from appliance.features.tournaments.formats.acceleration import virtual_points
from appliance.features.tournaments.operations.entrants import ENTRANT
from appliance.features.tournaments.operations.whole import ONE
from appliance.features.tournaments.schools.names import by_school
from appliance.features.tournaments.service import Tournaments
from appliance.features.tournaments.state import WITH_SCHOOLS, SchoolRules, Step, Tournament
from appliance.foundation.core.access import Access, Caller, Scope
from appliance.foundation.core.errors import Conflict, InvalidField
from appliance.foundation.core.operations import Operations
from appliance.foundation.core.wire import Reply, VersionedReply
from appliance.words import Wording, say

_SET_RULES = Wording("tournaments.setSchoolRules", "Changed the rules for schools and pairing.")
_IS_OF = Wording("tournaments.isOfSchool", "{name} plays for {school}.")
_IS_OF_NONE = Wording("tournaments.isOfNoSchool", "{name} plays for no club or school.")


class SchoolRulesRequest(shapes.TournamentChange, kw_only=True):
    rules: SchoolRules
    is_accelerated: (
        Annotated[
            bool,
            Meta(description="By FIDE's Baku method, or as an imported file has it. Left out, it stays."),
        ]
        | None
    ) = None
    lifts_forbidden: Annotated[bool, Meta(description="Forget an imported file's forbidden pairs.")] = False


class EntrantSchoolRequest(shapes.EntrantChange):
    school: Annotated[shapes.Name, Meta(description="Leave it out for none.")] = ""


class SchoolEntered(Reply):
    name: str
    players: Annotated[list[int], Meta(description="Entrants' ids.")]


class ForbiddenPlayers(Reply):
    players: Annotated[list[int], Meta(description="Entrants' ids. No two of them are to meet.")]
    first_round: int
    last_round: int


class TournamentSchools(VersionedReply):
    rules: SchoolRules
    schools: list[SchoolEntered]
    forbidden: list[ForbiddenPlayers]
    is_accelerated: bool
    is_accelerated_by_file: Annotated[bool, Meta(description="And not by FIDE's Baku method.")]


def set_rules(state: Tournament, request: SchoolRulesRequest) -> Step:
    _require_schools(state)
    changed = replace(state, schools=request.rules)
    if request.lifts_forbidden:
        changed = replace(changed, forbidden=())
    if request.is_accelerated not in (None, _is_accelerated(state)):
        # The rounds that were paired would be read as if they had been paired the other way.
        if state.rounds or state.format != "swiss":
            raise Conflict(say("Acceleration can be chosen only for a Swiss, before its first round."))
        changed = replace(changed, is_baku=bool(request.is_accelerated), virtual_points={})
    return Step(changed, _SET_RULES())


def set_school(state: Tournament, entrant_id: int, typed: str) -> Step:
    _require_schools(state)
    entrant = replace(state.entrant(entrant_id), team=tidy(typed))
    if not entrant.team.isprintable():
        raise InvalidField("school", say("This must be plain text."))
    name = naming.player(entrant)
    message = _IS_OF(name=name, school=entrant.team) if entrant.team else _IS_OF_NONE(name=name)
    return Step(state.with_entrant(entrant), message)


def _require_schools(state: Tournament) -> None:
    state.require_open()
    if state.format not in WITH_SCHOOLS:
        raise Conflict(say("Only a Swiss or an arena ranks schools and keeps them apart."))


def _is_accelerated(state: Tournament) -> bool:
    return state.format == "swiss" and (state.is_baku or bool(virtual_points(state)))


operations = Operations[Tournaments]()


@operations.add("tournaments.schools", f"GET {ONE}/schools", Access.COACH, Scope.TOURNAMENTS)
async def read_schools(
    tournaments: Tournaments, caller: Caller, request: shapes.TournamentRequest
) -> TournamentSchools:
    """Who plays for which club or school, who is kept apart, and whether pairings are accelerated."""
    state = await tournaments.directed_by(caller, request.tournament_id)
    schools, entered = by_school(state.entrants), state.start_numbers
    forbidden = [
        ForbiddenPlayers(players, group.first_round, min(group.last_round, state.settings.rounds))
        for group in state.forbidden
        if len(players := [player for player in group.players if player in entered]) > 1
    ]
    return TournamentSchools(
        version=state.version,
        rules=state.schools,
        schools=[SchoolEntered(name, [one.id for one in players]) for name, players in schools.items()],
        forbidden=forbidden,
        is_accelerated=_is_accelerated(state),
        is_accelerated_by_file=_is_accelerated(state) and not state.is_baku,
    )


@operations.add("tournaments.setSchoolRules", f"PUT {ONE}/schools", Access.COACH, Scope.TOURNAMENTS)
async def change_rules(
    tournaments: Tournaments, caller: Caller, request: SchoolRulesRequest
) -> shapes.TournamentSaved:
    """Rank clubs or schools by their best scores, keep team-mates apart, or accelerate a Swiss."""
    async with tournaments.changing(caller, request) as state:
        return await tournaments.arrange(set_rules(state, request), caller)


@operations.add("tournaments.setSchool", f"PUT {ENTRANT}/school", Access.COACH, Scope.TOURNAMENTS)
async def change_school(
    tournaments: Tournaments, caller: Caller, request: EntrantSchoolRequest
) -> shapes.TournamentSaved:
    """Say which club or school a player plays for in this tournament."""
    async with tournaments.changing(caller, request) as state:
        return await tournaments.arrange(set_school(state, request.entrant_id, request.school), caller)
