"""Giving puzzles to a person, and keeping how they did."""
