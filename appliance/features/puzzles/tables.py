"""The tables of puzzles, and a person's rating, attempts and runs in their archive."""

from typing import Annotated

from msgspec import Meta

from appliance.features.classes import PUPILS
from appliance.features.puzzles.puzzle import MOST_RATING, THEME_PATTERN
from appliance.features.puzzles.rows import ID_PATTERN, LONGEST_LINE, BadRow, checked_moves
from appliance.features.puzzles.solving.rating import LEAST_RATING
from appliance.features.puzzles.solving.shapes import Mode, RunMode
from appliance.foundation.storage import Statement, insert
from appliance.foundation.storage.archived_chess import Fen
from appliance.foundation.storage.belongings import (
    Arrival,
    Id,
    Item,
    Moment,
    TableSection,
    Text,
    Unfit,
    fields_of,
)
from appliance.foundation.storage.row_security import own

Points = Annotated[int, Meta(ge=0, le=MOST_RATING)]
Tally = Annotated[int, Meta(ge=0, le=10**9)]
Themes = Annotated[str, Meta(max_length=LONGEST_LINE, pattern=rf"\A({THEME_PATTERN}( |\Z))*\Z")]


class RatingItem(Item):
    value: Annotated[float, Meta(ge=LEAST_RATING, le=MOST_RATING)]
    deviation: Annotated[float, Meta(ge=1, le=500)]
    volatility: Annotated[float, Meta(ge=0.001, le=1)]
    attempts: Tally
    rated_at: Moment


class PuzzleRatings(TableSection[RatingItem]):
    name, key, shape = "puzzle_ratings", ("rated_at",), RatingItem

    def adding(self, arrival: Arrival, item: RatingItem) -> Statement:
        return insert(self.name, fields_of(item, user_id=arrival.user_id))


class RunItem(Item):
    id: Id
    mode: RunMode
    started_at: Moment
    ends_at: Moment | None
    score: Tally
    misses: Tally


class PuzzleRuns(TableSection[RunItem]):
    name, shape = "puzzle_runs", RunItem

    def adding(self, arrival: Arrival, item: RunItem) -> Statement:
        """One that was under way arrives as ended, since its open puzzle is in no archive."""
        return insert(
            self.name, fields_of(item, id=arrival.new_id(item.id), user_id=arrival.user_id, ends_at=0)
        )


class TurnItem(Item):
    id: Id
    mode: Mode
    theme: Themes
    run_id: Id | None
    given_at: Moment
    puzzle_id: Annotated[str, Meta(pattern=rf"\A{ID_PATTERN}\Z")]
    fen: Fen
    moves: Text
    rating: Points
    deviation: Points
    themes: Themes
    is_solved: bool
    rating_change: Annotated[int, Meta(ge=-MOST_RATING, le=MOST_RATING)] | None


class PuzzleTurns(TableSection[TurnItem]):
    """One that is still open is left out, as it holds the answer."""

    name, owned, shape = "puzzle_turns", "user_id = $1 AND is_solved IS NOT NULL", TurnItem

    def adding(self, arrival: Arrival, item: TurnItem) -> Statement:
        try:
            moves = checked_moves(item.fen, item.moves)
        except BadRow as error:
            raise Unfit(error.message.english) from None
        run_id = arrival.new_id(item.run_id) if item.run_id else None
        columns = fields_of(
            item, id=arrival.new_id(item.id), user_id=arrival.user_id, run_id=run_id, moves=moves
        )
        return insert(self.name, columns)


TABLES = {
    "club_puzzles": f"owner_id IS NULL OR {own('owner_id')}",
    "puzzle_ratings": own("user_id", PUPILS),
    "puzzle_runs": own("user_id", PUPILS),
    "puzzle_turns": own("user_id", PUPILS),
}
ARCHIVE = (PuzzleRatings, PuzzleRuns, PuzzleTurns)
