"""Finds the club's people in a rating list of any size. It runs in a helper process."""

import csv
import re
from itertools import chain
from pathlib import Path

from appliance.features.members.lists import fide_list, national_list
from appliance.features.members.lists.scanning import NO_RATING_LIST, Scan, Wanted, filled_lines
from appliance.foundation.core.errors import InvalidRequest
from appliance.foundation.core.text_files import text_files, zipped_names
from appliance.words import say

_SUFFIXES = (".csv", ".xml", ".txt")
# FIDE's three single lists have the same columns, and differ only in their names.
_OTHER_SPEED = re.compile(r"rapid|blitz", re.IGNORECASE)


def scan_file(path: Path, name: str, wanted: Wanted) -> Scan:
    with text_files(path, _suffix(path)) as contents:
        # Beside the players, an archive may have a list of clubs.
        file = max(contents.files, key=lambda one: one.size)
        if _OTHER_SPEED.search(file.name or name):
            raise InvalidRequest(
                say(
                    "By its name, this list has rapid or blitz ratings. Choose the standard or combined list."
                )
            )
        pieces = file.pieces()
        start = next(pieces, "").lstrip("\ufeff")
        if start.lstrip().startswith("<"):
            return fide_list.scan_xml(chain([start], pieces), wanted)
        lines = filled_lines(chain([start], pieces))
        first = next(lines, "")
        if fide_list.HEADINGS.match(first[:300]):
            return fide_list.scan_text(first, lines, wanted)
        try:
            return national_list.scan_csv(chain([first], lines), wanted)
        except csv.Error:
            raise InvalidRequest(NO_RATING_LIST) from None


def _suffix(path: Path) -> str:
    with path.open("rb") as file:
        names = zipped_names(file)
    if "xl/workbook.xml" in names:
        raise InvalidRequest(say("This is a workbook. Save it as CSV, and choose that."))
    return next((suffix for suffix in _SUFFIXES for name in names if name.endswith(suffix)), ".csv")
