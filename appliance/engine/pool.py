"""A small pool of UCI processes, started on first use and stopped when idle."""

import asyncio
import heapq
import itertools
import logging
import os
import shutil
import subprocess
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from enum import IntEnum
from pathlib import Path
from typing import TypeVar

import chess.engine

from appliance.core.errors import EngineUnavailable, Fatal
from appliance.core.time_source import TimeSource

log = logging.getLogger(__name__)

Answer = TypeVar("Answer")

ATTEMPTS = 3
IDLE_SECONDS = 120
START_SECONDS = 15
GRACE_SECONDS = 10
"""How much longer than it was told to think an engine may take before it counts as hung."""
NICENESS = 10


class Priority(IntEnum):
    """Lower goes first."""

    PERSON_WAITING = 0
    HINT = 1
    EXHIBITION = 2
    REVIEW = 3


@dataclass(frozen=True, slots=True)
class Ticket:
    """A job's claim on an engine. Within a priority, owners with fewer jobs go first."""

    priority: Priority
    owner: str
    session: str = ""
    """Jobs that share one get the same process if it can be spared, and so what it remembers."""


@dataclass(frozen=True, slots=True)
class Program:
    path: str
    arguments: tuple[str, ...] = ()
    readable: tuple[str, ...] = ()
    """Files and folders that the sandbox lets it read."""


@dataclass(slots=True)
class _Process:
    program: Program
    transport: asyncio.SubprocessTransport
    uci: chess.engine.UciProtocol
    last_used: float = 0
    session: str = ""


def find_engine(configured: str) -> str | None:
    if not configured:
        return shutil.which("stockfish") or shutil.which("stockfish", path="/usr/games")
    if path := shutil.which(Path(configured).expanduser()):
        return str(Path(path).absolute())
    raise Fatal(f"The engine {configured} is not a program that can be run.")


class Launcher:
    """How an engine's process is set up. A server puts a subclass in its place, which adds the sandbox."""

    def environment(self, program: Program) -> dict[str, str]:
        # The server's variables may hold a database password.
        return {"PATH": os.environ.get("PATH", os.defpath)}

    def prepare_child(self, program: Program) -> None:
        """Runs in the new process, before the engine starts threads that would not be affected."""
        os.nice(NICENESS)


class EnginePool:
    def __init__(self, program: str | None, size: int, time: TimeSource) -> None:
        self.program = program
        self.launcher = Launcher()
        self.failures = 0
        self._time = time
        self._size = size
        self._name = ""
        self._busy = 0
        self._idle: list[_Process] = []
        self._waiting: list[tuple[tuple[int, int, int], asyncio.Future[None]]] = []
        self._jobs_by_owner: Counter[str] = Counter()
        self._arrivals = itertools.count()

    @property
    def running(self) -> int:
        return self._busy + len(self._idle)

    @property
    def queued(self) -> int:
        return len(self._waiting)

    def require_engine(self) -> str:
        if self.program is None:
            raise EngineUnavailable(
                "The computer cannot play or analyse, because Stockfish is not installed on the server."
            )
        return self.program

    async def name(self) -> str:
        """What the main engine calls itself, with its version."""

        async def ask(uci: chess.engine.UciProtocol) -> str:
            return uci.id.get("name", "An unnamed engine")

        self._name = self._name or await self.run(ask, 0, Ticket(Priority.HINT, ""))
        return self._name

    async def run(
        self,
        job: Callable[[chess.engine.UciProtocol], Awaitable[Answer]],
        seconds: float,
        ticket: Ticket,
        program: Program | None = None,
    ) -> Answer:
        """Run a job that should take `seconds`. An engine that dies, hangs or errs is replaced."""
        program = program or Program(self.require_engine())
        async with self._turn(ticket):
            for _ in range(ATTEMPTS):
                try:
                    async with (
                        self._process(program, ticket.session) as uci,
                        self._time.timeout(seconds + GRACE_SECONDS),
                    ):
                        return await job(uci)
                except (chess.engine.EngineError, OSError, subprocess.SubprocessError) as error:
                    self.failures += 1
                    log.warning("The engine failed: %s", str(error) or "it stopped answering")
        raise EngineUnavailable("The chess engine keeps failing. The server's log says why.")

    def stop_idle(self) -> None:
        cutoff = self._time.monotonic() - IDLE_SECONDS
        while self._idle and self._idle[0].last_used <= cutoff:
            self._idle.pop(0).transport.close()

    async def close(self) -> None:
        """Call it once every job has ended or been cancelled."""
        while self._idle:
            process = self._idle.pop()
            process.transport.close()
            with suppress(TimeoutError):
                await asyncio.wait_for(asyncio.shield(process.uci.returncode), timeout=1)

    @asynccontextmanager
    async def _turn(self, ticket: Ticket) -> AsyncIterator[None]:
        granted: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        rank = (ticket.priority, self._jobs_by_owner[ticket.owner], next(self._arrivals))
        heapq.heappush(self._waiting, (rank, granted))
        self._jobs_by_owner[ticket.owner] += 1
        self._grant_turns()
        try:
            await granted
            yield
        finally:
            self._jobs_by_owner -= Counter([ticket.owner])
            if not granted.cancelled():
                self._busy -= 1
                self._grant_turns()

    def _grant_turns(self) -> None:
        while self._waiting and self._busy < self._size:
            _, granted = heapq.heappop(self._waiting)
            if not granted.cancelled():
                self._busy += 1
                granted.set_result(None)

    @asynccontextmanager
    async def _process(self, program: Program, session: str) -> AsyncIterator[chess.engine.UciProtocol]:
        process = self._take_idle(program, session) or await self._start(program)
        process.session = session
        try:
            yield process.uci
        except BaseException:
            process.transport.close()  # Kills it.
            raise
        process.last_used = self._time.monotonic()
        self._idle.append(process)

    def _take_idle(self, program: Program, session: str) -> _Process | None:
        """If there is none to take, there is room for another afterwards."""
        self._idle = [process for process in self._idle if not process.uci.returncode.done()]
        alike = [process for process in reversed(self._idle) if process.program == program]
        is_full = self.running > self._size
        process = next((process for process in alike if process.session == session), None)
        # A session's process is spared for as long as there is room, though not from the next session.
        if process is None and alike and (session or is_full):
            process = alike[0]
        if process:
            self._idle.remove(process)
        elif is_full:
            self._idle.pop(0).transport.close()
        return process

    async def _start(self, program: Program) -> _Process:
        async with self._time.timeout(START_SECONDS):
            transport, uci = await chess.engine.popen_uci(
                [program.path, *program.arguments],
                stderr=subprocess.DEVNULL,
                env=self.launcher.environment(program),
                # Ctrl-C must reach the server alone, which then drains.
                start_new_session=True,
                preexec_fn=lambda: self.launcher.prepare_child(program),
            )
        return _Process(program, transport, uci)
