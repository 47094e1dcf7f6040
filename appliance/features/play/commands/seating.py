"""Commands that decide who plays: starting a game, joining, swapping players and rematches."""

import uuid
from collections.abc import Sequence
from dataclasses import replace

import chess

from appliance.features.play.commands import permissions
from appliance.features.play.commands.transitions import arrive_at, call_player, withdraw_offers
from appliance.features.play.state import Change, Computer, GameState, Moment, Origin, Record, Seat
from appliance.foundation.core.access import Identity
from appliance.foundation.core.errors import Forbidden, GameConflict
from appliance.foundation.core.time_source import Instant
from appliance.rules.line import Line
from appliance.words import say


def new_seat(computer: Computer | None) -> Seat:
    return Seat(str(uuid.uuid4()), computer)


def new_record(board: chess.Board, white: Seat, black: Seat, now: Instant) -> Record:
    return Record(str(uuid.uuid4()), board.chess960, board.fen(), now, white, black)


def new_game(record: Record, board: chess.Board) -> GameState:
    banks = record.time_control.starting_banks() if record.time_control else None
    record = arrive_at(record, board, Moment(record.started_at, 0))
    return GameState(record, Line(board), version=1, changed_at=record.started_at, banks=banks)


def join(state: GameState, user: Identity, named: chess.Color | None) -> Change | None:
    record = state.record
    wanted = record.human_colors if named is None else [named]
    open_colors = [color for color in wanted if record.seat(color).is_open]
    if not open_colors and any(record.seat(color).is_held_by(user) for color in wanted):
        return None
    permissions.require_unfinished(record)
    if not open_colors:
        if named is None:
            raise GameConflict(say("Both sides are taken."))
        raise GameConflict(say("{side, side} is taken.", side=chess.COLOR_NAMES[named]))
    permissions.require_obeys(record, open_colors[0], user)
    return Change(record.with_claim(open_colors[0], user))


def set_players(
    state: GameState, user: Identity | None, white: Computer | None, black: Computer | None
) -> Change:
    record = state.record
    permissions.require_rewritable(record, user)
    permissions.require_unfinished(record)  # Or whoever lost could become the winner.
    for color, computer in ((chess.WHITE, white), (chess.BLACK, black)):
        seat = record.seat(color)
        is_made_human = computer is None and not seat.is_human
        record = record.with_seat(color, replace(seat, computer=computer))
        if is_made_human:
            record = record.with_claim(color, user)
    return Change(call_player(withdraw_offers(replace(record, was_assisted=True)), state.line.turn))


def offer_rematch(
    state: GameState, user: Identity, now: Moment, rated_seats: Sequence[Seat]
) -> Change | None:
    """It starts at once if the caller is the only person who holds a side, else when both have asked.

    A rated game needs `rated_seats`: its White and Black again, with their ratings as they are now.
    """
    record = state.record
    color = _rematch_color(record, user)
    if record.rematch_id or record.rematch_offer == color:
        return None
    if len(record.holders) > 1 and record.rematch_offer is None:
        return Change(replace(record, rematch_offer=color))
    black, white = rated_seats or [_seat_again(seat, user) for seat in (record.white, record.black)]
    board = state.board.root()
    again = replace(
        new_record(board, white, black, now.wall),
        autoplay=record.autoplay,
        origin=Origin.LOBBY if record.is_between_people else Origin.PLAYER,
        # Time odds stay with the player, not with the colour.
        time_control=record.time_control and record.time_control.swapped(),
        is_rated=record.is_rated,
    )
    return Change(replace(record, rematch_offer=None, rematch_id=again.id), rematch=new_game(again, board))


def rematch_would_pair(state: GameState, user: Identity) -> set[str]:
    """The two people, if the caller's asking would accept the other's offer."""
    record = state.record
    is_accepting = record.rematch_offer == (not _rematch_color(record, user))
    return record.holders if is_accepting else set()


def decline_rematch(state: GameState, user: Identity) -> Change | None:
    _rematch_color(state.record, user)
    return drop_rematch_offer(state)


def drop_rematch_offer(state: GameState) -> Change | None:
    return None if state.record.rematch_offer is None else Change(replace(state.record, rematch_offer=None))


def _rematch_color(record: Record, user: Identity) -> chess.Color:
    if user.user_id not in record.holders:
        raise Forbidden(say("Only its players can ask for a rematch of a game."))
    permissions.require_not_in_a_tournament(record, say("A rematch is not allowed in a tournament game."))
    if record.ending is None:
        raise GameConflict(say("Finish this game before asking for a rematch."))
    return record.white.is_held_by(user)


def _seat_again(seat: Seat, user: Identity) -> Seat:
    name = user.name if seat.is_held_by(user) else seat.holder_name
    return replace(new_seat(seat.computer), holder=seat.holder, holder_name=name, is_bot=seat.is_bot)
