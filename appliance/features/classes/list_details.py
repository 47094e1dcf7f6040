"""What a list says of a person beside their name: which column holds each detail, and how it is written."""

import re
from collections.abc import Callable
from datetime import date, timedelta
from typing import Any, Literal, TypeAlias

from appliance.features.classes.list_columns import Column, rating_column, rating_in

Detail: TypeAlias = Literal[
    "rating", "fide_rating", "national_rating",
    "fide_id", "national_id", "federation", "title", "birth_year", "sex", "club",
]  # fmt: skip
"""Each is a field of `Person`."""

MAX_CLUB = 80

_TITLES = {title: title for title in ("GM", "IM", "FM", "CM", "WGM", "WIM", "WFM", "WCM")} | {
    # As French and Spanish write them
    "GMI": "GM", "MI": "IM", "MF": "FM", "GMF": "WGM", "MIF": "WIM", "MFF": "WFM",
    # As FIDE's older lists did
    "G": "GM", "M": "IM", "F": "FM", "C": "CM", "WG": "WGM", "WM": "WIM", "WF": "WFM", "WC": "WCM",
}  # fmt: skip
_MALE = re.compile(r"[mhbj]|male|man|boy|männlich|junge|homme|masculino?|garçon|hombre|varón|niño")
_FEMALE = re.compile(r"[fw]|female|woman|girl|weiblich|mädchen|femme|f[ée]minin|fille|mujer|femenino|niña")
_NOTHING = re.compile(r"[-\u2013\u20140?./ ]*|unr(ated)?\.?|ungraded|none|new|n/?a|null", re.IGNORECASE)
_GROUPED_DIGITS = re.compile(r"\d{1,3}([,. '\u2019]\d{3})+")
_YEAR = r"(19[1-9]\d|20\d\d)"
_DAY_ZERO_OF_SPREADSHEETS = date(1899, 12, 30)


def says_nothing(cell: str) -> bool:
    return bool(_NOTHING.fullmatch(cell))


def plain_number(cell: str) -> str:
    """A whole number, without what a spreadsheet's format adds to it."""
    if cell.isalnum():
        return cell
    cell = re.sub(r"[.,]0{1,2}\Z", "", cell)
    return re.sub(r"\D", "", cell) if _GROUPED_DIGITS.fullmatch(cell) else cell


def fide_id_in(cell: str) -> str | None:
    found = re.fullmatch(r"0*([1-9][0-9]{4,9})", plain_number(cell))
    return found[1] if found else None


def national_id_in(cell: str) -> str | None:
    # A spreadsheet shows a long number as 1.23E+11, and saves it so.
    if re.fullmatch(r"[\d.,]+E\+\d+", cell, re.IGNORECASE):
        return None
    found = re.fullmatch(r"(?=.*[1-9])[A-Z0-9][-A-Z0-9/. ]{0,19}", plain_number(cell).upper())
    return found[0] if found else None


def federation_in(cell: str) -> str | None:
    return cell.upper() if re.fullmatch(r"[A-Za-z]{3}", cell) else None


def title_in(cell: str) -> str | None:
    return _TITLES.get(cell.upper())


def birth_year_in(cell: str) -> int | None:
    """A year, a date in any order, or a spreadsheet's count of days. Two digits do not say the century."""
    number = plain_number(cell)
    if re.fullmatch(r"[1-4][0-9]{4}", number):
        return (_DAY_ZERO_OF_SPREADSHEETS + timedelta(int(number))).year
    if found := re.fullmatch(rf"{_YEAR}([01]\d[0-3]\d)?", number):
        return int(found[1])
    years = re.findall(rf"(?<!\d){_YEAR}(?!\d)", cell)
    return int(years[0]) if len(years) == 1 else None


def sex_in(cell: str) -> Literal["m", "f"] | None:
    word = cell.casefold()
    return "m" if _MALE.fullmatch(word) else "f" if _FEMALE.fullmatch(word) else None


def _club_in(cell: str) -> str | None:
    is_a_name = any(map(str.isalpha, cell)) and cell.isprintable() and len(cell) <= MAX_CLUB
    return cell if is_a_name else None


_READERS: dict[Detail, Callable[[str], Any]] = {
    "fide_id": fide_id_in,
    "national_id": national_id_in,
    "federation": federation_in,
    "title": title_in,
    "birth_year": birth_year_in,
    "sex": sex_in,
    "club": _club_in,
    "fide_rating": rating_in,
    "national_rating": rating_in,
    "rating": rating_in,
}


def reader_of(detail: Detail, column: Column) -> Callable[[str], Any]:
    """It gives None for a cell that is no such thing."""
    if detail != "sex":
        return _READERS[detail]
    # An initial depends on the others: M is a woman beside H (hombre) or J (Junge), and G a boy beside F.
    initials = {cell.casefold() for cell in column.cells}
    meanings = {"g": "m" if "f" in initials else "f"}
    if initials & {"h", "j"} and not initials & {"f", "w"}:
        meanings["m"] = "f"
    return lambda cell: meanings.get(cell.casefold()) or sex_in(cell)


def holds_titles(column: Column) -> bool:
    """Chess-results gives them no heading, and they stand just before the name."""
    is_titles = all(len(cell) > 1 and cell.isupper() and _is_like_a_title(cell) for cell in column.cells)
    return not column.heading and bool(column.cells) and is_titles


def _is_like_a_title(cell: str) -> bool:
    # Those of FIDE's online arena and of national federations are known, but not kept.
    return bool(title_in(cell)) or cell in ("AGM", "AIM", "AFM", "ACM", "NM", "WNM", "MN", "MK")


def detail_columns(columns: list[Column]) -> dict[Detail, Column]:
    """For each detail, the column that has most of it, of those whose heading names it."""
    meanings = [(_meaning(column, columns), column) for column in columns]
    found: dict[Detail, Column] = {}
    for detail in _READERS:
        headed = [(_readable(detail, column), column) for meant, column in meanings if meant == detail]
        count, fullest = max(headed, key=lambda pair: pair[0], default=(0, None))
        if fullest and count:
            found[detail] = fullest
    others = [column for meant, column in meanings if meant is None]
    if found.keys() & {"fide_rating", "national_rating"}:
        others = [column for column in others if column.kind == "rating"]
    if ratings := rating_column(others):
        found["rating"] = ratings
    return found


def _readable(detail: Detail, column: Column) -> int:
    return sum(map(bool, map(reader_of(detail, column), column.cells)))


def _meaning(column: Column, columns: list[Column]) -> Detail | None:
    kinds = {other.kind for other in columns}
    match column.kind:
        case "fide":
            return "fide_rating" if any(map(rating_in, column.cells)) else "fide_id"
        case "national":
            return "national_rating" if any(map(rating_in, column.cells)) else "national_id"
        case "id":
            # In a school's list it is the school's own number, which another school gives to another child.
            is_from_chess = kinds & {"fide_id", "fide_rating", "national_rating"}
            return "national_id" if is_from_chess and "national_id" not in kinds else None
        case "elo":
            is_one_of_two = kinds & {"national", "national_rating"} and not kinds & {"fide", "fide_rating"}
            return "fide_rating" if is_one_of_two else None
    if holds_titles(column):
        return "title"
    return next((detail for detail in _READERS if detail == column.kind and detail != "rating"), None)
