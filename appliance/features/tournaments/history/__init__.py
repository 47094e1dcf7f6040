"""Who did what in a tournament. A line is stored as ids and values."""
