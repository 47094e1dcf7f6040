"""Requests, replies and feeds of the lobby."""

from datetime import datetime
from typing import Annotated, Literal, TypeAlias
from uuid import UUID

from msgspec import Meta, field

from appliance.features.accounts import Username
from appliance.features.play import ClockTerms, Game, GamePageRequest, Preview, TermsRequest, Variant
from appliance.foundation.core.settings import ChatMode
from appliance.foundation.core.wire import Reply, Request
from appliance.rules.clock import Speed
from appliance.rules.sides import Side, color_of
from appliance.words import Message

DeclineReason = Literal[
    "generic",
    "later",
    "tooFast",
    "tooSlow",
    "timeControl",
    "rated",
    "casual",
    "standard",
    "variant",
    "noBot",
    "onlyBot",
]
ChallengeStatus = Literal["open", "accepted", "declined", "canceled"]
RatingBound = Annotated[int, Meta(ge=0, le=10_000, description="For the opponent.")]


class OfferTerms(TermsRequest, kw_only=True):
    color: Literal["w", "b", "random"] = "random"

    @property
    def wanted_color(self) -> bool | None:
        return None if self.color == "random" else color_of(self.color)


class SeekRequest(OfferTerms, kw_only=True):
    min_rating: RatingBound | None = None
    max_rating: RatingBound | None = None


class ChallengeRequest(OfferTerms, kw_only=True):
    user_id: UUID
    fen: Annotated[str, Meta(max_length=200, description="A position to start from.")] | None = None


class OfferRequest(Request):
    offer_id: UUID


class CancelChallengeRequest(OfferRequest):
    reason: Annotated[DeclineReason, Meta(description="What the challenger is told, if it is declined.")] = (
        "generic"
    )


class Someone(Reply):
    user_id: str
    name: str
    is_guest: bool
    bot: bool = False


class Offer(Reply, kw_only=True):
    """A seek or, with `to`, a challenge. `color` is the one that its maker wants."""

    offer_id: str
    by: Someone
    to: Someone | None = None
    rating: int | None = None
    provisional: bool = False
    clock: ClockTerms | None = None
    speed: Speed | None = None
    rated: bool
    variant: Variant
    color: Side | None = None
    final_color: Annotated[Side, Meta(description="The colour that a challenger will get.")] | None = None
    fen: str | None = None
    is_away: Annotated[bool, Meta(description="The person challenged is not here now.")] = False


class ChallengeList(Reply):
    challenges: list[Offer]


class ChallengeState(Reply):
    """One that was withdrawn or that lapsed is `canceled`."""

    challenge: Offer
    status: ChallengeStatus
    reason: DeclineReason | None = None


class GamesUnderWay(Reply):
    games: list[Game]


class OwnSituation(Reply, tag_field="t", tag="situation"):
    challenges: list[Offer]
    games: list[Game]


class ChallengeMade(Reply, tag_field="t", tag="challengeMade"):
    challenge: Offer


class ChallengeEnded(Reply, tag_field="t", tag="challengeEnded"):
    """With a reason it was declined. Without, it was withdrawn or it lapsed."""

    challenge: Offer
    reason: DeclineReason | None = None


class GameBegan(Reply, tag_field="t", tag="gameBegan"):
    game: Game


class GameEnded(Reply, tag_field="t", tag="gameEnded"):
    game: Game


OwnEvent: TypeAlias = OwnSituation | ChallengeMade | ChallengeEnded | GameBegan | GameEnded


class Paired(Reply):
    game_id: str


class PersonHere(Someone):
    playing: str | None = None
    """The id of a game that they are in."""


class PairedGame(Reply):
    game_id: str
    opponent: str
    is_new: bool
    bot: bool = False


class Call(Reply):
    """Somewhere that a person is wanted now, such as their class's lesson."""

    id: Annotated[str, Meta(description="A tab goes to `path` once for each id.")]
    path: str
    label: Message
    is_game: Annotated[bool, Meta(description="Only such a call takes a person from another game.")] = False


class MeFeed(Reply, tag_field="t", tag="me"):
    seeks: list[Offer]
    challenges: list[Offer]
    games: list[PairedGame]
    joined: Annotated[list[PairedGame], Meta(description="Invitations just taken up.")] = field(
        default_factory=list
    )
    playing: Annotated[
        list[str], Meta(description="The ids of all real-time games with people, whoever arranged them.")
    ] = field(default_factory=list)
    chat: ChatMode | None = None
    calls: Annotated[list[Call], Meta(description="The most pressing first.")] = field(default_factory=list)


class LobbyFeed(Reply, tag_field="t", tag="lobby"):
    people: list[PersonHere]
    people_count: int
    seeks: list[Offer]


class BoardsFeed(Reply, tag_field="t", tag="boards"):
    live: list[Preview]
    recent: list[Preview]


class PlayerRequest(Request):
    username: Username


class PlayerGamesRequest(GamePageRequest, kw_only=True):
    username: Username


class RatingPoint(Reply):
    at: datetime
    rating: int


class CurrentRating(Reply):
    speed: Speed
    rating: int
    provisional: bool
    games: int


class SpeedRating(CurrentRating):
    history: list[RatingPoint]


class CardRating(CurrentRating):
    deviation: int
    progress: Annotated[int, Meta(description="The change over the last 12 games.")]


class FindPlayersRequest(Request):
    names: Annotated[str, Meta(max_length=15_000, description="With commas between them.")]


class PlayerCard(Reply, kw_only=True):
    user_id: str
    username: str
    bot: bool = False
    created_at: datetime
    is_here: bool
    playing: str | None = None
    ratings: list[CardRating]
    starting_rating: Annotated[int, Meta(description="At a speed that is not among `ratings`.")]
    starting_deviation: int


class PlayerCards(Reply):
    players: list[PlayerCard]


class ResultCounts(Reply):
    wins: int
    draws: int
    losses: int


class HeadToHead(ResultCounts):
    """From the profile's owner's side."""

    user_id: str
    name: str
    has_profile: bool
    bot: bool = False


class PlayerProfile(Reply):
    user_id: str
    username: str
    created_at: datetime
    is_here: bool
    ratings: list[SpeedRating]
    results: ResultCounts
    opponents: list[HeadToHead]
    against_you: HeadToHead | None = None
    bot: bool = False


class Leader(Reply):
    username: str
    rating: int
    provisional: bool
    games: int
    bot: bool = False


class Leaderboard(Reply):
    speed: Speed
    leaders: list[Leader]


class Leaderboards(Reply):
    boards: list[Leaderboard]
