"""The goal of mating, promoting or holding against the engine."""

from dataclasses import dataclass
from typing import Literal

import chess

from appliance.features.training.tasks.shapes import Marking
from appliance.features.training.tasks.task import Attempt, Goal


class AgainstEngine(Goal, frozen=True):
    aim: Literal["mate", "promote", "hold"]
    within: int


@dataclass
class EngineRules:
    async def mark(self, attempt: Attempt[AgainstEngine], move: chess.Move) -> Marking:
        raise NotImplementedError

    async def hint(self, attempt: Attempt[AgainstEngine]) -> Marking:
        raise NotImplementedError

    async def reveal(self, attempt: Attempt[AgainstEngine]) -> Marking:
        raise NotImplementedError
