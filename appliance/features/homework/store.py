"""The tables of homework, its tasks and pupils' results."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import msgspec

from appliance.features.homework.entries import Entry
from appliance.features.homework.shapes import TaskStanding, WrongMove
from appliance.features.puzzles import Puzzle
from appliance.features.training import columns_of, task_in
from appliance.foundation.core.time_source import Instant
from appliance.foundation.storage import Database, Row, Statement, update
from appliance.foundation.storage.belongings import insert_under
from appliance.words import Message, from_stored, to_stored

_HOMEWORK = """
    SELECT *, (SELECT COUNT(*) FROM homework_tasks WHERE homework_id = homework.id) AS task_count
    FROM homework"""


@dataclass(frozen=True, slots=True)
class Homework:
    id: str
    class_id: str
    title: str
    created_at: Instant
    is_draft: bool = False
    due_at: Instant | None = None
    task_count: int = 0

    def is_late(self, finished_at: Instant | None) -> bool:
        """By the due date as it now stands, so that moving it forgives."""
        return self.due_at is not None and finished_at is not None and finished_at > self.due_at


@dataclass(frozen=True, slots=True)
class Result:
    """One pupil's first go at one task."""

    standing: TaskStanding = "open"
    misses: int = 0
    hinted: bool = False
    tried: tuple[str, ...] = ()
    wrong_moves: tuple[WrongMove, ...] = ()
    played: tuple[str, ...] = ()
    """The moves that the server last let stand, by both sides."""
    finished_at: Instant | None = None


class Progress(NamedTuple):
    """How far one pupil is with one piece of homework."""

    done: int = 0
    solved: int = 0
    finished_at: Instant | None = None
    """Of the latest task that was done."""


def create(homework: Homework) -> Statement:
    columns = {"id": homework.id, "class_id": homework.class_id, "created_at": homework.created_at}
    return insert_under("classes", {"id": homework.class_id}, "homework", columns | _settings(homework))


def save(homework: Homework) -> Statement:
    return update("homework", homework.id, _settings(homework))


def _settings(homework: Homework) -> dict[str, object]:
    return {"title": homework.title, "is_draft": homework.is_draft, "due_at": homework.due_at}


def delete(homework_id: str) -> Statement:
    return Statement("DELETE FROM homework WHERE id = $1", (homework_id,))


def add_task(homework_id: str, entry: Entry, now: Instant) -> Statement:
    task = entry.task
    position = (
        columns_of(task) if entry.has_solution else {"fen": task.fen, "chess960": False, "solution": ""}
    )
    columns = {
        "id": entry.id,
        "homework_id": homework_id,
        "created_at": now,
        "kind": entry.kind,
        "source": entry.source,
        "set_id": entry.set_id,
        "last_move": task.last_move,
        "note_message": to_stored(task.note) if isinstance(task.note, Message) else None,
        "place": entry.place,
    }
    return insert_under("homework", {"id": homework_id}, "homework_tasks", columns | position)


def move_task(task_id: str, place: int) -> Statement:
    return update("homework_tasks", task_id, {"place": place})


def reword_task(task_id: str, note: str | None) -> Statement:
    return update("homework_tasks", task_id, {"note": note, "note_message": None})


def remove_task(task_id: str) -> Statement:
    return Statement("DELETE FROM homework_tasks WHERE id = $1", (task_id,))


def deal(task_id: str, user_id: str, puzzle: Puzzle) -> Statement:
    columns = {
        "task_id": task_id,
        "user_id": user_id,
        "puzzle_id": puzzle.id,
        "fen": puzzle.fen,
        "moves": puzzle.moves,
        "rating": puzzle.rating,
    }
    return insert_under("homework_tasks", {"id": task_id}, "homework_puzzles", columns)


def save_result(entry: Entry, user_id: str, result: Result) -> list[Statement]:
    """Nothing is stored if the task has gone meanwhile."""
    key = {"task_id": entry.id, "user_id": user_id}
    columns = {
        "fen": entry.task.fen,
        "standing": result.standing,
        "misses": result.misses,
        "hinted": result.hinted,
        "tried": " ".join(result.tried),
        "wrong_moves": msgspec.json.encode(result.wrong_moves).decode(),
        "played": " ".join(result.played),
        "finished_at": result.finished_at,
    }
    return [
        Statement("DELETE FROM homework_results WHERE task_id = $1 AND user_id = $2", (entry.id, user_id)),
        insert_under("homework_tasks", {"id": entry.id}, "homework_results", key | columns),
    ]


