"""Endgames to win or hold against the engine."""
