"""A result is stored by itself, and not by writing its whole tournament again."""

SQL = """
    -- Each `board` is JSON, and is newer than the one in its tournament's `state`. `version` is the
    -- tournament's after that change. The next change to anything but boards takes these rows in.
    CREATE TABLE tournament_changed_boards (
        tournament_id {key} NOT NULL REFERENCES tournaments (id) ON DELETE CASCADE,
        board_id INTEGER NOT NULL,
        version INTEGER NOT NULL,
        board TEXT NOT NULL,
        PRIMARY KEY (tournament_id, board_id)
    ) {clustered};
"""
