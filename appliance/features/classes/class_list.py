"""The one reader of lists of people, for classes and tournaments. Whatever it leaves out gets a note."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal

from appliance.features.classes import list_columns, list_details
from appliance.features.classes.list_columns import (
    Column,
    Person,
    means_unrated,
    person_in,
    rating_in,
    without_numbering,
)
from appliance.features.classes.list_details import Detail
from appliance.foundation.core.errors import InvalidField
from appliance.foundation.core.tables import Table
from appliance.words import Message, say

MAX_NAME = 80

_SUM = re.compile(
    r"((grand |sub-?)?totals?|average|summe|gesamt|totaal|итого)( (of )?(pupils|students|players))?[\W\d]*",
    re.IGNORECASE,
)
_HEADING_ROWS = 10
_MOST_QUOTED = 8

Row = list[str]


@dataclass
class PeopleList:
    people: list[Person]
    columns: list[str]
    """Each column's heading, or else one of its values."""
    chosen: list[int]
    """The columns that make up a name."""
    notes: list[Message]
    details: dict[Detail, int]
    """The column that each was read from."""

    @property
    def names(self) -> list[str]:
        return [person.name for person in self.people]


def read_people(table: Table, chosen: list[int] | None = None, *, with_details: bool = False) -> PeopleList:
    notes: list[Message] = []
    if table.other_sheets:
        notes.append(say("Only one sheet was read, and not {sheets}.", sheets=_quoted(table.other_sheets)))
    rows = [row for row in ([tidy(cell) for cell in cells] for cells in table.rows) if any(row)]
    if len(rows) == 1 and table.is_typed and _is_a_line_of_names(rows[0]):
        rows = [[cell] for cell in rows[0] if cell]
    heading, body = _heading_and_body(rows, notes, is_typed=table.is_typed)
    columns = [
        Column(index, label, [row[index] for row in body if row[index]])
        for index, label in enumerate(heading)
    ]
    # "Stone, Ava" stays as it was typed.
    joint = ", " if table.is_typed and chosen is None and not any(heading[1:]) else " "
    if chosen is None:
        untitled = [column for column in columns if not list_details.holds_titles(column)] or columns
        chosen = [column.index for column in list_columns.name_columns(untitled, is_typed=table.is_typed)]
    if any(index >= len(columns) for index in chosen):
        raise InvalidField(
            "columns",
            say("The list has only {count, plural, one {# column} other {# columns}}.", count=len(columns)),
        )
    spare = [column for column in columns if column.index not in chosen and not column.only_counts_the_rows]
    details = list_details.detail_columns(spare) if with_details else {}
    if unused := [_label(column) for column in spare if column not in details.values()]:
        notes.append(
            say(
                "{count, plural, one {This column was left out: {columns}.} "
                "other {These columns were left out: {columns}.}}",
                count=len(unused),
                columns=_quoted(unused),
            )
        )

    parts = [[columns[index] for index in chosen]]
    if "fide_id" in details:  # A federation's report will need to know which is the surname.
        parts = list_columns.surname_first(parts[0])
    entries = [without_numbering(_name_in(row, parts, joint)) for row in body]
    keeps_numbers = not with_details and _differ_only_by_numbers(entries)
    readings = [
        _Reading(detail, one, list_details.reader_of(detail, one), []) for detail, one in details.items()
    ]
    people = []
    for row, entry in zip(body, entries, strict=True):
        person = Person(entry) if keeps_numbers else person_in(entry)
        if note := _why_left_out(person.name, _whole(row)[:MAX_NAME]):
            notes.append(note)
        else:
            people.append(_with_details(person, row, readings, notes))
    notes += [reading.complaint() for reading in readings if reading.unread]
    if not with_details and (numbers := [str(person.rating) for person in people if person.rating]):
        notes.append(say("The numbers beside the names were left out: {numbers}.", numbers=_quoted(numbers)))
    places = {detail: column.index for detail, column in details.items()}
    found = PeopleList(people, list(map(_label, columns)), chosen, notes, places)
    notes += _doubts(found.names) + _shared_ids(people)
    return found


def _name_in(row: Row, parts: list[list[Column]], joint: str) -> str:
    written = (joint.join(row[one.index] for one in part if row[one.index]) for part in parts)
    return ", ".join(filter(None, written))


def _why_left_out(name: str, row: str) -> Message | None:
    if _SUM.fullmatch(name):
        return say('"{row}" was left out: it is a total, not a name.', row=row)
    if name.endswith(":"):
        return say('"{row}" was left out: it is a heading, not a name.', row=row)
    match _fault_in(name):
        case "no letters":
            return say('"{row}" was left out: it has no name in it.', row=row)
        case "control character":
            return say('"{row}" was left out: it has a control character in it.', row=row)
        case "too long":
            return say(
                '"{row}" was left out: it is longer than {most, number} characters.', row=row, most=MAX_NAME
            )
    return None


def _differ_only_by_numbers(entries: list[str]) -> bool:
    """As "Pupil 101" and "Pupil 102" do, or two of one name with their years of birth."""
    return len({person_in(entry).name for entry in entries}) < len(set(entries))


def _is_a_line_of_names(row: Row) -> bool:
    """As against one person's row."""
    if list_columns.heads_names(row) or not all(map(list_columns.is_wordy, row)):
        return False
    return len(row) > 2 or all(map(list_columns.has_several_words, row))


