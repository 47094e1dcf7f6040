"""Replies about the room."""

from typing import Annotated

from msgspec import Meta

from appliance.features.play import Preview
from appliance.foundation.core.wire import Reply
from appliance.rules.sides import Side
from appliance.words import Message


class TaskAtHand(Reply, kw_only=True):
    heading: Annotated[Message, Meta(description="What it is part of, such as the puzzles or homework.")]
    prompt: Message
    fen: Annotated[str, Meta(description="As it stands now. It may have no kings.")]
    side: Annotated[Side, Meta(description="The pupil's.")]
    last_move: Annotated[str, Meta(description="UCI.")] | None = None
    targets: Annotated[list[str], Meta(description="The squares that are still to be reached.")]
    wrong_moves: Annotated[list[str], Meta(description="In SAN: the last few in this task.")]
    is_solved: bool
    is_given_up: bool
    solved: Annotated[int, Meta(description="How many tasks, in this sitting.")]
    misses: Annotated[int, Meta(description="Wrong moves and answers looked up, since the last was solved.")]
    quiet_seconds: Annotated[int, Meta(description="Since it was handed out, or last tried.")]
    is_stuck: bool


class Desk(Reply):
    """With only `userId`, the pupil is at nothing that the server knows of."""

    user_id: str
    task: TaskAtHand | None = None
    game: Preview | None = None
    mini_game_id: str | None = None


class Glance(Reply):
    desks: Annotated[list[Desk], Meta(description="One for each member who is here.")]
