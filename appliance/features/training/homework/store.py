"""The tables of homework, its positions and pupils' results."""

from dataclasses import dataclass

from appliance.features.training.homework.shapes import TaskResult
from appliance.features.training.tasks.solution import Solution, columns_of, task_in
from appliance.features.training.tasks.task import Task
from appliance.foundation.core.time_source import Instant
from appliance.foundation.storage import Database, Row, Statement, insert, upsert

_HOMEWORK = """
    SELECT id, class_id, title, created_at,
        (SELECT COUNT(*) FROM homework_tasks WHERE homework_id = homework.id)
    FROM homework"""


@dataclass(frozen=True, slots=True)
class Homework:
    id: str
    class_id: str
    title: str
    created_at: Instant
    task_count: int = 0


def create(homework: Homework) -> Statement:
    columns = {"class_id": homework.class_id, "title": homework.title, "created_at": homework.created_at}
    return insert("homework", {"id": homework.id, **columns})


def delete(homework_id: str) -> Statement:
    return Statement("DELETE FROM homework WHERE id = $1", (homework_id,))


def add_task(homework_id: str, task_id: str, task: Task[Solution], now: Instant) -> Statement:
    columns = {"id": task_id, "homework_id": homework_id, "created_at": now}
    return insert("homework_tasks", columns | columns_of(task))


def remove_task(task_id: str) -> Statement:
    return Statement("DELETE FROM homework_tasks WHERE id = $1", (task_id,))


def save_result(task_id: str, user_id: str, result: TaskResult) -> Statement:
    columns = {
        "standing": result.standing,
        "misses": result.misses,
        "hinted": result.hinted,
        "tried": " ".join(result.tried),
    }
    return upsert("homework_results", {"task_id": task_id, "user_id": user_id}, columns)


@dataclass
class HomeworkStore:
    database: Database

    async def by_id(self, homework_id: str) -> Homework | None:
        row = await self.database.fetch_one(f"{_HOMEWORK} WHERE id = $1", homework_id)
        return Homework(*row) if row else None

    async def of_class(self, class_id: str) -> list[Homework]:
        rows = await self.database.fetch(f"{_HOMEWORK} WHERE class_id = $1", class_id)
        return [Homework(*row) for row in rows]

    async def tasks(self, homework_id: str) -> dict[str, Task[Solution]]:
        rows = await self.database.fetch(
            "SELECT * FROM homework_tasks WHERE homework_id = $1 ORDER BY created_at, id", homework_id
        )
        return {row["id"]: task_in(row) for row in rows}

    async def results(self, homework_id: str, user_id: str = "") -> dict[tuple[str, str], TaskResult]:
        """By user and task: that user's, or everyone's."""
        rows = await self.database.fetch(
            """SELECT homework_results.* FROM homework_results JOIN homework_tasks ON id = task_id
               WHERE homework_id = $1 AND $2 IN ('', user_id)""",
            homework_id,
            user_id,
        )
        return {(row["user_id"], row["task_id"]): _result(row) for row in rows}

    async def done_counts(self, class_id: str, user_id: str = "") -> dict[tuple[str, str], int]:
        """By user and homework: that user's, or everyone's."""
        rows = await self.database.fetch(
            """SELECT user_id, homework_id, COUNT(*) AS total FROM homework_results
               JOIN homework_tasks ON homework_tasks.id = task_id JOIN homework ON homework.id = homework_id
               WHERE class_id = $1 AND $2 IN ('', user_id) AND standing <> 'open'
               GROUP BY user_id, homework_id""",
            class_id,
            user_id,
        )
        return {(row["user_id"], row["homework_id"]): row["total"] for row in rows}


def _result(row: Row) -> TaskResult:
    return TaskResult(row["standing"], row["misses"], bool(row["hinted"]), row["tried"].split())
