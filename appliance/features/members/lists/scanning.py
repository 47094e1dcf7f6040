"""What the readers of rating lists share. They keep only the club's own people, so memory stays flat."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from appliance.features.classes import ListColumn, Person
from appliance.foundation.core.errors import InvalidRequest, TooLarge
from appliance.words import say

Source: TypeAlias = Literal["fide", "national"]

NO_RATING_LIST = say(
    "The file is neither FIDE's rating list nor a CSV file with a column of ids and a column of ratings."
)
MAX_RECORDS = 10_000_000
_LONGEST_RECORD = 20_000


@dataclass(frozen=True)
class Wanted:
    fide_ids: frozenset[str]
    national_ids: frozenset[str]
    """Each is an `id_key`."""


@dataclass
class Scan:
    source: Source
    columns: list[ListColumn] = field(default_factory=list)
    rows: int = 0
    by_fide_id: dict[str, Person] = field(default_factory=dict)
    by_national_id: dict[str, Person] = field(default_factory=dict)


def id_key(national_id: str) -> str:
    """A spreadsheet drops the zeros that an id begins with."""
    return national_id.replace(" ", "").upper().lstrip("0")


def records(pieces: Iterable[str], end: str) -> Iterator[str]:
    """The last is whatever follows the last `end`."""
    rest, count = "", 0
    for piece in pieces:
        *whole, rest = (rest + piece).split(end)
        count += len(whole)
        if count > MAX_RECORDS:
            raise TooLarge(say("A rating list can have {most, number} rows.", most=MAX_RECORDS))
        yield from whole
        if len(rest) > _LONGEST_RECORD:
            raise InvalidRequest(NO_RATING_LIST)
    yield rest


def filled_lines(pieces: Iterable[str]) -> Iterator[str]:
    lines = records((piece.replace("\r\n", "\n").replace("\r", "\n") for piece in pieces), "\n")
    return filter(str.strip, lines)
