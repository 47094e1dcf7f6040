"""Commands for what players send in themselves: absences, and wooden boards' results."""

from typing import Literal

from msgspec.structs import replace

from appliance.features.tournaments import naming
from appliance.features.tournaments.commands import people, rounds
from appliance.features.tournaments.formats import schedule
from appliance.features.tournaments.history.sentences import together
from appliance.features.tournaments.state import Entrant, ReportedResult, SelfService, Step, Tournament
from appliance.features.tournaments.weeks import sentences
from appliance.foundation.core.errors import Conflict, Forbidden
from appliance.foundation.core.time_source import Instant
from appliance.words import say

AnnouncedAbsence = Literal["zero", "half"]


def allow(state: Tournament, allowed: SelfService) -> Step:
    """Absences that have been announced stay as they are."""
    state.require_open()
    return Step(replace(state, self_service=allowed), sentences.SET_SELF_SERVICE())


def announce_absence(
    state: Tournament, entrant: Entrant, number: int, absence: AnnouncedAbsence | None
) -> Step | None:
    """Nothing, if it is so already."""
    if entrant.absences.get(number) == absence:
        return None
    if not state.self_service.absences or entrant.is_withdrawn:
        raise Forbidden(say("Tell the director if you cannot come."))
    if number <= len(state.rounds):
        raise Conflict(say("Round {number} has been paired. Talk to the director.", number=number))
    # Or whoever was refused half a point could take the absence back, and announce it afresh.
    if number in entrant.absences and number not in entrant.announced:
        raise Forbidden(say("The director entered this absence, and only they can change it."))
    if absence == "half" and not _may_take_half_bye(state, entrant, number):
        raise Forbidden(say("Only the director can give you a half-point bye in this round."))
    changed, message = people.set_absence(state, entrant.id, number, absence)
    if absence:
        away = changed.entrant(entrant.id)
        changed = changed.with_entrant(replace(away, announced=(*away.announced, number)))
    return Step(changed, message)


def _may_take_half_bye(state: Tournament, entrant: Entrant, number: int) -> bool:
    """Those that a director gave count too. In the last round, one could settle a prize."""
    taken = list(entrant.absences.values()).count("half")
    return taken < state.self_service.half_byes and number < schedule.round_count(state)


def report(
    state: Tournament, entrant: Entrant, board_id: int, result: ReportedResult | None, now: Instant
) -> Step | None:
    """It becomes the result once the opponent has reported the same. Nothing, if it is so already."""
    _, board = state.find_board(board_id)
    if board.black is None or entrant.id not in board.players:
        raise Forbidden(say("You can report only your own games."))
    if result == (board.result or board.reports.get(entrant.id)):
        return None
    if board.result:
        raise Conflict(say("This game has its result. Only the director can change it."))
    if not state.self_service.reports or board.game_id:
        raise Forbidden(say("Players do not report this game's result."))
    reports = {player: said for player, said in board.reports.items() if player != entrant.id}
    game = naming.opponents(state, board)
    if result is None:
        return Step(state.with_board(replace(board, reports=reports)), sentences.TOOK_BACK_REPORT(**game))
    if result in reports.values():
        settled, message = rounds.set_result(state, board_id, result, now)
        return Step(settled, together(sentences.CONFIRMED(), message))
    reported = replace(board, reports=reports | {entrant.id: result})
    return Step(state.with_board(reported), sentences.REPORTED(**game, result=result))
