"""The imported puzzles' SQLite file. It is the same whichever database the club uses, and is in no backup."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from appliance.foundation.core.errors import ResourceLimit
from appliance.foundation.storage.side_files import SideFile
from appliance.words import Message, say

FILE_NAME = "imported-puzzles.sqlite"
FORMAT = 1
"""It cannot be built anew, so a change to what is stored needs a migration."""
BAND_POINTS = 50
PUZZLE_COLUMNS = "id, fen, moves, rating, deviation, popularity, plays, themes, game_url, openings"

_SET_UP = "PRAGMA synchronous = FULL; PRAGMA temp_store = MEMORY; PRAGMA cache_size = -32000;"
_EMPTY_THE_LOG = "PRAGMA wal_checkpoint(TRUNCATE)"
_SCHEMA = f"""
    PRAGMA auto_vacuum = FULL;
    PRAGMA journal_mode = WAL;
    BEGIN;
    -- Imports take turns, so the puzzles of each are those numbered over `after_no`, up to `last_no`.
    CREATE TABLE imports (
        no INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, name TEXT, started_at INTEGER NOT NULL,
        after_no INTEGER NOT NULL, last_no INTEGER NOT NULL, refused INTEGER NOT NULL DEFAULT 0,
        is_whole INTEGER NOT NULL DEFAULT 0
    );
    CREATE TABLE puzzles (
        no INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, fen TEXT, moves TEXT, rating INTEGER,
        deviation INTEGER, popularity INTEGER, plays INTEGER, themes TEXT, game_url TEXT, openings TEXT
    );
    -- The theme with no name is every puzzle's.
    CREATE TABLE themes (no INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, puzzles INTEGER NOT NULL);
    -- A shelf has the puzzles of one theme and band of ratings, so a rare theme is found as quickly as any.
    CREATE TABLE shelves (
        theme INTEGER, band INTEGER, puzzle INTEGER, PRIMARY KEY (theme, band, puzzle)
    ) WITHOUT ROWID;
    PRAGMA user_version = {FORMAT};
    COMMIT;
"""

_DAMAGED = say("The imported puzzles are damaged. An admin can remove them and import them again.")


class PuzzlesDamaged(ResourceLimit):
    def __init__(self, message: Message = _DAMAGED) -> None:
        super().__init__(message)


_FILE = SideFile("puzzles", _SCHEMA, _SET_UP, PuzzlesDamaged, _EMPTY_THE_LOG)


@contextmanager
def connected(path: Path, *, writes: bool = False) -> Iterator[sqlite3.Connection]:
    """One transaction. To a reader, no file is an empty one."""
    if not path.exists():
        if not writes:
            with closing(sqlite3.connect(":memory:", isolation_level=None)) as empty:
                empty.row_factory = sqlite3.Row
                empty.executescript(_SCHEMA)
                yield empty
            return
        _FILE.make_anew(path)
    with _FILE.connected(path, writes=writes) as base:
        (found,) = base.execute("PRAGMA user_version").fetchone()
        if found > FORMAT:
            raise ResourceLimit(say("The imported puzzles were stored by a newer Rookhall."))
        if found < FORMAT:
            raise PuzzlesDamaged
        yield base
