"""Ways to take a database away, each as a context in which it is gone."""

import asyncio
import os
import sqlite3
import subprocess
from contextlib import asynccontextmanager, closing, contextmanager, suppress
from pathlib import Path

import psutil
import pytest

from tests.support.postgres import find_programs


def psql(url, sql):
    command = [find_programs() / "psql", "--no-psqlrc", f"--dbname={url}", f"--command={sql}"]
    subprocess.run(command, check=True, capture_output=True)


def postmaster_of(cluster):
    return psutil.Process(int((cluster.directory / "data/postmaster.pid").read_text().split()[0]))


@contextmanager
def stopped(cluster, mode="fast"):
    cluster.stop(mode)
    try:
        yield
    finally:
        cluster.start()


@contextmanager
def frozen(process):
    process.suspend()
    family = [process, *process.children()]
    try:
        for child in family[1:]:
            with suppress(psutil.NoSuchProcess):
                child.suspend()
        yield
    finally:
        for member in family:
            with suppress(psutil.NoSuchProcess):
                member.resume()


@contextmanager
def locked(path):
    with closing(sqlite3.connect(path, timeout=60, isolation_level=None)) as intruder:
        intruder.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def small_disk(folder):
    folder.mkdir(exist_ok=True)
    if subprocess.run(
        ["mount", "-t", "tmpfs", "-o", "size=32m,mode=700", "small", folder], capture_output=True
    ).returncode:
        pytest.skip("A disk that can be filled takes the right to mount one.")
    try:
        yield folder
    finally:
        subprocess.run(["umount", "--lazy", folder], check=True)


@contextmanager
def filled(folder):
    filler = Path(folder) / "filler"
    with filler.open("wb") as file:
        disk = os.statvfs(folder)
        with suppress(OSError):
            os.posix_fallocate(file.fileno(), 0, disk.f_bavail * disk.f_frsize)
        with suppress(OSError):
            file.seek(0, os.SEEK_END)
            while True:
                os.write(file.fileno(), bytes(4096))
    try:
        yield
    finally:
        filler.unlink()


class ReplyCutter:
    """Stands between the server and PostgreSQL, and can hang up on a commit that is made but not reported."""

    def __init__(self):
        self.to_cut = 0
        self.cuts = 0

    @asynccontextmanager
    async def in_front_of(self, cluster, url):
        """Gives the URL that leads through it."""
        (real,) = cluster.directory.glob(".s.PGSQL.????")
        folder = cluster.directory / "cutter"
        folder.mkdir()

        async def relay(client_reader, client_writer):
            server_reader, server_writer = await asyncio.open_unix_connection(real)
            with closing(client_writer), closing(server_writer), suppress(ConnectionError):
                upstream = asyncio.create_task(self._copy(client_reader, server_writer))
                upstream.add_done_callback(lambda _: server_writer.close())
                await self._copy_replies(server_reader, client_writer)
                upstream.cancel()

        proxy = await asyncio.start_unix_server(relay, folder / real.name)
        try:
            yield url.replace(str(cluster.directory), str(folder))
        finally:
            proxy.close()

    async def _copy(self, reader, writer):
        with suppress(ConnectionError):
            while data := await reader.read(65536):
                writer.write(data)

    async def _copy_replies(self, reader, writer):
        while data := await reader.read(65536):
            # A write's or a COMMIT's tag, and then "ready, and in no transaction".
            reports_a_commit = data.endswith(b"Z\0\0\0\x05I") and (b"INSERT 0" in data or b"COMMIT" in data)
            if reports_a_commit and self.to_cut:
                self.to_cut -= 1
                self.cuts += 1
                return
            writer.write(data)
