"""Puzzles: the stock, and each person's rating, streaks and races."""
