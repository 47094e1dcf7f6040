"""Bot accounts and single sign-on."""

SQL = """
    ALTER TABLE users ADD COLUMN bot BOOLEAN NOT NULL DEFAULT FALSE;
    ALTER TABLE seats ADD COLUMN bot BOOLEAN NOT NULL DEFAULT FALSE;
"""
