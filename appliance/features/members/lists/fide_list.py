"""FIDE's downloadable list, as fixed-width text or as XML."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise
from xml.etree.ElementTree import ParseError, fromstring

from appliance.features.classes import Person, birth_year_in, federation_in, rating_in, sex_in, tidy, title_in
from appliance.features.members.lists.scanning import NO_RATING_LIST, Scan, Wanted, records
from appliance.foundation.core.errors import InvalidRequest
from appliance.words import say

HEADINGS = re.compile(r"ID Number +Name +Fed +Sex .* B-day", re.IGNORECASE)

_TAGS_BY_HEADING = {
    "id number": "fideid",
    "name": "name",
    "fed": "country",
    "sex": "sex",
    "tit": "title",
    "wtit": "w_title",
    "srtng": "rating",
    "b-day": "birthday",
}
# The list of standard ratings alone heads them with its month, as "JAN27".
_MONTH = re.compile(r"[a-z]{3}\d\d")
_FEDERATION_AND_SEX = re.compile(r"[A-Za-z]{3} [MF] ")
_LONGEST_SHIFT = 12
_XML_ID = re.compile(r"<fideid>\s*(\d+)")
_DAMAGED = say("The rating list is damaged or cut off. Download it again.")


def scan_text(headings: str, lines: Iterator[str], wanted: Wanted) -> Scan:
    columns = _columns(headings)
    if "rating" not in columns:
        raise InvalidRequest(NO_RATING_LIST)
    scan, id_column = Scan("fide"), columns["fideid"]
    for line in lines:
        scan.rows += 1
        if (fide_id := line[id_column].strip()) in wanted.fide_ids:
            scan.by_fide_id[fide_id] = _person(_cells(line, columns))
    return scan


def _columns(headings: str) -> dict[str, slice]:
    """Each begins under its heading."""
    words = re.finditer(r"id number|\S+", headings.lower())
    columns = {}
    for word, following in pairwise([*words, None]):
        if word and (tag := "rating" if _MONTH.fullmatch(word[0]) else _TAGS_BY_HEADING.get(word[0])):
            columns[tag] = slice(word.start(), following.start() if following else None)
    return columns


def _cells(line: str, columns: dict[str, slice]) -> dict[str, str]:
    # A name with accents may have been padded by its bytes, which moves all that follows it.
    due = columns["country"].start
    if found := _FEDERATION_AND_SEX.search(line, due - _LONGEST_SHIFT, due + _LONGEST_SHIFT):
        line = line[: found.start()].ljust(due)[:due] + line[found.start() :]
    if 0 < len(line) - columns["rating"].start < 4 and rating_in(line[columns["rating"]]):
        # The file ends here, perhaps within the figure.
        raise InvalidRequest(_DAMAGED)
    return {tag: line[place] for tag, place in columns.items()}


def scan_xml(pieces: Iterable[str], wanted: Wanted) -> Scan:
    """Only the wanted players are parsed, as each of a million has twenty elements."""
    scan, record = Scan("fide"), ""
    for record in records(pieces, "</player>"):
        if not (found := _XML_ID.search(record)):
            continue
        scan.rows += 1
        if found[1] in wanted.fide_ids:
            try:
                # Inside an element no entity can be declared.
                player = fromstring(f"<player>{record.rpartition('<player>')[2]}</player>")
            except ParseError:
                raise InvalidRequest(_DAMAGED) from None
            scan.by_fide_id[found[1]] = _person({child.tag: child.text or "" for child in player})
    if not scan.rows:
        raise InvalidRequest(NO_RATING_LIST)
    if "</playerslist>" not in record:
        raise InvalidRequest(_DAMAGED)
    return scan


def _person(cells: dict[str, str]) -> Person:
    def cell(tag: str) -> str:
        return tidy(cells.get(tag, ""))

    return Person(
        cell("name"),
        fide_rating=rating_in(cell("rating")),
        federation=federation_in(cell("country")),
        title=title_in(cell("title")) or title_in(cell("w_title")),
        birth_year=birth_year_in(cell("birthday")),
        sex=sex_in(cell("sex")),
    )
