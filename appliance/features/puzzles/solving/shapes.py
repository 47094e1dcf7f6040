"""What a solver sends and is told."""

from datetime import datetime
from typing import Annotated, Literal, TypeAlias
from uuid import UUID

from msgspec import Meta

from appliance.features.puzzles.puzzle import Theme
from appliance.features.training import Marking, MovesSoFar, ShownTask, Uci
from appliance.foundation.core.wire import Reply, Request

RunMode: TypeAlias = Literal["streak", "race"]
Mode: TypeAlias = Literal["rated", "streak", "race"]


class NextPuzzleRequest(Request):
    theme: Theme | None = None


class PuzzleTurnRequest(Request):
    turn_id: UUID


class PuzzleHelpRequest(PuzzleTurnRequest):
    moves: MovesSoFar | None = None


class PuzzleAnswerRequest(PuzzleTurnRequest):
    move: Uci
    moves: MovesSoFar | None = None


class PuzzleRunRequest(Request):
    mode: RunMode


class PuzzleRating(Reply):
    rating: int
    is_provisional: Annotated[bool, Meta(description="It rests on few puzzles, and moves quickly.")]


class PuzzleResult(Reply, kw_only=True):
    """Settled by the first wrong move, hint or look at the answer, or else by solving it."""

    is_solved: bool
    rating_change: Annotated[int, Meta(description="Only for a first attempt outside a run.")] | None = None
    puzzle_id: str
    puzzle_rating: int
    themes: list[str]
    game_id: Annotated[str, Meta(description="The club's game that it is from.")] | None = None
    ply: Annotated[int, Meta(description="How many of that game's plies had been played.")] | None = None


class PuzzleTurn(ShownTask, kw_only=True):
    """A puzzle as it was given to one person."""

    turn_id: str
    mode: Mode
    theme: Annotated[str, Meta(description="The one that was chosen.")] | None = None
    previous_fen: Annotated[str, Meta(description="Before `lastMove`.")]
    moves: Annotated[list[str], Meta(description="UCI: those that stand so far, by both sides.")]
    is_repeat: Annotated[bool, Meta(description="It was attempted before, so it is not rated.")] = False
    played_at: Annotated[datetime, Meta(description="Set if it is from one of the club's games.")] | None = (
        None
    )
    solver: PuzzleRating
    result: PuzzleResult | None = None


class PuzzleRun(Reply, kw_only=True):
    run_id: str
    mode: RunMode
    score: Annotated[int, Meta(description="How many were solved.")]
    misses: int
    best: Annotated[int, Meta(description="The caller's highest score in this mode, with this run.")]
    is_best: Annotated[bool, Meta(description="Higher than every other run.")]
    is_over: bool
    ms_left: Annotated[int, Meta(description="In a race that is not over.")] | None = None
    turn: Annotated[PuzzleTurn, Meta(description="The puzzle to solve now, unless it is over.")] | None = None
    missed: Annotated[list[PuzzleTurn], Meta(description="Once it is over: the first 20 that were missed.")]


class LatestPuzzleRun(Reply):
    run: Annotated[PuzzleRun, Meta(description="None if the caller has never begun one.")] | None = None


class PuzzleMarking(Marking, kw_only=True):
    solver: PuzzleRating
    result: PuzzleResult | None = None
    run: Annotated[PuzzleRun, Meta(description="If the puzzle is a run's: how that stands now.")] | None = (
        None
    )


class PuzzleTheme(Reply):
    theme: str
    puzzles: Annotated[int, Meta(description="How many are in stock for the caller.")]
    attempted: Annotated[int, Meta(description="Among the caller's last 1,000 rated attempts.")]
    solved: Annotated[int, Meta(description="Of those.")]


class PuzzleThemes(Reply):
    puzzles: Annotated[int, Meta(description="How many are in stock for the caller, of any theme.")]
    themes: Annotated[list[PuzzleTheme], Meta(description="The commonest first.")]
    weak: Annotated[list[PuzzleTheme], Meta(description="Up to three that the caller misses most often.")]


class PuzzleProgress(PuzzleRating):
    attempted: Annotated[int, Meta(description="Different puzzles, in any mode.")]
    solved: Annotated[int, Meta(description="Of those.")]
    best_streak: int
    best_race: int
