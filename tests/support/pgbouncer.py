"""The real PgBouncer on a Unix socket, in front of one database of a throwaway cluster."""

import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from tests.support.postgres import PORT
from tests.support.server_process import START_SECONDS

PASSWORD = "for-tests-alone"


@contextmanager
def pgbouncer(cluster, url, **settings):
    """Gives the URL that leads through it, as a plain role. What `settings` leave out keeps its default."""
    program = shutil.which("pgbouncer") or shutil.which("/usr/sbin/pgbouncer")
    if program is None:
        pytest.skip("PgBouncer is not installed.")
    name = urlsplit(url).path.removeprefix("/")
    cluster.add_owner_with_password(url, PASSWORD)
    with tempfile.TemporaryDirectory(dir=cluster.directory) as folder_name:
        folder = Path(folder_name)
        shutil.chown(folder, cluster.directory.stat().st_uid)
        (folder / "users").write_text(f'"{name}" "{PASSWORD}"\n')
        settings |= {"unix_socket_dir": folder, "listen_port": PORT, "auth_file": folder / "users"}
        lines = ["[databases]", f"{name} = host={cluster.directory} port={PORT}", "[pgbouncer]"]
        lines += [f"{setting} = {value}" for setting, value in settings.items()]
        (folder / "pgbouncer.ini").write_text("\n".join(lines) + "\n")
        process = subprocess.Popen([program, "--quiet", "pgbouncer.ini"], cwd=folder, **cluster.as_owner)
        try:
            _wait_until_it_listens(process, folder / f".s.PGSQL.{PORT}")
            yield f"postgresql://{name}:{PASSWORD}@/{name}?host={folder}&port={PORT}"
        finally:
            process.kill()
            process.wait()


def _wait_until_it_listens(process, path):
    deadline = time.monotonic() + START_SECONDS
    while process.poll() is None and time.monotonic() < deadline:
        with socket.socket(socket.AF_UNIX) as probe:
            if probe.connect_ex(str(path)) == 0:
                return
        time.sleep(0.01)
    raise RuntimeError("PgBouncer did not start.")
