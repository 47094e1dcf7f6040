"""A puzzle as it was given to one person, and a run of them."""

import uuid
from dataclasses import dataclass, field, replace

from appliance.features.puzzles.puzzle import ANY_THEME, Puzzle
from appliance.features.puzzles.solving.shapes import Mode, RunMode
from appliance.features.training import Solution, Task
from appliance.foundation.core.time_source import SECOND, Instant
from appliance.rules.positions import read_position
from appliance.words import say

RACE_LENGTH = 180 * SECOND
FIRST_RATING_IN_A_RUN = 500
RISE: dict[RunMode, int] = {"streak": 50, "race": 35}


def task_of(puzzle: Puzzle) -> Task[Solution]:
    board = read_position(puzzle.fen, chess960=False)
    last_move, *line = puzzle.moves.split()
    board.push_uci(last_move)
    return Task(board.fen(), Solution.of_line(board, line), last_move=last_move)


def _new_id() -> str:
    return str(uuid.uuid4())


@dataclass(frozen=True, kw_only=True)
class Turn:
    """It has its own copy of the puzzle, and so outlasts the import or the game that that came from."""

    id: str = field(default_factory=_new_id)
    user_id: str
    puzzle: Puzzle
    mode: Mode
    theme: str = ANY_THEME
    run_id: str | None = None
    given_at: Instant
    played: tuple[str, ...] = ()
    """The moves that were earned before it was settled."""
    is_solved: bool | None = None
    """None until it is settled. It never changes after that."""
    rating_change: int | None = None

    @property
    def is_open(self) -> bool:
        return self.is_solved is None

    def task(self) -> Task[Solution]:
        return replace(task_of(self.puzzle), heading=say("Puzzles"))


@dataclass(frozen=True, kw_only=True)
class Run:
    id: str = field(default_factory=_new_id)
    user_id: str
    mode: RunMode
    started_at: Instant
    ends_at: Instant | None
    """None while a streak lasts."""
    score: int = 0
    misses: int = 0

    def is_over(self, now: Instant) -> bool:
        return self.ends_at is not None and now >= self.ends_at

    @property
    def next_rating(self) -> int:
        """It rises after a miss too, so that guessing through a race does not pay."""
        return FIRST_RATING_IN_A_RUN + RISE[self.mode] * (self.score + self.misses)
