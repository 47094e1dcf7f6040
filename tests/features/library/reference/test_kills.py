"""The real server, sandboxed, with its real helper, and the commands beside it."""

import re
import sqlite3
from contextlib import closing

import psutil

from appliance.features.library.reference.file import FILE_NAME
from tests.features.library.games import many
from tests.features.library.reference.bases import fill
from tests.support.client import PASSWORD, Client, eventually, http_session
from tests.support.server_process import ServerProcess, forked_after, run_command

GAMES, SEGMENT = 400, 20
# The file `calls` says how far the helper may get, so that no kill comes too late however slow the test is.
HELD_BACK = f"""
import asyncio, pathlib, sys
from appliance.features.library.reference.filling import service
from appliance.foundation.host.workers import Worker

service.SEGMENT_GAMES, run, calls = {SEGMENT}, Worker.run, 0
allowed = pathlib.Path(sys.argv[sys.argv.index("--data-dir") + 1], "calls")

async def run_if_allowed(worker, function, *args):
    global calls
    if function.__name__ == "begin":
        calls = 0
    while calls >= int(allowed.read_text() or 0):
        await asyncio.sleep(0.01)
    result = await run(worker, function, *args)
    calls += bool(result)  # A slow machine takes more turns to come to the first game.
    return result

Worker.run = run_if_allowed
"""
ALL_CALLS = 999


def helpers_of(server):
    children = psutil.Process(server.process.pid).children()
    return [child for child in children if "--multiprocessing-fork" in child.cmdline()]


async def test_imports_and_undos_survive_kills(tmp_path):
    data, games = tmp_path / "data", tmp_path / "games.pgn"
    data.mkdir()
    games.write_text(many(GAMES))

    def allow(calls):
        (data / "calls").write_text(str(calls))

    async def status():
        return (await admin.get("admin/reference")).ok()

    async def import_until_it_adds(calls):
        allow(calls)
        address = f"{server.url}/api/admin/reference/imports"
        reply = await admin.http.post(address, data=games.read_bytes(), headers=admin.headers)
        while re.search(rb'"imported":0,', await reply.content.readline()):
            pass
        return reply

    async def is_whole_and_unfinished():
        found = await status()
        assert all("did not finish" in one["stopped"]["english"] for one in found["imports"])
        assert 0 < found["games"] == sum(one["imported"] for one in found["imports"]) < GAMES
        assert found["games"] % SEGMENT == 0
        with closing(sqlite3.connect(data / FILE_NAME)) as base:
            assert base.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
            assert base.execute("SELECT count(*) FROM scores").fetchone() == (found["games"],)

    async def has_no_spool():
        return not list(data.glob("*.upload"))

    allow(ALL_CALLS)
    with ServerProcess(data, program=forked_after(HELD_BACK)) as server:
        server.command("user", "add", "root", "--role", "admin", "--password-stdin", input=PASSWORD)
        async with http_session() as http:
            admin = await Client(http, server.url).login("root")
            reply = await import_until_it_adds(calls=10)
            (helper,) = helpers_of(server)
            helper.kill()
            allow(ALL_CALLS)
            assert "helper process was stopped" in (await reply.text()).splitlines()[-1]
            await is_whole_and_unfinished()

            reply = await import_until_it_adds(calls=22)
            assert not await has_no_spool()
            server.kill()
            reply.close()
            server.start()
            await is_whole_and_unfinished()
            await eventually(has_no_spool)

            allow(ALL_CALLS)
            had = (await status())["games"]
            repeated = server.command("reference", "import", games)
            assert f"{GAMES - had} imported, {had} duplicates, 0 refused." in repeated.stdout
            full = await status()
            assert full["games"] == GAMES

            async def has_lost_some():
                return (await status())["games"] < GAMES

            async def is_undone():
                return len((await status())["imports"]) == 2

            allow(4)
            (await admin.post(f"admin/reference/imports/{full['imports'][0]['importId']}/undo")).ok()
            await eventually(has_lost_some)
            server.kill()
            allow(ALL_CALLS)
            server.start()
            await eventually(is_undone)
            assert (await status())["games"] == had
            listed = server.command("reference", "list").stdout
    assert listed.count("not finished") == 2
    assert (data / FILE_NAME).stat().st_size < full["sizeBytes"]
    assert "Traceback" not in server.output()


def test_the_commands_with_no_server(tmp_path):
    data, games = tmp_path / "data", tmp_path / "week.pgn"
    games.write_text(many(3))

    def rookhall(*words):
        result = run_command(*words, "--data-dir", data)
        assert result.returncode == 0, result.stderr
        return result.stdout

    rookhall("db", "init")
    assert "3 imported" in rookhall("reference", "import", games)
    import_id = re.search(r"^(\S+) .* 3 .* finished +week.pgn$", rookhall("reference", "list"), re.MULTILINE)[
        1
    ]
    rookhall("backup", tmp_path / "backup.gz")
    fill(data, many(2, start=3))
    stored = (data / FILE_NAME).read_bytes()
    rookhall("restore", "--yes", tmp_path / "backup.gz")
    assert (data / FILE_NAME).read_bytes() == stored
    assert "Reference games: 2," in rookhall("reference", "undo", import_id)
