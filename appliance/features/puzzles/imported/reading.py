"""Questions to the file of imported puzzles."""

import random
import sqlite3
from collections import Counter
from contextlib import closing

from appliance.features.puzzles.imported.file import BAND_POINTS, PUZZLE_COLUMNS
from appliance.features.puzzles.imported.shapes import PastPuzzleImport
from appliance.features.puzzles.puzzle import MOST_RATING, Puzzle, Wanted
from appliance.foundation.core.time_source import as_datetime


def counts(base: sqlite3.Connection) -> Counter[str]:
    return Counter(dict(base.execute("SELECT name, puzzles FROM themes WHERE puzzles > 0").fetchall()))


def nearest(base: sqlite3.Connection, wanted: Wanted) -> Puzzle | None:
    """Any of the nearest band that has one. It passes over only what is to be avoided, whatever the stock."""
    theme = base.execute("SELECT no FROM themes WHERE name = ?", (wanted.theme,)).fetchone()
    if theme is None:
        return None
    (last,) = base.execute("SELECT MAX(no) FROM puzzles").fetchone()
    start = random.randint(0, last or 0)
    lowest, highest = max(wanted.rating - wanted.reach, 0), min(wanted.rating + wanted.reach, MOST_RATING)
    bands = range(lowest // BAND_POINTS, highest // BAND_POINTS + 1)
    for band in sorted(bands, key=lambda band: abs((band + 0.5) * BAND_POINTS - wanted.rating)):
        for side in (">=", "<"):
            sql = f"""SELECT no, id FROM shelves CROSS JOIN puzzles ON no = puzzle
                      WHERE theme = ? AND band = ? AND puzzle {side} ? AND rating BETWEEN ? AND ?"""
            with closing(base.execute(sql, (theme["no"], band, start, lowest, highest))) as shelf:
                number = next((number for number, puzzle_id in shelf if puzzle_id not in wanted.avoid), None)
            if number is not None:
                return page(base, number - 1, 1)[1][0]
    return None


def page(base: sqlite3.Connection, after: int, size: int) -> tuple[int, list[Puzzle]]:
    """The puzzles after that number, and the number of the last."""
    sql = f"SELECT no, {PUZZLE_COLUMNS} FROM puzzles WHERE no > ? ORDER BY no LIMIT ?"
    rows = base.execute(sql, (after, size)).fetchall()
    return rows[-1]["no"] if rows else after, [Puzzle(*row[1:]) for row in rows]


def past_imports(base: sqlite3.Connection, running_id: str | None = None) -> list[PastPuzzleImport]:
    return [
        PastPuzzleImport(
            import_id=row["id"],
            name=row["name"],
            started_at=as_datetime(row["started_at"]),
            imported=row["last_no"] - row["after_no"],
            refused=row["refused"],
            state="whole" if row["is_whole"] else "running" if row["id"] == running_id else "partial",
        )
        for row in base.execute("SELECT * FROM imports ORDER BY no DESC")
    ]
