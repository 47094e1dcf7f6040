"""Each class's live lesson, the questions that it was asked, and its pupils' answers."""

SQL = """
    -- `scene` is JSON, and NULL while no lesson is on. The row stays, so that versions go on growing.
    CREATE TABLE live_lessons (
        class_id {key} PRIMARY KEY REFERENCES classes (id) ON DELETE CASCADE,
        scene TEXT,
        holder_id {key} REFERENCES users (id) ON DELETE SET NULL,
        version BIGINT NOT NULL,
        changed_at BIGINT NOT NULL
    );
    CREATE INDEX live_lessons_by_holder ON live_lessons (holder_id);

    -- `right_moves` is UCI with spaces between, and empty if the question has no right answer.
    CREATE TABLE class_questions (
        id {key} PRIMARY KEY,
        class_id {key} NOT NULL REFERENCES classes (id) ON DELETE CASCADE,
        fen TEXT NOT NULL,
        right_moves TEXT NOT NULL,
        asked_at BIGINT NOT NULL
    );
    CREATE INDEX class_questions_by_class ON class_questions (class_id, asked_at);

    CREATE TABLE class_answers (
        user_id {key} NOT NULL REFERENCES users (id) ON DELETE CASCADE,
        question_id {key} NOT NULL REFERENCES class_questions (id) ON DELETE CASCADE,
        move TEXT NOT NULL,
        answered_at BIGINT NOT NULL,
        PRIMARY KEY (user_id, question_id)
    ) {clustered};
    CREATE INDEX class_answers_by_question ON class_answers (question_id);
"""
