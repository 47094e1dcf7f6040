"""A class over a term: attendance, the coach's notes, and progress."""
