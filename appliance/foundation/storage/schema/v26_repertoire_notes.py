"""The comments and arrows that a repertoire's moves were imported with."""

SQL = """
    -- A PGN comment. It stands with the mark, so that undoing an import takes its notes too.
    ALTER TABLE repertoire_marks ADD COLUMN note TEXT;
"""
