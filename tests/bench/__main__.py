"""`make bench`: durable moves a second over the socket, against the real server."""

import argparse
import asyncio
import itertools
import statistics
import tempfile
import time
from pathlib import Path

import msgspec
import psutil
import uvloop
from aiohttp import WSMsgType

from tests.bench import games
from tests.support.client import Client, http_session
from tests.support.postgres import PostgresCluster
from tests.support.server_process import ServerProcess


class Table:
    """Two players, each with a token and a socket, who play one game after another."""

    async def sit_down(self, anyone):
        self.players = [await anyone.guest() for _ in "wb"]
        self.sockets = [await player.socket() for player in self.players]
        return self

    async def play(self, scores, deadline, latencies):
        for score in scores:
            game_id = await self.players[0].new_game(fen=score.fen)
            (await self.players[1].act(game_id, "join")).ok()
            for socket in self.sockets:
                await socket.send("watch", gameId=game_id)
                await self._hear(socket, "game", game_id)
            first_mover = "wb".index(score.fen.split()[1])
            for index, move in enumerate(score.moves):
                if time.perf_counter() > deadline:
                    return
                mover = (first_mover + index) % 2
                latencies.append(await self._move(game_id, index + 1, move, mover))
            for socket in self.sockets:
                await socket.send("unwatch", gameId=game_id)

    async def _move(self, game_id, ply, move, mover):
        message = msgspec.json.encode({"t": "move", "gameId": game_id, "ply": ply, "move": move})
        sent = time.perf_counter()
        await self.sockets[mover].link.send_frame(message, WSMsgType.TEXT)
        await self._hear(self.sockets[1 - mover], "move", game_id)
        latency = time.perf_counter() - sent
        await self._hear(self.sockets[mover], "move", game_id)
        return latency

    async def _hear(self, socket, kind, game_id):
        while True:
            message = msgspec.json.decode((await socket.link.receive()).data)
            assert message["t"] != "error", message
            if message["t"] == kind and message.get("game", message)["gameId"] == game_id:
                return


async def measure(name, server, scores, options):
    process, latencies = psutil.Process(server.process.pid), []
    async with http_session() as http, asyncio.timeout(options.seconds + 60):
        anyone = Client(http, server.url)
        tables = await asyncio.gather(*(Table().sit_down(anyone) for _ in range(options.games)))
        supply = itertools.cycle(scores)
        started, cpu_before = time.perf_counter(), sum(process.cpu_times()[:2])
        await asyncio.gather(*(table.play(supply, started + options.seconds, latencies) for table in tables))
        seconds, cpu_seconds = time.perf_counter() - started, sum(process.cpu_times()[:2]) - cpu_before
    percentiles = statistics.quantiles(latencies, n=100)
    print(
        f"{name:<11}{len(latencies) / seconds:>15,.0f}{len(latencies) / cpu_seconds:>23,.0f}"
        f"{percentiles[49] * 1000:>11.1f}{percentiles[98] * 1000:>8.1f}"
    )


def main():
    parser = argparse.ArgumentParser(prog="make bench", description=__doc__)
    parser.add_argument("pgn", nargs="?", type=Path, help="games to play; else seeded legal ones")
    parser.add_argument("--games", type=int, default=200, help="games at once")
    parser.add_argument("--seconds", type=float, default=10)
    options = parser.parse_args()
    scores = list(games.from_file(options.pgn) if options.pgn else games.seeded(400))

    print(f"{options.games} games at once, each player on a socket, flat out for {options.seconds:g} s")
    print(f"{'':<11}{'durable moves/s':>15}{'per server CPU second':>23}{'median ms':>11}{'p99 ms':>8}")
    # Not in /tmp, which is often in memory, where a commit costs nothing.
    with tempfile.TemporaryDirectory(dir="/var/tmp") as folder, PostgresCluster() as cluster:
        for name, flags in (("SQLite", ()), ("PostgreSQL", ("--db", cluster.create_database()))):
            with ServerProcess(Path(folder) / name, "--rate-limit", "0", *flags) as server:
                uvloop.run(measure(name, server, scores, options))


main()
