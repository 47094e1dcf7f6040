"""What homework is made of: a coach's positions, puzzles, and levels and endgames of the course."""

import uuid
from dataclasses import dataclass, field, replace
from typing import Any, Self

from appliance.features.course import ENDGAMES, LEVELS
from appliance.features.homework.shapes import TaskKind
from appliance.features.training import Task
from appliance.words import Message, say


def new_id() -> str:
    return str(uuid.uuid4())


@dataclass(frozen=True, slots=True)
class Entry:
    """One task, in its place in a piece of homework. Results are stored by its id."""

    task: Task[Any]
    kind: TaskKind = "position"
    source: str = ""
    """A puzzle's theme, or the id of a level or an endgame."""
    set_id: str | None = None
    """Shared by the levels of a stage, and by puzzles that were added together."""
    id: str = field(default_factory=new_id)
    place: int = 0
    rating: int | None = None
    """Of a puzzle that was chosen for one pupil."""

    @classmethod
    def of_level(cls, level_id: str, set_id: str | None) -> Self:
        return cls(LEVELS[level_id][1].task(), "level", level_id, set_id)

    @classmethod
    def of_endgame(cls, endgame_id: str) -> Self:
        return cls(ENDGAMES[endgame_id].task, "endgame", endgame_id)

    @property
    def task_at_hand(self) -> Task[Any]:
        """As a coach who looks round the room is shown it."""
        return replace(self.task, heading=say("Homework"))

    @property
    def has_solution(self) -> bool:
        """Its goal is a `Solution`. The course's tasks have no one answer."""
        return self.kind in ("position", "puzzle")

    @property
    def title(self) -> Message | None:
        if self.kind == "level":
            return LEVELS[self.source][0].title
        return ENDGAMES[self.source].title if self.kind == "endgame" else None

    @property
    def method(self) -> Message | None:
        """What the course teaches with it."""
        if self.kind == "level":
            return LEVELS[self.source][0].lesson
        return ENDGAMES[self.source].method if self.kind == "endgame" else None
