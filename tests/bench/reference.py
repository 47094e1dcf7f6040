"""Filling the reference games, and looking things up in them."""

import asyncio
import re
import time
from pathlib import Path

import aiohttp
import chess.pgn
import psutil

from tests.bench import library
from tests.bench.reference_files import file_of, player
from tests.support.client import PASSWORD

IMPORTS = "admin/reference/imports"
AMONG = {"among": "reference"}


async def reference_import(run):
    """100,000 varied games into a new server: bare scores, and then with a clock comment on every move."""
    size = run.reference_games // 10
    for name, has_clocks in (("bare scores", False), ("with clocks", True)):
        path = await asyncio.to_thread(file_of, run.scores, size, has_clocks=has_clocks)
        parse_rate = await asyncio.to_thread(library.read_game_rate, path, min(size, 2000))
        async with run.server() as (server, anyone):
            rate = await _import_rate(await admin_of(server, anyone), path)
        ratio = rate / parse_rate
        figure = f"{rate:,.0f} games a second: {ratio:.2f} times read_game's {parse_rate:,.0f}"
        run.report(f"Reference import, {name}", figure, "at least 6", ratio >= 6)
        await library.report_pgn_extract(run, name, path, size, rate)


async def reference_million(run):
    """100,000 and then a million varied games, each time into a new server and beside live games."""
    size = run.reference_games
    small, large = [await asyncio.to_thread(file_of, run.scores, games) for games in (size // 10, size)]

    async with run.server("--no-auto-review") as (server, anyone):
        admin = await admin_of(server, anyone)
        first_rate, _ = await library.beside_live_play(run, anyone, _import_rate(admin, small))
        first_memory = helpers_peak_megabytes(server)

    async with run.server("--no-auto-review") as (server, anyone):
        admin = await admin_of(server, anyone)
        rate, latencies = await library.beside_live_play(run, anyone, _import_rate(admin, large))
        memory = helpers_peak_megabytes(server)
        figure = f"{rate:,.0f} games a second: {rate / first_rate:.2f} times the {first_rate:,.0f} of a tenth"
        run.report(f"Importing {size:,}", figure, "at least 0.85", rate >= 0.85 * first_rate)
        figure = f"{first_memory:.0f} MB, then {memory:.0f} MB"
        run.report("The helper's peak memory", figure, "within 15%", memory < 1.15 * first_memory)
        library.report_live_play(run, latencies)

        status = (await admin.get("admin/reference")).ok()
        each = status["sizeBytes"] / status["games"]
        run.report("Bytes a game", f"{each:,.0f}", "at most 1,300", each <= 1300)
        await _measure_questions(run, await anyone.register("ann"), large)

        started = time.perf_counter()
        undo = f"{IMPORTS}/{status['imports'][0]['importId']}/undo"
        (await admin.request("POST", undo, json={"wait": True}, timeout=aiohttp.ClientTimeout())).ok()
        left = (await admin.get("admin/reference")).ok()["sizeBytes"]
        run.report("Undoing it", f"{time.perf_counter() - started:.0f} s, which leaves {left / 1e6:.1f} MB")


async def admin_of(server, anyone):
    server.command("user", "add", "root", "--role", "admin", "--password-stdin", input=PASSWORD)
    return await anyone.login("root")


async def _import_rate(admin, path):
    started = time.perf_counter()
    return await library.import_file(admin, path, IMPORTS) / (time.perf_counter() - started)


def helpers_peak_megabytes(server):
    helpers = psutil.Process(server.process.pid).children()
    statuses = [Path(f"/proc/{helper.pid}/status").read_text() for helper in helpers]
    return max(int(re.search(r"VmHWM:\s+(\d+)", status)[1]) for status in statuses) * 1024 / 1e6


async def _measure_questions(run, client, path):
    with path.open() as file:
        games = iter(lambda: chess.pgn.read_game(file), None)
        game = next(game for game in games if game.end().ply() >= max(library.PLIES_ASKED_ABOUT))
    fens = library.fens_asked_about([move.uci() for move in game.mainline_moves()])
    await library.measure_positions(run, "The", client, fens, **AMONG)

    for who, name in (("the busiest player", player(0)), ("an ordinary player", game.headers["White"])):
        query = {"q": f'player:"{name}"', **AMONG}
        total = (await client.get("library/games", **query)).ok()["total"]
        search = await library.median_ms(client, "library/games", **query)
        run.report(f"Searching for {who}'s {total:,} games", f"{search:.1f} ms", "under 50 ms", search < 50)

        their_games = {"player": name, "color": "w", **AMONG}
        timings = {}
        for ply, fen in fens.items():
            if (await client.get("explorer", fen=fen, **their_games)).ok()["games"]:
                timings[ply] = await library.median_ms(client, "explorer", fen=fen, **their_games)
        library.report_by_ply(run, f"The explorer for {who}", timings)