@dataclass
class HomeworkStore:
    database: Database

    async def by_id(self, homework_id: str) -> Homework | None:
        row = await self.database.fetch_one(f"{_HOMEWORK} WHERE id = $1", homework_id)
        return _homework_in(row) if row else None

    async def of_class(self, class_id: str) -> list[Homework]:
        """With its drafts."""
        rows = await self.database.fetch(f"{_HOMEWORK} WHERE class_id = $1", class_id)
        return [_homework_in(row) for row in rows]

    async def tasks(self, homework_id: str) -> list[Entry]:
        """In order, and with the spare of each puzzle. `Dealer` gives a pupil's own."""
        sql = "SELECT * FROM homework_tasks WHERE homework_id = $1 ORDER BY place, id"
        return [_entry_in(row) for row in await self.database.fetch(sql, homework_id)]

    async def puzzles(self, homework_id: str, user_id: str) -> dict[str, Puzzle]:
        """By task: those that were chosen for this pupil."""
        rows = await self.database.fetch(
            """SELECT homework_puzzles.* FROM homework_puzzles JOIN homework_tasks ON id = task_id
               WHERE homework_id = $1 AND user_id = $2""",
            homework_id,
            user_id,
        )
        return {
            row["task_id"]: Puzzle(row["puzzle_id"], row["fen"], row["moves"], row["rating"]) for row in rows
        }

    async def puzzle_ids_of(self, user_id: str) -> Sequence[str]:
        """In any homework."""
        return await self.database.column(
            "SELECT puzzle_id FROM homework_puzzles WHERE user_id = $1", user_id
        )

    async def result(self, task_id: str, user_id: str) -> Result:
        sql = "SELECT * FROM homework_results WHERE task_id = $1 AND user_id = $2"
        row = await self.database.fetch_one(sql, task_id, user_id)
        return _result_in(row) if row else Result()

    async def results(self, homework_id: str, user_id: str = "") -> dict[tuple[str, str], Result]:
        """By user and task: that user's, or everyone's."""
        rows = await self.database.fetch(
            """SELECT homework_results.* FROM homework_results JOIN homework_tasks ON id = task_id
               WHERE homework_id = $1 AND $2 IN ('', user_id)""",
            homework_id,
            user_id,
        )
        return {(row["user_id"], row["task_id"]): _result_in(row) for row in rows}

    async def progress(
        self, class_id: str, user_id: str = "", homework_id: str = ""
    ) -> dict[tuple[str, str], Progress]:
        """By user and homework. An empty id stands for all."""
        rows = await self.database.fetch(
            """SELECT user_id, homework_id, COUNT(*) AS done, MAX(finished_at) AS finished_at,
                   COUNT(*) FILTER (WHERE standing = 'solved') AS solved
               FROM homework JOIN homework_tasks ON homework.id = homework_id
               JOIN homework_results ON homework_tasks.id = task_id
               WHERE class_id = $1 AND $2 IN ('', user_id) AND $3 IN ('', homework.id) AND standing <> 'open'
               GROUP BY user_id, homework_id""",
            class_id,
            user_id,
            homework_id,
        )
        return {
            (row["user_id"], row["homework_id"]): Progress(row["done"], row["solved"], row["finished_at"])
            for row in rows
        }


def _homework_in(row: Row) -> Homework:
    return Homework(
        id=row["id"],
        class_id=row["class_id"],
        title=row["title"],
        created_at=row["created_at"],
        is_draft=bool(row["is_draft"]),
        due_at=row["due_at"],
        task_count=row["task_count"],
    )


def _entry_in(row: Row) -> Entry:
    if row["kind"] == "level":
        entry = Entry.of_level(row["source"], row["set_id"])
    elif row["kind"] == "endgame":
        entry = Entry.of_endgame(row["source"])
    else:
        task = replace(task_in(row), last_move=row["last_move"])
        if row["note_message"]:
            task = replace(task, note=from_stored(row["note_message"]))
        entry = Entry(task, row["kind"], row["source"], row["set_id"])
    return replace(entry, id=row["id"], place=row["place"])


def _result_in(row: Row) -> Result:
    return Result(
        standing=row["standing"],
        misses=row["misses"],
        hinted=bool(row["hinted"]),
        tried=tuple(row["tried"].split()),
        wrong_moves=msgspec.json.decode(row["wrong_moves"], type=tuple[WrongMove, ...]),
        played=tuple(row["played"].split()),
        finished_at=row["finished_at"],
    )
