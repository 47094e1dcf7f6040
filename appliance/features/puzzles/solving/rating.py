"""A person's puzzle rating. A first attempt is a Glicko-2 game against the puzzle, whose own rating stays."""

from appliance.features.puzzles.puzzle import MOST_RATING, Puzzle
from appliance.features.ratings import Standing
from appliance.foundation.core.time_source import Instant
from appliance.rules.glicko import Encounter, Rating

BEGINNER = Rating(600, 250, 0.09)
"""For pupils, guests, and whoever has begun the first steps."""
MEMBER = Rating(1200, 300, 0.09)
LEAST_RATING = 100
THEME_WEIGHT = 0.5
"""How much an attempt counts when its theme was chosen, which is half the answer."""


def after_attempt(
    standing: Standing, puzzle: Puzzle, now: Instant, *, is_solved: bool, knew_theme: bool
) -> Standing:
    before = standing.rating_at(now)
    after = standing.after(Encounter(puzzle.rating, min(puzzle.deviation, 500), float(is_solved)), now)
    weight = THEME_WEIGHT if knew_theme else 1
    rating = Rating(*(old + weight * (new - old) for old, new in zip(before, after.rating, strict=True)))
    return after._replace(rating=rating._replace(value=min(max(rating.value, LEAST_RATING), MOST_RATING)))
