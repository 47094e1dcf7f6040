"""Requests, replies and feeds of the lobby."""

from datetime import datetime
from typing import Literal
from uuid import UUID

from appliance.accounts.shapes import Username
from appliance.core.wire import Reply, Request
from appliance.play.shapes import ClockTerms, GamePageRequest, Preview, TermsRequest, Variant
from appliance.play.state import Side
from appliance.rules.clock import Speed


class SeekRequest(TermsRequest, kw_only=True):
    color: Literal["w", "b", "random"] = "random"


class ChallengeRequest(SeekRequest, kw_only=True):
    user_id: UUID


class OfferRequest(Request):
    offer_id: UUID


class Someone(Reply):
    user_id: str
    name: str
    is_guest: bool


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


class Paired(Reply):
    game_id: str


class PersonHere(Someone):
    playing: str | None = None
    """The id of a game that they are in."""


class PairedGame(Reply):
    game_id: str
    opponent: str
    is_new: bool


class MeFeed(Reply, tag_field="t", tag="me"):
    seeks: list[Offer]
    challenges: list[Offer]
    games: list[PairedGame]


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


class SpeedRating(Reply):
    speed: Speed
    rating: int
    provisional: bool
    games: int
    history: list[RatingPoint]


class Score(Reply):
    wins: int
    draws: int
    losses: int


class HeadToHead(Score):
    """From the profile's owner's side."""

    user_id: str
    name: str
    has_profile: bool


class PlayerProfile(Reply):
    user_id: str
    username: str
    created_at: datetime
    is_here: bool
    ratings: list[SpeedRating]
    results: Score
    opponents: list[HeadToHead]
    against_you: HeadToHead | None = None


class Leader(Reply):
    username: str
    rating: int
    provisional: bool
    games: int


class Leaderboard(Reply):
    speed: Speed
    leaders: list[Leader]


class Leaderboards(Reply):
    boards: list[Leaderboard]
