import asyncio
import os
import random
from collections import Counter

import chess
import psutil
import pytest

from appliance.engine import searches
from appliance.engine.pool import IDLE_SECONDS, NICENESS, EnginePool, Priority, Ticket, find_engine
from tests.support.client import eventually
from tests.support.fake_time import FakeTime

ANYONE = Ticket(Priority.PERSON_WAITING, "")


@pytest.fixture
def time():
    return FakeTime()


@pytest.fixture
async def pool(time):
    pool = EnginePool(find_engine(""), size=1, time=time)
    yield pool
    await pool.close()


async def process_id(uci):
    await uci.ping()
    return uci.transport.get_pid()


async def test_an_engine_starts_on_first_use_at_low_priority_and_stops_when_idle(pool, time):
    assert pool.running == 0
    pid = await pool.run(process_id, 1, ANYONE)
    for thread in psutil.Process(pid).threads():
        assert os.getpriority(os.PRIO_PROCESS, thread.id) == min(os.nice(0) + NICENESS, 19)
    pool.stop_idle()
    assert await pool.run(process_id, 1, ANYONE) == pid
    time.advance(IDLE_SECONDS)
    pool.stop_idle()
    await eventually(lambda: not psutil.pid_exists(pid))


async def test_a_real_engine_killed_in_mid_search_is_replaced(pool):
    used = []

    async def search(uci):
        used.append(await process_id(uci))
        if len(used) == 1:
            asyncio.get_running_loop().call_later(0.01, psutil.Process(used[0]).kill)
        return await searches.best_move(uci, chess.Board(), 20, 5 if len(used) == 1 else 0.05, "game")

    assert await pool.run(search, 5, ANYONE) in chess.Board().legal_moves
    assert len(set(used)) == 2


async def test_people_go_before_exhibitions_and_nobody_hogs_the_queue(pool):
    order = []

    async def job(name, priority, owner):
        async def note(uci):
            order.append(name)

        await pool.run(note, 1, Ticket(priority, owner))

    jobs = [("first", 0, "hog"), ("show", 1, "x"), ("hog 2", 0, "hog"), ("gone", 0, "y"), ("modest", 0, "z")]
    tasks = [asyncio.create_task(job(*details)) for details in jobs]
    await asyncio.sleep(0)
    tasks[3].cancel()
    await asyncio.gather(*tasks, return_exceptions=True)
    assert order == ["first", "modest", "hog 2", "show"]


async def test_a_hotter_opponent_overlooks_a_free_queen_more_often(pool):
    board, chance = (
        chess.Board("rnb1kbnr/pppp1ppp/8/4p3/4P2q/5N2/PPPP1PPP/RNBQKB1R w KQkq - 2 3"),
        random.Random(1),
    )

    async def captures(temperature):
        def job(uci):
            return searches.careless_move(uci, board, temperature, chance)

        return Counter([(await pool.run(job, 1, ANYONE)).uci() for _ in range(40)])["f3h4"]

    assert await captures(400) < 30
    assert await captures(50) == 40
