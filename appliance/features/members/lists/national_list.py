"""A national federation's rating list: any CSV file with a column of ids and one of ratings."""

import csv
from collections.abc import Iterator
from itertools import chain, islice

from appliance.features.classes import (
    MAX_NAME,
    Column,
    Kind,
    ListColumn,
    Person,
    name_columns,
    plain_number,
    rating_in,
    tidy,
)
from appliance.features.members.lists.scanning import NO_RATING_LIST, Scan, Wanted, id_key
from appliance.foundation.core.errors import InvalidRequest
from appliance.foundation.core.tables import DELIMITERS, MAX_COLUMNS

_HEADING_LINES = 10
_SAMPLE_LINES = 500


def scan_csv(lines: Iterator[str], wanted: Wanted) -> Scan:
    sample = list(islice(lines, _SAMPLE_LINES))
    for place, headings in enumerate(sample[:_HEADING_LINES]):
        delimiter = max(DELIMITERS, key=headings.count)
        body = sample[place + 1 :]
        if layout := _Layout.of(_cells(headings, delimiter), [_cells(line, delimiter) for line in body]):
            return layout.scan((_cells(line, delimiter) for line in chain(body, lines)), wanted)
    raise InvalidRequest(NO_RATING_LIST)


def _cells(line: str, delimiter: str) -> list[str]:
    """A line at a time, so that a stray quote spoils only its own."""
    if '"' not in line:
        return line.split(delimiter)
    return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))


def _cell(row: list[str], column: Column | None) -> str:
    cell = row[column.index].strip() if column and column.index < len(row) else ""
    return cell if cell.isascii() else tidy(cell)


class _Layout:
    def __init__(self, columns: list[Column]) -> None:
        rated = [one for one in columns if any(map(rating_in, one.cells)) and not one.is_for_fast_chess]
        self.rating = _first(rated, "national_rating", "national", "rating", "elo", "grade")
        others = [one for one in columns if one is not self.rating]
        self.national_id = _first(others, "national_id", "id", "national")
        unrated = [one for one in others if one not in rated]
        self.fide_id = _first(others, "fide_id") or _first(unrated, "fide")
        named = [one for one in others if one.kind in ("given", "family", "whole")]
        self.names = name_columns(named, is_typed=False)

    @classmethod
    def of(cls, headings: list[str], rows: list[list[str]]) -> "_Layout | None":
        columns = [Column(index, tidy(heading), []) for index, heading in enumerate(headings[:MAX_COLUMNS])]
        for column in columns:
            column.cells = [cell for row in rows if (cell := _cell(row, column))]
        layout = cls(columns)
        return layout if layout.rating and (layout.national_id or layout.fide_id) else None

    def scan(self, rows: Iterator[list[str]], wanted: Wanted) -> Scan:
        scan = Scan("national", self._taken())
        for row in rows:
            if not any(row):
                continue
            scan.rows += 1
            national_id = id_key(plain_number(_cell(row, self.national_id)))
            fide_id = plain_number(_cell(row, self.fide_id))
            if national_id in wanted.national_ids:
                self._keep(row, national_id, scan.by_national_id)
            if fide_id in wanted.fide_ids:
                self._keep(row, fide_id, scan.by_fide_id)
        return scan

    def _keep(self, row: list[str], key: str, found: dict[str, Person]) -> None:
        """Someone in two clubs has two rows, of which one may be unrated."""
        rating = rating_in(_cell(row, self.rating))
        if rating or key not in found:
            name = tidy(" ".join(_cell(row, column) for column in self.names))
            found[key] = Person(name[:MAX_NAME], national_rating=rating)

    def _taken(self) -> list[ListColumn]:
        taken = [ListColumn(column.heading, "name") for column in self.names]
        if self.national_id:
            taken.append(ListColumn(self.national_id.heading, "national_id"))
        if self.fide_id:
            taken.append(ListColumn(self.fide_id.heading, "fide_id"))
        if self.rating:
            taken.append(ListColumn(self.rating.heading, "national_rating"))
        return taken


def _first(columns: list[Column], *kinds: Kind) -> Column | None:
    return next((column for kind in kinds for column in columns if column.kind == kind), None)
