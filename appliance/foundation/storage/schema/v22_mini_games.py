"""Pawn wars and the like, which are no rows of `games`."""

SQL = """
    -- `moves` is UCI with spaces between, and `fen` is where they lead.
    CREATE TABLE mini_games (
        id {key} PRIMARY KEY,
        class_id {key} NOT NULL REFERENCES classes (id) ON DELETE CASCADE,
        kind TEXT NOT NULL,
        white_id {key} NOT NULL REFERENCES users (id) ON DELETE CASCADE,
        black_id {key} NOT NULL REFERENCES users (id) ON DELETE CASCADE,
        moves TEXT NOT NULL,
        fen TEXT NOT NULL,
        ending TEXT,
        winner TEXT,
        is_paused BOOLEAN NOT NULL,
        times_resumed INTEGER NOT NULL,
        version INTEGER NOT NULL,
        started_at BIGINT NOT NULL,
        changed_at BIGINT NOT NULL
    );
    CREATE INDEX mini_games_by_class ON mini_games (class_id, started_at);
    CREATE INDEX mini_games_unfinished ON mini_games (class_id) WHERE ending IS NULL;
    CREATE INDEX mini_games_by_white ON mini_games (white_id);
    CREATE INDEX mini_games_by_black ON mini_games (black_id);
"""
