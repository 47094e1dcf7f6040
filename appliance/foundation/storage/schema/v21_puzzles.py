"""Puzzles. Imported ones are in a file of their own: see `puzzles/imported`."""

SQL = """
    -- From a game that was played here, or from one in a library. With no owner, it is for everyone.
    -- `fen` is before the first of `moves`, which is the opponent's.
    CREATE TABLE club_puzzles (
        id {key} PRIMARY KEY,
        played_id {key} REFERENCES games (id) ON DELETE CASCADE,
        library_id {key} REFERENCES library_games (id) ON DELETE CASCADE,
        owner_id {key} REFERENCES users (id) ON DELETE CASCADE,
        ply INTEGER NOT NULL,
        played_at BIGINT NOT NULL,
        fen TEXT NOT NULL,
        moves TEXT NOT NULL,
        rating INTEGER NOT NULL,
        themes TEXT NOT NULL
    );
    CREATE INDEX club_puzzles_by_played_game ON club_puzzles (played_id);
    CREATE INDEX club_puzzles_by_library_game ON club_puzzles (library_id);
    CREATE INDEX club_puzzles_by_owner ON club_puzzles (owner_id, rating);

    CREATE TABLE puzzle_ratings (
        user_id {key} PRIMARY KEY REFERENCES users (id) ON DELETE CASCADE,
        value DOUBLE PRECISION NOT NULL,
        deviation DOUBLE PRECISION NOT NULL,
        volatility DOUBLE PRECISION NOT NULL,
        attempts INTEGER NOT NULL,
        rated_at BIGINT NOT NULL
    );

    -- A streak or a race. `ends_at` is 0 once it is stopped, and NULL while a streak lasts.
    CREATE TABLE puzzle_runs (
        id {key} PRIMARY KEY,
        user_id {key} NOT NULL REFERENCES users (id) ON DELETE CASCADE,
        mode TEXT NOT NULL,
        started_at BIGINT NOT NULL,
        ends_at BIGINT,
        score INTEGER NOT NULL,
        misses INTEGER NOT NULL
    );
    CREATE INDEX puzzle_runs_by_user ON puzzle_runs (user_id, mode, started_at);

    -- A puzzle as it was given to one person. `theme` is the one that they chose, and `is_solved` is NULL
    -- until they solve or miss it. Only a rated attempt has a `rating_change`.
    CREATE TABLE puzzle_turns (
        id {key} PRIMARY KEY,
        user_id {key} NOT NULL REFERENCES users (id) ON DELETE CASCADE,
        mode TEXT NOT NULL,
        theme TEXT NOT NULL,
        run_id {key},
        given_at BIGINT NOT NULL,
        puzzle_id TEXT NOT NULL,
        fen TEXT NOT NULL,
        moves TEXT NOT NULL,
        rating INTEGER NOT NULL,
        deviation INTEGER NOT NULL,
        themes TEXT NOT NULL,
        played TEXT NOT NULL DEFAULT '',
        is_solved BOOLEAN,
        rating_change INTEGER
    );
    CREATE INDEX puzzle_turns_by_time ON puzzle_turns (user_id, given_at, rating, puzzle_id);
    CREATE INDEX puzzle_turns_by_puzzle ON puzzle_turns (user_id, puzzle_id, is_solved);
    CREATE INDEX puzzle_turns_by_run ON puzzle_turns (user_id, run_id, is_solved);
"""
