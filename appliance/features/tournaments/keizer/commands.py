"""Commands about a ladder's evening: who came, and who came late."""

from collections.abc import Collection

from msgspec.structs import replace

from appliance.features.tournaments import naming
from appliance.features.tournaments.commands import rounds
from appliance.features.tournaments.events.room import Room
from appliance.features.tournaments.formats import schedule
from appliance.features.tournaments.keizer import pairing, scoring
from appliance.features.tournaments.state import Absence, Board, Entrant, Step, Tournament
from appliance.foundation.core.errors import Conflict, InvalidField
from appliance.words import Wording, say

_TOOK_ATTENDANCE = Wording(
    "tournaments.tookAttendance",
    "Ticked who came for round {number}: {count, plural, one {# player} other {# players}}.",
)
_SEATED = Wording("tournaments.seatedLatecomer", "Added {white} v {black} to round {number}.")
_GAVE_BYE = Wording("tournaments.gaveLatecomerBye", "{name} came late, and has a bye in round {number}.")
_TOOK_OUT = Wording("tournaments.tookOutOfRound", "Took {names, list} out of round {number}.")
_HAS_A_GAME = Wording("tournaments.hasAGame", "{name} has a game in this round already.")
_IS_WITHDRAWN = Wording("tournaments.isWithdrawn", "{name} is withdrawn. Bring them back first.")


def take_attendance(
    state: Tournament, round_number: int, present: Collection[int], on_duty: Collection[int]
) -> Step:
    """Everyone else is away."""
    _require_a_ladder(state)
    if round_number != len(state.rounds) + 1 or round_number > schedule.round_count(state):
        raise Conflict(say("Round {number} is not the next to be paired.", number=round_number))
    for entrant_id in (*present, *on_duty):
        _require_taking_part(state.entrant(entrant_id))

    def marked(entrant: Entrant) -> Entrant:
        if entrant.id in present:
            return entrant.with_absence(round_number, None)
        absence: Absence = "duty" if entrant.id in on_duty else "zero"
        # Whoever said that they would be away can still take it back, until the round is paired.
        is_known = entrant.absences.get(round_number) == absence
        return entrant if is_known else entrant.with_absence(round_number, absence)

    taken = replace(state, entrants=tuple(map(marked, state.entrants)), attendance_taken_for=round_number)
    return Step(taken, _TOOK_ATTENDANCE(number=round_number, count=len(present)))


def seat_latecomers(state: Tournament, players: Collection[int], game_id: str | None, room: Room) -> Step:
    """Two get a game in the last round, in place of any bye. One alone gets a bye."""
    _require_a_ladder(state)
    if not state.rounds:
        raise Conflict(say("No round has been paired yet."))
    if len(set(players)) != len(players):
        raise InvalidField("opponentId", say("A round needs at least two players."))
    number, boards = len(state.rounds), state.rounds[-1].boards
    for entrant in [state.entrant(player) for player in players]:
        _require_taking_part(entrant)
        if any(board.black and entrant.id in board.players for board in boards):
            raise Conflict(_HAS_A_GAME(name=naming.player(entrant)))
        state = state.with_entrant(entrant.with_absence(number, None))
    state = _with_last_boards(state, tuple(board for board in boards if board.white not in players))
    ranked = [player for player in scoring.rungs(state) if player in players]
    if len(ranked) == 1:
        board = Board(0, ranked[0])
        message = _GAVE_BYE(name=naming.player(state.entrant(board.white)), number=number)
    else:
        board = replace(pairing.with_colors(state, *ranked), game_id=game_id)
        message = _SEATED(**naming.opponents(state, board), number=number)
    return Step(rounds.add_boards(state, [board], room), message)


def take_back_board(state: Tournament, board_id: int) -> Step:
    """Its players are away, until they are seated again."""
    _require_a_ladder(state)
    number, board = state.find_board(board_id)
    if board.result or number < len(state.rounds):
        raise Conflict(say("Only a board of the last round that has no result can be taken back."))
    others = tuple(other for other in state.rounds[-1].boards if other is not board)
    if not any(other.black for other in others):
        raise Conflict(say("This is the round's only game. Unpair the round instead."))
    for player in board.players:
        state = state.with_entrant(state.entrant(player).with_absence(number, "zero"))
    names = [naming.player(state.entrant(player)) for player in board.players]
    return Step(_with_last_boards(state, others), _TOOK_OUT(names=names, number=number))


def _require_a_ladder(state: Tournament) -> None:
    state.require_open()
    if state.format != "keizer":
        raise Conflict(say("This is only for a Keizer ladder."))


def _require_taking_part(entrant: Entrant) -> None:
    if entrant.is_withdrawn:
        raise Conflict(_IS_WITHDRAWN(name=naming.player(entrant)))


def _with_last_boards(state: Tournament, boards: tuple[Board, ...]) -> Tournament:
    return replace(state, rounds=(*state.rounds[:-1], replace(state.rounds[-1], boards=boards)))