def _heading_and_body(rows: list[Row], notes: list[Message], *, is_typed: bool) -> tuple[Row, list[Row]]:
    """All of one length. A list with no heading gets an empty one."""
    width = max(map(len, rows), default=0)
    known = [index for index, row in enumerate(rows[:_HEADING_ROWS]) if list_columns.heads_names(row)]
    # A title such as "Players" may stand above the real heading.
    place = next((index for index in known if len(rows[index]) > 1), min(known, default=None))
    # People who type a list give it no headings, and "Stone, Ava" over "Ben Ng, 950" would look like some.
    if place is None and not is_typed and (place := _heading_by_shape(rows)) is not None:
        notes.append(say('"{row}" was taken for the headings.', row=_whole(rows[place])[:MAX_NAME]))
    if place is None:
        return [""] * width, [_padded_before_a_rating(row, width) for row in rows]
    if place:
        above = _quoted(list(map(_whole, rows[:place])))
        notes.append(say("What stands above the headings was left out: {rows}.", rows=above))
    heading, *body = (row + [""] * (width - len(row)) for row in rows[place:])
    return heading, [row for row in body if row != heading]


def _heading_by_shape(rows: list[Row]) -> int | None:
    """The first row of several cells, if it is all words, and one of them stands over nothing but figures."""
    place = next((index for index, row in enumerate(rows[:_HEADING_ROWS]) if len(row) > 1), None)
    if place is None or any(re.search(r"\d", cell) for cell in rows[place]):
        return None
    for index, cell in enumerate(rows[place]):
        below = [
            row[index] for row in rows[place + 1 :] if index < len(row) and not means_unrated(row[index])
        ]
        is_over_figures = below and not any(character.isalpha() for character in "".join(below))
        if is_over_figures and not means_unrated(cell):
            return place
    return None


def _padded_before_a_rating(row: Row, width: int) -> Row:
    """So that "Ben Ng, 950" lines up with "Stone, Ava, 1510"."""
    padding = [""] * (width - len(row))
    return [*row[:-1], *padding, row[-1]] if row[1:] and rating_in(row[-1]) else row + padding


@dataclass
class _Reading:
    detail: Detail
    column: Column
    read: Callable[[str], Any]
    unread: list[str]

    def complaint(self) -> Message:
        cells, column = _quoted(self.unread), _label(self.column)
        if self.detail == "birth_year":
            return say(
                'Left out of "{column}", for want of a year in four figures: {cells}.',
                column=column,
                cells=cells,
            )
        return say('Left out of "{column}", as not understood: {cells}.', column=column, cells=cells)


def _with_details(person: Person, row: Row, readings: list[_Reading], notes: list[Message]) -> Person:
    values: dict[str, Any] = {}
    for reading in readings:
        cell = row[reading.column.index]
        if list_details.says_nothing(cell):
            continue
        if value := reading.read(cell):
            values[reading.detail] = value
        else:
            reading.unread.append(f"{person.name}: {cell}")
    rating = values.get("rating") or values.get("fide_rating") or values.get("national_rating")
    if rating and person.rating and person.rating != rating:
        notes.append(
            say("{name} has two ratings, so {rating} was left out.", name=person.name, rating=person.rating)
        )
    values["rating"] = rating or person.rating
    return person._replace(**values)


def _doubts(names: list[str]) -> list[Message]:
    doubts = repeats(names)
    if garbled := [name for name in names if "\ufffd" in name]:
        doubts.append(
            say("Some letters could not be read, so try another alphabet: {names}.", names=_quoted(garbled))
        )
    return doubts


def _shared_ids(people: list[Person]) -> list[Message]:
    names: defaultdict[str, list[str]] = defaultdict(list)
    for person in people:
        if person.fide_id:
            names[person.fide_id].append(person.name)
    return [
        say("These have the same FIDE id, which belongs to one person: {names}.", names=_quoted(sharers))
        for sharers in names.values()
        if len(set(sharers)) > 1
    ]


def _label(column: Column) -> str:
    return column.heading or next(iter(column.cells), "")


def _whole(row: Row) -> str:
    return " ".join(filter(None, row))


def _quoted(texts: list[str]) -> str | Message:
    shown = ", ".join(f'"{text[:MAX_NAME]}"' for text in texts[:_MOST_QUOTED])
    if more := len(texts[_MOST_QUOTED:]):
        return say(
            "{some} and {count, number} more", context="the start of a long list", some=shown, count=more
        )
    return shown


def tidy(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).replace("\ufeff", "").replace("\u200b", "").split())


def _fault_in(name: str) -> Literal["no letters", "control character", "too long"] | None:
    if not any(map(str.isalpha, name)):
        return "no letters"
    if any(unicodedata.category(character) == "Cc" for character in name):
        return "control character"
    return "too long" if len(name) > MAX_NAME else None


def name_problem(name: str) -> Message | None:
    """Why it cannot be a person's name, as a whole sentence that quotes it."""
    text = name[:MAX_NAME]
    match _fault_in(name):
        case "no letters":
            return say('"{text}" has no name in it.', text=text)
        case "control character":
            return say('"{text}" has a control character in it.', text=text)
        case "too long":
            return say('"{text}" is longer than {most, number} characters.', text=text, most=MAX_NAME)
    return None


def repeats(names: list[str]) -> list[Message]:
    counts = Counter(name.casefold() for name in names)
    spellings = {name.casefold(): name for name in reversed(names)}
    return [
        say(
            "{name} is listed {count, number} times. Add an initial to tell them apart.",
            name=spellings[key],
            count=count,
        )
        for key, count in counts.items()
        if count > 1
    ]
