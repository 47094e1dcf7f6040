"""Reviews, as the doors and other features see them."""

import asyncio
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

import msgspec

from appliance.features.accounts import Users
from appliance.features.play import FairPlay, Score, Scores
from appliance.features.review.findings import Effort, Findings
from appliance.features.review.jobs.askers import Asker
from appliance.features.review.jobs.queue import JobQueue, game_text
from appliance.features.review.shapes import MOST_PLIES, Review
from appliance.features.review.verdicts.report import report
from appliance.foundation.core.access import Caller, Role
from appliance.foundation.core.errors import EngineUnavailable, Forbidden, GameConflict, NotFound, TooLarge
from appliance.foundation.core.limits import Allowance, Limits
from appliance.foundation.core.settings import Settings
from appliance.foundation.core.time_source import DAY, TimeSource
from appliance.foundation.engine.pool import EnginePool
from appliance.foundation.storage import Database, Row, Statement, places
from appliance.words import Message, say

REQUESTS = Allowance.hourly("reviews", 120)
MOST_WAITING_IN_BULK = 10_000


class Reviewed(NamedTuple):
    score: Score
    review: Review
    findings: Findings
    """`findings[ply - 1]` is for the position before that ply."""


def forget_review(game_id: str) -> list[Statement]:
    """For whoever deletes a game that is not in `games`."""
    return [
        Statement(f"DELETE FROM {table} WHERE game_id = $1", (game_id,))
        for table in ("review_jobs", "reviews")
    ]


