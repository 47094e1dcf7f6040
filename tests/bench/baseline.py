"""The barest server that does a move's essential work: check it, group-commit one row, tell both players."""

import asyncio
import sqlite3
import sys
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import chess
import msgspec
import uvloop
from aiohttp import WSMsgType, web

boards = defaultdict(chess.Board)
watchers = defaultdict(list)
waiting = []
has_work = asyncio.Event()


async def write(database):
    def commit(rows):
        with database:
            database.executemany("INSERT INTO moves VALUES (?, ?, ?)", rows)

    with ThreadPoolExecutor(1) as thread:
        while await has_work.wait():
            has_work.clear()
            batch, waiting[:] = waiting[:], []
            await asyncio.get_running_loop().run_in_executor(thread, commit, [row for row, _ in batch])
            for _, committed in batch:
                committed.set_result(None)


async def converse(request):
    socket = web.WebSocketResponse(compress=False)
    await socket.prepare(request)
    async for frame in socket:
        message = msgspec.json.decode(frame.data)
        game_id = message["gameId"]
        if message["t"] == "watch":
            watchers[game_id].append(socket)
            await socket.send_json({"t": "game"})
            continue
        board = boards[game_id]
        board.push(board.parse_uci(message["move"]))
        committed = asyncio.get_running_loop().create_future()
        waiting.append(((game_id, message["ply"], message["move"]), committed))
        has_work.set()
        await committed
        reply = msgspec.json.encode(
            {"t": "move", "gameId": game_id, "ply": message["ply"], "move": message["move"]}
        )
        for watcher in watchers[game_id]:
            await watcher.send_frame(reply, WSMsgType.TEXT)
    return socket


async def alive(request):
    return web.Response()


async def serve(folder, port):
    database = sqlite3.connect(folder / "baseline.db", check_same_thread=False)
    database.executescript(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
        "CREATE TABLE moves (game TEXT, ply INTEGER, uci TEXT);"
    )
    application = web.Application()
    application.add_routes([web.get("/api/socket", converse), web.get("/healthz", alive)])
    runner = web.AppRunner(application, access_log=None)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", port, backlog=2048).start()
    await write(database)


if __name__ == "__main__":
    # It takes the real server's flags, so that the same code can start both.
    data_dir = Path(sys.argv[sys.argv.index("--data-dir") + 1])
    data_dir.mkdir()
    uvloop.run(serve(data_dir, int(sys.argv[sys.argv.index("--port") + 1])))
