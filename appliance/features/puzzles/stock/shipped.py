"""The puzzles that come with Rookhall."""

import csv
import random
from collections import Counter
from functools import cache
from importlib.resources import files

from appliance.features.puzzles.puzzle import ANY_THEME, Puzzle, Wanted

EQUALLY_NEAR = 50

_WINNING_MATERIAL = {"fork", "pin", "skewer", "discoveredAttack"}
"""No mate is listed under these. Mates are rated easier, so a beginner who chose forks would get those."""


@cache
def by_theme() -> dict[str, list[Puzzle]]:
    """The file is trusted: a test reads it as an import would."""
    _heading, *rows = csv.reader(
        files("appliance.features.puzzles").joinpath("shipped.csv").read_text("utf-8").splitlines()
    )
    found: dict[str, list[Puzzle]] = {ANY_THEME: []}
    for puzzle_id, fen, moves, rating, deviation, popularity, plays, themes, *_ in rows:
        puzzle = Puzzle(
            puzzle_id, fen, moves, int(rating), int(deviation), int(popularity), int(plays), themes
        )
        listed_under = {ANY_THEME, *themes.split()}
        if "mate" in listed_under:
            listed_under -= _WINNING_MATERIAL
        for theme in listed_under:
            found.setdefault(theme, []).append(puzzle)
    return found


def every_one() -> list[Puzzle]:
    return by_theme()[ANY_THEME]


def counts() -> Counter[str]:
    return Counter({theme: len(puzzles) for theme, puzzles in by_theme().items()})


def nearest(wanted: Wanted) -> Puzzle | None:
    def distance(puzzle: Puzzle) -> int:
        return abs(puzzle.rating - wanted.rating)

    suitable = [
        puzzle
        for puzzle in by_theme().get(wanted.theme, [])
        if distance(puzzle) <= wanted.reach and puzzle.id not in wanted.avoid
    ]
    return min(suitable, key=lambda puzzle: distance(puzzle) + random.random() * EQUALLY_NEAR, default=None)
