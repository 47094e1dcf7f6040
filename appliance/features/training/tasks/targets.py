"""The goal of reaching or taking targets, on a board that needs no kings."""

from dataclasses import dataclass

import chess

from appliance.features.training.tasks.shapes import Marking
from appliance.features.training.tasks.task import Attempt, Goal


class Targets(Goal, frozen=True):
    squares: tuple[str, ...]


@dataclass
class TargetRules:
    async def mark(self, attempt: Attempt[Targets], move: chess.Move) -> Marking:
        raise NotImplementedError

    async def hint(self, attempt: Attempt[Targets]) -> Marking:
        raise NotImplementedError

    async def reveal(self, attempt: Attempt[Targets]) -> Marking:
        raise NotImplementedError
