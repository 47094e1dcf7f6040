"""Attendance, and coaches' notes on their pupils."""

SQL = """
    -- A day with a lesson, as 2026-09-30. Whoever comes before `open_until` is marked present.
    CREATE TABLE class_days (
        class_id {key} NOT NULL REFERENCES classes (id) ON DELETE CASCADE,
        day {key} NOT NULL,
        open_until BIGINT NOT NULL,
        PRIMARY KEY (class_id, day)
    ) {clustered};

    -- Someone who was not in the class on that day has no row.
    CREATE TABLE attendance (
        class_id {key} NOT NULL,
        day {key} NOT NULL,
        user_id {key} NOT NULL REFERENCES users (id) ON DELETE CASCADE,
        is_present BOOLEAN NOT NULL,
        is_corrected BOOLEAN NOT NULL,
        PRIMARY KEY (class_id, day, user_id),
        FOREIGN KEY (class_id, day) REFERENCES class_days (class_id, day) ON DELETE CASCADE
    ) {clustered};
    CREATE INDEX attendance_by_user ON attendance (user_id, class_id, day);

    -- `user_id` is the pupil. A note is the class's, so it does not name its writer.
    CREATE TABLE pupil_notes (
        id {key} PRIMARY KEY,
        class_id {key} NOT NULL REFERENCES classes (id) ON DELETE CASCADE,
        user_id {key} NOT NULL REFERENCES users (id) ON DELETE CASCADE,
        text TEXT NOT NULL,
        written_at BIGINT NOT NULL
    );
    CREATE INDEX pupil_notes_by_class ON pupil_notes (class_id, user_id);
    CREATE INDEX pupil_notes_by_user ON pupil_notes (user_id);
"""
