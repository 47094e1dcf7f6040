"""The socket's own messages. The features publish the rest."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from appliance.features.chat import ChatSaid
from appliance.features.lobby import BoardsFeed, ChallengeEnded, LobbyFeed, MeFeed
from appliance.features.minigames import MiniGameState
from appliance.features.play import GameChanged, MovePlayed, MoveText, PlyNumber
from appliance.features.teaching import CoachsLesson, ProjectedLesson, PupilsLesson
from appliance.foundation.core.errors import Refusal
from appliance.foundation.core.wire import Reply, Request
from appliance.words import Message

# Not a UUID, which every move would only turn back into text. A repeated group is slower to match.
_UUID_PATTERN = "^[0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12}$"
GameId = Annotated[str, Meta(pattern=_UUID_PATTERN, max_length=36)]
Feed = Literal["me", "lobby", "boards"]


class Watch(Request, tag_field="t", tag="watch"):
    game_id: GameId


class Unwatch(Request, tag_field="t", tag="unwatch"):
    game_id: GameId


class PlayMove(Request, tag_field="t", tag="move"):
    game_id: GameId
    ply: PlyNumber
    move: MoveText
    think_ms: (
        Annotated[float, Meta(description="How long the player thought. The rest counts as lag.")] | None
    ) = None


class Follow(Request, tag_field="t", tag="follow"):
    feed: Feed


class Unfollow(Request, tag_field="t", tag="unfollow"):
    feed: Feed


class Ping(Request, tag_field="t", tag="ping"):
    """Browsers cannot see the protocol's own pings."""


class Pong(Reply, tag_field="t", tag="pong"):
    pass


class Refused(Reply, tag_field="t", tag="error"):
    code: str
    error: str
    message: Message
    details: str | None = None
    game_id: str | None = None

    @classmethod
    def of(cls, refusal: Refusal, game_id: str | None = None) -> "Refused":
        reply = refusal.reply()
        details = reply.details if isinstance(reply.details, str) else None
        return cls(reply.code, reply.error, refusal.message, details, game_id)


ClientMessage: TypeAlias = Watch | Unwatch | PlayMove | Follow | Unfollow | Ping
ServerMessage: TypeAlias = (
    MovePlayed
    | GameChanged
    | MeFeed
    | LobbyFeed
    | BoardsFeed
    | ChatSaid
    | MiniGameState
    | ChallengeEnded
    | PupilsLesson
    | ProjectedLesson
    | CoachsLesson
    | Pong
    | Refused
)
