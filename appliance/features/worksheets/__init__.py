"""Homework, lessons and puzzles, as they go on paper."""
