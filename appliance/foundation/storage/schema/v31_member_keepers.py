"""Why a coach sees a member."""

SQL = """
    -- The tournament that showed the member to this coach, or '' if they brought the member in.
    ALTER TABLE member_keepers ADD COLUMN seen_through TEXT NOT NULL DEFAULT '';
"""
