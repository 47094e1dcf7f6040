"""Importing a million made-up puzzles, and being given the next among them."""

import asyncio
import random
import statistics
import time

import chess

from appliance.foundation.core.text_files import zstd
from tests.bench import library
from tests.bench.reference import admin_of, helpers_peak_megabytes
from tests.bench.table import megabytes

ROWS = 1_000_000
POSITIONS = 10_000
THEMES = [f"theme{number}" for number in range(60)]
RARE_THEME, ONE_IN = "rare", 20_000
SAMPLES = 100


def _lines(scores):
    """Positions of the run's games, each with the 2, 4 or 6 plies that followed.

    The colours are swapped, or fair play would guard those that the live games have reached.
    """
    for score in scores:
        moves = [uci.translate(str.maketrans("12345678", "87654321")) for uci in score]
        board = chess.Board().mirror()
        for ply, uci in enumerate(moves[:-6]):
            if ply >= 10:
                yield f"{board.fen()},{' '.join(moves[ply : ply + (2, 4, 4, 6, 6)[ply % 5]])}"
            board.push_uci(uci)


def _make_file(path, scores, size):
    """Ids are in order, as Lichess's are. Themes follow Zipf's law, and the rare one is rated high."""
    chance = random.Random(size)
    lines = [line for line, _ in zip(_lines(scores), range(POSITIONS), strict=False)]
    weights = [1 / rank for rank in range(1, len(THEMES) + 1)]
    theme_lists = [" ".join(sorted(set(chance.choices(THEMES, weights, k=5)))) for _ in range(POSITIONS)]
    with zstd.open(path, "wt") as file:
        for number in range(size):
            rating, themes = min(max(round(chance.gauss(1500, 550)), 400), 3300), chance.choice(theme_lists)
            if number % ONE_IN == 0:
                rating, themes = chance.randint(2500, 3300), f"{themes} {RARE_THEME}"
            address = f"https://example.org/{chance.getrandbits(32):08x}#40"
            file.write(f"m{number:07},{chance.choice(lines)},{rating},80,90,1000,{themes},{address},\n")
    return path


async def puzzle_stock(run):
    """100,000 and then a million puzzles from a zstd file, each into a new server beside live games."""
    peaks = []
    for size in (ROWS // 10, ROWS):
        path = await asyncio.to_thread(_make_file, run.folder / f"{size}.csv.zst", run.scores, size)
        async with run.server("--no-auto-review") as (server, anyone):
            admin = await admin_of(server, anyone)
            seconds, latencies = await library.beside_live_play(run, anyone, _import_seconds(admin, path))
            peaks.append(helpers_peak_megabytes(server))
            figure = (
                f"{size / seconds:,.0f} a second; the server then has {megabytes(server.process.pid):.0f} MB"
            )
            run.report(f"Importing {size:,} puzzles", figure)
            library.report_live_play(run, latencies)
            status = (await admin.get("puzzle-imports")).ok()
            run.report("Bytes a puzzle", f"{status['sizeBytes'] / status['imported']:,.0f}")
            await _measure_next(run, await anyone.register("ann"))
    figure = f"{peaks[0]:.0f} MB, then {peaks[1]:.0f} MB"
    run.report("The helper's peak memory", figure, "within SQLite's 32 MB cache", peaks[1] < peaks[0] + 32)


async def _import_seconds(admin, path):
    started = time.perf_counter()
    await library.import_file(admin, path, "puzzle-imports")
    return time.perf_counter() - started


async def _measure_next(run, client):
    """Each is given up, so that the next is chosen anew. The rare theme's are used up, and then repeated."""
    for name, choice in (
        ("any", {}),
        ("the commonest", {"theme": THEMES[0]}),
        ("a rare", {"theme": RARE_THEME}),
    ):
        timings = []
        for _ in range(SAMPLES):
            started = time.perf_counter()
            turn = (await client.post("puzzles/next", **choice)).ok()
            timings.append(1000 * (time.perf_counter() - started))
            (await client.post(f"puzzles/turns/{turn['turnId']}/reveal")).ok()
        p95 = statistics.quantiles(timings, n=20)[-1]
        figure = f"median {statistics.median(timings):.1f} ms, p95 {p95:.1f} ms"
        run.report(f"The next puzzle of {name} theme", figure, "p95 under 50 ms", p95 < 50)
