"""The index's SQLite file. It is the same whichever database holds the games.

A game's `circle` stands for the set of those who reach it: its owner or players, and the shared collections
that hold it. Many games have the same one, so a few rows of `tallies` answer for a common position, and still
count only what the caller may see.
"""

from pathlib import Path

from appliance.features.library.shapes import PgnResult
from appliance.foundation.core.errors import ResourceLimit
from appliance.foundation.storage.side_files import SideFile
from appliance.words import Message, say

FILE_NAME = "library-index.sqlite"
FORMAT = 3
"""Raise it with any change to what is stored. The file is then built anew."""

SEGMENT_GAMES = 1024
"""Positions are sorted within segments, so that adding games costs the same however many there are."""
EARLY_PLIES = 10
"""Positions before this ply are also counted in `tallies`."""
OPEN_BUCKET = 0
"""Games that anyone may see are tallied under this, as well as under their circle."""
RESULTS: tuple[PgnResult, ...] = ("*", "1-0", "1/2-1/2", "0-1")

# A power cut may lose the last changes, which are then made again.
_SET_UP = "PRAGMA synchronous = NORMAL; PRAGMA temp_store = MEMORY; PRAGMA cache_size = -16000"
_SCHEMA = f"""
    PRAGMA journal_mode = WAL;
    BEGIN;
    -- `rating` is the mean of the two players', if both are known.
    CREATE TABLE games (
        no INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, stamp INTEGER, edition INTEGER,
        circle INTEGER, is_open INTEGER, source TEXT, import_no INTEGER, added_at INTEGER, date INTEGER,
        result INTEGER, plies INTEGER, eco TEXT, is_annotated INTEGER, reviewed INTEGER,
        white INTEGER, white_rating INTEGER, white_accuracy REAL, white_blunders INTEGER,
        white_mistakes INTEGER, white_inaccuracies INTEGER, white_worst REAL,
        black INTEGER, black_rating INTEGER, black_accuracy REAL, black_blunders INTEGER,
        black_mistakes INTEGER, black_inaccuracies INTEGER, black_worst REAL,
        rating INTEGER AS ((white_rating + black_rating) / 2) STORED
    );
    CREATE INDEX games_by_date ON games (date, added_at, no, circle, is_open);
    CREATE INDEX games_by_rating ON games (rating, date, no, circle, is_open) WHERE rating IS NOT NULL;
    CREATE INDEX games_by_white ON games (white);
    CREATE INDEX games_by_black ON games (black);

    -- The `_words` are folded, for searching.
    CREATE TABLE headings (
        no INTEGER PRIMARY KEY, owner_id TEXT, white_name TEXT, black_name TEXT, day TEXT, event TEXT,
        round TEXT, opening TEXT, event_words TEXT, site_words TEXT, opening_words TEXT
    );
    CREATE TABLE names (no INTEGER PRIMARY KEY, words TEXT);
    CREATE TABLE marks (no INTEGER PRIMARY KEY, marks BLOB);
    -- Only of games from the usual starting position.
    CREATE TABLE first_moves (no INTEGER PRIMARY KEY, ucis TEXT);
    -- `author` is '' for the game's own comments, else whose notes they are.
    CREATE TABLE comments (no INTEGER, author TEXT, words TEXT, PRIMARY KEY (no, author));

    CREATE TABLE circles (
        member TEXT, circle INTEGER, is_open INTEGER, PRIMARY KEY (member, circle)
    ) WITHOUT ROWID;
    CREATE INDEX circles_by_number ON circles (circle);

    -- A position that a game repeats is there once. `move` is '' where the game ended.
    CREATE TABLE segments (segment INTEGER PRIMARY KEY);
    CREATE TABLE positions (
        segment INTEGER, key INTEGER, is_early INTEGER, game INTEGER, ply INTEGER, move TEXT,
        PRIMARY KEY (segment, key, is_early, game)
    ) WITHOUT ROWID;
    -- A latest date cannot be subtracted, so each segment has its own, to be counted again when a game goes.
    CREATE TABLE tallies (
        key INTEGER, bucket INTEGER, segment INTEGER, move TEXT, games INTEGER, white_wins INTEGER,
        draws INTEGER, black_wins INTEGER, rating_sum INTEGER, rated INTEGER, last_date INTEGER,
        PRIMARY KEY (key, bucket, segment, move)
    ) WITHOUT ROWID;
    PRAGMA user_version = {FORMAT};
    COMMIT;
"""


_DAMAGED = say("The library's index is being built anew. Try again.")


class IndexDamaged(ResourceLimit):
    def __init__(self, message: Message = _DAMAGED) -> None:
        super().__init__(message)


_FILE = SideFile("index", _SCHEMA, _SET_UP, IndexDamaged)
connected = _FILE.connected


def prepare(path: Path, *, anew: bool) -> None:
    """Make the file, unless a usable one is there."""
    if not anew and path.exists():
        try:
            with connected(path) as index:
                if index.execute("PRAGMA user_version").fetchone()[0] == FORMAT:
                    return
        except IndexDamaged:
            pass
    _FILE.make_anew(path)
