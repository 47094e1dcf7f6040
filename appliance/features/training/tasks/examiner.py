"""The one marker of tasks."""

from collections import OrderedDict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from appliance.features.training.hooks import AT_A_TASK, TaskNews
from appliance.features.training.tasks.against_engine import AgainstEngine, EngineRules
from appliance.features.training.tasks.aims import Aim, AimRules
from appliance.features.training.tasks.lines import LineRules
from appliance.features.training.tasks.shapes import Marking
from appliance.features.training.tasks.solution import Solution
from appliance.features.training.tasks.targets import TargetRules, Targets
from appliance.features.training.tasks.task import Attempt, Goal, Rules, Task
from appliance.foundation.core.access import Caller
from appliance.foundation.core.hooks import Hooks

MOST_PLACES = 2000


@dataclass
class Examiner:
    """`moves` are those so far. With None, a task goes on from the caller's last marking."""

    lines: LineRules
    against_engine: EngineRules
    targets: TargetRules
    aims: AimRules
    hooks: Hooks
    _places: OrderedDict[tuple[str, str, int], tuple[str, ...]] = field(default_factory=OrderedDict)
    """Where people stand in the tasks that they have begun, the latest last."""

    def hand_out(self, caller: Caller, task: Task[Any], moves: Sequence[str] = ()) -> None:
        """The task is now on the caller's screen."""
        self._tell(caller, task, moves)

    async def mark(
        self,
        caller: Caller,
        task: Task[Any],
        move: str,
        moves: Sequence[str] | None,
        *,
        old_mistake: str | None = None,
    ) -> Marking:
        attempt = self._attempt(caller, task, moves, old_mistake)
        tried = task.goal.read_move(attempt.board, move)
        san = attempt.board.san(tried)
        marking = await self._rules(task.goal).mark(attempt, tried)
        marking.san = san
        return self._noted(attempt, marking)

    async def hint(self, caller: Caller, task: Task[Any], moves: Sequence[str] | None) -> Marking:
        attempt = self._attempt(caller, task, moves)
        return self._noted(attempt, await self._rules(task.goal).hint(attempt))

    async def reveal(self, caller: Caller, task: Task[Any], moves: Sequence[str] | None) -> Marking:
        attempt = self._attempt(caller, task, moves)
        return self._noted(attempt, await self._rules(task.goal).reveal(attempt))

    def _rules(self, goal: Goal) -> Rules[Any]:
        by_goal: dict[type[Goal], Rules[Any]] = {
            Solution: self.lines,
            AgainstEngine: self.against_engine,
            Targets: self.targets,
            Aim: self.aims,
        }
        return by_goal[type(goal)]

    def _attempt(
        self, caller: Caller, task: Task[Any], moves: Sequence[str] | None, old_mistake: str | None = None
    ) -> Attempt[Any]:
        stood = self._places.get(_place_key(caller, task), ())
        so_far = stood if moves is None else tuple(moves)
        return Attempt(caller, task, so_far, task.board(so_far), so_far in ((), stood), old_mistake)

    def _noted(self, attempt: Attempt[Any], marking: Marking) -> Marking:
        task = attempt.task
        key = _place_key(attempt.caller, task)
        self._places.pop(key, None)
        if marking.moves and marking.outcome not in ("right", "shown", "failed"):
            self._places[key] = tuple(marking.moves)
        if len(self._places) > MOST_PLACES:
            self._places.popitem(last=False)
        board = task.board(marking.moves)
        marking.board = task.goal.free_board(board)
        marking.fen = board.fen() if marking.outcome == "more" else None
        self._tell(attempt.caller, task, marking.moves, marking)
        return marking

    def _tell(
        self, caller: Caller, task: Task[Any], moves: Sequence[str], marking: Marking | None = None
    ) -> None:
        if task.heading and caller.has_account:
            outcome, san = (marking.outcome, marking.san) if marking else (None, None)
            self.hooks.tell(
                AT_A_TASK, TaskNews(caller.user.user_id, task.heading, task, tuple(moves), outcome, san)
            )


def _place_key(caller: Caller, task: Task[Any]) -> tuple[str, str, int]:
    return caller.user.user_id, task.fen, hash(task.goal)