def obstacle_to_reviewing(score: Score) -> Message | None:
    if score.is_reference:
        return say("A reference game cannot be reviewed. Save it to your library, and review that copy.")
    if not score.is_finished:
        return say("A game can be reviewed once it is over.")
    if not score.ucis:
        return say("This game has no moves to review.")
    if len(score.ucis) > MOST_PLIES:
        return say("Only games of up to {most, number} moves can be reviewed.", most=MOST_PLIES // 2)
    return None


@dataclass
class Reviews:
    queue: JobQueue
    scores: Scores
    users: Users
    engines: EnginePool
    fair_play: FairPlay
    database: Database
    limits: Limits
    settings: Settings
    time: TimeSource

    @property
    def is_available(self) -> bool:
        """On PostgreSQL, a worker may bring the engine."""
        return self.engines.program is not None or self.database.driver.is_shared

    async def request(self, caller: Caller, game_id: str, *, deep: bool = False, redo: bool = True) -> Review:
        score = await self.scores.seen_by(caller, game_id)
        if obstacle := obstacle_to_reviewing(score):
            raise GameConflict(obstacle)
        if not redo:
            with suppress(NotFound):
                review = await self._view(caller, score)
                # One that only waits its turn may still move up from a bulk lane.
                if review.status != "queued" or review.problem:
                    return review
        effort = (Effort.deep if deep else Effort.standard)(self.settings.review_nodes)
        asker = Asker.of(caller)
        if await self._needing_review([score], effort, may_hurry=True):
            self.fair_play.require_no_copy(score, asked_at=self.time.now())
            self._require_available()
            self.limits.charge_caller(REQUESTS, caller)
            if self.settings.review_quota and caller.identity is None:
                raise Forbidden(say("Engine time is shared out on this server. Sign in to ask for a review."))
            if await self.queue.is_over_quota(asker.user_id):
                raise TooLarge(say("Today's share of engine time is used up. Try again tomorrow."))
            await self._add([score], effort, asker, may_hurry=True)
        return await self._view(caller, score)

    async def request_for(self, user_id: str, score: Score) -> None:
        """On the server's own account, as when a game ends. It does nothing if no review can be had."""
        if self.is_available and not obstacle_to_reviewing(score):
            await self._add([score], Effort.standard(self.settings.review_nodes), Asker(user_id, user_id))

    async def request_in_bulk(self, user_id: str, scores: Sequence[Score]) -> int:
        """Queue those that are unreviewed or stale, and say how many. Give a few hundred at a time."""
        self._require_available()
        if not await self.has_room_in_bulk(user_id, len(scores)):
            raise TooLarge(
                say(
                    "At most {most, number} of your games can wait for a review at once.",
                    most=MOST_WAITING_IN_BULK,
                )
            )
        await self._engine_name()  # Before the lock, as it may have to start an engine.
        possible = [score for score in scores if not obstacle_to_reviewing(score)]
        return await self._add(possible, Effort.standard(self.settings.review_nodes), Asker.in_bulk(user_id))

    async def waiting_in_bulk(self, user_id: str) -> int:
        return await self.queue.waiting_in(Asker.in_bulk(user_id).lane)

    async def has_room_in_bulk(self, user_id: str, games: int) -> bool:
        return await self.waiting_in_bulk(user_id) + games <= MOST_WAITING_IN_BULK

    async def cancel_in_bulk(self, user_id: str) -> None:
        await self.queue.cancel("lane", Asker.in_bulk(user_id).lane)

    async def cancel(self, caller: Caller, game_id: str) -> None:
        await self.scores.seen_by(caller, game_id)
        if job := await self.queue.job(game_id):
            if not _may_cancel(caller, job):
                raise Forbidden(say("Only whoever asked for this review can cancel it."))
            await self.queue.cancel("game_id", game_id)

    async def get(self, caller: Caller, game_id: str) -> Review:
        return await self._view(caller, await self.scores.seen_by(caller, game_id))

    async def findings(self, score: Score) -> Findings | None:
        """Those of the finished review, if the game has one."""
        row = await self._stored(score)
        if row is None:
            return None
        self.fair_play.require_no_copy(score, row["asked_at"])
        return msgspec.json.decode(row["findings"], type=Findings)

    async def reviewed(self, game_id: str) -> Reviewed | None:
        """For the server's own work: nobody's right to see it is checked."""
        score = await self.scores.find(game_id)
        row = await self._stored(score) if score else None
        if not (score and row):
            return None
        findings = msgspec.json.decode(row["findings"], type=Findings)
        return Reviewed(score, await asyncio.to_thread(report, score, findings), findings)

    async def reviewed_among(self, game_ids: Sequence[str]) -> set[str]:
        if not game_ids:
            return set()
        sql = f"SELECT game_id FROM reviews WHERE game_id IN ({places(game_ids)})"
        return set(await self.database.column(sql, *game_ids))

    async def follow_ending(self, score: Score) -> None:
        if not score.is_finished:
            if await self.queue.job(score.id) or await self._row("reviews", score.id):
                async with self.queue.lock:
                    await self.queue.commit(forget_review(score.id))
        elif self.settings.auto_review and len(score.ucis) >= 2 and self._is_recent(score):
            players = [player.user_id for player in (score.white, score.black) if player.user_id]
            accounts = [user.id for user in (await self.users.by_ids(players)).values() if not user.is_guest]
            with_time_left = [user_id for user_id in accounts if not await self.queue.is_over_quota(user_id)]
            if accounts:
                await self.request_for((with_time_left or accounts)[0], score)

    def _is_recent(self, score: Score) -> bool:
        """Old games are followed up too, as after an upgrade, and would bury today's in the queue."""
        ended_at = score.record and score.record.ended_at
        return bool(ended_at and self.time.now() - ended_at < DAY)

    async def _add(
        self, scores: Sequence[Score], effort: Effort, asker: Asker, *, may_hurry: bool = False
    ) -> int:
        async with self.queue.lock:
            if needed := await self._needing_review(scores, effort, may_hurry=may_hurry):
                await self.queue.add(needed, effort, asker)
        return len(needed)

    async def _needing_review(
        self, scores: Sequence[Score], effort: Effort, *, may_hurry: bool
    ) -> list[Score]:
        """`may_hurry` is for a person who is waiting: a job in a bulk lane, or held, is made anew."""
        if not scores:
            return []
        ids, covered = [score.id for score in scores], set()
        among = f"WHERE game_id IN ({places(ids)})"
        # Jobs first, since one may become a review between the two reads.
        for job in await self.database.fetch(
            f"SELECT game_id, game, nodes, status, lane, asked_by FROM review_jobs {among}", *ids
        ):
            is_slow = job["status"] == "held" or (
                job["status"] == "queued" and job["lane"] == Asker.in_bulk(job["asked_by"]).lane
            )
            if job["status"] != "failed" and job["nodes"] >= effort.nodes and not (may_hurry and is_slow):
                covered.add((job["game_id"], job["game"]))
        for row in await self.database.fetch(
            f"SELECT game_id, game, nodes, engine FROM reviews {among}", *ids
        ):
            if row["nodes"] >= effort.nodes and not await self._is_stale(row):
                covered.add((row["game_id"], row["game"]))
        return [score for score in scores if (score.id, game_text(score)) not in covered]

    async def _view(self, caller: Caller, score: Score) -> Review:
        job = await self.queue.job(score.id)
        if job and job["game"] == game_text(score):
            self.fair_play.require_no_copy(score, job["asked_at"])
            if job["status"] != "failed" or not await self._stored(score):
                return await self._progress(caller, score, job)
        row = await self._stored(score)
        if row is None:
            raise NotFound(say("This game has not been reviewed."))
        self.fair_play.require_no_copy(score, row["asked_at"])
        is_done = not self.queue.is_being_followed_up(score.id)
        findings = msgspec.json.decode(row["findings"], type=Findings)
        review = await asyncio.to_thread(report, score, findings, is_done=is_done)
        review.engine, review.nodes, review.stale = row["engine"], row["nodes"], await self._is_stale(row)
        review.is_deep = row["nodes"] >= Effort.deep(self.settings.review_nodes).nodes
        return review

    async def _progress(self, caller: Caller, score: Score, job: Row) -> Review:
        findings: Findings = [None] * (len(score.ucis) + 1)
        if job["findings"]:
            findings = msgspec.json.decode(job["findings"], type=Findings)
        review = await asyncio.to_thread(report, score, findings, is_done=False)
        review.nodes, review.can_cancel = job["nodes"], _may_cancel(caller, job)
        match job["status"]:
            case "failed":
                review.status = "failed"
                review.problem_message = say("The engine kept failing. The server's log says why.")
            case "held":
                review.status = "queued"
                review.problem_message = say(
                    "Today's share of engine time is used up. The review starts when there is more."
                )
            case "queued":
                review.status, review.ahead = "queued", await self.queue.ahead_of(job)
        if review.problem_message:
            review.problem = review.problem_message.english
        return review

    async def _stored(self, score: Score) -> Row | None:
        row = await self._row("reviews", score.id)
        return row if row and score.is_finished and row["game"] == game_text(score) else None

    async def _row(self, table: str, game_id: str) -> Row | None:
        return await self.database.fetch_one(f"SELECT * FROM {table} WHERE game_id = $1", game_id)

    async def _is_stale(self, row: Row) -> bool:
        """A worker's engine may be newer than the server's, and its reviews are not stale."""
        current = await self._engine_name() or row["engine"]
        is_outdated = current != row["engine"] and _version(current) >= _version(row["engine"])
        return is_outdated or row["nodes"] < self.settings.review_nodes

    async def _engine_name(self) -> str | None:
        with suppress(EngineUnavailable):
            return await self.engines.name()
        return None

    def _require_available(self) -> None:
        if not self.is_available:
            raise EngineUnavailable(
                say("Games cannot be reviewed, because Stockfish is not installed on the server.")
            )


def _may_cancel(caller: Caller, job: Row) -> bool:
    user = caller.identity
    if user is None:
        return bool(job["lane"] == caller.address)
    return user.role is Role.ADMIN or user.user_id == job["asked_by"]


def _version(engine: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", engine)]
