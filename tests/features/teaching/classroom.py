"""A class that is being taught."""

from dataclasses import dataclass

import pytest

from tests.features.classes.room import Room
from tests.support.client import Client

on_sqlite = pytest.mark.parametrize("database_url", [""])


@dataclass
class Classroom:
    room: Room
    pupils: list[Client]

    @property
    def path(self):
        return f"{self.room.path}/teaching"

    async def do(self, action="", **fields):
        return (await self.room.coach.post(f"{self.path}/{action}".rstrip("/"), **fields)).ok()

    async def show(self, **board):
        return await self.room.coach.put(f"{self.path}/board", board=board)

    async def ask(self, **fields):
        return (await self.do("question", **fields))["question"]["questionId"]

    async def answer(self, pupil, question_id, move):
        return await pupil.put(f"{self.path}/answer", questionId=question_id, move=move)

    async def move(self, pupil, move):
        fen = (await self.for_coach())["board"]["fen"]
        return await pupil.post(f"{self.path}/moves", fen=fen, move=move)

    async def for_coach(self):
        return (await self.room.coach.get(self.path)).ok()

    async def for_projector(self):
        return (await self.room.coach.get(f"{self.path}/projector")).ok()

    async def for_pupil(self, pupil):
        return (await pupil.get(f"{self.path}/pupil")).ok()


async def heard_by(tab):
    """All that has been sent to it so far."""
    await tab.send("ping")
    messages = []
    while (message := await tab.receive())["t"] != "pong":
        messages.append(message)
    return messages
