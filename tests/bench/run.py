"""What every benchmark is given: games to play, servers to start, and a way to report."""

import itertools
import sys
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from pathlib import Path

from tests.support.client import Client, http_session
from tests.support.server_process import FROM_SOURCE, ServerProcess

BASELINE = (sys.executable, str(Path(__file__).with_name("baseline.py")))


@dataclass
class Run:
    scores: list[list[str]]
    folder: Path
    reference_games: int
    puzzles: Path | None = None
    missed: list[str] = field(default_factory=list)
    _serial: itertools.count = field(default_factory=itertools.count)

    def process(self, *flags, is_baseline=False):
        folder = self.folder / str(next(self._serial))
        if is_baseline:
            return ServerProcess(folder, program=BASELINE)
        return ServerProcess(folder, "--rate-limit", "0", *flags, program=FROM_SOURCE)

    @asynccontextmanager
    async def server(self, *flags, is_baseline=False):
        with self.process(*flags, is_baseline=is_baseline) as process:
            async with http_session() as http:
                yield process, Client(http, process.url)
        assert "Traceback" not in process.output(), process.output()

    def long_scores(self, plies):
        return itertools.cycle([moves for moves in self.scores if len(moves) >= plies])

    def report(self, measure, figure, target="", is_met=True):
        verdict = f"  [{target}: {'met' if is_met else 'MISSED'}]" if target else ""
        print(f"  {measure}: {figure}{verdict}", flush=True)
        if not is_met:
            self.missed.append(measure)
