"""What replies say of teams. Players are named by start number."""

from typing import Annotated

from msgspec import Meta

from appliance.foundation.core.wire import Reply


class MatchRecord(Reply):
    points: float
    won: int
    drawn: int
    lost: int


class TeamRow(Reply):
    rank: int
    name: str
    points: Annotated[float, Meta(description="What its players scored for it.")]
    players: Annotated[list[int], Meta(description="Those whose scores count.")]
    matches: Annotated[MatchRecord, Meta(description="Where teams play matches.")] | None = None
