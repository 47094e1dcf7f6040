"""What an admin sends and is told about imports of puzzles."""

from datetime import datetime
from typing import Annotated, Literal, TypeAlias
from uuid import UUID

from msgspec import Meta

from appliance.foundation.core.wire import Reply, Request
from appliance.words import Message


class PuzzleImportRequest(Request):
    name: Annotated[str, Meta(max_length=255, description="For the list of past imports.")] | None = None


class PuzzleImportIdRequest(Request):
    import_id: UUID


class PuzzleRowProblem(Reply, kw_only=True):
    line: int
    cause: Annotated[str, Meta(description="`message` in English.")]
    message: Message
    file: Annotated[str, Meta(description="Within a zip archive.")] | None = None


class PuzzleImportCounts(Reply, kw_only=True, tag_field="event"):
    import_id: str
    imported: int
    duplicates: Annotated[int, Meta(description="Rows whose id was in stock already.")]
    refused: int


class PuzzleImportProgress(PuzzleImportCounts, kw_only=True, tag="progress"):
    progress: Annotated[float, Meta(description="From 0 to 1.")]


class PuzzleImportDone(PuzzleImportCounts, kw_only=True, tag="done"):
    problems: Annotated[list[PuzzleRowProblem], Meta(description="The first 1,000 rows that were refused.")]
    stopped: Annotated[str, Meta(description="Why it ended early.")] | None = None
    stopped_message: Message | None = None


PuzzleImportEvent: TypeAlias = PuzzleImportProgress | PuzzleImportDone


class PastPuzzleImport(Reply, kw_only=True):
    import_id: str
    name: str | None = None
    started_at: datetime
    imported: int
    refused: int
    state: Annotated[
        Literal["running", "partial", "whole"],
        Meta(description="`partial`: it, or its removal, was broken off. Either can be repeated."),
    ]


class PuzzleImports(Reply, kw_only=True):
    shipped: int
    imported: int
    size_bytes: Annotated[int, Meta(description="Of the imported puzzles, on the disk.")]
    imports: Annotated[list[PastPuzzleImport], Meta(description="Newest first.")]
    max_upload_bytes: int
    refusal: Annotated[Message, Meta(description="Why another file would be refused just now.")] | None = None
    problem: Annotated[Message, Meta(description="Why the imported puzzles cannot be read.")] | None = None
