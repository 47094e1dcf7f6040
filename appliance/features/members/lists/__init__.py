"""Filling the register from a list of people, and refreshing it from a rating list."""
