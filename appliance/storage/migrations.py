"""The schema. Add a migration to the end; never edit one that has been released.

Times are microseconds since 1970. `{key}` is text that sorts by its bytes on both databases.
"""

import re
from collections.abc import Mapping

from appliance.storage.driver import Statement

_ACCOUNTS_AND_GAMES = """
    -- One row. `owner` names the process that last took the database, so that an older one can tell.
    CREATE TABLE installation (
        schema_version INTEGER NOT NULL,
        owner TEXT NOT NULL,
        checked_at BIGINT NOT NULL
    );
    INSERT INTO installation VALUES (0, '', 0);

    -- A guest has no name_key and no password. The keys are the case-folded name and e-mail.
    CREATE TABLE users (
        id {key} PRIMARY KEY,
        name TEXT NOT NULL,
        name_key {key} UNIQUE,
        email TEXT,
        email_key {key} UNIQUE,
        role TEXT NOT NULL,
        password_hash TEXT,
        created_at BIGINT NOT NULL,
        seen_at BIGINT NOT NULL
    );
    CREATE INDEX users_by_role ON users (role, seen_at);

    CREATE TABLE sessions (
        id {key} PRIMARY KEY,
        user_id {key} NOT NULL REFERENCES users (id) ON DELETE CASCADE,
        expires_at BIGINT NOT NULL
    );
    CREATE INDEX sessions_by_user ON sessions (user_id);
    CREATE INDEX sessions_by_expiry ON sessions (expires_at);

    CREATE TABLE personal_tokens (
        id {key} PRIMARY KEY,
        user_id {key} NOT NULL REFERENCES users (id) ON DELETE CASCADE,
        name TEXT NOT NULL,
        scopes TEXT NOT NULL,
        digest {key} NOT NULL UNIQUE,
        created_at BIGINT NOT NULL
    );
    CREATE INDEX personal_tokens_by_user ON personal_tokens (user_id);

    -- One-use links: a password reset for a user, or an invitation to register.
    CREATE TABLE links (
        digest {key} PRIMARY KEY,
        purpose TEXT NOT NULL,
        user_id {key} REFERENCES users (id) ON DELETE CASCADE,
        expires_at BIGINT NOT NULL
    );
    CREATE INDEX links_by_user ON links (user_id);

    -- A plain move adds a row to `moves` and leaves this one alone, so a game's version and last
    -- activity are the later of this row's and its last move's.
    CREATE TABLE games (
        id {key} PRIMARY KEY,
        chess960 BOOLEAN NOT NULL,
        initial_fen TEXT NOT NULL,
        autoplay BOOLEAN NOT NULL,
        started_at BIGINT NOT NULL,
        version INTEGER NOT NULL,
        changed_at BIGINT NOT NULL,
        disposable BOOLEAN NOT NULL,
        engine_state TEXT NOT NULL,
        draw_offer TEXT,
        rematch_offer TEXT,
        rematch_id {key},
        result TEXT NOT NULL,
        termination TEXT,
        ended_at BIGINT,
        final_fen TEXT
    );
    CREATE INDEX games_by_start ON games (started_at, id);
    CREATE INDEX games_disposable ON games (id) WHERE disposable;
    CREATE INDEX games_awaiting_engine ON games (id) WHERE engine_state <> 'idle';

    -- `holder` is no foreign key, because a claim outlives its account. `started_at` repeats the
    -- game's, so that one index pages a player's games.
    CREATE TABLE seats (
        game_id {key} NOT NULL REFERENCES games (id) ON DELETE CASCADE,
        color TEXT NOT NULL,
        player_id TEXT NOT NULL,
        started_at BIGINT NOT NULL,
        holder {key},
        holder_name TEXT,
        search_ms INTEGER,
        level INTEGER,
        opponent TEXT,
        offered_draw_at INTEGER,
        PRIMARY KEY (game_id, color)
    ) {clustered};
    CREATE INDEX seats_by_holder ON seats (holder, started_at, game_id) WHERE holder IS NOT NULL;

    CREATE TABLE moves (
        game_id {key} NOT NULL REFERENCES games (id) ON DELETE CASCADE,
        ply INTEGER NOT NULL,
        uci TEXT NOT NULL,
        played_at BIGINT NOT NULL,
        version INTEGER NOT NULL,
        PRIMARY KEY (game_id, ply)
    ) {clustered};
"""

MIGRATIONS = [_ACCOUNTS_AND_GAMES]
LATEST_VERSION = len(MIGRATIONS)


def data_tables(version: int) -> list[str]:
    """That version's tables in the order made, which puts each after those that it refers to."""
    names = re.findall(r"CREATE TABLE (\w+)", "".join(MIGRATIONS[:version]))
    return [name for name in names if name != "installation"]


def upgrade_to(version: int, fragments: Mapping[str, str]) -> list[Statement]:
    """One migration with its version number, to be committed together."""
    script = MIGRATIONS[version - 1].format_map(fragments)
    steps = [Statement(sql) for sql in script.split(";\n") if sql.strip()]
    return [*steps, Statement("UPDATE installation SET schema_version = $1", (version,))]
