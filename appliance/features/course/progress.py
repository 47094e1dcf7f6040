"""How far the caller has come."""

from typing import Annotated

from msgspec import Meta

from appliance.features.course.results import Results
from appliance.features.course.steps.stages import STAGES, Stage
from appliance.foundation.core.access import Access, Caller, Scope
from appliance.foundation.core.operations import Operations
from appliance.foundation.core.wire import Nothing, Reply
from appliance.words import Message


class LevelProgress(Reply):
    level_id: str
    stars: Annotated[int, Meta(description="From 1 to 3, or 0 until it is done.")]


class StageProgress(Reply):
    stage_id: str
    title: Message
    levels: list[LevelProgress]


class NextLevel(Reply):
    level_id: str
    stage_id: str
    title: Annotated[Message, Meta(description="Its stage's.")]


class CourseProgress(Reply):
    stages: list[StageProgress]
    endgames_done: list[str]
    next: Annotated[NextLevel, Meta(description="The first that is not done, if any.")] | None = None


def progress_in(stage: Stage, stars: dict[str, int]) -> StageProgress:
    levels = [LevelProgress(name, stars.get(name, 0)) for name in stage.level_ids]
    return StageProgress(stage.id, stage.title, levels)


operations = Operations[Results]()


@operations.add("course.progress", "GET /course", Access.IDENTIFIED, Scope.STUDY_READ)
async def progress(results: Results, caller: Caller, request: Nothing) -> CourseProgress:
    """The caller's stars in the first steps, their next level, and the endgames that they have done."""
    stars = await results.stars(caller.user.user_id, "level")
    stages = [progress_in(stage, stars) for stage in STAGES]
    to_do = (
        NextLevel(name, stage.id, stage.title)
        for stage in STAGES
        for name in stage.level_ids
        if name not in stars
    )
    endgames = await results.stars(caller.user.user_id, "endgame")
    return CourseProgress(stages, sorted(endgames), next(to_do, None))
