"""Requests and replies that cards and homework share."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from appliance.features.play import Variant
from appliance.foundation.core.wire import Reply, Request
from appliance.words import Message

Uci = Annotated[str, Meta(max_length=10, description="In UCI form, such as `e2e4`.")]
Note = Annotated[str, Meta(max_length=200, description="Shown with the position, before it is answered.")]
Outcome: TypeAlias = Literal["right", "wrong", "other", "hinted", "shown"]


class NewPuzzleRequest(Request):
    fen: Annotated[str, Meta(max_length=100)]
    variant: Variant = "standard"
    move: Annotated[Uci, Meta(description="The answer, in UCI form. Else the engine chooses.")] | None = None
    note: Note = ""


class PuzzleAnswer(Reply):
    move: str
    san: str
    line: Annotated[list[str], Meta(description="In SAN: the move, and how play might go on.")]


class Marking(Reply, kw_only=True):
    outcome: Annotated[Outcome, Meta(description="`other` is a good move, but not the repertoire's.")]
    words: Annotated[str, Meta(description="What to tell the player.")]
    message: Annotated[Message, Meta(description="The same, to be translated.")]
    is_close: Annotated[bool, Meta(description="A wrong move that would be no mistake in a game.")] = False
    answer: Annotated[PuzzleAnswer, Meta(description="Only once it is solved or given up.")] | None = None
    reply: Annotated[str, Meta(description="UCI: how the opponent meets a wrong move.")] | None = None
    square: Annotated[str, Meta(description="With a hint: where the piece to move stands.")] | None = None
