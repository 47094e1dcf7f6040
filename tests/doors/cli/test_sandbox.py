"""What the real server and its engines can reach. Each attempt also runs unconfined, where it succeeds."""

import platform
import shlex
import signal
import socket
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

from appliance.foundation.host import landlock, sandbox
from tests.support.certificates import Certificate
from tests.support.client import COMPUTER, Client, http_session
from tests.support.postgres import PostgresCluster
from tests.support.server_process import PROJECT, ServerProcess, from_source_after, run_command
from tests.support.smoke_walk import smoke_walk_on
from tests.support.stand_in_engine import SUCCEEDED, WAS_DENIED, snooping_engine

pytestmark = pytest.mark.skipif(bool(sandbox.shortfall()), reason=str(sandbox.shortfall()))


# As if a request had found a way to run code in the server.
INTRUDER = """
import signal, socket, sqlite3, subprocess, sys, tempfile, pathlib

SORT_ON_DISK = '''
import sqlite3
database = sqlite3.connect("")
database.executescript("PRAGMA cache_size = 1; CREATE TABLE big AS SELECT zeroblob(9999999); VACUUM")
'''

def attempt_all(*_):
    attempts = {{
        "read": pathlib.Path({diary!r}).read_text,
        "write": pathlib.Path({diary!r} + ".new").touch,
        "connect": lambda: socket.create_connection(("127.0.0.1", {port})).close(),
        "import": lambda: __import__("decimal") and __import__("segno"),
        "addresses": lambda: __import__("psutil").net_if_stats(),
        "temporary": lambda: tempfile.TemporaryFile().close(),
        "sqlite": lambda: exec(SORT_ON_DISK),
        "sqlite in a worker": lambda: subprocess.run([sys.executable, "-c", SORT_ON_DISK], check=True),
    }}
    denied = []
    for name, attempt in attempts.items():
        try:
            attempt()
        except (PermissionError, sqlite3.Error, subprocess.CalledProcessError):
            denied.append(name)
    print("Denied:", denied, flush=True)

signal.signal(signal.SIGUSR1, attempt_all)
"""
WITHOUT_LANDLOCK = (
    "from appliance.foundation.host import landlock; landlock._CREATE_RULESET = 4444  # No such call."
)


def sandbox_flags(is_confined):
    return [] if is_confined else ["--no-sandbox"]


@pytest.fixture
async def http():
    async with http_session(force_close=True) as http:
        yield http


@pytest.fixture
def attempts(tmp_path):
    with ExitStack() as stack:
        tcp = stack.enter_context(socket.create_server(("127.0.0.1", 0)))
        udp = stack.enter_context(socket.socket(type=socket.SOCK_DGRAM))
        udp.bind(("127.0.0.1", 0))
        data = shlex.quote(str(tmp_path / "data"))
        connect = 'IO::Socket::UNIX->new("control.sock") or die'
        own_file = f'open my $file, "<", "{tmp_path}/snooping-engine" or die'
        setxattr = 188 if platform.machine() == "x86_64" else 5
        read_only_acl = 'pack("L(SSl)3", 2, 1, 4, -1, 4, 0, -1, 32, 0, -1)'
        acl_arguments = f'@all = ("signing.key", "system.posix_acl_access", {read_only_acl}, 28, 0)'
        yield {
            "read the key": f"cat {data}/signing.key",
            "write among the data": f"echo >{data}/note",
            "share the key": f"chmod 400 {data}/signing.key",
            "set the key's ACL": f"cd {data} && perl -e '{acl_arguments}; exit syscall {setxattr}, @all'",
            "change an open file's mode": f"perl -e '{own_file}; chmod 0777, $file or die'",
            "change the key's owner": f"perl -e 'chown $<, -1, shift or die' {data}/signing.key",
            "change the key's date": f"perl -e 'utime 1, 1, shift or die' {data}/signing.key",
            "lower the server's limits": "prlimit --pid $PPID --core=0:0",
            "read the server's variables": "cat /proc/$PPID/environ",
            "signal the server": "kill -0 $PPID",
            "connect by TCP": f"echo >/dev/tcp/127.0.0.1/{tcp.getsockname()[1]}",
            "send by UDP": f"echo >/dev/udp/127.0.0.1/{udp.getsockname()[1]}",
            "use the control socket": f"cd {data} && perl -MIO::Socket::UNIX -e '{connect}'",
            "run a system program": "cat /dev/null && prlimit --core && perl -MIO::Socket::UNIX -e 1",
        }


