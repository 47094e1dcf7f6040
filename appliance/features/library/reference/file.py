"""The reference games' SQLite file. It is the same whichever database the club uses, and is in no backup.

Games are stored in segments, each written once, by one import, in one transaction. So adding games costs the
same however many there are, a crash loses only the segment in hand, and an undo drops whole segments.
A game's `no` is its segment's times `SEGMENT_GAMES`, plus its place there, which is in the order of dates.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from appliance.foundation.core.errors import ResourceLimit
from appliance.foundation.storage.side_files import SideFile
from appliance.rules.pgn.sorting import GAME_BITS
from appliance.words import Message, say

FILE_NAME = "reference-games.sqlite"
FORMAT = 1
"""It cannot be built anew as the index can, so a change to what is stored needs a migration."""

SEGMENT_GAMES = 1 << GAME_BITS
COMMON_IN_SEGMENT = 16
"""A position that this many of a segment's games reach is also in `tallies` and `top_games`."""
TOP_GAMES = 4

_SHELF_GAMES = 8 * SEGMENT_GAMES
"""Players are indexed a shelf at a time, or each segment would change pages all over their indexes."""

_SET_UP = "PRAGMA synchronous = FULL; PRAGMA temp_store = MEMORY; PRAGMA cache_size = -32000;"
# It waits for readers. SQLite's own checkpoint does not, so while they overlap the log would only grow.
_EMPTY_THE_LOG = "PRAGMA wal_checkpoint(TRUNCATE)"
# `games`, `names` and `headings` have the index's columns, so that a search's conditions suit both.
_SCHEMA = f"""
    PRAGMA auto_vacuum = FULL;
    PRAGMA journal_mode = WAL;
    BEGIN;
    CREATE TABLE imports (
        no INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, name TEXT, started_at INTEGER, imported INTEGER,
        refused INTEGER, stopped TEXT, is_undone INTEGER, report BLOB
    );
    CREATE TABLE segments (no INTEGER PRIMARY KEY, import_id TEXT NOT NULL, games INTEGER NOT NULL);

    -- `rating` is the mean of the two players', if both are known.
    CREATE TABLE games (
        no INTEGER PRIMARY KEY, identity INTEGER NOT NULL UNIQUE, date INTEGER, result INTEGER, plies INTEGER,
        eco TEXT, white INTEGER, black INTEGER, white_rating INTEGER, black_rating INTEGER,
        rating INTEGER AS ((white_rating + black_rating) / 2), shelf INTEGER AS (no / {_SHELF_GAMES})
    );
    CREATE INDEX games_by_white ON games (shelf, white);
    CREATE INDEX games_by_black ON games (shelf, black);
    -- Told that shelves are few, SQLite looks a player up on each: its skip-scan.
    ANALYZE sqlite_schema;
    INSERT INTO sqlite_stat1 VALUES
        ('games', 'games_by_white', '1000000 {_SHELF_GAMES} 5'),
        ('games', 'games_by_black', '1000000 {_SHELF_GAMES} 5');
    CREATE TABLE headings (no INTEGER PRIMARY KEY, event_words TEXT, site_words TEXT, opening_words TEXT);
    CREATE TABLE scores (no INTEGER PRIMARY KEY, tags TEXT, opening TEXT, moves BLOB);
    CREATE TABLE names (no INTEGER PRIMARY KEY, words TEXT, name TEXT, games INTEGER);
    -- A segment's events and openings, folded. `numbers` is a JSON list of the games that have one.
    CREATE TABLE phrases (segment INTEGER, words TEXT, games INTEGER, numbers TEXT);
    CREATE INDEX phrases_by_words ON phrases (segment, words, games);

    -- A bucket's `no` is its segment's times the number of buckets, plus its own.
    CREATE TABLE buckets (no INTEGER PRIMARY KEY, entries BLOB);
    CREATE TABLE tallies (
        bucket INTEGER, key INTEGER, move INTEGER, games INTEGER, white_wins INTEGER, draws INTEGER,
        black_wins INTEGER, rating_sum INTEGER, rated INTEGER, last_date INTEGER,
        PRIMARY KEY (bucket, key, move)
    ) WITHOUT ROWID;
    CREATE TABLE top_games (
        bucket INTEGER, key INTEGER, place INTEGER, PRIMARY KEY (bucket, key, place)
    ) WITHOUT ROWID;
    PRAGMA user_version = {FORMAT};
    COMMIT;
"""


_DAMAGED = say("The reference games are damaged. An admin can remove them and import them again.")


class ReferenceDamaged(ResourceLimit):
    def __init__(self, message: Message = _DAMAGED) -> None:
        super().__init__(message)


_FILE = SideFile("reference", _SCHEMA, _SET_UP, ReferenceDamaged, _EMPTY_THE_LOG)


def prepare(path: Path) -> None:
    """Make the file, unless it is there."""
    if not path.exists():
        _FILE.make_anew(path)


@contextmanager
def connected(path: Path, *, writes: bool = False) -> Iterator[sqlite3.Connection]:
    """One transaction. To a reader, no file is an empty one."""
    if not writes and not path.exists():
        with closing(sqlite3.connect(":memory:", isolation_level=None)) as empty:
            empty.row_factory = sqlite3.Row
            empty.executescript(_SCHEMA)
            yield empty
        return
    with _FILE.connected(path, writes=writes) as base:
        (found,) = base.execute("PRAGMA user_version").fetchone()
        if found > FORMAT:
            raise ResourceLimit(
                say(
                    "The reference games are in format {found}, from a newer Rookhall. "
                    "This one reads {known}.",
                    found=found,
                    known=FORMAT,
                )
            )
        if found < FORMAT:
            raise ReferenceDamaged
        yield base
