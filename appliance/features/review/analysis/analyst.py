"""Engine help for a person who is waiting: lines in a position, and verdicts on moves."""

from collections.abc import Sequence
from dataclasses import dataclass

import chess

from appliance.features.review.analysis.evaluations import Evaluations, remove_old
from appliance.features.review.analysis.examining import REPLY_SHARE
from appliance.features.review.analysis.searching import Searcher
from appliance.features.review.findings import Effort, Finding, Variation, finding_by_the_rules
from appliance.features.review.shapes import Verdict
from appliance.features.review.verdicts.explaining import explain
from appliance.features.review.verdicts.grading import (
    MISTAKE_POINTS,
    Grade,
    is_mating,
    points_lost,
    win_percent,
)
from appliance.features.review.verdicts.judging import Judgement, judge
from appliance.foundation.core.access import Caller
from appliance.foundation.core.boards import requested_move
from appliance.foundation.core.limits import Allowance, Limits
from appliance.foundation.core.settings import Settings
from appliance.foundation.core.time_source import TimeSource
from appliance.foundation.engine.pool import EnginePool, Priority, Ticket
from appliance.foundation.storage import Database, RunningTimes, Writer

ENGINE_WORK = Allowance("engine searches", burst=60, per_second=1)
"""Counted in searches of the length that confirms an error, about a second each."""
GOOD_WITHIN_POINTS = 4


@dataclass
class Analyst:
    """It does not ask `FairPlay`, as a finished game's review is exempt. Whoever calls it must."""

    engines: EnginePool
    database: Database
    writer: Writer
    running_times: RunningTimes
    limits: Limits
    settings: Settings
    time: TimeSource

    @property
    def effort(self) -> Effort:
        return Effort.standard(self.settings.review_nodes)

    @property
    def has_engine(self) -> bool:
        return self.engines.program is not None

    async def lines(
        self, caller: Caller | None, board: chess.Board, *, count: int = 1, nodes: int | None = None
    ) -> list[Variation]:
        """Best first. With no caller it is the server's own work, which is not limited and has one share."""
        if ended := finding_by_the_rules(board):
            return ended.lines
        nodes = nodes or self.effort.confirming_nodes
        ticket = Ticket(Priority.REVIEW, "")
        if caller:
            self.limits.charge_caller(ENGINE_WORK, caller, cost=nodes / self.effort.confirming_nodes)
            ticket = Ticket.for_caller(Priority.HINT, caller)
        cache = Evaluations(self.database, self.time)
        lines = await Searcher(self.engines, ticket, cache).lines(board, nodes, count)
        if unsaved := cache.take_unsaved():
            await self.writer.commit(unsaved)
        return lines

    async def verdict(
        self, caller: Caller | None, board: chess.Board, uci: str, known: Sequence[Variation] = ()
    ) -> Verdict:
        """A move near the best is good, if it is no error. `known` saves searching the position again."""
        move = requested_move(board, uci)
        before = Finding(list(known) or await self.lines(caller, board, count=3))
        after_board = board.copy()
        after_board.push(move)
        if before.best.first == move.uci():
            return Verdict(is_good=True, is_best=True, loss=0, reply=before.best.ucis.split()[1:])
        reply_nodes = round(self.effort.confirming_nodes * REPLY_SHARE)
        after = Finding(await self.lines(caller, after_board, nodes=reply_nodes))
        judgement = judge(board, move, before, after)
        # With a mate to be had, a move that is merely winning scores the same and is not the answer.
        is_near = judgement.loss <= GOOD_WITHIN_POINTS or is_mating(judgement.after)
        verdict = Verdict(
            is_good=is_near and not judgement.grade.is_error,
            is_best=judgement.grade is Grade.BEST,
            loss=round(judgement.loss, 2),
            reply=after.best.ucis.split(),
        )
        # Only what the move allows is told: what it misses would give the answer away.
        why = None if verdict.is_good else explain(board, move, judgement, before.best, after.best)
        if why and not why.theme.is_a_missed_chance:
            verdict.comment, verdict.comment_message = why.sentence.english, why.sentence
        verdict.is_close = not (verdict.is_good or verdict.comment) and _keeps_most_chances(judgement)
        return verdict

    async def loss(self, board: chess.Board, uci: str, *, doubted_from: float) -> float:
        """For the server's own work. A quick look clears most moves. Only a long one may fault a move."""
        best, *_ = await self.lines(None, board, nodes=self.effort.nodes)
        if best.first == uci:
            return 0
        after = board.copy(stack=False)
        after.push(chess.Move.from_uci(uci))
        reply, *_ = await self.lines(None, after, nodes=self.effort.nodes)
        loss = points_lost(best.score, -reply.score)
        return loss if loss < doubted_from else (await self.verdict(None, board, uci)).loss

    async def remove_old_evaluations(self) -> None:
        await self.writer.commit([remove_old(self.running_times)])


def _keeps_most_chances(judgement: Judgement) -> bool:
    """A player who has few points of win chance left can lose the game for fewer than a mistake costs."""
    most_loss = min(MISTAKE_POINTS, win_percent(judgement.before) / 3)
    return judgement.loss < most_loss and not is_mating(judgement.before)
