"""Changes to the file of imported puzzles. They run in a helper process, and each is one transaction."""

import sqlite3
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from appliance.features.puzzles.imported import file, reading
from appliance.features.puzzles.puzzle import ANY_THEME, COLUMNS, Puzzle
from appliance.foundation.core.time_source import Instant

MOST_THEMES = 200
"""Lichess has about 70. Any past this many stay with their puzzles, but cannot be chosen."""
REMOVED_AT_ONCE = 10_000


def note_import(base: sqlite3.Connection, import_id: str, name: str | None, started_at: Instant) -> None:
    base.execute(
        """INSERT OR IGNORE INTO imports (id, name, started_at, after_no, last_no)
           SELECT ?, ?, ?, last, last FROM (SELECT COALESCE(MAX(last_no), 0) AS last FROM imports)""",
        (import_id, name, started_at),
    )


def add(base: sqlite3.Connection, import_id: str, puzzles: Sequence[Puzzle], refused: int) -> int:
    """Gives how many were new. One whose id is there already is left as it was."""
    (last,) = base.execute("SELECT last_no FROM imports WHERE id = ?", (import_id,)).fetchone()
    sql = f"INSERT OR IGNORE INTO puzzles (no, {file.PUZZLE_COLUMNS}) VALUES (?{', ?' * len(COLUMNS)})"
    added = {}
    for puzzle in puzzles:
        if base.execute(sql, (last + 1, *puzzle)).rowcount:
            last += 1
            added[last] = puzzle
    places = _places(base, added)
    base.executemany("INSERT INTO shelves VALUES (?, ?, ?)", places)
    _count(base, Counter(theme for theme, _, _ in places), 1)
    base.execute("UPDATE imports SET last_no = ?, refused = ? WHERE id = ?", (last, refused, import_id))
    return len(added)


def finish(base: sqlite3.Connection, import_id: str) -> None:
    """One that added nothing has nothing to be removed, so it is not listed."""
    base.execute("UPDATE imports SET is_whole = 1 WHERE id = ?", (import_id,))
    base.execute("DELETE FROM imports WHERE last_no = after_no")


def remove_some(path: Path, import_id: str) -> bool:
    """True if there is more to remove."""
    with file.connected(path, writes=True) as base:
        found = base.execute("SELECT after_no, last_no FROM imports WHERE id = ?", (import_id,)).fetchone()
        if found is None:
            return False
        after, last = found
        kept = max(after, last - REMOVED_AT_ONCE)
        _, puzzles = reading.page(base, kept, last - kept)
        places = _places(base, dict(enumerate(puzzles, kept + 1)))
        base.executemany("DELETE FROM shelves WHERE theme = ? AND band = ? AND puzzle = ?", places)
        _count(base, Counter(theme for theme, _, _ in places), -1)
        base.execute("DELETE FROM puzzles WHERE no > ? AND no <= ?", (kept, last))
        base.execute("UPDATE imports SET last_no = ?, is_whole = 0 WHERE id = ?", (kept, import_id))
        base.execute("DELETE FROM imports WHERE last_no = after_no")
        return bool(kept > after)


def _places(base: sqlite3.Connection, by_number: dict[int, Puzzle]) -> list[tuple[int, int, int]]:
    """Their rows of `shelves`, in its order. A theme that is new is given its number."""
    themes = dict(base.execute("SELECT name, no FROM themes").fetchall())
    places = []
    for number, puzzle in by_number.items():
        for name in (ANY_THEME, *puzzle.themes.split()):
            if name not in themes and len(themes) <= MOST_THEMES:
                themes[name] = base.execute("INSERT INTO themes VALUES (NULL, ?, 0)", (name,)).lastrowid
            if name in themes:
                places.append((themes[name], puzzle.rating // file.BAND_POINTS, number))
    return sorted(places)


def _count(base: sqlite3.Connection, by_theme: Counter[int], sign: int) -> None:
    changes = [(sign * count, theme) for theme, count in by_theme.items()]
    base.executemany("UPDATE themes SET puzzles = puzzles + ? WHERE no = ?", changes)
