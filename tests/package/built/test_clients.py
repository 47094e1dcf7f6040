"""The terminal client, `call`, the Python client and MCP, from the one file."""

import asyncio
import fcntl
import json
import os
import pty
import select
import struct
import subprocess
import termios
import types

import pytest

from tests.support.assistant import over_http, over_stdio
from tests.support.client import PASSWORD, PATIENCE_SECONDS, Client, http_session
from tests.support.server_process import ServerProcess, clean_environment

BACK_RANK = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"


@pytest.fixture
def program(binary):
    return [binary]


@pytest.fixture
def server(program, tmp_path):
    with ServerProcess(tmp_path / "data", program=program) as server:
        yield server
    assert "Traceback" not in server.output()


@pytest.fixture
async def ann(server):
    async with http_session(force_close=True) as http:
        yield await Client(http, server.url).register("ann")


async def test_a_person_plays_the_computer_in_a_terminal(program, server, ann, tmp_path):
    ours, theirs = pty.openpty()
    fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, 0, 0))
    settings = {"XDG_CONFIG_HOME": str(tmp_path), "TERM": "xterm-256color", "LC_ALL": "C.UTF-8"}

    def type_after(text, keys):
        printed = b""
        while text.encode() not in printed:
            assert select.select([ours], [], [], PATIENCE_SECONDS)[0], printed[-3000:]
            printed += os.read(ours, 65536)
        os.write(ours, keys.encode())

    def play():
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
        environment = clean_environment(program, settings)
        with subprocess.Popen([*program, "play", server.url], env=environment, **streams) as client:
            try:
                type_after("Name or e-mail", f"ann\r{PASSWORD}\r")
                type_after("Today's drills", "\r")
                type_after("Chick", "\r")
                type_after("♜", "Nf3\r")
                type_after("  1.", "\x11")
                type_after("\x1b[?1049l", "")  # It gives the screen back.
                assert client.wait(PATIENCE_SECONDS) == 0
            finally:
                client.terminate()

    await asyncio.to_thread(play)
    os.close(ours)
    os.close(theirs)
    (game,) = (await ann.get("users/me/games")).ok()["games"]
    assert (await ann.game(game["gameId"]))["san"][0] == "Nf3"


def test_call_works_with_a_server_and_without(server, ann):
    imported = server.command("call", "library.import", "--user", "ann", input="1. e4 e5 2. Nf3 1-0\n")
    assert json.loads(imported.stdout.splitlines()[-1])["imported"] == 1
    server.stop()
    analysis = server.command("call", "analysis.evaluate", "--json", json.dumps({"fen": BACK_RANK}))
    assert json.loads(analysis.stdout)["lines"][0]["san"] == ["Ra8#"]


async def test_it_serves_a_python_client_and_a_reference(server, ann):
    module = types.ModuleType("rookhall_client")
    exec((await ann.get("client.py")).text, vars(module))
    assert module.Rookhall(server.url, ann.auth["token"]).auth_me()["username"] == "ann"
    assert 'rel="stylesheet"' in (await ann.get("docs")).text


async def test_an_assistant_connects_either_way(program, server, ann):
    token = (await ann.post("auth/tokens", name="assistant", scopes=["study:read"])).ok()["token"]
    for connection in (
        over_http(server.url, token),
        over_stdio("--data-dir", server.data_dir, "--user", "ann", program=program),
    ):
        async with connection as assistant:
            assert (await assistant.use("overview"))["user"]["username"] == "ann"
            assert (await assistant.use("evaluate", fen=BACK_RANK))["lines"][0]["mate"] == 1
