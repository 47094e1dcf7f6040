"""Processes for CPU-heavy Python, which would stall live games if it ran on the event loop."""

import asyncio
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor
from pathlib import Path
from typing import ParamSpec, TypeVar

from appliance.foundation.core.errors import ResourceLimit
from appliance.foundation.core.time_source import TimeSource
from appliance.foundation.host import bundle
from appliance.words import say

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

IDLE_SECONDS = 120
NICENESS = 5


class Worker:
    """One process, started on first use. It runs its calls in turn."""

    def __init__(self, time: TimeSource) -> None:
        self._time = time
        self._executor: Executor | None = None
        self._calls = 0
        self._last_used = 0.0

    async def run(
        self, function: Callable[Arguments, Result], *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Result:
        """The function must be at the top of a module, and what goes in and out must pickle."""
        executor = self._executor = self._executor or _start()
        self._calls += 1
        try:
            return await asyncio.wrap_future(executor.submit(function, *args, **kwargs))
        except BrokenExecutor:
            if self._executor is executor:
                self.stop()
            raise ResourceLimit(
                say("A helper process was stopped in the middle of this. Try again.")
            ) from None
        finally:
            self._calls -= 1
            self._last_used = self._time.monotonic()

    def stop_if_idle(self) -> None:
        if not self._calls and self._time.monotonic() - self._last_used >= IDLE_SECONDS:
            self.stop()

    def stop(self) -> None:
        executor, self._executor = self._executor, None
        if executor:
            executor.shutdown(wait=False, cancel_futures=True)


class Workers:
    """Each kind of work has its own, so that a pairing never waits for an import."""

    def __init__(self, time: TimeSource) -> None:
        self._time = time
        self._workers: dict[str, Worker] = {}

    def of(self, kind: str) -> Worker:
        return self._workers.setdefault(kind, Worker(self._time))

    def stop_idle(self) -> None:
        for worker in self._workers.values():
            worker.stop_if_idle()

    def close(self) -> None:
        for worker in self._workers.values():
            worker.stop()


def _start() -> Executor:
    import multiprocessing
    from concurrent.futures import ProcessPoolExecutor

    try:
        os.chdir(Path.cwd())
    except OSError:
        os.chdir("/")  # The process would fail to follow into a folder that is deleted, or shut to this user.
    try:
        with bundle.passing_on_libraries():
            # A fork would copy the server's sockets and locks.
            executor = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), initializer=_settle_in)
            executor.submit(os.getpid)  # The first call starts the process.
    except OSError as error:
        raise ResourceLimit(
            say("A helper process could not be started: {reason}.", reason=str(error.strerror))
        ) from None
    # Before Python 3.11.5, a long call to a process that has died blocks on this end of its pipe, and the
    # server can then never exit: https://github.com/python/cpython/issues/94777
    executor._call_queue._reader.close()  # type: ignore[attr-defined]
    return executor


def _settle_in() -> None:
    os.nice(NICENESS)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which then drains.
    threading.Thread(target=_end_with_the_server, daemon=True).start()


def _end_with_the_server() -> None:
    import multiprocessing

    if server := multiprocessing.parent_process():
        server.join()
        os._exit(1)
