"""The tables of live lessons, their questions and their answers."""

from dataclasses import dataclass

import msgspec
from msgspec.structs import replace

from appliance.features.teaching.live_lesson import LiveLesson
from appliance.features.teaching.shapes import PastQuestion
from appliance.features.teaching.state import Question, Scene
from appliance.foundation.core.time_source import Instant, as_datetime
from appliance.foundation.storage import Database, Statement, upsert

QUESTIONS_KEPT = 2000
"""For each class."""


def save_scene(class_id: str, scene: Scene | None, version: int, now: Instant) -> Statement:
    # The holder has a column, which the deletion of their account empties.
    columns = {
        "scene": scene and msgspec.json.encode(replace(scene, holder_id=None)).decode(),
        "holder_id": scene and scene.holder_id,
        "version": version,
        "changed_at": now,
    }
    return upsert("live_lessons", {"class_id": class_id}, columns)


def save_version(class_id: str, version: int) -> Statement:
    sql = "UPDATE live_lessons SET version = $2 WHERE class_id = $1 AND version < $2"
    return Statement(sql, (class_id, version))


def save_question(class_id: str, fen: str, question: Question, now: Instant) -> Statement:
    return Statement(
        """INSERT INTO class_questions (id, class_id, fen, right_moves, asked_at) VALUES ($1, $2, $3, $4, $5)
           ON CONFLICT (id) DO UPDATE SET right_moves = excluded.right_moves""",
        (question.id, class_id, fen, " ".join(question.right), now),
    )


def save_answer(question_id: str, user_id: str, move: str, now: Instant) -> Statement:
    key = {"user_id": user_id, "question_id": question_id}
    return upsert("class_answers", key, {"move": move, "answered_at": now})


def forget_old_questions(class_id: str) -> Statement:
    latest = "SELECT id FROM class_questions WHERE class_id = $1 ORDER BY asked_at DESC, id LIMIT $2"
    sql = f"DELETE FROM class_questions WHERE class_id = $1 AND id NOT IN ({latest})"
    return Statement(sql, (class_id, QUESTIONS_KEPT))


@dataclass
class LiveLessonStore:
    database: Database

    async def under_way(self) -> list[LiveLesson]:
        lessons = []
        for row in await self.database.fetch("SELECT * FROM live_lessons WHERE scene IS NOT NULL"):
            scene = replace(msgspec.json.decode(row["scene"], type=Scene), holder_id=row["holder_id"])
            answers = await self._answers_to(scene.question.id) if scene.question else {}
            lessons.append(LiveLesson(row["class_id"], row["version"], scene, row["changed_at"], answers))
        return lessons

    async def at_rest(self, class_id: str) -> LiveLesson:
        """Of a class that has no lesson on. Its versions go on from those of its last."""
        row = await self.database.fetch_one("SELECT version FROM live_lessons WHERE class_id = $1", class_id)
        return LiveLesson(class_id, row["version"] if row else 0)

    async def latest_questions(self, class_id: str, limit: int, before_id: str | None) -> list[PastQuestion]:
        earlier = (
            "AND (asked_at, id) < (SELECT asked_at, id FROM class_questions WHERE id = $3 AND class_id = $1)"
        )
        latest = f"""FROM class_questions WHERE class_id = $1 {earlier if before_id else ""}
                     ORDER BY asked_at DESC, id DESC LIMIT $2"""
        values = (class_id, limit, before_id) if before_id else (class_id, limit)
        questions = {
            row["id"]: PastQuestion(
                row["id"], row["fen"], as_datetime(row["asked_at"]), row["right_moves"].split(), {}
            )
            for row in await self.database.fetch(f"SELECT * {latest}", *values)
        }
        sql = f"""SELECT * FROM class_answers WHERE question_id IN (SELECT id {latest})
                  AND user_id IN (SELECT user_id FROM class_members WHERE class_id = $1 AND accepted)"""
        for row in await self.database.fetch(sql, *values):
            if question := questions.get(row["question_id"]):
                question.answers[row["user_id"]] = row["move"]
        return list(questions.values())

    async def _answers_to(self, question_id: str) -> dict[str, str]:
        sql = "SELECT user_id, move FROM class_answers WHERE question_id = $1"
        return {row["user_id"]: row["move"] for row in await self.database.fetch(sql, question_id)}
