"""Where the next page of a list begins. Callers only hand a cursor back, so its form may change."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol

from appliance.foundation.core.errors import InvalidField
from appliance.words import untranslated

_NUMBER = re.compile(r"[0-9]{1,18}")
_TIME_AND_ID = re.compile(r"(-?[0-9]{1,18})_([0-9a-f-]{36})")


class _Row(Protocol):
    def __getitem__(self, column: str, /) -> Any: ...


class Bookmark(NamedTuple):
    """A place in a list that runs newest first. A page holds the rows whose time and id are less than it."""

    time: int
    id: str


BEFORE_THE_NEWEST = Bookmark(2**63 - 1, "")


class UnknownCursor(InvalidField):
    def __init__(self) -> None:
        super().__init__("cursor", untranslated("is not one that this server gave"))


def bookmark(cursor: str | None) -> Bookmark:
    if not cursor:
        return BEFORE_THE_NEWEST
    if parts := _TIME_AND_ID.fullmatch(cursor):
        return Bookmark(int(parts[1]), parts[2])
    raise UnknownCursor


def next_cursor(rows: Sequence[_Row], limit: int, time_column: str, id_column: str = "id") -> str | None:
    """`rows` was fetched with one to spare, which shows whether there is another page."""
    if len(rows) <= limit:
        return None
    last = rows[limit - 1]
    return f"{last[time_column]}_{last[id_column]}"


def number(cursor: str | None, *, at_first: int) -> int:
    """For a list in which one number gives the place, such as a version or an offset."""
    if not cursor:
        return at_first
    if _NUMBER.fullmatch(cursor):
        return int(cursor)
    raise UnknownCursor
