"""The register of members."""

SQL = """
    -- As with an entry, `user_id` outlives its account, so that a later purge finds the row.
    -- `other_names` is JSON: the keys of the names that were merged into this one.
    CREATE TABLE members (
        id {key} PRIMARY KEY,
        version INTEGER NOT NULL,
        user_id {key},
        is_shared BOOLEAN NOT NULL,
        is_automatic BOOLEAN NOT NULL,
        other_names TEXT NOT NULL,
        name TEXT NOT NULL,
        fide_id TEXT NOT NULL,
        national_id TEXT NOT NULL,
        federation TEXT NOT NULL,
        title TEXT NOT NULL,
        birth_year INTEGER,
        sex TEXT NOT NULL,
        club TEXT NOT NULL,
        fide_rating INTEGER,
        national_rating INTEGER
    );
    CREATE INDEX members_by_user ON members (user_id);

    -- The coaches who see a member that is not shared.
    CREATE TABLE member_keepers (
        member_id {key} NOT NULL REFERENCES members (id) ON DELETE CASCADE,
        user_id {key} NOT NULL REFERENCES users (id) ON DELETE CASCADE,
        PRIMARY KEY (member_id, user_id)
    ) {clustered};
    CREATE INDEX member_keepers_by_user ON member_keepers (user_id);

    CREATE TABLE member_merges (
        former_id {key} PRIMARY KEY,
        member_id {key} NOT NULL REFERENCES members (id) ON DELETE CASCADE
    );
    CREATE INDEX member_merges_by_member ON member_merges (member_id);

    -- The ids of its entrants' members.
    ALTER TABLE tournaments ADD COLUMN members TEXT NOT NULL DEFAULT '';

    INSERT INTO outbox (job, subject, turn)
    SELECT 'tournaments.findMembers', 'all', 0 WHERE EXISTS (SELECT 1 FROM tournaments);
"""