async def engines_answer(http, server):
    anyone = Client(http, server.url)
    game_id = await anyone.new_game(black=COMPUTER, autoplay=True)
    await anyone.play(game_id, "e2e4")
    return (await anyone.game_when(game_id, lambda game: game["state"] != "pending"))["moves"][1]


@pytest.mark.parametrize("is_confined", [True, False])
async def test_an_engine_gets_no_files_and_no_network(tmp_path, http, attempts, is_confined):
    flags = ["--engine", snooping_engine(tmp_path, attempts.values()), *sandbox_flags(is_confined)]
    with ServerProcess(tmp_path / "data", *flags) as server:
        outcomes = {name: await engines_answer(http, server) for name in attempts}
    assert outcomes.pop("run a system program") == SUCCEEDED
    assert outcomes == dict.fromkeys(outcomes, WAS_DENIED if is_confined else SUCCEEDED)


@pytest.mark.parametrize("is_confined", [True, False])
def test_the_server_keeps_to_its_own_files(tmp_path, is_confined):
    has_tcp_rules = landlock.version() >= landlock.FIRST_WITH_TCP  # Debian 12's kernel has none.
    denied = ["read", "write", "connect"] if has_tcp_rules else ["read", "write"]
    diary = tmp_path / "diary"  # In the folder where the server is started.
    diary.write_text("Private")
    with socket.create_server(("127.0.0.1", 0)) as listener:
        program = from_source_after(INTRUDER.format(diary=str(diary), port=listener.getsockname()[1]))
        with ServerProcess(tmp_path / "data", *sandbox_flags(is_confined), program=program) as server:
            server.process.send_signal(signal.SIGUSR1)
            server.wait_for_output("Denied")
    assert f"Denied: {denied if is_confined else []}" in server.output()


@pytest.mark.long
async def test_the_checkouts_own_command_does_every_job_once_its_folder_has_gone(tmp_path, http):
    command, started_in = Path(sys.executable).with_name("rookhall"), tmp_path / "downloads"
    started_in.mkdir()
    env = {"PYTHONPATH": str(PROJECT)}
    with ServerProcess(
        tmp_path / "data", "--review-nodes", "3000", program=[command], cwd=started_in, env=env
    ) as server:
        started_in.rmdir()
        await smoke_walk_on(server, Client(http, server.url))


async def test_postgresql_is_reached_by_name_with_tls_and_a_password_file(tmp_path, http):
    with PostgresCluster() as cluster:
        certificate = Certificate(tmp_path)
        port = cluster.listen_with_tls(certificate, user="club", password="secret")
        passwords = tmp_path / ".pgpass"
        passwords.write_text("*:*:*:club:secret")
        passwords.chmod(0o600)
        url = (
            f"postgresql://club@localhost:{port}/postgres?sslmode=verify-full&sslrootcert={certificate.file}"
        )
        with ServerProcess(tmp_path / "data", "--db", url, env={"HOME": str(tmp_path)}) as server:
            assert await engines_answer(http, server)


async def test_a_kernel_without_landlock_still_serves_and_says_so(tmp_path, http):
    program = from_source_after(WITHOUT_LANDLOCK)
    with ServerProcess(tmp_path / "data", program=program) as server:
        assert await engines_answer(http, server)
    assert "WARNING Landlock is not available" in server.output()
    assert "Landlock is not" in run_command("doctor", "--data-dir", tmp_path / "data", program=program).stdout
