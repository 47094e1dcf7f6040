"""Entrants as members of the club."""
