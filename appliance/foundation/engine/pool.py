"""A small pool of UCI processes, started on first use and stopped when idle."""

import asyncio
import logging
import os
import shutil
import subprocess
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager, nullcontext, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import chess.engine

from appliance.foundation.core.errors import EngineUnavailable, Fatal
from appliance.foundation.core.time_source import Timer, TimeSource
from appliance.foundation.engine.protocol import EngineProtocol
from appliance.foundation.engine.turns import Priority, Ticket, Turns
from appliance.words import say

__all__ = ["EnginePool", "Launcher", "Priority", "Program", "Ticket", "find_engine"]

log = logging.getLogger(__name__)

Answer = TypeVar("Answer")

ATTEMPTS = 3
IDLE_SECONDS = 120
START_SECONDS = 15
GRACE_SECONDS = 10
"""How much longer than it was told to think an engine may take before it counts as hung."""
STOPPING_SECONDS = 1
"""How long an engine may take to stop a search that nobody wants any more, and be kept."""
NICENESS = 10
ASIDE_NICENESS = 19
ASIDE_PATIENCE = 30
"""Such an engine may be slower by this factor on a busy machine, and not be hung."""
SLICE_SECONDS = 1.1
"""How long a move may keep others waiting. It is just above what the slowest built-in opponent takes."""
_LOOK_AGAIN_SECONDS = 0.1

_FAILURES = (chess.engine.EngineError, OSError, subprocess.SubprocessError)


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
    uci: EngineProtocol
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
        # Ctrl-C must reach the server alone, which then drains. Not by a session of its own: Linux shares
        # the processor evenly between sessions, whatever their niceness.
        os.setpgid(0, 0)
        os.nice(NICENESS)


class EnginePool:
    def __init__(self, program: str | None, size: int, time: TimeSource, *, is_aside: bool = False) -> None:
        self.program = program
        self.launcher = Launcher()
        self.failures = 0
        self._time = time
        self._size = size
        self._is_aside = is_aside
        self._patience = ASIDE_PATIENCE if is_aside else 1
        self._name = ""
        self._idle: list[_Process] = []
        self._turns = Turns(size, time)

    @property
    def running(self) -> int:
        return self._turns.taken + len(self._idle)

    @property
    def queued(self) -> int:
        return self._turns.queued

    async def until_one_is_free(self) -> None:
        await self._turns.until_fewer_are_taken_than(self._size)

    def one_aside(self) -> "EnginePool":
        """One more engine, at the lowest priority. It shares no process, queue or count with these."""
        aside = EnginePool(self.program, 1, self._time, is_aside=True)
        aside.launcher = self.launcher
        return aside

    def require_engine(self) -> str:
        if self.program is None:
            raise EngineUnavailable(
                say("The computer cannot play or analyse, because Stockfish is not installed on the server.")
            )
        return self.program

    async def name(self) -> str:
        """What the main engine calls itself, with its version."""

        async def ask(uci: chess.engine.UciProtocol) -> str:
            return uci.id.get("name", "An unnamed engine")

        self._name = self._name or await self.run(ask, 0, Ticket(Priority.PERSON_WAITING, "the pool"))
        return self._name

    async def run(
        self,
        job: Callable[[EngineProtocol], Awaitable[Answer]],
        seconds: float,
        ticket: Ticket,
        program: Program | None = None,
        *,
        likely_seconds: float | None = None,
        may_be_cut_short: bool = False,
    ) -> Answer:
        """Run a job that should take `seconds` at most. An engine that dies, hangs or errs is replaced.

        Cancelling it stops the search and keeps the engine. `may_be_cut_short` is for a search whose best
        move so far will do if others need the engine.
        """
        program = program or Program(self.require_engine())
        async with self._turns.take(ticket, likely_seconds or seconds):
            for _ in range(ATTEMPTS):
                process = None
                try:
                    process = self._take_idle(program, ticket.session) or await self._start(program)
                    async with self._using(process, ticket.session) as uci:
                        with self._giving_way(uci, ticket) if may_be_cut_short else nullcontext():
                            async with self._time.timeout((seconds + GRACE_SECONDS) * self._patience):
                                return await job(uci)
                except _FAILURES as error:
                    self.failures += 1
                    _log_failure(program, str(error) or "it stopped answering", process)
        raise EngineUnavailable(say("The chess engine keeps failing. The server's log says why."))

    def stop_idle(self) -> None:
        cutoff = self._time.monotonic() - IDLE_SECONDS
        while self._idle and self._idle[0].last_used <= cutoff:
            self._idle.pop(0).transport.close()

    async def close(self) -> None:
        """Call it once every job has ended or been cancelled."""
        with suppress(TimeoutError):
            await asyncio.wait_for(self._turns.until_fewer_are_taken_than(1), 2 * STOPPING_SECONDS)
        while self._idle:
            process = self._idle.pop()
            process.transport.close()
            with suppress(TimeoutError):
                await asyncio.wait_for(asyncio.shield(process.uci.returncode), timeout=1)

    @contextmanager
    def _giving_way(self, uci: EngineProtocol, ticket: Ticket) -> Iterator[None]:
        timer: Timer

        def look() -> None:
            nonlocal timer
            if self._turns.is_holding_up_another(ticket):
                uci.stop_searching()
            timer = self._time.call_later(_LOOK_AGAIN_SECONDS, look)

        timer = self._time.call_later(SLICE_SECONDS, look)
        try:
            yield
        finally:
            timer.cancel()

    @asynccontextmanager
    async def _using(self, process: _Process, session: str) -> AsyncIterator[EngineProtocol]:
        process.session, is_sound = session, False
        try:
            if not process.uci.initialized:
                async with self._time.timeout(START_SECONDS * self._patience):
                    await process.uci.initialize()
            yield process.uci
            is_sound = True
        except asyncio.CancelledError:
            is_sound = await _comes_to_rest(process.uci)
            raise
        finally:
            if is_sound:
                process.last_used = self._time.monotonic()
                self._idle.append(process)
            else:
                process.uci.abandon()
                process.transport.close()  # Kills it.

    def _take_idle(self, program: Program, session: str) -> _Process | None:
        """If there is none to take, there is room for another afterwards."""
        for dead in [process for process in self._idle if process.uci.returncode.done()]:
            self._idle.remove(dead)
            _log_failure(
                dead.program, f"it ended while idle (exit code: {dead.uci.returncode.result()})", dead
            )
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
        transport, uci = await EngineProtocol.popen(
            [program.path, *program.arguments],
            stderr=subprocess.PIPE,
            env=self.launcher.environment(program),
            preexec_fn=lambda: self.launcher.prepare_child(program),
        )
        if self._is_aside:
            _put_last(transport.get_pid())
        return _Process(program, transport, uci)


async def _comes_to_rest(uci: EngineProtocol) -> bool:
    """python-chess stops the command that is under way, and waits for its end, before it sends another."""
    if not uci.initialized:
        return False
    try:
        async with asyncio.timeout(STOPPING_SECONDS):
            await uci.ping()
    except _FAILURES:
        return False
    return True


def _put_last(process_group: int) -> None:
    """Not in `prepare_child`, for which the event loop waits. The group takes in all the engine's threads."""
    os.setpriority(os.PRIO_PGRP, process_group, ASIDE_NICENESS)


def _log_failure(program: Program, cause: str, process: _Process | None) -> None:
    last_words = process.uci.last_words() if process else ""
    log.warning("The engine failed: %s. Its program is %s.%s", cause, program.path, last_words)
