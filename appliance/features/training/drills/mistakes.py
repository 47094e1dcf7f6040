"""Chooses which of a reviewed game's mistakes become cards."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

import chess
from msgspec.structs import replace

from appliance.features.review import MISTAKE_POINTS, Analyst, Reviewed, ReviewedMove, Variation
from appliance.features.training import sentences
from appliance.features.training.drills import store
from appliance.features.training.drills.card import Card
from appliance.features.training.drills.point import plies_to_the_point
from appliance.features.training.drills.schedule import Schedule
from appliance.features.training.drills.store import CardStore
from appliance.features.training.tasks.lines import keeps_up_with
from appliance.features.training.tasks.solution import Solution
from appliance.features.training.tasks.task import Task
from appliance.foundation.core.errors import EngineUnavailable
from appliance.foundation.core.time_source import TimeSource
from appliance.foundation.storage import Locks, Writer
from appliance.rules.position_key import position_key
from appliance.rules.sides import color_of
from appliance.words import Message

CARDS_A_GAME = 3
LEAST_WIN_PERCENT = 15
MOST_SHARE_THAT_WORKS = 2 / 3
MOST_SHARE_WITH_NO_LESSON = 1 / 4
"""With no threat to spot, a card is worth having only if there is a move to find."""
MOST_SURVEYS = 6
SURVEY_NODES = 40_000
"""Shared among all the legal moves, this sees a few plies ahead, as a club player does."""
MISSED_MATE_POINTS = 30
"""For ranking. A player who is far ahead loses almost nothing by missing a mate."""


class _Candidate(NamedTuple):
    board: chess.Board
    move: ReviewedMove
    solution: Solution

    @property
    def weight(self) -> float:
        """A mistake that can be put into words teaches more than one that only an engine feels."""
        points = max(self.move.loss, MISSED_MATE_POINTS if self.solution.mate_in else 0)
        return points if self.solution.lesson else points / 2


class _Survey(NamedTuple):
    nearly_anything_works: bool
    finds_the_answer: bool


@dataclass
class Mistakes:
    store: CardStore
    analyst: Analyst
    writer: Writer
    locks: Locks
    time: TimeSource

    async def make_cards(self, user_id: str, reviewed: Reviewed, meant: Collection[int]) -> None:
        """Doing it again tops the game's cards up. The plies that were `meant` get none."""
        made = await self.store.from_game(user_id, reviewed.score.id)
        made = [card for card in made if card.kind == "mistake"]
        room, now = CARDS_A_GAME - len(made), self.time.now()
        # A threat that is overlooked for several moves running is one lesson.
        answers = {card.task.goal.line[0] for card in made}
        plain: list[Card] = []
        deep: list[Card] = []
        for candidate in _candidates(user_id, reviewed, meant)[:MOST_SURVEYS]:
            board, move, solution = candidate
            card = Card(
                user_id=user_id,
                position_key=position_key(board),
                kind="mistake",
                task=Task(board.fen(), solution, board.chess960),
                created_at=now,
                schedule=Schedule(now),
                last_move=reviewed.score.ucis[move.ply - 2] if move.ply > 1 else None,
                game_id=reviewed.score.id,
                ply=move.ply - 1,
                played=move.uci,
            )
            if len(plain) >= room or solution.line[0] in answers or await self._is_covered(card):
                continue
            survey = await self._survey(candidate)
            if not survey.nearly_anything_works:
                answers.add(solution.line[0])
                (plain if survey.finds_the_answer else deep).append(card)
        for card in (plain + deep)[:room]:
            await self._add(card)

    async def _add(self, card: Card) -> None:
        async with self.locks.of("cards", card.user_id):
            if not await self._is_covered(card):
                older = await self.store.at_position(card.user_id, card.position_key)
                await self.writer.commit([store.overwrite(older.id, card) if older else store.add(card)])

    async def _is_covered(self, card: Card) -> bool:
        """A repertoire's card gives way if it is out of use, or teaches this very mistake."""
        older = await self.store.at_position(card.user_id, card.position_key)
        if older is None or older.keeping == "dormant":
            return False
        return not (older.kind == "repertoire" and older.task.goal.line[0] == card.played)

    async def _survey(self, candidate: _Candidate) -> _Survey:
        board, _, solution = candidate
        choices, mate_in = board.legal_moves.count(), solution.mate_in
        # It should not look harder than the review that found the mistake.
        nodes = min(SURVEY_NODES, self.analyst.effort.confirming_nodes)
        try:
            lines = await self.analyst.lines(None, board, count=choices, nodes=nodes)
        except EngineUnavailable:
            # The review came from a worker, and this machine has no engine.
            return _Survey(nearly_anything_works=False, finds_the_answer=True)

        def working(among: list[Variation] | tuple[Variation, ...]) -> set[str]:
            return {line.first for line in among if keeps_up_with(among[0], line, mate_in=mate_in)}

        share = MOST_SHARE_THAT_WORKS if solution.lesson else MOST_SHARE_WITH_NO_LESSON
        return _Survey(
            nearly_anything_works=len(working(lines)) > max(share * choices, 1),
            finds_the_answer=lines[0].first in working(solution.engine_lines),
        )


def _candidates(user_id: str, reviewed: Reviewed, meant: Collection[int]) -> list[_Candidate]:
    """The worst first."""
    candidates = []
    for (board, _), move in zip(reviewed.score.turns(), reviewed.review.moves, strict=True):
        finding = reviewed.findings[move.ply - 1]
        is_own = reviewed.score.player(color_of(move.color)).user_id == user_id
        if not (finding and is_own and move.grade.is_error) or move.ply in meant:
            continue
        solution = Solution.from_engine(finding.lines, _lesson(move))
        solution = replace(solution, plies=plies_to_the_point(board, solution))
        is_confirmed_mistake = move.confirmed and move.loss >= MISTAKE_POINTS
        has_hope = finding.best.win_percent >= LEAST_WIN_PERCENT
        if solution.mate_in or (is_confirmed_mistake and has_hope):
            candidates.append(_Candidate(board.copy(stack=False), move, solution))
    return sorted(candidates, key=lambda candidate: -candidate.weight)


def _lesson(move: ReviewedMove) -> Message | None:
    return sentences.lesson(move.san, move.comment_message) if move.comment_message else None
