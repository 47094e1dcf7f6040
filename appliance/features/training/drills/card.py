"""A card, and what its owner is shown of it."""

import uuid
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

import chess

from appliance.features.training import sentences
from appliance.features.training.drills import shapes
from appliance.features.training.drills.schedule import Schedule
from appliance.features.training.tasks.solution import Solution
from appliance.features.training.tasks.task import Task
from appliance.foundation.core.time_source import Instant, as_datetime
from appliance.words import Message

Keeping: TypeAlias = Literal["active", "suspended", "removed", "dormant"]
"""A repertoire's card is dormant while its move is out of the book, so that an undo finds its schedule."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Card:
    id: str = field(default_factory=lambda: str(uuid.uuid4()))
    user_id: str
    position_key: int
    kind: shapes.CardKind
    task: Task[Solution]
    created_at: Instant
    schedule: Schedule
    last_move: str | None = None
    game_id: str | None = None
    ply: int = 0
    played: str | None = None
    keeping: Keeping = "active"
    buried_until: Instant = 0

    @property
    def due_at(self) -> Instant:
        return max(self.schedule.due_at, self.buried_until)

    @property
    def is_listed(self) -> bool:
        return self.keeping in ("active", "suspended")

    def is_due(self, now: Instant) -> bool:
        return self.keeping == "active" and self.due_at <= now

    def view(self, now: Instant) -> shapes.DrillCard:
        prompt = self._prompt()
        return shapes.DrillCard(
            card_id=self.id,
            fen=self.task.fen,
            variant=self.task.variant,
            kind=self.kind,
            state=self._state(now),
            due=as_datetime(self.due_at),
            prompt=prompt.english,
            prompt_message=prompt,
            last_move=self.last_move,
            played=self.played,
            game_id=self.game_id,
            ply=self.ply if self.game_id else None,
        )

    def _state(self, now: Instant) -> shapes.CardState:
        if self.keeping == "suspended":
            return "suspended"
        if self.buried_until > now:
            return "buried"
        return "new" if self.schedule.is_new else "scheduled"

    def _prompt(self) -> Message:
        if self.played is None:
            return self.task.prompt
        played = self.task.board().san(chess.Move.from_uci(self.played))
        question = self.task.prompt if self.task.goal.mate_in else sentences.FIND_BETTER_MOVE()
        return sentences.side_by_side(sentences.YOU_PLAYED(move=played), question)
