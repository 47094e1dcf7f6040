"""Requests and replies about prizes."""

from typing import Annotated

from msgspec import Meta

from appliance.features.tournaments.shapes import TournamentChange
from appliance.features.tournaments.state import PrizeBand, Prizes
from appliance.foundation.core.wire import Reply, VersionedReply


class SetPrizesRequest(TournamentChange):
    prizes: Prizes


class PrizeWinner(Reply):
    place: Annotated[int, Meta(description="In this list. Players of the same rank share one.")]
    is_shared: bool
    start_number: int
    name: str
    points: float
    user_id: str | None = None


class PrizeDoubt(Reply):
    """A player who is left out of a list only because something about them is not known."""

    name: str
    lacks_birth_year: bool
    lacks_rating: bool
    lacks_sex: bool
    user_id: str | None = None


class PrizeList(Reply):
    band: PrizeBand
    winners: list[PrizeWinner]
    doubts: Annotated[list[PrizeDoubt], Meta(description="Only for a director.")] | None = None


class TournamentPrizes(VersionedReply):
    year: Annotated[int, Meta(description="A player's age is this, less their year of birth.")]
    is_one_each: bool
    lists: list[PrizeList]
