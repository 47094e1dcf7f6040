"""Commands about games that are played later than their round."""

from datetime import date

from msgspec.structs import replace

from appliance.features.tournaments import naming
from appliance.features.tournaments.events.room import Room
from appliance.features.tournaments.state import WITHOUT_PLANNED_ROUNDS, Board, Step, Tournament
from appliance.features.tournaments.weeks import sentences
from appliance.foundation.core.errors import Conflict
from appliance.words import say


def postpone(state: Tournament, board_id: int, day: date | None) -> Step:
    """Again, it changes the day. A forfeit in the last round can be turned into a game this way."""
    state.require_open()
    number, board = state.find_board(board_id)
    if state.format in WITHOUT_PLANNED_ROUNDS:
        raise Conflict(say("Games cannot be postponed in this kind of tournament."))
    if board.black is None or board.was_played or (board.result and number < len(state.rounds)):
        raise Conflict(say("Only a game that is still to be played can be postponed."))
    game = naming.opponents(state, board)
    message = sentences.POSTPONED_TO(**game, day=str(day)) if day else sentences.POSTPONED(**game)
    return Step(state.with_board(replace(_put_off(board), postponed_to=day)), message)


def play_now(state: Tournament, board_id: int, room: Room) -> Step:
    """On a wooden board, at a free table if there is one."""
    state.require_open()
    number, board = state.find_board(board_id)
    if not board.is_outstanding:
        raise Conflict(say("This game is not postponed."))
    if number < len(state.rounds):
        raise Conflict(say("A later round has been paired. Enter this game's result once it is played."))
    table = next(iter(room.free_tables(state)), None)
    seated = replace(board, is_postponed=False, postponed_to=None, table=table)
    return Step(state.with_board(seated), sentences.NOT_POSTPONED(**naming.opponents(state, board)))


def with_gaps_postponed(state: Tournament) -> Tournament:
    """For an imported file, in which a game that later rounds were paired past has no result."""
    if state.format in WITHOUT_PLANNED_ROUNDS:
        return state
    earlier = [
        replace(played, boards=tuple(_put_off(one) if one.is_pending else one for one in played.boards))
        for played in state.rounds[:-1]
    ]
    return replace(state, rounds=(*earlier, *state.rounds[-1:]))


def _put_off(board: Board) -> Board:
    return replace(board, is_postponed=True, result=None, ended_at=0, table=None, game_id=None, reports={})
