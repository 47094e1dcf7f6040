"""The largest class follows its coach's board, and answers."""

import asyncio
import gc
import random
import statistics
import time
from dataclasses import dataclass, field

import chess
import msgspec

from tests.bench.table import a_few_at_a_time, p99_ms
from tests.features.classes.room import by_card, new_room
from tests.support.client import PASSWORD, Client

PUPILS = 200
QUESTIONS = 10
MOVES_BETWEEN = 4
ANSWERING_SECONDS = 1
PAUSE_SECONDS = 0.1
TARGET_MS = 100


class Heading(msgspec.Struct):
    t: str
    version: int = 0


class Screen:
    """Notes when each view arrives."""

    def __init__(self, socket, kind):
        self.arrivals = []
        self._news = asyncio.Event()
        self.reading = asyncio.create_task(self._read(socket, kind))

    async def _read(self, socket, kind):
        async for frame in socket.link:
            heading = msgspec.json.decode(frame.data, type=Heading)
            if heading.t == kind:
                self.arrivals.append((heading.version, time.perf_counter()))
                self._news.set()

    async def showed(self, version):
        """When it first had that change."""
        while not self.arrivals or self.arrivals[-1][0] < version:
            self._news.clear()
            await self._news.wait()
        return next(moment for seen, moment in self.arrivals if seen >= version)


@dataclass
class Hall:
    coach: Client
    path: str
    pupils: list[Client]
    desk: Screen
    followers: list[Screen]
    following: list[float] = field(default_factory=list)

    @classmethod
    async def gather(cls, coach):
        room = await new_room(coach, coach, "Hall")
        cards = await room.enrol(*(f"Pupil {number}" for number in range(PUPILS)))
        pupils = await a_few_at_a_time(by_card(coach, card) for card in cards)
        tablets = [Screen(await pupil.enter_lobby(), "pupilsLesson") for pupil in pupils]
        desk = Screen(await coach.enter_lobby(), "coachsLesson")
        projector = Screen(await coach.enter_lobby(), "projectedLesson")
        path = f"{room.path}/teaching"
        (await coach.post(path)).ok()
        # As each page does when it opens, which also leaves it a connection to answer on.
        await asyncio.gather(*(pupil.get(f"{path}/pupil") for pupil in pupils))
        return cls(coach, path, pupils, desk, [*tablets, projector])

    async def lead(self, method, action, **fields):
        await asyncio.sleep(PAUSE_SECONDS)
        sent = time.perf_counter()
        view = (await self.coach.request(method, f"{self.path}/{action}", json=fields)).ok()
        self.following += [await screen.showed(view["version"]) - sent for screen in self.followers]
        return view

    async def question(self, chance, seconds):
        """For each pupil, how long their answer took to be acknowledged, and to reach the coach."""
        view = await self.lead("POST", "question")
        question_id, moves = (
            view["question"]["questionId"],
            list(chess.Board(view["board"]["fen"]).legal_moves),
        )

        async def answer(pupil):
            await asyncio.sleep(chance.uniform(0, seconds))
            move, sent = chance.choice(moves).uci(), time.perf_counter()
            reply = await pupil.put(f"{self.path}/answer", questionId=question_id, move=move)
            acknowledged = time.perf_counter() - sent
            return acknowledged, await self.desk.showed(reply.ok()["version"]) - sent

        timings = await asyncio.gather(*map(answer, self.pupils))
        revealed = await self.lead("POST", "reveal", questionId=question_id)
        assert sum(each["count"] for each in revealed["counts"]) == PUPILS
        return timings


async def teaching(run):
    """200 pupils follow a coach through a game, and answer ten questions within a second each."""
    chance, moves = random.Random(21), next(run.long_scores(QUESTIONS * MOVES_BETWEEN + 1))
    async with run.server() as (process, anyone):
        process.command("user", "add", "root", "--role", "admin", "--password-stdin", input=PASSWORD)
        hall, answers = await Hall.gather(await anyone.login("root")), []
        gc.collect()  # Or this process's own pauses would be taken for the server's.
        gc.disable()
        try:
            for ply in range(1, QUESTIONS * MOVES_BETWEEN + 1):
                await hall.lead("PUT", "board", board={"moves": moves[:ply]})
                if ply % MOVES_BETWEEN == 0:
                    answers += await hall.question(chance, ANSWERING_SECONDS)
            messages = len(hall.desk.arrivals)
            at_once = await hall.question(chance, 0)
        finally:
            gc.enable()

    acknowledged, seen = zip(*answers, strict=True)
    for measure, latencies in (
        ("From the coach to a pupil", hall.following),
        ("An answer is acknowledged", acknowledged),
        ("An answer reaches the coach", seen),
    ):
        figure = f"p99 {p99_ms(latencies):.1f} ms, median {1000 * statistics.median(latencies):.1f} ms"
        run.report(
            measure,
            f"{figure}, of {len(latencies):,}",
            f"under {TARGET_MS} ms",
            p99_ms(latencies) < TARGET_MS,
        )
    run.report("Views sent to the coach", f"{messages:,}, for {len(answers):,} answers")
    run.report(
        "All answer in one instant, and the coach has the last",
        f"{1000 * max(seen for _, seen in at_once):.0f} ms",
    )
