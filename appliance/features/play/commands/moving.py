"""Commands that add or remove moves. Each gives a change, None for nothing to do, or a refusal."""

from dataclasses import replace

import chess

from appliance.features.play.commands import permissions, timing
from appliance.features.play.commands.transitions import arrive_at, withdraw_offers
from appliance.features.play.state import Change, EngineState, GameState, Moment, Ply, Record
from appliance.foundation.core.access import Identity
from appliance.foundation.core.boards import requested_move
from appliance.foundation.core.errors import GameConflict, InvalidField, NotHumanTurn
from appliance.rules.clock import Banks, TimeControl
from appliance.rules.moves import IllegalMove, read_move
from appliance.words import say, untranslated

LEAST_MS_AFTER_A_TAKEBACK = 3000


def move(
    state: GameState, user: Identity | None, text: str, ply: int | None, now: Moment, lag: timing.Lag
) -> Change | None:
    next_ply = state.ply_count + 1
    if ply is not None and ply < next_ply and _is_already_played(state, text, ply):
        permissions.require_obeys(state.record, state.mover_of(ply), user)
        return None
    record, turn = state.record, state.line.turn
    permissions.require_unfinished(record)
    if (ply is not None and ply != next_ply) or record.is_paused:
        raise _not_now(ply, next_ply)
    seat = record.seat(turn)
    if seat.computer:
        raise NotHumanTurn(say("It is the computer's turn."))
    if not seat.is_held_by(user):
        permissions.require_obeys(record, turn, user)
        record = record.with_claim(turn, user)
    return play(state, record, requested_move(state.board, text), now, lag)


def ask_the_computer(state: GameState, user: Identity | None, ply: int | None) -> Change | None:
    record, next_ply = state.record, state.ply_count + 1
    if ply is not None and ply < next_ply and not record.seat(state.mover_of(ply)).is_human:
        return None
    permissions.require_unfinished(record)
    if (ply is not None and ply != next_ply) or record.is_paused:
        raise _not_now(ply, next_ply)
    seat = record.seat(state.line.turn)
    if seat.is_human:
        raise NotHumanTurn(say("It is not the computer's turn."))
    if seat.holder:
        permissions.require_is_a_player(record, user)
    return None if record.is_thinking else Change(replace(record, engine_state=EngineState.THINKING))


def _not_now(ply: int | None, next_ply: int) -> GameConflict:
    if ply is None or ply == next_ply:
        return GameConflict(say("The coach has paused this game."))
    return GameConflict(
        say("The board has changed: the next move is ply {due}, not {sent}.", due=next_ply, sent=ply)
    )


def play(state: GameState, record: Record, legal_move: chess.Move, now: Moment, lag: timing.Lag) -> Change:
    if record.draw_offer == (not state.line.turn):
        record = replace(record, draw_offer=None)
    if record.takeback_offer is not None:
        record = replace(record, takeback_offer=None)
    change = Change(
        arrive_at(record, state.line.board_if(legal_move), now), Ply(legal_move, legal_move.uci())
    )
    timing.charge_move(state, change, now.steady, lag)
    return change


def undo(state: GameState, user: Identity | None, count: int, seen_plies: int | None, now: Moment) -> Change:
    permissions.require_rewritable(state.record, user)
    if seen_plies is not None and seen_plies != state.ply_count:
        raise GameConflict(
            say(
                "The board has changed: it has {count, plural, one {# ply} other {# plies}}, not {seen}.",
                count=state.ply_count,
                seen=seen_plies,
            )
        )
    if count > state.ply_count:
        raise InvalidField("count", untranslated(f"only {state.ply_count} moves have been played"))
    return _rewind(state, count, now)


def offer_takeback(state: GameState, user: Identity | None, now: Moment) -> Change | None:
    """Asks for the caller's last move back, with any reply to it."""
    color = _takeback_color(state, user)
    if state.record.takeback_offer == (not color):
        raise GameConflict(say("Your opponent has asked for a takeback first. Answer that."))
    if _plies_back_to_move_of(state, color) > state.ply_count:
        raise GameConflict(say("You have no move to take back."))
    return (
        None if state.record.takeback_offer == color else Change(replace(state.record, takeback_offer=color))
    )


def answer_takeback(state: GameState, user: Identity | None, now: Moment, *, accept: bool) -> Change:
    color, asker = _takeback_color(state, user), state.record.takeback_offer
    if asker is None or (accept and asker == color):
        raise GameConflict(say("Your opponent is not asking for a takeback."))
    if accept:
        return _rewind(state, _plies_back_to_move_of(state, asker), now)
    return Change(replace(state.record, takeback_offer=None))


def _takeback_color(state: GameState, user: Identity | None) -> chess.Color:
    permissions.require_unfinished(state.record)
    color = permissions.own_color_between_people(state.record, user)
    permissions.require_not_in_a_tournament(
        state.record, say("Taking a move back is not allowed in a tournament game.")
    )
    if state.record.is_rated:
        raise GameConflict(say("Moves cannot be taken back in a rated game."))
    return color


def _plies_back_to_move_of(state: GameState, color: chess.Color) -> int:
    return 2 if state.line.turn == color else 1


def _rewind(state: GameState, count: int, now: Moment) -> Change:
    """Each side keeps its own clock, but for one with none left, which gets back what it last had."""
    keep, control = state.ply_count - count, state.record.time_control
    banks = timing.banks_at(state, now.steady)
    if control and banks:
        turn, fresh = state.line.turn, control.starting_banks()
        if state.record.ending and banks[turn] <= 0:
            banks = banks.with_time(turn, state.clocks_ms[-2] or fresh[turn])
        banks = fresh if control.days else _without_increments(state, control, banks, keep)
    reopened = replace(
        state.record, ending=None, ended_at=None, final_fen=None, rematch_id=None, was_assisted=True
    )
    record = arrive_at(withdraw_offers(reopened), state.line.board_after(keep), now)
    return Change(record, keep_plies=keep, banks=banks)


def _without_increments(state: GameState, control: TimeControl, banks: Banks, keep: int) -> Banks:
    """Takes back what the plies after `keep` earned, short of making a flag fall. The first two earn none."""
    for ply in range(max(keep, 2) + 1, state.ply_count + 1):
        mover = state.mover_of(ply)
        least = min(banks[mover], LEAST_MS_AFTER_A_TAKEBACK)
        banks = banks.with_time(mover, max(banks[mover] - 1000 * control.budget(mover).increment, least))
    return banks


def _is_already_played(state: GameState, text: str, ply: int) -> bool:
    """A client that lost the acknowledgement sends its move again."""
    try:
        return text == state.line.ucis[ply - 1] or (
            read_move(state.line.board_after(ply - 1), text).uci() == state.line.ucis[ply - 1]
        )
    except IllegalMove:
        return False
