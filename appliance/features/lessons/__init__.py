"""Lessons: named chapters of positions and games, with notes."""
