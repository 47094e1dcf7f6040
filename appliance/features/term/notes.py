"""What a class's coaches note about its pupils."""

import uuid
from dataclasses import dataclass

from appliance.features.term.shapes import PupilNote
from appliance.foundation.core.errors import InvalidField, NotFound, TooLarge
from appliance.foundation.core.time_source import TimeSource, as_datetime
from appliance.foundation.storage import Database, Locks, Statement, Writer, insert, receipt_for
from appliance.words import say

MOST_ON_A_PUPIL = 200


@dataclass
class Notebook:
    database: Database
    writer: Writer
    locks: Locks
    time: TimeSource

    async def counts(self, class_id: str) -> dict[str, int]:
        """By user id."""
        sql = "SELECT user_id, COUNT(*) AS total FROM pupil_notes WHERE class_id = $1 GROUP BY user_id"
        return {row["user_id"]: row["total"] for row in await self.database.fetch(sql, class_id)}

    async def about(self, class_id: str, user_id: str) -> list[PupilNote]:
        rows = await self.database.fetch(
            "SELECT * FROM pupil_notes WHERE class_id = $1 AND user_id = $2 ORDER BY written_at DESC, id",
            class_id,
            user_id,
        )
        return [PupilNote(row["id"], row["text"], as_datetime(row["written_at"])) for row in rows]

    async def add(self, class_id: str, user_id: str, typed: str) -> None:
        note = {
            "id": str(uuid.uuid4()),
            "class_id": class_id,
            "user_id": user_id,
            "text": _valid_text(typed),
            "written_at": self.time.now(),
        }
        async with self.locks.of("pupil notes", class_id):
            if (await self.counts(class_id)).get(user_id, 0) >= MOST_ON_A_PUPIL:
                raise TooLarge(
                    say("A pupil can have {most, number} notes. Delete an old one.", most=MOST_ON_A_PUPIL)
                )
            await self.writer.commit([insert("pupil_notes", note), *receipt_for(None)])

    async def edit(self, class_id: str, note_id: str, typed: str) -> None:
        text, this_note = _valid_text(typed), "WHERE class_id = $1 AND id = $2"
        async with self.locks.of("pupil notes", class_id):
            if not await self.database.fetch_one(f"SELECT 1 FROM pupil_notes {this_note}", class_id, note_id):
                raise NotFound(say("That note has been deleted."))
            sql = f"UPDATE pupil_notes SET text = $3 {this_note}"
            await self.writer.commit([Statement(sql, (class_id, note_id, text))])

    async def delete(self, class_id: str, note_id: str) -> None:
        sql = "DELETE FROM pupil_notes WHERE class_id = $1 AND id = $2"
        async with self.locks.of("pupil notes", class_id):
            await self.writer.commit([Statement(sql, (class_id, note_id))])


def _valid_text(typed: str) -> str:
    if not (text := typed.strip()):
        raise InvalidField("text", say("Write something in the note first."))
    return text
