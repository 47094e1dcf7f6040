"""Reads pupils' names from a pasted list or a spreadsheet's CSV. The coach checks the result."""

import csv
import io
import re
import unicodedata
from collections import Counter
from dataclasses import dataclass, field

from appliance.core.errors import InvalidField
from appliance.core.text_files import Encoding, guess_encoding

MAX_NAME = 80
MAX_COLUMNS = 300
MAX_ROWS = 2000

_DELIMITERS = "\t;,|"
_SEPARATOR_LINE = re.compile(r"\Asep=(.)\n", re.IGNORECASE)
_NUMBERING = re.compile(r"\A(\d{1,3}[.):]\s*|\d{1,3}\s+|[-*•]\s+)")
_WHOSE = re.compile(r"\A(pupil|student|child|player|legal|full)('?s)? ?(?=\w{4})")
_SUM = re.compile(
    r"((grand |sub-?)?totals?|average|summe|gesamt|totaal|итого)( (of )?(pupils|students|players))?[\W\d]*",
    re.IGNORECASE,
)
_HEADING_ROWS = 10
_HEADINGS = {
    "given": r"(first|given|christian|fore|preferred) ?names?|first|vorname|pr[ée]nom|voornaam|nombre|имя",
    "family": r"(last|family|sur) ?names?|last|nachname|familienname|nom|achternaam|apellidos?|фамилия",
    "whole": r"(full ?)?names?|pupils?|students?|players?"
    r"|naam|фио|sch[üu]ler|[ée]l[èe]ve",
}


@dataclass
class ClassList:
    names: list[str]
    columns: list[str]
    """Each column's heading, or else its first value."""
    chosen: list[int]
    has_headings: bool
    rows: list[list[str]] = field(default_factory=list)
    """The row that each name came from."""
    notes: list[str] = field(default_factory=list)


def decode(raw: bytes, encoding: Encoding | None) -> tuple[str, Encoding]:
    if raw.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise InvalidField(
            "file", "is a spreadsheet or document; save it as CSV, or copy the names and paste them"
        )
    encoding = encoding or guess_encoding(raw)
    if encoding is None:
        raise InvalidField("file", "is not a text file")
    try:
        return raw.decode(encoding).removeprefix("\ufeff"), encoding
    except UnicodeError:
        raise InvalidField("file", "cannot be read as text in that encoding") from None


def read_class_list(text: str, chosen: list[int] | None = None) -> ClassList:
    rows = _rows(text)
    heading_row = next((index for index, row in enumerate(rows[:_HEADING_ROWS]) if _name_columns(row)), None)
    heading = rows[heading_row] if heading_row is not None else None
    body = rows if heading_row is None else [row for row in rows[heading_row + 1 :] if row != heading]
    if chosen is None:
        chosen = _name_columns(heading) if heading else _likely_columns(body)
    labels = heading or max(body, key=lambda row: sum(map(bool, row)), default=[])
    if any(index >= len(labels) for index in chosen):
        raise InvalidField("columns", f"the list has only {len(labels)}")

    result = ClassList([], labels, chosen, has_headings=heading is not None)
    for row in body:
        name = _NUMBERING.sub("", " ".join(row[index] for index in chosen if row[index]))
        problem = "is a total, not a name" if _SUM.fullmatch(name) else name_problem(name)
        if problem:
            result.notes.append(f'"{" ".join(filter(None, row))[:MAX_NAME]}" was left out: it {problem}.')
        else:
            result.names.append(name)
            result.rows.append(row)
    result.notes += [
        f"{name} is listed {count} times. Add an initial to tell them apart."
        for name, count in repeated(result.names)
    ]
    return result


def tidy(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).replace("\ufeff", "").replace("\u200b", "").split())


def name_problem(name: str) -> str | None:
    if not any(map(str.isalpha, name)):
        return "has no name in it"
    if any(unicodedata.category(character) == "Cc" for character in name):
        return "has a control character in it"
    return f"is longer than {MAX_NAME} characters" if len(name) > MAX_NAME else None


def repeated(names: list[str]) -> list[tuple[str, int]]:
    counts = Counter(name.casefold() for name in names)
    spellings = {name.casefold(): name for name in reversed(names)}
    return [(spellings[key], count) for key, count in counts.items() if count > 1]


def _rows(text: str) -> list[list[str]]:
    """Rows that hold something, all of one length."""
    text = "\n".join(text.lstrip("\ufeff").rstrip("\x1a").splitlines())
    declared = _SEPARATOR_LINE.match(text)
    if declared:
        text = text[declared.end() :]
    delimiter = declared[1] if declared else _delimiter(text)
    try:
        parsed = list(csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True))
    except (csv.Error, ValueError) as error:
        raise InvalidField("list", f"cannot be read: {error}") from None
    rows = [row for row in ([tidy(cell) for cell in cells] for cells in parsed) if any(row)]
    width = max(map(len, rows), default=0)
    if width > MAX_COLUMNS or len(rows) > MAX_ROWS:
        raise InvalidField("list", f"has over {MAX_ROWS} rows or {MAX_COLUMNS} columns")
    if len(rows) == 1 and width > 2 and not _name_columns(rows[0]):
        return [[cell] for cell in rows[0] if cell]  # All the names on one line.
    return [row + [""] * (width - len(row)) for row in rows]


def _delimiter(text: str) -> str:
    """The first that most lines have. Commas come late, as a name may hold one."""
    lines = [line for line in text.split("\n") if line.strip()]
    unquoted = [re.sub(r'"[^"]*"', "", line) for line in lines]
    return next(
        (mark for mark in _DELIMITERS if 2 * sum(mark in line for line in unquoted) > len(lines)), "\t"
    )


def _name_columns(row: list[str]) -> list[int]:
    """The columns that this row, if it is a heading, gives as names."""
    found: dict[str, int] = {}
    for index, cell in enumerate(row):
        label = cell.casefold().replace("_", " ").replace("-", " ").strip(" :*")
        label = _WHOSE.sub("", label)
        for kind, pattern in _HEADINGS.items():
            if re.fullmatch(pattern, label):
                found.setdefault(kind, index)
    # Beside a column of given names, "Name" is the family's.
    kinds = ("given", "family" if "family" in found else "whole") if "given" in found else ("whole",)
    return [found[kind] for kind in kinds if kind in found] or list(found.values())


def _likely_columns(rows: list[list[str]]) -> list[int]:
    """With no heading: the first two columns of words that mostly differ from row to row."""
    columns = [[cell for cell in column if cell] for column in zip(*rows, strict=True)]
    likely = []
    for index, cells in enumerate(columns):
        wordy = {
            cell for cell in cells if len(cell) > 1 and not re.search(r"[\d@]", _NUMBERING.sub("", cell))
        }
        if 2 * len(wordy) > len(cells):
            likely.append(index)
    return likely[:2] or [0][: len(columns)]
