"""Reviews a file's games with engines of its own, several at a time, and prints them in order."""

import asyncio
import shutil
import tempfile
from collections import Counter, deque
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import IO, Any

import click
from chess.engine import EngineTerminatedError
from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TimeRemainingColumn

from appliance import __version__
from appliance.doors.cli.engines import ConfinedLauncher, choose_engine
from appliance.features.review import Effort, review_pgn
from appliance.foundation.core.errors import EngineUnavailable, Fatal, GameConflict
from appliance.foundation.core.settings import Settings
from appliance.foundation.core.text_files import Encoding, TextFile, text_files
from appliance.foundation.core.time_source import TimeSource
from appliance.foundation.engine.pool import EnginePool
from appliance.rules.pgn import BrokenGame, GameText, PgnGame, Problem, read_game, split_games, write_game
from appliance.words import untranslated


def review_file(settings: Settings, source: IO[bytes], encoding: Encoding | None, *, deep: bool) -> bool:
    """False if a game was left out, or if the engine failed on one."""
    program = choose_engine(settings)
    if program is None:
        raise Fatal("Reviewing needs Stockfish. Install it, or name it with --engine.")
    engines = EnginePool(program, settings.engine_processes, TimeSource())
    engines.launcher = ConfinedLauncher(settings)
    effort = (Effort.deep if deep else Effort.standard)(settings.review_nodes)
    # The text is read more than once, which a pipe does not allow.
    with tempfile.NamedTemporaryFile() as copy:
        shutil.copyfileobj(source, copy)
        copy.flush()
        with text_files(Path(copy.name), ".pgn", encoding) as contents:
            return asyncio.run(_Batch(engines, effort, contents.files).run(settings.engine_processes))


class _Batch:
    def __init__(self, engines: EnginePool, effort: Effort, files: Sequence[TextFile]) -> None:
        self._engines = engines
        self._effort = effort
        self._files = files
        self._outcomes: Counter[str] = Counter()
        self._total = sum(1 for _ in self._texts())
        if not self._total:
            raise Fatal("There is no game in the file.")
        self._console = Console(stderr=True, markup=False, highlight=False, emoji=False, soft_wrap=True)
        self._bar = Progress(
            *("{task.description}", BarColumn(), TaskProgressColumn(), TimeRemainingColumn()),
            console=self._console,
            transient=True,
            redirect_stdout=False,
            speed_estimate_period=300,
            disable=not self._console.is_terminal,
        )
        self._task = self._bar.add_task(self._position(), total=self._total)

    async def run(self, at_once: int) -> bool:
        asyncio.get_running_loop().set_exception_handler(_report_unless_from_a_stopped_engine)
        under_way: deque[asyncio.Task[PgnGame | None]] = deque()
        try:
            annotator = f"Rookhall {__version__} with {await self._engine_name()}"
            with self._bar:
                for file, text in self._texts():
                    under_way.append(asyncio.create_task(self._review(file, text, annotator)))
                    if len(under_way) == at_once:
                        self._print(await under_way.popleft())
                while under_way:
                    self._print(await under_way.popleft())
        finally:
            for task in under_way:
                task.cancel()
            await asyncio.gather(*under_way, return_exceptions=True)
            await self._engines.close()
        tally = ", ".join(f"{count} {outcome}" for outcome, count in sorted(self._outcomes.items()))
        self._console.print(f"{self._total} {'game' if self._total == 1 else 'games'}: {tally}.")
        return not self._outcomes["left out"] and not self._outcomes["failed"]

    async def _engine_name(self) -> str:
        try:
            return await self._engines.name()
        except EngineUnavailable:
            raise Fatal("The engine does not start. Name a working Stockfish with --engine.") from None

    def _texts(self) -> Iterator[tuple[TextFile, GameText]]:
        for file in self._files:
            for text in split_games(file.pieces()):
                yield file, text

    async def _review(self, file: TextFile, text: GameText, annotator: str) -> PgnGame | None:
        try:
            game = read_game(text)
        except BrokenGame as broken:
            self._give_up("left out", file, broken.problem)
            return None
        if cause := file.first_sign_of_misreading(text.all_text):
            game.warnings.append(text.problem(cause))
        for warning in game.warnings:
            self._report("warning", file, warning)
        shown = 0.0
        try:
            async for done in review_pgn(game, self._engines, self._effort, annotator):
                self._bar.advance(self._task, done - shown)
                shown = done
            self._outcomes["reviewed"] += 1
        except GameConflict as obstacle:
            self._give_up("not reviewed", file, text.problem(untranslated(str(obstacle))))
        except EngineUnavailable:
            self._give_up("failed", file, text.problem(untranslated("the engine kept failing")))
        return game

    def _give_up(self, outcome: str, file: TextFile, problem: Problem) -> None:
        self._outcomes[outcome] += 1
        self._bar.advance(self._task)
        self._report(outcome, file, problem)

    def _report(self, kind: str, file: TextFile, problem: Problem) -> None:
        line = f"{kind.capitalize()}: {f'{file.name}, ' if file.name else ''}{problem}"
        # A name in a file must not be able to steer the terminal.
        self._console.print("".join(letter if letter.isprintable() else " " for letter in line))

    def _print(self, game: PgnGame | None) -> None:
        if game:
            # The bar steps aside, in case both go to one terminal.
            self._bar.stop()
            click.echo(write_game(game).encode(), nl=False)
            self._bar.start()
        self._bar.update(self._task, description=self._position())

    def _position(self) -> str:
        return f"Reviewing game {min(self._outcomes.total() + 1, self._total)} of {self._total}"


def _report_unless_from_a_stopped_engine(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """Ctrl-C kills the engines, and a search that was just starting then has nobody to tell."""
    if not isinstance(context.get("exception"), EngineTerminatedError):
        loop.default_exception_handler(context)
