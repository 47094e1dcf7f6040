"""The language that an account reads, and the one that a class gives its pupils."""

SQL = """
    -- A tag such as de or pt-BR. NULL leaves the choice to the browser.
    ALTER TABLE users ADD COLUMN language TEXT;
    ALTER TABLE classes ADD COLUMN language TEXT;
"""
