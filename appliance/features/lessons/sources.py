"""Operations that make chapters from a file or a collection."""

import tempfile
from dataclasses import dataclass
from pathlib import Path

from appliance.features.lessons import shapes
from appliance.features.lessons.names import named
from appliance.features.lessons.reading import Found, read_file, read_text
from appliance.features.lessons.service import Lessons
from appliance.features.lessons.shapes import MOST_CHAPTERS, MOST_FILE_BYTES, ReadLesson
from appliance.features.library import CollectionTexts
from appliance.foundation.core.access import Access, Caller, Scope
from appliance.foundation.core.errors import InvalidRequest
from appliance.foundation.core.operations import Operations
from appliance.foundation.core.text_files import spool
from appliance.foundation.core.wire import Upload
from appliance.foundation.helper import Helper
from appliance.words import Message, Wording, say

NEW_LESSON = Wording("lessons.new", "New lesson")


@dataclass
class Sources:
    lessons: Lessons
    collections: CollectionTexts
    helper: Helper

    async def chapters_before(self, caller: Caller, into: str | None) -> int:
        if into is None:
            return 0
        await self.lessons.require_own(caller, into)
        return len(await self.lessons.store.outline(into))

    async def keep(self, caller: Caller, found: Found, into: str | None, name: str) -> ReadLesson:
        if not found.chapters:
            raise InvalidRequest(_why_nothing(found))
        if into is None:
            into = await self.lessons.create(
                caller, named(name) if name.strip() else NEW_LESSON(), found.chapters
            )
        else:
            await self.lessons.append(caller, into, found.chapters)
        return ReadLesson(await self.lessons.seen_by(caller, into), len(found.chapters), found.problems)


def _why_nothing(found: Found) -> Message:
    if not found.problems:
        return say("It holds no games or positions.")
    return say("No chapter could be made. {problems, sentences}", problems=found.problems[:3])


operations = Operations[Sources]()


@operations.add(
    "lessons.fromPgn",
    "POST /lessons/from-pgn",
    Access.COACH,
    Scope.STUDY_WRITE,
    status=201,
    extra_seconds=30,
    max_body_bytes=MOST_FILE_BYTES,
)
async def from_pgn(
    sources: Sources, caller: Caller, request: shapes.LessonFromPgnRequest, upload: Upload
) -> ReadLesson:
    """Make a chapter of each game of a PGN file or a Lichess study's export, in the file's order."""
    before = await sources.chapters_before(caller, request.into)
    with tempfile.NamedTemporaryFile() as file:
        await spool(upload, file, sources.lessons.disk.require_for_bulk)
        found = await sources.helper.run(file.tell(), read_file, Path(file.name), before)
    return await sources.keep(caller, found, request.into, found.study_name or request.name)


@operations.add(
    "lessons.fromCollection",
    "POST /lessons/from-collection",
    Access.COACH,
    Scope.STUDY_WRITE,
    status=201,
    extra_seconds=30,
)
async def from_collection(
    sources: Sources, caller: Caller, request: shapes.LessonFromCollectionRequest
) -> ReadLesson:
    """Make a chapter of each game of a collection, the earliest first, and then of each of its positions."""
    before = await sources.chapters_before(caller, request.into)
    # One too many is enough for a refusal.
    name, text = await sources.collections.first(caller, request.collection_id, MOST_CHAPTERS + 1)
    found = await sources.helper.run(len(text), read_text, text, before)
    return await sources.keep(caller, found, request.into, name)
