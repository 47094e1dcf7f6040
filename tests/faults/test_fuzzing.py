"""Schemathesis sends whatever the OpenAPI document allows, and much that it does not."""

import asyncio
import subprocess
import sys
from pathlib import Path

import pytest

from appliance.app import OPERATIONS
from appliance.foundation.core.wire import EventStream
from tests.faults.conftest import IS_SOAK
from tests.support.client import PASSWORD, Client
from tests.support.director import Director
from tests.support.server_process import ServerProcess

# These would take away the session or the things that the other requests need.
LEFT_TO_THE_END = {"auth.logout", "auth.deleteAccount", "games.erase", "classes.delete", "tournaments.delete"}
# Schemathesis reads each reply to its end.
ENDLESS = {operation.name for operation in OPERATIONS if operation.stream_kind is EventStream}


@pytest.mark.long
async def test_no_request_is_a_server_error(tmp_path, database_flags, http):
    with ServerProcess(
        tmp_path / "data", "--rate-limit", "0", "--review-nodes", "3000", *database_flags
    ) as server:
        server.command("user", "add", "root", "--role", "admin", "--password-stdin", input=PASSWORD)
        admin = await Client(http, server.url).login("root")
        await admin.register("ann")
        class_id = (await admin.post("classes", name="5b")).ok()["classId"]
        (card,) = (await admin.post(f"classes/{class_id}/pupils", names=["Bob"])).ok()["cards"]
        # Real ids, or every request would end at "not found".
        known = {
            "gameId": await admin.new_game(side="both"),
            "classId": class_id,
            "userId": card["userId"],
            "username": "ann",
            "tournamentId": (await Director.create(admin, names=["Cy", "Di", "Ed"])).id,
        }
        parameters = "".join(f'"path.{name}" = "{value}"\n' for name, value in known.items())
        (tmp_path / "schemathesis.toml").write_text(f'[parameters]\n"query.wait" = "false"\n{parameters}')

        for flag, names in (("--exclude", LEFT_TO_THE_END | ENDLESS), ("--include", LEFT_TO_THE_END)):
            selection = [word for name in sorted(names) for word in (f"{flag}-operation-id", name)]
            result = await asyncio.to_thread(fuzz, tmp_path, admin, *selection)
            assert result.returncode == 0, result.stdout[-6000:] + server.output()[-6000:]
    assert "Traceback" not in server.output()


def fuzz(folder, client, *selection):
    options = {
        "--header": f"Authorization: {client.headers['Authorization']}",
        "--checks": "not_a_server_error,response_schema_conformance",
        "--phases": "coverage,fuzzing" if IS_SOAK else "fuzzing",
        "--max-examples": "100" if IS_SOAK else "3",
        "--seed": "1",
        "--generation-database": "none",
        "--suppress-health-check": "all",
        "--warnings": "off",
    }
    program = Path(sys.executable).with_name("schemathesis")
    arguments = [word for option in options.items() for word in option]
    command = [program, "run", f"{client.url}/api/openapi.json", *arguments, *selection]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True)
