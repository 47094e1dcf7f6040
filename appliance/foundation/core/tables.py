"""Rows of cells, from typed text, a CSV file or an Excel workbook."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime
from itertools import islice

from appliance.foundation.core.errors import InvalidField, Refusal, TooLarge
from appliance.foundation.core.text_files import Encoding, decode
from appliance.foundation.core.zip_files import is_zip
from appliance.words import say, untranslated

DELIMITERS = "\t;,|"
MAX_COLUMNS = 300
MAX_ROWS = 2000
MAX_WORKBOOK_BYTES = 8_000_000
"""Unpacked."""

_MAX_ROWS_WITH_BLANKS = 10 * MAX_ROWS
# Each costs hundreds of bytes of memory. 2000 rows of 30 cells have about 250,000.
_MAX_XML_TAGS = 400_000
_SEPARATOR_LINE = re.compile(r"\Asep=(.)\n", re.IGNORECASE)
_OLD_OFFICE_FILE = b"\xd0\xcf\x11\xe0"
_NO_WORKBOOK = say(
    "The file cannot be read as a list; save it as .xlsx or CSV, with no password, or paste the names."
)


@dataclass
class Table:
    rows: list[list[str]]
    """Those that hold something. They may differ in length."""
    is_typed: bool = False
    """Its commas, or the semicolons of its only line, have spaces after them, as no program writes them."""
    encoding: Encoding | None = None
    other_sheets: list[str] = field(default_factory=list)


def read_table(text: str | None, file: bytes | None, encoding: Encoding | None = None) -> Table:
    """It may take a second or two, so keep it off the event loop."""
    if (text is None) == (file is None):
        raise InvalidField("text", untranslated("give either it or file"))
    if not file:
        return _from_text(text or "")
    if is_zip(file) or file.startswith(_OLD_OFFICE_FILE):
        return _from_workbook(file)
    return _from_text(*decode(file, encoding))


def _from_text(text: str, encoding: Encoding | None = None) -> Table:
    text = "\n".join(text.lstrip("\ufeff").rstrip("\x1a").splitlines())
    declared = _SEPARATOR_LINE.match(text)
    if declared:
        text = text[declared.end() :]
    delimiter = declared[1] if declared else _delimiter(text)
    # A quote that is never closed would swallow every row after it.
    has_stray_quote = text.count('"') % 2 == 1
    try:
        reader = csv.reader(
            io.StringIO(text),
            delimiter=delimiter,
            skipinitialspace=True,
            quoting=csv.QUOTE_NONE if has_stray_quote else csv.QUOTE_MINIMAL,
        )
        rows = _filled(reader)
    except (csv.Error, ValueError) as error:
        raise InvalidField("list", say("The list cannot be read: {detail}.", detail=str(error))) from None
    is_punctuation = delimiter == "," or (delimiter == ";" and len(rows) == 1)
    is_spaced = 2 * text.count(f"{delimiter} ") > text.count(delimiter)
    return Table(rows, is_punctuation and is_spaced, encoding)


def _delimiter(text: str) -> str:
    """The first that most lines have. Commas come late, as a name may hold one."""
    lines = [re.sub(r'"[^"]*"', "", line) for line in text.split("\n") if line.strip()]
    common = (mark for mark in DELIMITERS if 2 * sum(mark in line for line in lines) > len(lines))
    # A short table may have as many lines of title as of cells.
    in_every_last = (mark for mark in DELIMITERS if lines[2:] and all(mark in line for line in lines[-2:]))
    return next(common, None) or next(in_every_last, "\t")


def _filled(rows: Iterable[list[str]]) -> list[list[str]]:
    kept = []
    for row in rows:
        while row and not row[-1].strip():
            row.pop()
        if row:
            kept.append(row)
        if len(row) > MAX_COLUMNS or len(kept) > MAX_ROWS:
            raise _too_many_cells()
    return kept


def _too_many_cells() -> InvalidField:
    refusal = say("The list has over {rows} rows or {columns} columns.", rows=MAX_ROWS, columns=MAX_COLUMNS)
    return InvalidField("list", refusal)


def _from_workbook(raw: bytes) -> Table:
    """The sheet that was open when it was saved or, if that is empty, the first that is not."""
    import openpyxl

    # They are about styles and the like, which it would lose if it saved the file.
    warnings.filterwarnings("ignore", module="openpyxl")
    try:
        book = openpyxl.load_workbook(_unpacked(raw), read_only=True, data_only=True, keep_links=False)
        shown = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
        active = book.active
        shown.sort(key=lambda sheet: sheet is not active)
        for sheet in shown:
            sheet.reset_dimensions()  # Some programs state them wrongly.
        for place, sheet in enumerate(shown, start=1):
            values = sheet.iter_rows(max_col=MAX_COLUMNS + 1, values_only=True)
            rows = _filled(
                list(map(_as_text, row)) for row in islice(values, _MAX_ROWS_WITH_BLANKS) if any(row)
            )
            if next(values, None) is not None:
                raise _too_many_cells()
            if rows:
                # Many workbooks come with a "Sheet2" that has no rows.
                others = [other.title for other in shown[place:] if any(other.iter_rows(max_col=1))]
                return Table(rows, other_sheets=others)
    except Refusal:
        raise
    except Exception:  # noqa: BLE001 (openpyxl has no one error for a damaged file)
        raise InvalidField("file", _NO_WORKBOOK) from None
    return Table([])


def _as_text(value: object) -> str:
    if isinstance(value, datetime):
        return value.date().isoformat()
    return "" if value is None else str(value)


def _unpacked(raw: bytes) -> io.BytesIO:
    """The same archive, not compressed. openpyxl would unpack a part whole, whatever size it claimed."""
    copy = _Rationed()
    with zipfile.ZipFile(io.BytesIO(raw)) as packed, zipfile.ZipFile(copy, "w") as plain:
        if sum(part.file_size for part in packed.infolist()) > MAX_WORKBOOK_BYTES:
            raise _too_large()
        for part in packed.infolist():
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise InvalidField("file", _NO_WORKBOOK)
            with packed.open(part) as content:
                plain.writestr(part.filename, content.read(part.file_size))
    if copy.getvalue().count(b"<") > _MAX_XML_TAGS:
        raise _too_large()
    return copy


class _Rationed(io.BytesIO):
    """A workbook can name one part as any number of sheets, and each would be read."""

    _left = 3 * MAX_WORKBOOK_BYTES

    def read(self, size: int | None = -1, /) -> bytes:
        data = super().read(size)
        self._left -= len(data)
        if self._left < 0:
            raise _too_large()
        return data


def _too_large() -> TooLarge:
    return TooLarge(
        say("The workbook holds too much for a list of people. Copy just the names, and paste them.")
    )
