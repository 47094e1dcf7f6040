"""CSV in which a spreadsheet takes nobody's text for a formula."""

import csv
import io
from collections.abc import Iterable

from appliance.foundation.core.wire import Attachment

_FORMULA_STARTS = ("=", "+", "-", "@")

Cell = str | float | None


def csv_file(filename: str, rows: Iterable[Iterable[Cell]]) -> Attachment:
    text = io.StringIO()
    text.write("\ufeff")  # Without the mark, Excel does not take it for UTF-8.
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(map(harmless, row) for row in rows)
    return Attachment(filename, "text/csv", text.getvalue())


def harmless(cell: Cell) -> Cell:
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(_FORMULA_STARTS) else cell
