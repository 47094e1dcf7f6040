"""Commands by which the players themselves end a game: resigning and agreeing a draw."""

from dataclasses import replace

import chess

from appliance.features.play.commands import permissions
from appliance.features.play.commands.transitions import finish
from appliance.features.play.state import Change, GameState, Moment, Record
from appliance.foundation.core.access import Identity
from appliance.foundation.core.errors import GameConflict, InvalidRequest
from appliance.rules.endings import Ending, Termination
from appliance.words import say, untranslated


def resign(state: GameState, user: Identity | None, named: chess.Color | None, now: Moment) -> Change:
    record = state.record
    permissions.require_unfinished(record)
    color = permissions.acting_color(record, user, named)
    ending = Ending(Termination.RESIGNATION, winner=not color)
    return Change(finish(record.with_claim(color, user), ending, state.board, now))


def offering_color(state: GameState, user: Identity | None, named: chess.Color | None) -> chess.Color:
    """The caller's side, if it may offer a draw now."""
    color = _bargaining_color(state.record, user, named)
    if state.record.draw_offer != (not color) and not _has_moved_since_offering(state, color):
        raise GameConflict(say("You have already offered a draw. Make a move before you offer again."))
    return color


def offer_draw(
    state: GameState, user: Identity | None, named: chess.Color | None, now: Moment, *, computer_agrees: bool
) -> Change:
    color = offering_color(state, user, named)
    record = state.record.with_claim(color, user)
    is_to_a_person = record.seat(not color).is_human
    is_agreed = record.draw_offer == (not color) if is_to_a_person else computer_agrees
    if is_agreed:
        return _agree(state, record, now)
    record = record.with_seat(color, replace(record.seat(color), offered_draw_at=state.ply_count))
    return Change(replace(record, draw_offer=color if is_to_a_person else None))


def answer_draw(
    state: GameState, user: Identity | None, named: chess.Color | None, now: Moment, *, accept: bool
) -> Change:
    record = state.record
    color = _bargaining_color(record, user, named)
    if record.draw_offer != (not color):
        raise GameConflict(say("Your opponent is not offering a draw."))
    if accept:
        return _agree(state, record.with_claim(color, user), now)
    return Change(replace(record, draw_offer=None))


def _agree(state: GameState, record: Record, now: Moment) -> Change:
    return Change(finish(record, Ending(Termination.AGREEMENT), state.board, now))


def _bargaining_color(record: Record, user: Identity | None, named: chess.Color | None) -> chess.Color:
    permissions.require_unfinished(record)
    if not record.human_colors:
        raise InvalidRequest(untranslated("Two computers do not offer each other draws."))
    return permissions.acting_color(record, user, named)


def _has_moved_since_offering(state: GameState, color: chess.Color) -> bool:
    offered_at = state.record.seat(color).offered_draw_at
    if offered_at is None:
        return True
    next_own_ply = offered_at + (1 if state.mover_of(offered_at + 1) == color else 2)
    return state.ply_count >= next_own_ply
