"""What a person is shown of their turns, runs and progress."""

from collections import Counter
from dataclasses import dataclass

from msgspec.structs import asdict

from appliance.features.classes import Register
from appliance.features.puzzles.puzzle import ANY_THEME
from appliance.features.puzzles.solving import shapes
from appliance.features.puzzles.solving.rating import BEGINNER, MEMBER
from appliance.features.puzzles.solving.store import SolverStore
from appliance.features.puzzles.solving.turn import Run, Turn
from appliance.features.puzzles.stock.service import Stock
from appliance.features.ratings import Standing
from appliance.features.training import IS_NEW_TO_CHESS, Examiner
from appliance.foundation.core.access import Caller
from appliance.foundation.core.hooks import Hooks
from appliance.foundation.core.time_source import TimeSource, as_datetime

MOST_MISSED_SHOWN = 20
ATTEMPTS_JUDGED = 1000
WEAK_THEMES, FEWEST_MISSES = 3, 2
NO_SKILL = {
    "oneMove", "short", "long", "veryLong", "advantage", "crushing", "equality", "master", "masterVsMaster",
    "superGM",
}  # fmt: skip
"""Themes that say how long a puzzle is, what it wins or who played it."""


@dataclass
class SolverRecords:
    store: SolverStore
    stock: Stock
    register: Register
    examiner: Examiner
    hooks: Hooks
    time: TimeSource

    async def standing(self, caller: Caller) -> Standing:
        user_id = caller.user.user_id
        if standing := await self.store.standing(user_id):
            return standing
        is_beginner = (
            not caller.has_account
            or await self.register.class_ids_of(user_id)
            or any(await self.hooks.ask(IS_NEW_TO_CHESS, user_id))
        )
        return Standing(BEGINNER if is_beginner else MEMBER)

    async def rating(self, caller: Caller) -> shapes.PuzzleRating:
        standing = await self.standing(caller)
        return shapes.PuzzleRating(round(standing.rating.value), standing.is_provisional(self.time.now()))

    async def turn(self, caller: Caller, turn: Turn) -> shapes.PuzzleTurn:
        source = await self.stock.club.source(turn.user_id, turn.puzzle.id)
        task = turn.task()
        if turn.is_open:
            self.examiner.hand_out(caller, task, turn.played)
        return shapes.PuzzleTurn(
            **asdict(task.view()),
            turn_id=turn.id,
            mode=turn.mode,
            theme=turn.theme or None,
            previous_fen=turn.puzzle.fen,
            moves=list(turn.played) if turn.is_open else [],
            is_repeat=turn.rating_change is None and await self.store.was_attempted_elsewhere(turn),
            played_at=as_datetime(source.played_at) if source else None,
            solver=await self.rating(caller),
            result=await self.result(turn),
        )

    async def result(self, turn: Turn) -> shapes.PuzzleResult | None:
        """Until then, a puzzle's themes, id and game would give it away."""
        if turn.is_solved is None:
            return None
        source = await self.stock.club.source(turn.user_id, turn.puzzle.id)
        return shapes.PuzzleResult(
            is_solved=turn.is_solved,
            rating_change=turn.rating_change,
            puzzle_id=turn.puzzle.id,
            puzzle_rating=turn.puzzle.rating,
            themes=turn.puzzle.themes.split(),
            game_id=source.game_id if source else None,
            ply=source.ply if source else None,
        )

    async def run(self, caller: Caller, run: Run) -> shapes.PuzzleRun:
        best_other = await self.store.best(run.user_id, run.mode, but_for=run.id)
        now = self.time.now()
        shown = shapes.PuzzleRun(
            run_id=run.id,
            mode=run.mode,
            score=run.score,
            misses=run.misses,
            best=max(run.score, best_other),
            is_best=run.score > best_other,
            is_over=run.is_over(now),
            missed=[],
        )
        if shown.is_over:
            missed = await self.store.missed_in(run, MOST_MISSED_SHOWN)
            shown.missed = [await self.turn(caller, turn) for turn in missed]
            return shown
        if turn := await self.store.open_turn_of(run):
            shown.turn = await self.turn(caller, turn)
        if run.ends_at:
            shown.ms_left = -((now - run.ends_at) // 1000)  # Rounded up, so that it is over when they are.
        return shown

    async def progress(self, caller: Caller) -> shapes.PuzzleProgress:
        user_id = caller.user.user_id
        return shapes.PuzzleProgress(
            **asdict(await self.rating(caller)),
            attempted=await self.store.count_puzzles(user_id, only_solved=False),
            solved=await self.store.count_puzzles(user_id, only_solved=True),
            best_streak=await self.store.best(user_id, "streak"),
            best_race=await self.store.best(user_id, "race"),
        )

    async def themes(self, user_id: str) -> shapes.PuzzleThemes:
        in_stock = await self.stock.counts(user_id)
        attempted, solved = Counter[str](), Counter[str]()
        for attempt in await self.store.rated_attempts(user_id, ATTEMPTS_JUDGED):
            attempted.update(attempt.themes.split())
            solved.update(attempt.themes.split() if attempt.is_solved else ())
        themes = [
            shapes.PuzzleTheme(theme, puzzles, attempted[theme], solved[theme])
            for theme, puzzles in in_stock.most_common()
            if theme != ANY_THEME
        ]
        weak = sorted(filter(_is_weak, themes), key=_chance_of_solving)[:WEAK_THEMES]
        return shapes.PuzzleThemes(in_stock[ANY_THEME], themes, weak)


def _is_weak(theme: shapes.PuzzleTheme) -> bool:
    misses = theme.attempted - theme.solved
    return theme.theme not in NO_SKILL and misses >= max(FEWEST_MISSES, theme.solved)


def _chance_of_solving(theme: shapes.PuzzleTheme) -> float:
    """By Laplace's rule, so that none of two is not taken for worse than one of twenty."""
    return (theme.solved + 1) / (theme.attempted + 2)
