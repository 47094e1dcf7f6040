"""Commands about rounds and boards."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from appliance.features.tournaments import naming
from appliance.features.tournaments.events.room import Room
from appliance.features.tournaments.formats import knockout, schedule
from appliance.features.tournaments.history import sentences
from appliance.features.tournaments.state import Board, Result, Round, Step, Tournament
from appliance.foundation.core.errors import Conflict, InvalidField
from appliance.foundation.core.time_source import Instant
from appliance.words import Message, Wording, say, untranslated

_WALKOVERS: dict[tuple[bool, ...], Result] = {(False, True): "+/-", (True, False): "-/+", (True, True): "-/-"}
"""By whether White and Black are away."""

_TABLE_IN_USE = Wording("tournaments.tableInUse", "{white} v {black} is being played at table {number}.")
_NEEDS_ONE_BOARD = Wording("tournaments.needsOneBoard", "{name} must be on exactly one board.")
_NOT_DUE = Wording("tournaments.notDue", "{name} is not to be paired in this round.")


class BreaksTheRules(Conflict):
    code = "BREAKS_THE_RULES"


class Seating(NamedTuple):
    """A board as a director confirms it, by start numbers."""

    white: int
    black: int | None = None
    game_id: str | None = None
    """For a board on the server."""


def start_round(
    state: Tournament, seatings: Sequence[Seating], room: Room, now: Instant, *, despite_rules: bool = False
) -> Step:
    schedule.require_pairable(state)
    number = len(state.rounds) + 1
    boards = [_board_for(state, seating, number) for seating in seatings]
    _require_everyone_once(state, boards)
    coming = Round(())
    if state.format == "knockout":
        coming = knockout.next_round(state) or coming
        boards = _in_the_bracket(boards, coming)
    if (breaches := schedule.breaches(state, boards)) and not despite_rules:
        raise BreaksTheRules(sentences.together(*breaches))
    begun = replace(state, rounds=(*state.rounds, replace(coming, boards=(), started_at=now)))
    started = sentences.STARTED(roundName=schedule.round_name(state, number, coming))
    return Step(add_boards(begun, boards, room), sentences.together(started, *breaches))


def add_boards(state: Tournament, boards: Sequence[Board], room: Room) -> Tournament:
    """To the last round, each with an id and, if it is to be played on wood, a table."""
    tables = room.free_tables(state)
    needed = sum(map(needs_a_table, boards))
    if needed > len(tables):
        raise Conflict(
            say(
                "This round needs {needed, number} of the room's tables, and has only {free, number} free. "
                "Add tables, or wait for another section's games to end.",
                needed=needed,
                free=len(tables),
            )
        )
    added = [
        replace(
            board,
            id=board_id,
            table=tables.pop(0) if needs_a_table(board) else None,
            changed_in=state.version + 1,
        )
        for board_id, board in enumerate(boards, start=state.next_id)
    ]
    last = replace(state.rounds[-1], boards=(*state.rounds[-1].boards, *added))
    return replace(state, rounds=(*state.rounds[:-1], last), next_id=state.next_id + len(added))


def needs_a_table(board: Board) -> bool:
    return board.is_pending and board.game_id is None


def unpair(state: Tournament) -> Step:
    state.require_open()
    if not state.rounds:
        raise Conflict(say("No round has been paired yet."))
    last = state.rounds[-1]
    dropped = [
        sentences.GAME_WITH_RESULT(**naming.opponents(state, board), result=board.result)
        for board in last.boards
        if board.result
    ]
    message = sentences.UNPAIRED(roundName=schedule.round_name(state, len(state.rounds), last))
    if dropped:
        message = sentences.together(message, sentences.DROPPED(games=dropped))
    return Step(replace(state, rounds=state.rounds[:-1]), message)


def set_result(state: Tournament, board_id: int, result: Result | None, now: Instant) -> Step:
    state.require_open()
    number, board = state.find_board(board_id)
    if board.black is None:
        raise Conflict(say("A bye has no result."))
    if state.format == "knockout" and number < len(state.rounds):
        raise Conflict(say("Later games depend on this result. Unpair them first."))
    changed = replace(board, result=result, ended_at=board.ended_at or now, reports={})
    if result is None and board.result:
        if (number < len(state.rounds) and not board.is_postponed) or state.format == "arena":
            raise Conflict(
                say("Its players have moved on, so this result can be corrected, but not taken away.")
            )
        # Its game on the server is over, and cannot report again.
        changed = replace(changed, game_id=None)
    round_name = schedule.round_name(state, number, state.rounds[number - 1])
    game = {"roundName": round_name, **naming.opponents(state, board)}
    return Step(state.with_board(changed), _of_result(game, board.result, result))


def _of_result(game: Mapping[str, str | Message], before: Result | None, after: Result | None) -> Message:
    if before and after:
        return sentences.RESULT_CORRECTED(**game, result=after, oldResult=before)
    if before:
        return sentences.RESULT_TAKEN_AWAY(**game, oldResult=before)
    return sentences.RESULT(**game, result=after) if after else sentences.NO_RESULT(**game)


def move_to_table(state: Tournament, board_id: int, table: int, room: Room) -> Step:
    """A game that is there changes places with it. A game on the server starts afresh on wood."""
    state.require_open()
    _, board = state.find_board(board_id)
    if board.is_outstanding:
        raise Conflict(say("This game is postponed, so it needs no table."))
    if not board.is_pending:
        raise Conflict(say("This game is over, so it needs no table."))
    room.require_usable(table)
    said = [sentences.MOVED(**naming.opponents(state, board), number=table)]
    for other in state.pending_boards:
        if other.table == table and other is not board:
            if board.table is None or board.table in room.plan.out_of_service:
                raise Conflict(_TABLE_IN_USE(**naming.opponents(state, other), number=table))
            state = state.with_board(replace(other, table=board.table))
            said.append(sentences.MADE_WAY(**naming.opponents(state, other), number=board.table))
    return Step(state.with_board(replace(board, table=table, game_id=None)), sentences.together(*said))


def attach_scoresheet(state: Tournament, board_id: int, scoresheet_id: str) -> Step:
    """A closed tournament takes one too, as it changes no result."""
    _, board = state.find_board(board_id)
    require_wooden(board)
    attached = state.with_board(replace(board, scoresheet_id=scoresheet_id))
    return Step(attached, sentences.ATTACHED(**naming.opponents(state, board)))


def require_wooden(board: Board) -> None:
    if board.black is None or board.game_id:
        raise Conflict(say("Only a game on a wooden board takes a scoresheet."))


def hear_of_ending(state: Tournament, game_id: str, result: Result | None, now: Instant) -> Step | None:
    """Nothing, if its board has a result already or has gone. A game that was called off gives none."""
    board = next((board for board in state.pending_boards if board.game_id == game_id), None)
    if board is None:
        return None
    if result is None:
        message = sentences.CALLED_OFF(**naming.opponents(state, board))
        return Step(state.with_board(replace(board, game_id=None)), message)
    state, message = set_result(state, board.id, result, now)
    said = [message]
    if state.format == "arena":
        # Or whoever has walked away would keep one opponent after another waiting.
        away = next((flags for flags, walkover in _WALKOVERS.items() if walkover == result), ())
        for player in (player for player, is_away in zip(board.players, away, strict=False) if is_away):
            if not (entrant := state.entrant(player)).is_withdrawn:
                state = state.with_entrant(replace(entrant, is_withdrawn=True, left_by_themselves=True))
                said.append(sentences.IS_OUT(name=naming.player(entrant)))
    return Step(state, sentences.together(*said))


def _board_for(state: Tournament, seating: Seating, round_number: int) -> Board:
    numbers = [number for number in (seating.white, seating.black) if number is not None]
    if not all(1 <= number <= len(state.entrants) for number in numbers):
        raise InvalidField("boards", untranslated(f"start numbers run from 1 to {len(state.entrants)}"))
    players = [state.entrants[number - 1] for number in numbers]
    if len(players) == 1:
        return Board(0, players[0].id)
    walkover = _WALKOVERS.get(tuple(player.misses(round_number) for player in players))
    return Board(0, players[0].id, players[1].id, walkover, game_id=None if walkover else seating.game_id)


def _require_everyone_once(state: Tournament, boards: Sequence[Board]) -> None:
    seated = [player for board in boards for player in board.players]
    due = set() if state.format == "arena" else set(schedule.due_to_play(state))
    for entrant in state.entrants:
        if seated.count(entrant.id) != (entrant.id in due):
            wording = _NEEDS_ONE_BOARD if entrant.id in due else _NOT_DUE
            raise InvalidField("boards", wording(name=naming.player(entrant)))


def _in_the_bracket(boards: Sequence[Board], coming: Round) -> list[Board]:
    if len(boards) != len(coming.boards):
        misfit = say(
            "The bracket has {count, plural, one {# place} other {# places}} in this round.",
            count=len(coming.boards),
        )
        raise InvalidField("boards", misfit)
    places = list(zip(boards, coming.boards, strict=True))
    if coming.play_off and any(set(board.players) != set(place.players) for board, place in places):
        raise InvalidField("boards", say("In a tie-break, only the colours can be changed."))
    return [replace(board, slot=place.slot) for board, place in places]
