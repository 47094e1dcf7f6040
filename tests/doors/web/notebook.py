"""A small feature with every kind of request and reply, for trying the doors' plumbing."""

import asyncio
from dataclasses import dataclass, field
from typing import Literal

import msgspec

from appliance.foundation.core.access import Access, Caller, Tokens
from appliance.foundation.core.errors import Conflict, VersionConflict
from appliance.foundation.core.operations import Operations
from appliance.foundation.core.wire import (
    Download,
    EventStream,
    Nothing,
    Reply,
    Request,
    Stream,
    Upload,
    Versioned,
    VersionedReply,
)
from appliance.words import untranslated

OPEN = {"access": Access.VISITOR, "scope": Tokens.ANY}
LARGEST_FILE = 3_000_000


class NoteLink(Reply):
    origin: str = msgspec.field(name="from")
    span: tuple[int, str] = (0, "")
    kinds: frozenset[Literal["it's", 'a "b"']] = frozenset()
    more: "list[NoteLink | None] | None" = None


class NotePage(VersionedReply):
    text: str | None
    links: dict[str, NoteLink] = {}  # noqa: RUF012


class NoteEdit(Versioned, kw_only=True):
    text: str | None
    since: int = msgspec.field(name="from", default=0)


class NoteFile(Request):
    title: str = ""
    fails: bool = False


class NoteHeard(Reply, tag_field="event", tag="heard"):
    title: str
    size: int = 0


@dataclass
class Notebook:
    page: NotePage = field(default_factory=lambda: NotePage("", version=1))
    listeners: int = 0
    is_busy: asyncio.Lock = field(default_factory=asyncio.Lock)


operations = Operations[Notebook]()


@operations.add("notes.edit", "PUT /test-notes", **OPEN)
async def edit(book: Notebook, caller: Caller, request: NoteEdit) -> NotePage:
    """A summary with <b>markup</b>, a back\\slash and a closing "quote" """
    if request.if_match != book.page.version:
        raise VersionConflict(book.page)
    book.page = NotePage(request.text, version=book.page.version + 1)
    return book.page


@operations.add("notes.take", "POST /test-notes/files", max_body_bytes=LARGEST_FILE, **OPEN)
async def take(book: Notebook, caller: Caller, request: NoteFile, upload: Upload) -> Stream[NoteHeard]:
    size = sum([len(piece) async for piece in upload])

    async def progress():
        async with book.is_busy:
            yield NoteHeard(request.title, size)
        if request.fails:
            raise Conflict(untranslated("It went wrong part-way."))

    return Stream(progress())


@operations.add("notes.give", "GET /test-notes/file", **OPEN)
async def give(book: Notebook, caller: Caller, request: NoteFile) -> Download:
    async def pieces():
        yield b"\xff\x00"
        if request.fails:
            raise Conflict(untranslated("It went wrong part-way."))
        yield b"end"

    return Download("notes.bin", "application/octet-stream", pieces())


@operations.add("notes.follow", "GET /test-notes/events", **OPEN)
async def follow(book: Notebook, caller: Caller, request: Nothing) -> EventStream[NoteHeard]:
    async def endless():
        book.listeners += 1
        try:
            yield NoteHeard("first")
            await asyncio.Event().wait()
        finally:
            book.listeners -= 1

    return EventStream(endless())
