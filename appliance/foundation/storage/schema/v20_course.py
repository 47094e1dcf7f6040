"""How far each person has come in the first steps and the endgames."""

SQL = """
    -- A row is a level or an endgame that is done, with the most stars that it has earned.
    CREATE TABLE course_results (
        user_id {key} NOT NULL REFERENCES users (id) ON DELETE CASCADE,
        kind TEXT NOT NULL,
        name TEXT NOT NULL,
        stars INTEGER NOT NULL,
        done_at BIGINT NOT NULL,
        PRIMARY KEY (user_id, kind, name)
    ) {clustered};
"""
