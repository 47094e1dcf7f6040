"""Requests and replies about scoresheets."""

from datetime import datetime
from typing import Annotated, Literal
from uuid import UUID

from msgspec import Meta

from appliance.foundation.core.wire import Repeatable, Reply, Request, Versioned, VersionedReply
from appliance.rules.pgn.game import MAX_PLIES, MAX_TAG_CHARACTERS
from appliance.words import Message

SheetStatus = Literal["open", "finished", "discarded"]
OwnSide = Annotated[Literal["w", "b"], Meta(description="The side that the sheet's owner played.")]
TagText = Annotated[str, Meta(max_length=MAX_TAG_CHARACTERS)]
WrittenMoves = Annotated[
    list[Annotated[str, Meta(min_length=1, max_length=10)]],
    Meta(max_length=MAX_PLIES, description="In SAN. They need be legal only when the sheet is finished."),
]


class SheetTags(Request, omit_defaults=True):
    """The top of the sheet. Each is checked when the sheet is finished, so that a draft always saves."""

    white: TagText = ""
    black: TagText = ""
    white_elo: TagText = ""
    black_elo: TagText = ""
    event: TagText = ""
    site: TagText = ""
    round: TagText = ""
    date: Annotated[TagText, Meta(description="As in PGN: 2026.03.14, or 2026.??.?? if partly known.")] = ""
    result: Literal["1-0", "0-1", "1/2-1/2", "*"] = "*"


class SheetWriting(Request, omit_defaults=True):
    tags: SheetTags
    moves: WrittenMoves
    own_side: OwnSide | None = None


class StartSheetRequest(Repeatable):
    writing: SheetWriting | None = None
    fen: Annotated[str, Meta(max_length=200)] | None = None
    variant: Literal["standard", "chess960"] = "standard"


class SheetRequest(Request):
    sheet_id: UUID


class ChangeSheetRequest(Versioned):
    sheet_id: UUID


class SaveSheetRequest(ChangeSheetRequest):
    writing: SheetWriting


class FinishSheetRequest(ChangeSheetRequest):
    accept_losses: Annotated[bool, Meta(description="Finish even if a reopened game loses notes.")] = False


class ReopenRequest(Request):
    game_id: UUID


class SheetMisfit(Reply):
    """The first move that cannot be played."""

    ply: int
    cause: Message


class Scoresheet(VersionedReply):
    sheet_id: Annotated[str, Meta(description="Also the id of the game, once the sheet is finished.")]
    status: SheetStatus
    is_reopened: bool
    initial_fen: str
    chess960: bool
    writing: SheetWriting
    changed_at: datetime
    misfit: SheetMisfit | None = None


class SheetSummary(Reply):
    sheet_id: str
    version: int
    is_reopened: bool
    tags: SheetTags
    plies: int
    changed_at: datetime


class SheetList(Reply):
    sheets: list[SheetSummary]


class GameNotes(Reply):
    """What a game holds besides its moves and tags."""

    comments: int
    variations: int
    marks: Annotated[int, Meta(description="Signs such as ! and ?, arrows and evaluations.")]
    clock_times: int
