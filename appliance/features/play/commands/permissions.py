"""Who may do what to a game. Each check raises the refusal that the caller should get."""

import chess

from appliance.features.play.state import Origin, Record
from appliance.foundation.core.access import Identity
from appliance.foundation.core.errors import Forbidden, GameConflict, GameOver, InvalidField
from appliance.words import Message, say, untranslated


def require_unfinished(record: Record) -> None:
    if record.ending:
        raise GameOver(say("The game is over. {how_it_ended}", how_it_ended=record.ending.message()))


def require_not_in_a_tournament(record: Record, reason: Message) -> None:
    if record.origin is Origin.TOURNAMENT:
        raise GameConflict(reason)


def require_not_thinking(record: Record) -> None:
    if record.is_thinking:
        raise GameConflict(say("Wait until the computer has moved."))


def require_obeys(record: Record, color: chess.Color, user: Identity | None) -> None:
    """A claimed side obeys its holder. An open one obeys anyone but the holder of the other side."""
    seat = record.seat(color)
    if seat.is_held_by(user):
        return
    side, own = chess.COLOR_NAMES[color], chess.COLOR_NAMES[not color]
    if seat.holder is not None:
        raise Forbidden(say("{side, side} belongs to another player.", side=side))
    if record.seat(not color).is_held_by(user):
        raise Forbidden(say("You play {own, side}, so you cannot act for {side, side}.", own=own, side=side))


def require_rewritable(record: Record, user: Identity | None) -> None:
    """For undo and for changing the players."""
    if record.holders - {user.user_id if user else ""}:
        raise Forbidden(say("Another player has a side in this game, so it cannot be changed."))
    require_not_thinking(record)
    if record.ending and len(record.human_colors) == 2:
        raise GameOver(say("A finished game between two people cannot be changed."))


def require_is_a_player(record: Record, user: Identity | None) -> None:
    """A game that nobody has claimed is anybody's."""
    if record.holders and not (user and user.user_id in record.holders):
        raise Forbidden(say("You are not playing in this game."))


def own_color_between_people(record: Record, user: Identity | None) -> chess.Color:
    require_is_a_player(record, user)
    if not record.is_between_people:
        raise GameConflict(say("This is only for a game between two people who each hold a side."))
    return record.white.is_held_by(user)


def acting_color(record: Record, user: Identity | None, named: chess.Color | None) -> chess.Color:
    """The side for which the caller resigns or deals with a draw."""
    color = named if named is not None else _obvious_color(record, user)
    if not record.human_colors:
        require_is_a_player(record, user)
    elif record.seat(color).is_human:
        require_obeys(record, color, user)
    else:
        raise Forbidden(say("The computer decides that for itself."))
    return color


def _obvious_color(record: Record, user: Identity | None) -> chess.Color:
    held = [color for color in chess.COLORS if record.seat(color).is_held_by(user)]
    for candidates in (record.human_colors, held):
        if len(candidates) == 1:
            return candidates[0]
    if record.white.holder and record.black.holder:
        require_is_a_player(record, user)
    raise InvalidField("color", untranslated("is needed to tell which side is meant"))
