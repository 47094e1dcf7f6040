"""Rookhall: a whole chess club in one file."""

__version__ = "0.1.0"
