"""Requests and replies that everything which sets a task shares."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from appliance.features.play import Variant
from appliance.foundation.core.wire import Reply, Request
from appliance.words import Message

MOST_PLIES = 600
LONGEST_NOTE = 200

Uci = Annotated[str, Meta(max_length=10, description="In UCI form, such as `e2e4`.")]
MovesSoFar = Annotated[
    list[Uci],
    Meta(
        max_length=MOST_PLIES,
        description="The last marking's `moves`, or none at the start. "
        "Left out, the task goes on from where the caller stood.",
    ),
]
Note = Annotated[
    str, Meta(max_length=LONGEST_NOTE, description="Shown with the position, before it is answered.")
]
Outcome: TypeAlias = Literal["right", "more", "wrong", "other", "failed", "hinted", "shown"]


class NewTaskRequest(Request):
    fen: Annotated[str, Meta(max_length=100)]
    variant: Variant = "standard"
    move: Annotated[Uci, Meta(description="The answer, in UCI form. Else the engine chooses.")] | None = None
    note: Note = ""


class FreeBoard(Reply):
    """A board that needs no kings, and so comes with its rules."""

    fen: str
    legal: Annotated[list[str], Meta(description="UCI: the moves that may be played.")]
    targets: Annotated[list[str], Meta(description="The squares that are still to be reached.")]


class ShownTask(Reply, kw_only=True):
    """A task without its answer."""

    fen: str
    variant: Variant
    prompt: Annotated[str, Meta(description="The question, in words.")]
    prompt_message: Message
    last_move: Annotated[str, Meta(description="UCI: the move that led here.")] | None = None
    board: FreeBoard | None = None


class TaskAnswer(Reply):
    move: str
    san: str
    line: Annotated[list[str], Meta(description="In SAN: the move, and how play might go on.")]


class Marking(Reply, kw_only=True):
    outcome: Annotated[
        Outcome,
        Meta(
            description="`right` and `shown` end the task. `more` is right so far. A move that is `wrong`, "
            "or good but `other` than the one wanted, is taken back. After `failed`, the task starts again."
        ),
    ]
    words: Annotated[str, Meta(description="What to tell the player.")]
    message: Annotated[Message, Meta(description="The same, to be translated.")]
    moves: Annotated[list[str], Meta(description="UCI: all the moves that now stand, by both sides.")]
    prompt_message: (
        Annotated[Message, Meta(description="With `more`: the question, if it changes.")] | None
    ) = None
    fen: Annotated[str, Meta(description="With `more`: the position after `moves`.")] | None = None
    san: Annotated[str, Meta(description="The move that was marked.")] | None = None
    is_close: Annotated[bool, Meta(description="A wrong move that would be no mistake in a game.")] = False
    answer: Annotated[TaskAnswer, Meta(description="Only once it is solved or given up.")] | None = None
    reply: Annotated[str, Meta(description="UCI: how the opponent meets the move.")] | None = None
    refutation: (
        Annotated[list[str], Meta(description="UCI: `reply` to a wrong move, and what follows.")] | None
    ) = None
    square: Annotated[str, Meta(description="With a hint: where the piece to move stands.")] | None = None
    arrow: Annotated[str, Meta(description="With a hint that tells all: the move, in UCI form.")] | None = (
        None
    )
    board: Annotated[FreeBoard, Meta(description="After `moves`, if the task came with one.")] | None = None
