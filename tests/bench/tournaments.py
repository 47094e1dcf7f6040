"""A large Swiss, paired beside live games."""

import asyncio
import random
import statistics
import time

from tests.bench.table import Table
from tests.support.client import PASSWORD
from tests.support.director import Director

PLAYERS = 150
ROUNDS = 9
TABLES = 10
MOVE_PAUSE_SECONDS = 0.05
QUIET_SECONDS = 3
MOST_PLAYERS = 500


async def pairing(run):
    """Each round of a 150-player Swiss is proposed, while ten games are being played."""
    chance = random.Random(8)
    async with run.server("--no-auto-review") as (process, anyone):
        process.command("user", "add", "root", "--role", "admin", "--password-stdin", input=PASSWORD)
        director = await Director.create(await anyone.login("root"), rounds=ROUNDS)
        players = [{"name": f"Player {one}", "rating": chance.randrange(900, 2400)} for one in range(PLAYERS)]
        (await director.change("POST", "entrants", players=players)).ok()
        scores = run.long_scores(40)
        tables = [await Table.sit_down(anyone, [next(scores) for _ in range(40)]) for _ in range(TABLES)]
        latencies, is_over = [], False

        async def pace():
            await asyncio.sleep(MOVE_PAUSE_SECONDS)
            return not is_over

        playing = asyncio.gather(*(table.play(latencies, pace) for table in tables))
        await asyncio.sleep(QUIET_SECONDS)
        quiet, beside_pairing, seconds = latencies.copy(), [], []
        for _ in range(ROUNDS):
            began, moves_before = time.perf_counter(), len(latencies)
            proposal = await director.read("proposal")
            seconds.append(time.perf_counter() - began)
            beside_pairing += latencies[moves_before:]
            version = (await director.change("POST", "rounds", boards=proposal["boards"])).ok()["version"]
            for board in await director.boards():
                result = chance.choice(["1-0", "1-0", "0-1", "0-1", "1/2-1/2"])
                (await director.enter_result(board, result, based_on=version)).ok()
        is_over = True
        await playing

    figure = f"{max(seconds):.2f} s at most, {statistics.median(seconds):.2f} s median"
    run.report("A proposal, the first with the worker's start", figure, "under 2 s", max(seconds) < 2)
    for name, sample in (("with no pairing", quiet), ("during a pairing", beside_pairing)):
        figure = f"{1000 * statistics.median(sample):.1f} ms median, {1000 * max(sample):.0f} ms at most"
        run.report(f"A move {name}", f"{figure}, of {len(sample)}")
    share = max(beside_pairing) / max(seconds)
    run.report("The slowest such move", f"{share:.0%} of the slowest proposal", "under 25%", share < 0.25)


async def results(run):
    """Nine rounds of 500 players. Each result is entered, and the tournament read again as a screen does."""
    chance = random.Random(9)
    async with run.server() as (process, anyone):
        process.command("user", "add", "root", "--role", "admin", "--password-stdin", input=PASSWORD)
        root = await anyone.login("root")
        director = await Director.create(
            root, [f"Player {one}" for one in range(MOST_PLAYERS)], rounds=ROUNDS
        )
        half, by_round = MOST_PLAYERS // 2, []
        for shift in range(ROUNDS):
            pairs = [{"white": 1 + one, "black": 1 + half + (one + shift) % half} for one in range(half)]
            version = (await director.change("POST", "rounds", boards=pairs)).ok()["version"]
            samples = []
            for board in await director.boards():
                began = time.perf_counter()
                result = chance.choice(["1-0", "0-1", "1/2-1/2"])
                saved = (await director.enter_result(board, result, based_on=version)).ok()
                entered = time.perf_counter()
                reply = await root.get(director.path, since=version)
                samples.append(
                    (1000 * (entered - began), 1000 * (time.perf_counter() - entered), len(reply.text))
                )
                version = saved["version"]
            by_round.append([statistics.median(column) for column in zip(*samples, strict=True)])

    measures = ("Entering a result, ms", "Reading again, ms", "Reading again, bytes")
    for name, first, last in zip(measures, by_round[0], by_round[-1], strict=True):
        figure = f"{first:,.1f} in round 1 and {last:,.1f} in round 9: {last / first:.2f} times as much"
        run.report(name, figure, "at most 1.5", last <= 1.5 * first)
