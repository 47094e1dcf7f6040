"""Commands that add or remove moves. Each gives a change, None for nothing to do, or a refusal."""

from dataclasses import replace

import chess

from appliance.core.access import Identity
from appliance.core.errors import GameConflict, InvalidField, InvalidMove, NotHumanTurn
from appliance.core.time_source import Instant
from appliance.play import permissions
from appliance.play.state import Change, EngineState, GameState, Ply, Record
from appliance.play.transitions import arrive_at, withdraw_draw_offers
from appliance.rules.moves import IllegalMove, read_move

ASK_THE_COMPUTER = "cccc"


def move(state: GameState, user: Identity | None, text: str, ply: int | None, now: Instant) -> Change | None:
    if ply is not None and _is_already_played(state, text, ply):
        return None
    record, turn = state.record, state.board.turn
    permissions.require_unfinished(record)
    if ply is not None and ply != state.ply_count + 1:
        raise GameConflict(f"The board has changed: the next move is ply {state.ply_count + 1}, not {ply}.")
    if text == ASK_THE_COMPUTER:
        return _ask_the_computer(state, user)
    if not record.seat(turn).is_human:
        raise NotHumanTurn("It is the computer's turn.")
    permissions.require_obeys(record, turn, user)
    try:
        legal_move = read_move(state.board, text)
    except IllegalMove as error:
        raise InvalidMove(f"Invalid move: {error}.") from None
    return play(state, record.with_claim(turn, user), legal_move, now)


def play(state: GameState, record: Record, legal_move: chess.Move, now: Instant) -> Change:
    board = state.board
    if record.draw_offer == (not board.turn):
        record = replace(record, draw_offer=None)
    # Borrows the board and gives it back, which costs far less than a copy.
    san = board.san_and_push(legal_move)
    try:
        record = arrive_at(record, board, now)
    finally:
        board.pop()
    return Change(record, ply=Ply(legal_move, legal_move.uci(), san))


def undo(state: GameState, user: Identity | None, count: int, seen_plies: int | None, now: Instant) -> Change:
    permissions.require_rewritable(state.record, user)
    if seen_plies is not None and seen_plies != state.ply_count:
        raise GameConflict(f"The board has changed: it has {state.ply_count} plies, not {seen_plies}.")
    if count > state.ply_count:
        raise InvalidField("count", f"only {state.ply_count} moves have been played")
    keep = state.ply_count - count
    reopened = replace(state.record, ending=None, ended_at=None, final_fen=None, rematch_id=None)
    return Change(arrive_at(withdraw_draw_offers(reopened), state.board_after(keep), now), keep_plies=keep)


def _ask_the_computer(state: GameState, user: Identity | None) -> Change | None:
    record = state.record
    seat = record.seat(state.board.turn)
    if seat.is_human:
        raise NotHumanTurn("It is not the computer's turn.")
    if seat.holder:
        permissions.require_is_a_player(record, user)
    return None if record.is_thinking else Change(replace(record, engine_state=EngineState.THINKING))


def _is_already_played(state: GameState, text: str, ply: int) -> bool:
    """A client that lost the acknowledgement sends its move again."""
    if ply > state.ply_count:
        return False
    if text == ASK_THE_COMPUTER:
        return not state.record.seat(state.mover_of(ply)).is_human
    try:
        return text == state.ucis[ply - 1] or (
            read_move(state.board_after(ply - 1), text).uci() == state.ucis[ply - 1]
        )
    except IllegalMove:
        return False
