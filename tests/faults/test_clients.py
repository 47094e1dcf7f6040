"""Clients that are slow, silent or many. Real games go on beside them."""

import asyncio
import resource

import aiohttp
import pytest

from tests.faults.conftest import BUSY_CLUB, IS_SOAK
from tests.faults.witness import under_load
from tests.support.client import Client, eventually
from tests.support.server_process import FROM_SOURCE, ServerProcess, from_source_after

HALF_A_REQUEST = b"GET /api/server HTTP/1.1\r\nHo"
HALF_A_BODY = b"POST /api/games HTTP/1.1\r\nHost: x\r\nContent-Length: 999\r\n\r\n{"
A_SOCKET_THAT_FALLS_SILENT = (
    b"GET /api/socket HTTP/1.1\r\nHost: x\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
    b"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)


@pytest.fixture(autouse=True)
def many_descriptors():
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, 4096)), hard))


@pytest.fixture
def server(tmp_path, database_flags):
    return ServerProcess(tmp_path / "data", *BUSY_CLUB, *database_flags)


async def stall(server, count):
    async def begin(opening):
        reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
        writer.write(opening)
        return reader, writer

    openings = (b"", HALF_A_REQUEST, HALF_A_BODY, A_SOCKET_THAT_FALLS_SILENT) * count
    return await asyncio.gather(*map(begin, openings))


async def test_play_goes_on_beside_slow_and_half_open_clients(server, http):
    async with under_load(server, http) as witness:
        connections = await stall(server, 100)
        await witness.see_more_moves(100)
        for _, writer in connections:
            writer.transport.abort()


@pytest.mark.soak
async def test_slow_and_half_open_clients_are_dropped(server):
    with server:
        connections = await stall(server, 5)
        await asyncio.wait_for(asyncio.gather(*(reader.read() for reader, _ in connections)), timeout=150)
        assert all(reader.at_eof() for reader, _ in connections)


# Only the soak sends enough guesses to outlast the real wait for a turn.
SHORT_WAIT = "from appliance.features.accounts.credentials import passwords; passwords.WAIT_SECONDS = 0.05"


@pytest.mark.long
async def test_play_goes_on_through_a_flood_of_logins_with_no_rate_limit_to_help(
    tmp_path, database_flags, http
):
    program = FROM_SOURCE if IS_SOAK else from_source_after(SHORT_WAIT)
    server = ServerProcess(tmp_path / "data", *BUSY_CLUB, *database_flags, program=program)
    anyone = Client(http, server.url)
    async with under_load(server, http) as witness:
        guesses = (
            anyone.post("auth/login", identifier="w0", password="guess")
            for _ in range(1000 if IS_SOAK else 60)
        )
        flood = asyncio.gather(*guesses)
        await witness.see_more_moves(30)
        assert {reply.refusal for reply in await flood} == {(401, "UNAUTHORIZED"), (503, "RESOURCE_LIMIT")}
        await anyone.login("w0")


@pytest.mark.long
async def test_a_thousand_clients_reconnect_at_once(server, http):
    anyone = Client(http, server.url)

    async def sit_down():
        white, black = await anyone.guest(), await anyone.guest()
        game_id = await white.new_game(clock={"initial": 900})
        await white.play(game_id, "e2e4")
        await black.play(game_id, "e7e5")
        return [(white, game_id), (black, game_id)]

    async def reconnect(player, game_id):
        """As the browser does, it tries again if the server is too busy."""

        async def attempt():
            try:
                socket = await player.socket()
            except aiohttp.WSServerHandshakeError as refusal:
                if refusal.status != 503:
                    raise
                return None
            await socket.send("watch", gameId=game_id)
            return (await socket.receive()).get("game") and socket

        return await eventually(attempt)

    with server:
        seats = [
            seat
            for _ in range(10)
            for table in await asyncio.gather(*(sit_down() for _ in range(50)))
            for seat in table
        ]
        server.kill()
        server.start()
        sockets = await asyncio.gather(*(reconnect(*seat) for seat in seats))
        games = await asyncio.gather(*(player.game(game_id) for player, game_id in seats[::2]))
        assert {(len(game["moves"]), game["clock"]["running"]) for game in games} == {(2, "w")}
        for socket in sockets:
            socket.drop()
    assert "Traceback" not in server.output()
