"""Schools and clubs in a Swiss or an arena: their table, and who is kept apart."""
