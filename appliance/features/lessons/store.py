"""The SQL of lessons."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import chess

from appliance.features.lessons.shapes import Chapter, ChapterNode
from appliance.features.lessons.stored import nodes_from_stored, nodes_to_stored
from appliance.foundation.storage import Database, Row, Statement
from appliance.rules.diagrams import lacks_a_king
from appliance.words import from_stored, to_stored


def moves_of(nodes: Sequence[ChapterNode], *, chess960: bool) -> dict[str, Any]:
    """The columns that change on the board."""
    stored = nodes_to_stored(nodes)
    return {"fen": nodes[0].fen, "chess960": chess960, "size": len(stored.encode()), "nodes": stored}


def columns_of(chapter: Chapter) -> dict[str, Any]:
    moves = moves_of(chapter.nodes, chess960=chapter.variant == "chess960")
    return {"name": to_stored(chapter.name), "orientation": chapter.orientation, **moves}


def _chapters_in(rows: Sequence[Row]) -> list[Chapter]:
    return [
        Chapter(
            chapter_id=row["id"],
            version=row["version"],
            name=from_stored(row["name"]),
            orientation=row["orientation"],
            variant="chess960" if row["chess960"] else "standard",
            is_diagram=lacks_a_king(chess.Board(row["fen"])),
            nodes=nodes_from_stored(row["nodes"]),
        )
        for row in rows
    ]


def remove_lesson(lesson_id: str) -> Statement:
    return Statement("DELETE FROM lessons WHERE id = $1", (lesson_id,))


def remove_chapter(lesson_id: str, chapter_id: str) -> Statement:
    return Statement("DELETE FROM lesson_chapters WHERE lesson_id = $1 AND id = $2", (lesson_id, chapter_id))


@dataclass
class LessonStore:
    database: Database

    async def by_id(self, lesson_id: str) -> Row | None:
        return await self.database.fetch_one("SELECT * FROM lessons WHERE id = $1", lesson_id)

    async def open_to(self, user_id: str) -> Sequence[Row]:
        """Their own and those that are shared, the newest first."""
        sql = """SELECT id, owner_id, name, is_shared,
                     (SELECT COUNT(*) FROM lesson_chapters WHERE lesson_id = lessons.id) AS chapter_count,
                     (SELECT fen FROM lesson_chapters WHERE lesson_id = lessons.id
                      ORDER BY place, id LIMIT 1) AS fen
                 FROM lessons WHERE owner_id = $1 OR is_shared ORDER BY created_at DESC, id"""
        return await self.database.fetch(sql, user_id)

    async def count(self, owner_id: str) -> int:
        return await self.database.number("SELECT COUNT(*) FROM lessons WHERE owner_id = $1", owner_id)

    async def chapters(self, lesson_id: str) -> list[Chapter]:
        sql = "SELECT * FROM lesson_chapters WHERE lesson_id = $1 ORDER BY place, id"
        return await asyncio.to_thread(_chapters_in, await self.database.fetch(sql, lesson_id))

    async def chapter(self, lesson_id: str, chapter_id: str) -> Chapter | None:
        sql = "SELECT * FROM lesson_chapters WHERE lesson_id = $1 AND id = $2"
        return next(iter(_chapters_in(await self.database.fetch(sql, lesson_id, chapter_id))), None)

    async def outline(self, lesson_id: str) -> Sequence[Row]:
        """Each chapter's id, place and size, in order."""
        sql = "SELECT id, place, size FROM lesson_chapters WHERE lesson_id = $1 ORDER BY place, id"
        return await self.database.fetch(sql, lesson_id)
