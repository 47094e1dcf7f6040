"""Giving puzzles, and settling them. All of one person's changes take one lock."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeAlias
from uuid import UUID

from msgspec.structs import asdict

from appliance.features.play import FairPlay
from appliance.features.puzzles.solving import shapes, store
from appliance.features.puzzles.solving.choosing import Chooser
from appliance.features.puzzles.solving.rating import after_attempt
from appliance.features.puzzles.solving.records import SolverRecords
from appliance.features.puzzles.solving.store import SolverStore
from appliance.features.puzzles.solving.turn import RACE_LENGTH, Run, Turn
from appliance.features.training import DrillCard, Drills, Examiner, Marking, Solution, Task
from appliance.foundation.core.access import Caller
from appliance.foundation.core.background import Background
from appliance.foundation.core.errors import Conflict, InvalidRequest, NotFound, Refusal
from appliance.foundation.core.time_source import Instant, TimeSource
from appliance.foundation.storage import Lock, Locks, Statement, Writer
from appliance.words import say

Marker: TypeAlias = Callable[[Task[Solution], Sequence[str] | None], Awaitable[Marking]]


@dataclass
class Solving:
    store: SolverStore
    records: SolverRecords
    chooser: Chooser
    examiner: Examiner
    drills: Drills
    fair_play: FairPlay
    writer: Writer
    locks: Locks
    background: Background
    time: TimeSource

    async def next(self, caller: Caller, theme: str) -> Turn:
        """The same until it is settled, so that a reload gets nobody out of a hard one."""
        user_id = caller.user.user_id
        async with self._lock(caller):
            if turn := await self.store.open_turn(user_id, theme):
                return turn
            standing = await self.records.standing(caller)
            puzzle = await self.chooser.suiting(user_id, standing.rating.value, theme)
            turn = Turn(user_id=user_id, puzzle=puzzle, mode="rated", theme=theme, given_at=self.time.now())
            await self.writer.commit([store.add_turn(turn)])
        return turn

    async def turn(self, caller: Caller, turn_id: UUID) -> Turn:
        if turn := await self.store.turn(caller.user.user_id, str(turn_id)):
            return turn
        raise NotFound(say("You have no such puzzle."))

    async def start_run(self, caller: Caller, mode: shapes.RunMode) -> Run:
        """One that is not over goes on. No clock is started for someone whose answers would be refused."""
        self.fair_play.require_allowed(caller)
        user_id = caller.user.user_id
        async with self._lock(caller):
            run, now = await self.store.latest_run(user_id, mode), self.time.now()
            if run is None or run.is_over(now):
                started_at = max(now, run.started_at + 1) if run else now
                ends_at = now + RACE_LENGTH if mode == "race" else None
                run = Run(user_id=user_id, mode=mode, started_at=started_at, ends_at=ends_at)
            if not await self.store.open_turn_of(run):
                await self.writer.commit([store.save_run(run), await self._next_in(run)])
        return run

    async def end_run(self, caller: Caller, mode: shapes.RunMode) -> Run:
        async with self._lock(caller):
            run = await self.store.latest_run(caller.user.user_id, mode)
            if run is None:
                raise NotFound(say("You have not started one yet."))
            if not run.is_over(self.time.now()):
                run = _ended(run)
                await self.writer.commit([store.save_run(run)])
        return run

    async def answer(self, caller: Caller, request: shapes.PuzzleAnswerRequest) -> shapes.PuzzleMarking:
        def marker(task: Task[Solution], moves: Sequence[str] | None) -> Awaitable[Marking]:
            return self.examiner.mark(caller, task, request.move, moves)

        return await self._whoever_waits(caller, request.turn_id, request.moves, marker)

    async def hint(self, caller: Caller, request: shapes.PuzzleHelpRequest) -> shapes.PuzzleMarking:
        marker = partial(self.examiner.hint, caller)
        return await self._whoever_waits(caller, request.turn_id, request.moves, marker)

    async def reveal(self, caller: Caller, request: shapes.PuzzleHelpRequest) -> shapes.PuzzleMarking:
        marker = partial(self.examiner.reveal, caller)
        return await self._whoever_waits(caller, request.turn_id, request.moves, marker)

    async def make_card(self, caller: Caller, turn_id: UUID) -> DrillCard:
        turn = await self.turn(caller, turn_id)
        if turn.is_open:
            raise Conflict(say("Try the puzzle first. Then it can become a card."))
        return await self.drills.make_from_task(caller, turn.task())

    async def _whoever_waits(
        self, caller: Caller, turn_id: UUID, moves: list[str] | None, marker: Marker
    ) -> shapes.PuzzleMarking:
        """A wrong move takes longer to mark than a right one, and a reload meanwhile must not unplay it."""
        marking = asyncio.create_task(self._mark(caller, turn_id, moves, marker, self.time.now()))
        self.background.spawn("Marking a puzzle", _see_through(marking))
        return await asyncio.shield(marking)

    async def _mark(
        self, caller: Caller, turn_id: UUID, moves: list[str] | None, marker: Marker, arrived_at: Instant
    ) -> shapes.PuzzleMarking:
        async with self._lock(caller):
            turn = await self.turn(caller, turn_id)
            marking = await marker(turn.task(), _earned(turn, moves) if turn.is_open else moves)
            if turn.is_open and marking.outcome != "more":
                turn = await self._settle(
                    caller, replace(turn, is_solved=marking.outcome == "right"), arrived_at
                )
            elif turn.is_open and not _starts_with(turn.played, marking.moves):
                await self.writer.commit([store.save_turn(replace(turn, played=tuple(marking.moves)))])
            run = await self.store.run(turn.user_id, turn.run_id) if turn.run_id else None
            return shapes.PuzzleMarking(
                **asdict(marking),
                solver=await self.records.rating(caller),
                result=await self.records.result(turn),
                run=await self.records.run(caller, run) if run else None,
            )

    async def _settle(self, caller: Caller, turn: Turn, now: Instant) -> Turn:
        """The turn, and the rating or the run that it changes, are one commit."""
        statements = []
        if turn.run_id:
            statements = await self._scoring(turn, turn.run_id, now)
        elif not await self.store.was_attempted_elsewhere(turn):
            before = await self.records.standing(caller)
            after = after_attempt(
                before, turn.puzzle, now, is_solved=bool(turn.is_solved), knew_theme=bool(turn.theme)
            )
            turn = replace(turn, rating_change=round(after.rating.value) - round(before.rating.value))
            statements = [store.save_rating(turn.user_id, after)]
        await self.writer.commit([store.save_turn(turn), *statements])
        return turn

    async def _scoring(self, turn: Turn, run_id: str, now: Instant) -> list[Statement]:
        run = await self.store.run(turn.user_id, run_id)
        if run is None or run.is_over(now):
            return []
        run = replace(run, score=run.score + 1) if turn.is_solved else replace(run, misses=run.misses + 1)
        if run.mode == "streak" and run.misses:
            return [store.save_run(_ended(run))]
        return [store.save_run(run), await self._next_in(run)]

    async def _next_in(self, run: Run) -> Statement:
        puzzle = await self.chooser.for_a_run(run.user_id, run.next_rating)
        return store.add_turn(
            Turn(user_id=run.user_id, puzzle=puzzle, mode=run.mode, run_id=run.id, given_at=self.time.now())
        )

    def _lock(self, caller: Caller) -> Lock:
        return self.locks.of("puzzles", caller.user.user_id)


def _ended(run: Run) -> Run:
    """For good, even if the clock is put back."""
    return replace(run, ends_at=0)


def _earned(turn: Turn, moves: list[str] | None) -> Sequence[str]:
    """Any others are refused unread: whether the marker took them would tell whether they are right."""
    if moves is None:
        return turn.played
    if not _starts_with(turn.played, moves):
        raise InvalidRequest(say("Those moves have not been played in this puzzle. Begin it again."))
    return moves


def _starts_with(moves: Sequence[str], start: Sequence[str]) -> bool:
    return list(moves[: len(start)]) == list(start)


async def _see_through(work: Awaitable[object]) -> None:
    with suppress(Refusal):
        await work
