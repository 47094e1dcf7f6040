"""The load: two players at a table, each with a token and a socket."""

import asyncio
import statistics
import time
import uuid

import msgspec
import psutil
from aiohttp import WSMsgType

CLOCK = {"initial": 900, "increment": 10}
AT_ONCE = 100


class Table:
    def __init__(self, players, sockets):
        self.players = players
        self.sockets = sockets
        self.games = []

    @classmethod
    async def sit_down(cls, anyone, scores, *, is_baseline=False, with_sockets=True):
        """Everything but the moves is done here, as the baseline has no such work."""
        players = [anyone if is_baseline else await anyone.guest() for _ in "wb"]
        table = cls(players, [await player.socket() for player in players if with_sockets])
        for moves in scores:
            game_id = str(uuid.uuid4()) if is_baseline else await players[0].new_game(clock=CLOCK)
            if not is_baseline:
                (await players[1].act(game_id, "join")).ok()
            for socket in table.sockets:
                await socket.watch_quietly(game_id)
            table.games.append((game_id, moves))
        return table

    async def play(self, latencies, pace=None):
        """`pace` is awaited before each move, and returns false to stop."""
        move_by = self._move_by_socket if self.sockets else self._move_by_http
        for game_id, moves in self.games:
            for ply, move in enumerate(moves, start=1):
                if pace and not await pace():
                    return
                latencies.append(await move_by(game_id, ply, move))

    async def _move_by_socket(self, game_id, ply, move):
        """How long the move took to reach the opponent."""
        mover, opponent = self.sockets[(ply - 1) % 2], self.sockets[ply % 2]
        message = msgspec.json.encode(
            {"t": "move", "gameId": game_id, "ply": ply, "move": move, "thinkMs": 1}
        )
        sent = time.perf_counter()
        await mover.link.send_frame(message, WSMsgType.TEXT)
        await _hear_move(opponent)
        latency = time.perf_counter() - sent
        await _hear_move(mover)
        return latency

    async def _move_by_http(self, game_id, ply, move):
        sent = time.perf_counter()
        reply = await self.players[(ply - 1) % 2].move(game_id, move, ply=ply)
        assert reply.status == 200, reply.text
        return time.perf_counter() - sent


async def _hear_move(socket):
    while not (text := (await socket.link.receive()).data).startswith('{"t":"move"'):
        assert text.startswith('{"t":"game"'), text


async def a_few_at_a_time(jobs):
    turns = asyncio.Semaphore(AT_ONCE)

    async def run(job):
        async with turns:
            return await job

    return await asyncio.gather(*map(run, jobs))


def steady_pace(interval, seconds, first_wait=0):
    """A move every `interval` for that many seconds, however long each move takes."""
    start = time.perf_counter()
    due = start + first_wait - interval

    async def pace():
        nonlocal due
        due += interval
        if due > start + seconds:
            return False
        await asyncio.sleep(due - time.perf_counter())
        return True

    return pace


def cpu_seconds(process_id, *, with_children=False):
    process = psutil.Process(process_id)
    family = [process, *(process.children(recursive=True) if with_children else [])]
    return sum(sum(member.cpu_times()[:2]) for member in family)


def megabytes(process_id):
    return psutil.Process(process_id).memory_info().rss / 1e6


def p99_ms(latencies):
    return 1000 * statistics.quantiles(latencies, n=100)[98]
