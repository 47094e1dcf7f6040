"""What the features that are built on tasks ask of each other."""

from collections.abc import Awaitable
from typing import Any, NamedTuple

from appliance.features.training.tasks.shapes import Outcome
from appliance.features.training.tasks.task import Task
from appliance.foundation.core.hooks import Hook
from appliance.words import Message


class TaskNews(NamedTuple):
    user_id: str
    heading: Message
    task: Task[Any]
    moves: tuple[str, ...]
    """Those that now stand."""
    outcome: Outcome | None
    """None as it is handed out."""
    san: str | None
    """The move that was marked."""


AT_A_TASK = Hook[[TaskNews], None]()
"""Someone with an account has been handed a task that has a heading, or has had a try at one marked."""

IS_NEW_TO_CHESS = Hook[[str], Awaitable[bool]]()
"""Whether the user of that id came here to learn the moves."""
