"""Whether a large archive slows what people do every day."""

import asyncio
import random
import sqlite3
import statistics
import time
import uuid
from contextlib import closing

from tests.bench.table import Table
from tests.support.client import Client, http_session

SIZES = (10_000, 100_000)
ORIGINALS = 100
SAMPLES = 300


async def growth(run):
    """With 10,000 and then 100,000 stored games, a tenth of them the caller's."""
    server, timings = run.process(), []
    async with http_session() as http:
        with server:
            table = await Table.sit_down(Client(http, server.url), run.scores[:ORIGINALS])
            await table.play([])
            for game_id, _ in table.games:
                await table.players[1].act(game_id, "resign")
        for size in SIZES:
            game_ids = await asyncio.to_thread(_copy_games, server.data_dir / "rookhall.db", size)
            timings.append(await _measure(server, table.players[0], game_ids))
    for name in timings[0]:
        small, large = (timing[name] for timing in timings)
        figure = f"{1000 * small:.1f} ms, then {1000 * large:.1f} ms: {large / small:.2f} times"
        run.report(name, figure, "at most 1.5", large <= 1.5 * small)


async def _measure(server, player, game_ids):
    async def median_seconds(paths):
        seconds = []
        for path in paths:
            started = time.perf_counter()
            (await player.get(path)).ok()
            seconds.append(time.perf_counter() - started)
        return statistics.median(seconds)

    starts = []
    for _ in range(5):
        started = time.perf_counter()
        with server:
            starts.append(time.perf_counter() - started)
    with server:
        replayed = random.Random(1).sample(game_ids, SAMPLES)
        return {
            "Start-up": statistics.median(starts),
            "My games": await median_seconds(["users/me/games"] * SAMPLES),
            "My unfinished games": await median_seconds(["users/me/games?status=ongoing"] * SAMPLES),
            "Replay": await median_seconds(f"games/{game_id}/history" for game_id in replayed),
        }


def _copy_games(path, total):
    """Playing that many would take too long, so the rows of the games that were played are copied."""
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("PRAGMA cache_size = -500000")
        originals = [
            row[0]
            for row in database.execute("SELECT id FROM games ORDER BY started_at DESC LIMIT ?", (ORIGINALS,))
        ]
        (have,) = database.execute("SELECT COUNT(*) FROM games").fetchone()
        database.execute(
            "CREATE TEMP TABLE copies (new_id TEXT PRIMARY KEY, original TEXT, number INTEGER) WITHOUT ROWID"
        )
        copies = [
            (str(uuid.uuid4()), originals[number % len(originals)], number) for number in range(have, total)
        ]
        database.executemany("INSERT INTO copies VALUES (?, ?, ?)", copies)
        changed = {
            "started_at": "started_at - number * 60000000",
            "holder": "IIF(number % 10 = 0, holder, color || (number % 1000))",
        }
        for table, key in (("games", "id"), ("seats", "game_id"), ("moves", "game_id")):
            columns = [row[0] for row in database.execute("SELECT name FROM pragma_table_info(?)", (table,))]
            values = ", ".join(
                "new_id" if column == key else changed.get(column, column) for column in columns
            )
            database.execute(
                f"INSERT INTO {table} SELECT {values} FROM copies CROSS JOIN {table} ON {key} = original"
            )
        return [row[0] for row in database.execute("SELECT id FROM games")]
