"""A puzzle, as a row in Lichess's columns has it."""

from typing import Annotated, NamedTuple

from msgspec import Meta

COLUMNS = (
    "PuzzleId", "FEN", "Moves", "Rating", "RatingDeviation", "Popularity", "NbPlays", "Themes", "GameUrl",
    "OpeningTags",
)  # fmt: skip
MOST_RATING = 4000
MOST_PLIES = 60
ESTIMATE_DEVIATION = 300
"""For a rating that nobody's attempts have tested."""

ANY_THEME = ""
THEME_PATTERN = "[A-Za-z][A-Za-z0-9]{0,39}"
Theme = Annotated[
    str, Meta(pattern=f"^{THEME_PATTERN}$", description="As Lichess names it: `fork`, `mateIn1`.")
]


class Puzzle(NamedTuple):
    id: str
    fen: str
    """Before the opponent's move."""
    moves: str
    """In UCI form, with spaces between. The first is the opponent's, and the last is the solver's."""
    rating: int
    deviation: int = ESTIMATE_DEVIATION
    popularity: int = 0
    plays: int = 0
    themes: str = ""
    """With spaces between."""
    game_url: str = ""
    openings: str = ""


class Wanted(NamedTuple):
    """The puzzle nearest to `rating`, within `reach` of it, that has the theme and is not to be avoided."""

    theme: str
    rating: int
    reach: int
    avoid: frozenset[str]


def having_theme(place: str) -> str:
    """SQL on `themes`, where that parameter is a theme or `ANY_THEME`. SQLite's LIKE would ignore case."""
    return (
        f"({place} = '' OR REPLACE(' ' || themes || ' ', ' ' || {place} || ' ', '') <> ' ' || themes || ' ')"
    )
