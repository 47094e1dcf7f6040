"""Splits a TRF file into its records, and reads a player's line as programs really write it.

The `trf` package refuses three-letter titles and shifted columns, and drops TRF-2026's records. gacrux's
reader cannot pair after a forfeit that has no colours. Neither says which two lines disagree.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from appliance.features.classes import tidy
from appliance.features.tournaments.formats.points import PENDING, Outing
from appliance.features.tournaments.state import FideDetails
from appliance.features.tournaments.trf.writing import NAME_WIDTH, UNRATED_MARKS
from appliance.foundation.core.errors import InvalidRequest
from appliance.words import say

LONGEST_LINE = 5000

_NAME_STARTS = 14
_LONGEST_NAME = 80
_BEFORE_THE_NAME = re.compile(r"001 (?P<number>[ \d]{4}) (?P<sex>.)(?P<title>.{3}) ", re.ASCII)
_AFTER_THE_NAME = re.compile(
    r" (?P<rating> *\d* *)(?<=^.{5}) (?P<federation>.{3}) (?P<id>.{11}) (?P<born>.{10})"
    r" (?P<points>[ \d.,]{4})[ \d](?P<rank>[ \d.]{4})"
    r"(?P<rounds>(?:  [ \d]{4} [wbs\- ] [-+=10wdlhfuz*? ])*) *",
    re.ASCII | re.IGNORECASE,
)
_RATED_MARKS = {unrated: rated for rated, unrated in UNRATED_MARKS.items()}
# Before TRF16, a bye was written as a win or a draw against nobody.
_BYE_MARKS = {"U": "U", "+": "U", "1": "U", "F": "F", "H": "H", "=": "H"}
# Lichess writes Z against an opponent for a game that is being played.
_UNDECIDED_MARKS = "*?Z"


class TrfRecord(NamedTuple):
    number: int
    text: str

    @property
    def value(self) -> str:
        return tidy(self.text[3:])


Records = dict[str, list[TrfRecord]]


class PlayerRecord(NamedTuple):
    line: TrfRecord
    start_number: int
    name: str
    rating: int | None
    details: FideDetails
    points: float | None
    rank: int | None
    rounds: dict[int, Outing]
    """Opponents are start numbers. A round that was left blank is left out."""


def records(text: str) -> Records:
    """By their three-letter code."""
    found: Records = {}
    for number, raw in enumerate(re.split(r"\r*\n|\r", text), start=1):
        line = TrfRecord(number, raw.replace("\xa0", " ").lstrip("\ufeff \t").rstrip("\x1a \t"))
        if len(line.text) > LONGEST_LINE:
            raise InvalidRequest(
                say(
                    "Line {line} of the file: it has over {count, number} characters.",
                    line=number,
                    count=LONGEST_LINE,
                )
            )
        found.setdefault(line.text[:3].upper(), []).append(line)
    return found


def comments(found: Records, opening: str) -> Iterator[str]:
    """The rest of each comment that opens so."""
    texts = (line.value for line in found.get("###", ()))
    return (text.removeprefix(opening).strip() for text in texts if text.startswith(opening))


def national_ids(found: Records) -> dict[int, str]:
    """By start number, from the records of the federation that 172 names."""
    lines = (line for named in found.get("172", ())[:1] for line in found.get(named.value[:3].upper(), ()))
    ids = {line.text[4:8].strip(): line.text[57:68].strip() for line in lines if line.text[:3].isalpha()}
    return {int(number): one for number, one in ids.items() if number.isdecimal() and one.isprintable()}


def read_player(line: TrfRecord) -> PlayerRecord:
    before = _BEFORE_THE_NAME.match(line.text)
    found = before and _find_name(line.text[_NAME_STARTS:])
    if not (before and found and before["number"].strip().isdigit()):
        raise InvalidRequest(
            say(
                "Line {line} of the file: the player's details are not in the columns that TRF gives them.",
                line=line.number,
            )
        )
    name, after = found
    details = FideDetails(
        *map(tidy, (before["sex"], before["title"], *after.group("federation", "id", "born")))
    )
    try:
        points = float(after["points"].replace(",", ".")) if after["points"].strip() else None
        cells = (after["rounds"][start : start + 10] for start in range(0, len(after["rounds"]), 10))
        rounds = {number: _outing(cell) for number, cell in enumerate(cells, start=1) if cell.strip()}
    except ValueError:
        raise InvalidRequest(
            say(
                "Line {line} of the file: the points, or an opponent's number, cannot be read.",
                line=line.number,
            )
        ) from None
    number = int(before["number"])
    rating = int(after["rating"].strip() or 0) or None
    rank = int(re.sub(r"\D", "", after["rank"]) or 0) or None
    return PlayerRecord(line, number, tidy(name) or f"Player {number}", rating, details, points, rank, rounds)


def _find_name(text: str) -> tuple[str, re.Match[str]] | None:
    """Some programs pad a name by its bytes, and some do not cut a long one. Both shift what follows."""
    by_bytes = len(text.encode()[:NAME_WIDTH].decode(errors="ignore"))
    padded = text + " " * (2 * _LONGEST_NAME)
    for width in (NAME_WIDTH, by_bytes, *range(NAME_WIDTH + 1, _LONGEST_NAME + 1)):
        name = text[:width].strip()
        if width > NAME_WIDTH and "   " in name:
            break  # It has run on into the columns after it.
        if after := _AFTER_THE_NAME.fullmatch(padded[width:]):
            return name, after
    return None


def _outing(cell: str) -> Outing:
    opponent, color, written = int(cell[2:6].strip() or 0), cell[7].lower(), cell[9].upper()
    mark = _RATED_MARKS.get(written, written)
    if not opponent:
        return Outing(_BYE_MARKS.get(mark, "Z"))
    return Outing(
        PENDING if mark in _UNDECIDED_MARKS else mark,
        opponent,
        "w" if color == "w" else "b" if color in "bs" else None,
        is_unrated=written in _RATED_MARKS,
    )
