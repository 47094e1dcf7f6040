"""`rookhall call`, with and without a running server."""

import asyncio
import json

import pytest
from click.testing import CliRunner

from appliance.catalog import OPERATIONS
from appliance.cli.control import control_socket
from appliance.cli.main import rookhall
from tests.support.client import COMPUTER, HUMAN, PASSWORD
from tests.support.server_process import run_command


@pytest.fixture(params=["running", "stopped"])
async def call(request, club, tmp_path, database_flags):
    """Runs the command in this process, which is quicker, on a club whose one account is ann's."""

    async def call(operation, *flags, stdin=None, **fields):
        request = ["--json", json.dumps(fields)] if fields else []
        words = ["call", operation, *request, *flags, "--data-dir", tmp_path, *database_flags]
        return await asyncio.to_thread(
            CliRunner().invoke, rookhall, list(map(str, words)), stdin, catch_exceptions=False
        )

    await club.anyone.register("ann")
    call.has_server = request.param == "running"
    if call.has_server:
        async with control_socket(club.app):
            yield call
    else:
        await club.stop()
        yield call


def reply_of(result):
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def envelope_of(result):
    assert result.exit_code == 1, result.output
    assert len(result.stderr.splitlines()) == 1
    return json.loads(result.stdout)


async def test_a_game_from_the_shell(call):
    game = reply_of(await call("games.create", "--user", "ann", white=HUMAN, black=COMPUTER, autoplay=True))
    move = {"gameId": game["gameId"], "move": "e2e4"}
    assert envelope_of(await call("games.move", **move))["code"] == "UNAUTHORIZED"
    moved = await call("games.move", "--user", "ANN", "--json", "-", stdin=json.dumps(move))
    assert reply_of(moved)["moves"] == ["e2e4"]
    assert ("No server is running" in moved.stderr) is not call.has_server
    assert "1. e4" in (await call("games.pgn", gameId=game["gameId"])).stdout
    assert (await call("backup.download")).stdout_bytes.startswith(b"\x1f\x8b")

    unclaimed = reply_of(await call("games.create", white=HUMAN, black=HUMAN))
    assert "claimedBy" not in unclaimed["players"]["white"]
    login = await call("auth.login", identifier="ann", password=PASSWORD)
    assert reply_of(login)["username"] == "ann"


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
async def test_every_failure_is_an_envelope(call):
    for words, code, cause in [
        (["games.craete"], "NOT_FOUND", "Did you mean games.create?"),
        (["games.get", "--json", "{gameId: 1}"], "INVALID_REQUEST", "not valid JSON"),
        (["games.get"], "INVALID_REQUEST", "gameId: is required"),
        (["games.get", "--if-match", "3"], "INVALID_REQUEST", "ifMatch: is not a known field"),
        (["games.get", "--file", __file__], "INVALID_REQUEST", "takes no file"),
        (["auth.me"], "UNAUTHORIZED", "--user"),
        (["auth.me", "--user", "bob"], "NOT_FOUND", "no user named bob"),
        (["users.list", "--user", "ann"], "UNAUTHORIZED", "Only an admin"),
        (["auth.me", "--config", "missing.toml"], "COMMAND_FAILED", "missing.toml"),
    ]:
        envelope = envelope_of(await call(*words))
        assert (envelope["code"], cause in str(envelope)) == (code, True), envelope


def test_it_lists_the_operations_with_no_data():
    listed = [line.split()[0] for line in run_command("call", "--list").stdout.splitlines()[1:]]
    assert listed == sorted(operation.name for operation in OPERATIONS)
