"""Homework gains drafts, due dates, an order, the course's tasks, puzzles for each pupil, and wrong moves."""

SQL = """
    ALTER TABLE homework ADD COLUMN is_draft BOOLEAN NOT NULL DEFAULT FALSE;
    ALTER TABLE homework ADD COLUMN due_at BIGINT;

    -- A `level` or an `endgame` is the course's of the id in `source`, and has no `solution`.
    -- A `puzzle` has its theme there, and its position is the spare for whoever has none of their own.
    -- Those of one stage, and puzzles that were added together, have one `set_id`.
    ALTER TABLE homework_tasks ADD COLUMN kind TEXT NOT NULL DEFAULT 'position';
    ALTER TABLE homework_tasks ADD COLUMN source TEXT NOT NULL DEFAULT '';
    ALTER TABLE homework_tasks ADD COLUMN set_id TEXT;
    ALTER TABLE homework_tasks ADD COLUMN last_move TEXT;
    ALTER TABLE homework_tasks ADD COLUMN place BIGINT NOT NULL DEFAULT 0;
    UPDATE homework_tasks SET place = created_at;
    -- A ready lesson's question, as a stored message. A person's own is in `note`.
    ALTER TABLE homework_tasks ADD COLUMN note_message TEXT;

    CREATE TABLE homework_puzzles (
        task_id {key} NOT NULL REFERENCES homework_tasks (id) ON DELETE CASCADE,
        user_id {key} NOT NULL REFERENCES users (id) ON DELETE CASCADE,
        puzzle_id TEXT NOT NULL,
        fen TEXT NOT NULL,
        moves TEXT NOT NULL,
        rating INTEGER NOT NULL,
        PRIMARY KEY (task_id, user_id)
    );
    CREATE INDEX homework_puzzles_by_user ON homework_puzzles (user_id);

    -- `fen` is the position that this pupil was set. `played` is in UCI form, and `wrong_moves` is JSON.
    ALTER TABLE homework_results ADD COLUMN fen TEXT NOT NULL DEFAULT '';
    ALTER TABLE homework_results ADD COLUMN played TEXT NOT NULL DEFAULT '';
    ALTER TABLE homework_results ADD COLUMN wrong_moves TEXT NOT NULL DEFAULT '[]';
    ALTER TABLE homework_results ADD COLUMN finished_at BIGINT;
    UPDATE homework_results SET fen = (SELECT fen FROM homework_tasks WHERE id = task_id);
"""
