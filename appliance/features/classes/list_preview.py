"""A list that was read, as a director checks it and sends it back."""

from typing import Annotated, Literal

from msgspec import Meta

from appliance.features.classes.class_list import MAX_NAME, PeopleList
from appliance.features.classes.list_details import MAX_CLUB, Detail
from appliance.foundation.core.wire import Reply, Request

_Rating = Annotated[int, Meta(ge=1, le=3999)]


class ListedPerson(Request, omit_defaults=True):
    name: Annotated[str, Meta(max_length=MAX_NAME)]
    rating: _Rating | None = None
    fide_rating: _Rating | None = None
    national_rating: _Rating | None = None
    fide_id: Annotated[str, Meta(pattern="^[1-9][0-9]*$", max_length=11)] | None = None
    national_id: Annotated[str, Meta(pattern="^[-A-Za-z0-9/. ]+$", max_length=20)] | None = None
    federation: Annotated[str, Meta(pattern="^[A-Z]{3}$", max_length=3)] | None = None
    title: Literal["GM", "IM", "FM", "CM", "WGM", "WIM", "WFM", "WCM"] | None = None
    birth_year: Annotated[int, Meta(ge=1900, le=2099)] | None = None
    sex: Literal["m", "f"] | None = None
    club: Annotated[str, Meta(max_length=MAX_CLUB, pattern=r"^[^\x00-\x1f\x7f-\x9f]*$")] | None = None


class ListColumn(Reply):
    label: Annotated[str, Meta(description="Its heading, or else its first cell.")]
    taken_for: Literal["name"] | Detail


def columns_taken(found: PeopleList) -> list[ListColumn]:
    """From left to right. Those that were left out are in the list's notes."""
    taken = {index: ListColumn(found.columns[index], "name") for index in found.chosen}
    taken |= {index: ListColumn(found.columns[index], detail) for detail, index in found.details.items()}
    return [taken[index] for index in sorted(taken)]
