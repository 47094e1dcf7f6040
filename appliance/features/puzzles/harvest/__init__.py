"""Puzzles that the club's reviewed games yield by themselves."""
