"""Lessons and their chapters."""

SQL = """
    -- `name` and `about` are stored messages, and so is a chapter's `name`.
    CREATE TABLE lessons (
        id {key} PRIMARY KEY,
        owner_id {key} NOT NULL REFERENCES users (id) ON DELETE CASCADE,
        name TEXT NOT NULL,
        about TEXT,
        is_shared BOOLEAN NOT NULL DEFAULT FALSE,
        created_at BIGINT NOT NULL
    );
    CREATE INDEX lessons_by_owner ON lessons (owner_id, id);

    -- `nodes` is JSON of `size` bytes, and starts from `fen`. Being last, it is read only if asked for.
    CREATE TABLE lesson_chapters (
        id {key} PRIMARY KEY,
        lesson_id {key} NOT NULL REFERENCES lessons (id) ON DELETE CASCADE,
        owner_id {key} NOT NULL REFERENCES users (id) ON DELETE CASCADE,
        place INTEGER NOT NULL,
        version INTEGER NOT NULL DEFAULT 1,
        name TEXT NOT NULL,
        orientation TEXT NOT NULL,
        fen TEXT NOT NULL,
        chess960 BOOLEAN NOT NULL,
        size INTEGER NOT NULL,
        nodes TEXT NOT NULL
    );
    CREATE INDEX lesson_chapters_by_lesson ON lesson_chapters (lesson_id, place, id);
    CREATE INDEX lesson_chapters_by_owner ON lesson_chapters (owner_id, id);
"""
