"""Playing a level of the first steps. No engine is asked, so fair play has nothing to forbid."""

from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Annotated, Any

from msgspec import Meta
from msgspec.structs import asdict

from appliance.features.course.progress import StageProgress, progress_in
from appliance.features.course.results import Results
from appliance.features.course.steps.aims import threat
from appliance.features.course.steps.levels import Level, OneMove
from appliance.features.course.steps.stages import LEVELS, Stage
from appliance.features.training import Examiner, Marking, MovesSoFar, ShownTask, Task, Uci
from appliance.foundation.core.access import Access, Caller, Scope
from appliance.foundation.core.errors import NotFound
from appliance.foundation.core.operations import Operations
from appliance.foundation.core.wire import Reply, Request
from appliance.words import Message, say

_FOLLOWING = dict(pairwise(LEVELS))


class LevelRequest(Request):
    level_id: str


class LevelHintRequest(LevelRequest):
    moves: MovesSoFar | None = None


class LevelAnswerRequest(LevelRequest):
    move: Uci
    moves: MovesSoFar | None = None


class ShownLevel(Reply):
    stage: StageProgress
    lesson: Annotated[Message, Meta(description="What its stage teaches.")]
    task: ShownTask
    par: Annotated[int, Meta(description="The fewest moves that do it.")]
    threat: Annotated[str, Meta(description="UCI: the attack that is to be met.")] | None = None
    next_id: Annotated[str, Meta(description="The level after it, if any.")] | None = None


class LevelMarking(Marking, kw_only=True):
    stars: Annotated[int, Meta(description="What this go earned, once it is right.")] | None = None


@dataclass
class Steps:
    examiner: Examiner
    results: Results


def _find(level_id: str) -> tuple[Stage, Level]:
    if level_id not in LEVELS:
        raise NotFound(say("There is no such level."))
    return LEVELS[level_id]


def _task(stage: Stage, level: Level) -> Task[Any]:
    return replace(level.task(), heading=stage.title)


operations = Operations[Steps]()

_LEVEL = "/course/levels/{levelId}"


@operations.add("steps.level", f"GET {_LEVEL}", Access.IDENTIFIED, Scope.STUDY_READ)
async def show(steps: Steps, caller: Caller, request: LevelRequest) -> ShownLevel:
    """A level of the first steps, and the caller's stars in its stage."""
    stage, level = _find(request.level_id)
    progress = progress_in(stage, await steps.results.stars(caller.user.user_id, "level"))
    task = _task(stage, level)
    steps.examiner.hand_out(caller, task)
    attack = threat(task.board(), level.aim) if isinstance(level, OneMove) else None
    return ShownLevel(
        stage=progress,
        lesson=stage.lesson,
        task=task.view(),
        par=level.par,
        threat=attack.uci() if attack else None,
        next_id=_FOLLOWING.get(request.level_id),
    )


@operations.add("steps.answer", f"POST {_LEVEL}/answer", Access.IDENTIFIED, Scope.STUDY_WRITE)
async def answer(steps: Steps, caller: Caller, request: LevelAnswerRequest) -> LevelMarking:
    """Play a move in a level. Finishing it earns up to three stars, and the most ever earned are kept."""
    stage, level = _find(request.level_id)
    marking = await steps.examiner.mark(caller, _task(stage, level), request.move, request.moves)
    if marking.outcome != "right":
        return LevelMarking(**asdict(marking))
    stars = level.stars_for(len(marking.moves))
    await steps.results.record(caller.user.user_id, "level", request.level_id, stars)
    return LevelMarking(**asdict(marking), stars=stars)


@operations.add("steps.hint", f"POST {_LEVEL}/hint", Access.IDENTIFIED, Scope.STUDY_WRITE)
async def hint(steps: Steps, caller: Caller, request: LevelHintRequest) -> Marking:
    """The next move, as an arrow. It costs no star."""
    return await steps.examiner.hint(caller, _task(*_find(request.level_id)), request.moves)
