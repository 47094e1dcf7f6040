"""Keeps the club's puzzles in step with its reviewed games. `ClubPuzzles` decides who is given each."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass

from appliance.features.play import Score
from appliance.features.puzzles.harvest.finding import Finder, Moment, promising_moments
from appliance.features.puzzles.stock.club import ClubPuzzles, Find
from appliance.features.review import Reviewed, Reviews
from appliance.foundation.core.errors import Forbidden
from appliance.foundation.core.runner import Again
from appliance.foundation.storage import Locks, Outbox, Writer
from appliance.rules.tactics import estimated_rating, themes_of

CONFIRM = "puzzles.confirm"
RETRY_SECONDS = 60


@dataclass
class Harvest:
    reviews: Reviews
    finder: Finder
    puzzles: ClubPuzzles
    outbox: Outbox
    writer: Writer
    locks: Locks

    async def follow_game(self, game_id: str) -> Again | None:
        """It was reviewed, reopened or changed. People wait for this, so the engine's part is another job."""
        async with self.locks.of("harvest", game_id):
            await self.puzzles.forget(game_id)
            reviewed = await self.reviews.reviewed(game_id)
            if not (reviewed and _is_a_members_game(reviewed.score)):
                return None
            if await self._copies_a_game_in_play(reviewed.score):
                return Again(RETRY_SECONDS)
            moments = await asyncio.to_thread(promising_moments, reviewed)
            if self.finder.has_engine and any(moment.needs_a_search for moment in moments):
                await self.writer.commit(self.outbox.add(CONFIRM, game_id))
            else:
                await self._keep(reviewed.score, await self.finder.confirmed(moments))
        return None

    async def confirm(self, reviewed: Reviewed) -> None:
        moments = await self.finder.confirmed(await asyncio.to_thread(promising_moments, reviewed))
        game_id = reviewed.score.id
        async with self.locks.of("harvest", game_id):
            # The game may have changed while the engine looked. Then `follow_game` has the last word.
            current = await self.reviews.reviewed(game_id)
            if current and current.findings == reviewed.findings and _is_a_members_game(current.score):
                await self._keep(current.score, moments)

    async def _keep(self, score: Score, moments: Sequence[Moment]) -> None:
        finds = map(_find_of, moments)
        if new := [find for find in finds if not await self.puzzles.has_from_another_game(score, find)]:
            await self.puzzles.replace(score, new)

    async def _copies_a_game_in_play(self, score: Score) -> bool:
        try:
            await self.reviews.findings(score)
        except Forbidden:
            return True
        return False


def _is_a_members_game(score: Score) -> bool:
    """Not one between computers, nor a master's in someone's library. A puzzle's columns have no Chess960."""
    return bool(score.white.user_id or score.black.user_id) and not score.chess960


def _find_of(moment: Moment) -> Find:
    before = moment.board.copy()
    error = before.pop()
    return Find(
        ply=moment.ply,
        fen=before.fen(),
        moves=[move.uci() for move in (error, *moment.line)],
        rating=estimated_rating(moment.board, moment.line),
        themes=sorted(themes_of(moment.board, moment.line)),
    )
