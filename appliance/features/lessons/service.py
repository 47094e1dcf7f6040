"""Who may read and change a lesson, and the limits that it keeps to."""

import asyncio
import uuid
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Any

from appliance.features.accounts import Users
from appliance.features.lessons.limits import require_room
from appliance.features.lessons.ready import ready_lessons
from appliance.features.lessons.shapes import MOST_LESSONS, Chapter, Lesson, LessonSummary
from appliance.features.lessons.store import LessonStore, columns_of
from appliance.foundation.core.access import Caller, Role
from appliance.foundation.core.errors import Forbidden, NotFound, TooLarge
from appliance.foundation.core.time_source import TimeSource
from appliance.foundation.storage import DiskSpace, Locks, Row, Statement, Writer, insert, receipt_for
from appliance.words import Message, from_stored, say, to_stored

NO_LESSON = say("There is no such lesson.")
NO_CHAPTER = say("That chapter is no longer in this lesson.")


@dataclass
class Lessons:
    store: LessonStore
    users: Users
    writer: Writer
    locks: Locks
    disk: DiskSpace
    time: TimeSource

    async def seen_by(self, caller: Caller, lesson_id: str) -> Lesson:
        """The caller's own, one that a coach shares, or a ready one. Refuses anyone who is no coach."""
        if caller.user.role not in (Role.COACH, Role.ADMIN):
            raise NotFound(NO_LESSON)
        if ready := ready_lessons().get(lesson_id):
            return ready
        row, heading = await self._find(caller, lesson_id)
        about = from_stored(row["about"]) if row["about"] else None
        return Lesson(**heading, about=about, chapters=await self.store.chapters(lesson_id))

    async def chapter(self, caller: Caller, lesson_id: str, chapter_id: str) -> Chapter:
        for chapter in (await self.seen_by(caller, lesson_id)).chapters:
            if chapter.chapter_id == chapter_id:
                return chapter
        raise NotFound(NO_CHAPTER)

    async def summaries(self, caller: Caller) -> list[LessonSummary]:
        rows = await self.store.open_to(caller.user.user_id)
        headings = await self._headings(caller, rows)
        stored = [
            LessonSummary(**heading, chapter_count=row["chapter_count"], fen=row["fen"])
            for row in rows
            if (heading := headings.get(row["id"]))
        ]
        return [*stored, *map(_summary_of_ready, ready_lessons().values())]

    async def require_own(self, caller: Caller, lesson_id: str) -> None:
        if lesson_id in ready_lessons() or (await self._find(caller, lesson_id))[1]["kind"] != "mine":
            raise Forbidden(say("This lesson is not yours to change. Make a copy, and change that."))

    @asynccontextmanager
    async def changing(self, caller: Caller, lesson_id: str) -> AsyncIterator[None]:
        async with self.locks.of("lessons", caller.user.user_id):
            await self.require_own(caller, lesson_id)
            yield

    async def create(
        self, caller: Caller, name: Message, chapters: Sequence[Chapter] = (), about: Message | None = None
    ) -> str:
        lesson_id, owner_id = str(uuid.uuid4()), caller.user.user_id
        columns = {
            "id": lesson_id,
            "owner_id": owner_id,
            "name": to_stored(name),
            "about": to_stored(about) if about else None,
            "created_at": self.time.now(),
        }
        async with self.locks.of("lessons", owner_id):
            if await self.store.count(owner_id) >= MOST_LESSONS:
                raise TooLarge(
                    say("You can have {most, number} lessons. Delete one first.", most=MOST_LESSONS)
                )
            additions = await self._additions(owner_id, lesson_id, chapters)
            await self.writer.commit([insert("lessons", columns), *additions, *receipt_for(lesson_id)])
        return lesson_id

    async def append(self, caller: Caller, lesson_id: str, chapters: Sequence[Chapter]) -> None:
        async with self.changing(caller, lesson_id):
            additions = await self._additions(caller.user.user_id, lesson_id, chapters)
            await self.writer.commit([*additions, *receipt_for(lesson_id)])

    async def _additions(self, owner_id: str, lesson_id: str, chapters: Sequence[Chapter]) -> list[Statement]:
        """Each gets a new id."""
        present = await self.store.outline(lesson_id)
        new = await asyncio.to_thread(lambda: [columns_of(one) for one in chapters])
        require_room([*(row["size"] for row in present), *(columns["size"] for columns in new)])
        await self.disk.require_for_edit(sum(columns["size"] for columns in new))
        keys = {"lesson_id": lesson_id, "owner_id": owner_id}
        return [
            insert("lesson_chapters", {"id": str(uuid.uuid4()), **keys, "place": place, **columns})
            for place, columns in enumerate(new, present[-1]["place"] + 1 if present else 0)
        ]

    async def _find(self, caller: Caller, lesson_id: str) -> tuple[Row, dict[str, Any]]:
        row = await self.store.by_id(lesson_id)
        if row and (heading := (await self._headings(caller, [row])).get(lesson_id)):
            return row, heading
        raise NotFound(NO_LESSON)

    async def _headings(self, caller: Caller, rows: Sequence[Row]) -> dict[str, dict[str, Any]]:
        """By id, for those that the caller may see. Only a coach shares, as nobody else could stop."""
        owners = await self.users.by_ids({row["owner_id"] for row in rows})
        coaches = {user.id: user.name for user in owners.values() if user.role in (Role.COACH, Role.ADMIN)}
        headings = {}
        for row in rows:
            common = {"lesson_id": row["id"], "name": from_stored(row["name"])}
            if row["owner_id"] == caller.user.user_id:
                headings[row["id"]] = common | {"kind": "mine", "is_shared": bool(row["is_shared"])}
            elif row["is_shared"] and (owner := coaches.get(row["owner_id"])):
                headings[row["id"]] = common | {"kind": "shared", "is_shared": True, "owner": owner}
        return headings


def _summary_of_ready(lesson: Lesson) -> LessonSummary:
    return LessonSummary(
        lesson_id=lesson.lesson_id,
        name=lesson.name,
        kind="ready",
        chapter_count=len(lesson.chapters),
        fen=lesson.chapters[0].nodes[0].fen,
    )
