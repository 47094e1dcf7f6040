"""Requests and replies about repertoires and the coach."""

from datetime import datetime
from typing import Annotated, Literal
from uuid import UUID

from msgspec import Meta

from appliance.features.training.notes import MoveNote
from appliance.features.training.repertoire.book import Standing
from appliance.features.training.tasks.shapes import Uci
from appliance.foundation.core.wire import Cursor, PageSize, Reply, Request
from appliance.rules.sides import Side
from appliance.words import Message

UciLine = Annotated[
    str, Meta(max_length=1000, description="UCI moves from the starting position, with spaces between.")
]
GapSource = Literal["all", "reference"]


class RepertoireRequest(Request):
    color: Side


class RepertoireTreeRequest(RepertoireRequest):
    line: UciLine = ""


class RepertoireGapsRequest(RepertoireRequest):
    among: Annotated[GapSource, Meta(description="`all` is the club's games that the caller may see.")] = (
        "all"
    )


class RepertoireEditRequest(RepertoireRequest):
    line: UciLine
    edit: Annotated[
        Literal["add", "choose", "remove"],
        Meta(description="`add` the line; also `choose` its last move as the main one; or `remove` that."),
    ]


class RepertoireLogRequest(RepertoireRequest):
    limit: PageSize = 30
    cursor: Cursor | None = None


class RepertoireUndoRequest(Request):
    change_id: UUID
    undone: Annotated[bool, Meta(description="False makes an undone change count again.")] = True


class CoachCheckRequest(Request):
    game_id: UUID
    ply: Annotated[int, Meta(ge=1, le=20_000, description="The number that the move would have.")]
    move: Uci


class RepertoireMove(Reply, kw_only=True):
    parent: Annotated[int, Meta(description="The index of the move before, unless this is a first.")] | None
    uci: str
    san: str
    own: bool
    standing: Annotated[Standing, Meta(description="Only `main` and `known` moves are in the repertoire.")]
    plays: int
    chosen: bool = False
    flagged: Annotated[bool, Meta(description="The engine doubts it.")] = False
    goes_on: Annotated[bool, Meta(description="More follows than this reply holds.")] = False
    note: Annotated[MoveNote, Meta(description="Only on a first move.")] | None = None


class RepertoireTree(Reply):
    moves: Annotated[list[RepertoireMove], Meta(description="What follows the line, the nearest first.")]
    positions: Annotated[int, Meta(description="How many that it leads to have a main move, in all.")]
    opening: str | None = None


class RepertoireChange(Reply, kw_only=True):
    change_id: str
    at: datetime
    summary: str
    summary_message: Message
    undone: bool
    game_id: str | None = None


class RepertoireLog(Reply):
    changes: list[RepertoireChange]
    next_cursor: str | None = None


class RepertoireImport(Reply, kw_only=True):
    games: Annotated[int, Meta(description="Games or chapters that were read.")]
    added: Annotated[int, Meta(description="Moves, by either side, that were not there before.")]
    notes: Annotated[list[str], Meta(description="What was left out, and why.")]
    note_messages: list[Message]


class RepertoireGap(Reply):
    line: Annotated[list[str], Meta(description="UCI, ending in the reply that has no answer.")]
    san: list[str]
    games: int
    share: Annotated[float, Meta(description="Of the games that reached the position before the reply.")]


class RepertoireGaps(Reply):
    gaps: list[RepertoireGap]
    positions: Annotated[int, Meta(description="How many of the repertoire's were looked up.")]
    is_partial: Annotated[bool, Meta(description="It has more, along less common lines.")] = False


class CoachPrompt(Reply):
    reason: Literal["forgotten", "refused"]
    words: str
    message: Message
    move: Annotated[str, Meta(description="UCI: the repertoire's move, if it has one.")] | None = None
    san: str | None = None
    note: Annotated[MoveNote, Meta(description="On that move.")] | None = None


class CoachVerdict(Reply):
    prompt: Annotated[CoachPrompt, Meta(description="The clock stands until a move is sent.")] | None = None
