"""A coach, a class and one piece of its homework."""

from dataclasses import dataclass

import pytest

from tests.features.training.test_classwork import coach_with_pupils
from tests.support.client import Client

on_sqlite = pytest.mark.parametrize("database_url", [""])


@dataclass
class Classroom:
    admin: Client
    coach: Client
    class_id: str
    pupils: list[Client]
    path: str

    async def add(self, route, **body):
        """Gives the tasks."""
        return (await self.coach.post(f"{self.path}/{route}", **body)).ok()["tasks"]

    async def tasks_of(self, person):
        return (await person.get(self.path)).ok()["tasks"]

    async def answer(self, pupil, task, move, **more):
        return await pupil.post(f"{self.path}/tasks/{task['taskId']}/answer", move=move, **more)

    async def results_of(self, pupil):
        """As the coach sees them."""
        rows = (await self.coach.get(self.path)).ok()["pupils"]
        return next(row["results"] for row in rows if row["userId"] == pupil.id)

    async def new_pupil(self, club, name):
        (card,) = (await self.coach.post(f"classes/{self.class_id}/pupils", names=[name])).ok()["cards"]
        return club.anyone.signed_in((await club.anyone.post("auth/card", code=card["code"])).ok())


async def classroom(club, *names, **homework):
    """With no engine, which none of these tests needs."""
    club.engine = None
    await club.restart()
    admin, coach, class_id, pupils = await coach_with_pupils(club, *names)
    summary = (await coach.post("homework", classId=class_id, title="Week 1", **homework)).ok()["summary"]
    return Classroom(admin, coach, class_id, pupils, f"homework/{summary['homeworkId']}")
