"""The socket's own messages. Those about games are published by `play`."""

from typing import Annotated, TypeAlias
from uuid import UUID

from msgspec import Meta

from appliance.core.wire import Reply, Request
from appliance.play.shapes import GameChanged, MovePlayed, MoveText, PlyNumber


class Watch(Request, tag_field="t", tag="watch"):
    game_id: UUID


class Unwatch(Request, tag_field="t", tag="unwatch"):
    game_id: UUID


class PlayMove(Request, tag_field="t", tag="move"):
    game_id: UUID
    ply: PlyNumber
    move: MoveText
    think_ms: Annotated[float, Meta(description="Has no effect in a game without a clock.")] | None = None


class Ping(Request, tag_field="t", tag="ping"):
    """Browsers cannot see the protocol's own pings."""


class Pong(Reply, tag_field="t", tag="pong"):
    pass


class Refused(Reply, tag_field="t", tag="error"):
    code: str
    error: str
    details: str | None = None
    game_id: str | None = None


ClientMessage: TypeAlias = Watch | Unwatch | PlayMove | Ping
ServerMessage: TypeAlias = MovePlayed | GameChanged | Pong | Refused
