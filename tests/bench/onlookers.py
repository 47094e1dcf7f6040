"""Spectators who read everything, until this process is ended: URL COUNT GAME_ID..."""

import asyncio
import sys

import uvloop

from tests.bench.table import a_few_at_a_time
from tests.support.client import Client, http_session

LONGEST_SECONDS = 600


async def main(url, count, *game_ids):
    async def arrive():
        socket = await Client(http, url).socket()
        for game_id in game_ids:
            await socket.watch_quietly(game_id)
        return socket

    async def read(socket):
        async for _ in socket.link:
            pass

    async with http_session() as http, asyncio.timeout(LONGEST_SECONDS):
        sockets = await a_few_at_a_time(arrive() for _ in range(int(count)))
        print("ready", flush=True)
        await asyncio.gather(*map(read, sockets))


uvloop.run(main(*sys.argv[1:]))
