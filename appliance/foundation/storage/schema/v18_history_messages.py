"""A tournament's history as messages."""

SQL = """
    -- JSON of an id and values. A line that has it has no `words`, which are an older line's sentences.
    ALTER TABLE tournament_history ADD COLUMN message TEXT;
"""
