"""What a line of moves shows: its tactics by name, the pieces in them, and how hard it is to find."""

from appliance.rules.tactics.difficulty import estimated_rating
from appliance.rules.tactics.patterns import (
    VALUES,
    Lineup,
    forked_by,
    is_defended,
    is_safe,
    lead,
    pins_against,
    skewers_by,
    uncovered_by,
)
from appliance.rules.tactics.themes import themes_of

__all__ = [
    "VALUES",
    "Lineup",
    "estimated_rating",
    "forked_by",
    "is_defended",
    "is_safe",
    "lead",
    "pins_against",
    "skewers_by",
    "themes_of",
    "uncovered_by",
]
