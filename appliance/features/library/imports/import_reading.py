"""Reads an uploaded file a batch at a time. It may run in another process, which then holds the place.

Importers share that process, so every call is short whatever the file holds. One that gives None has had its
turn without finishing a batch.
"""

import time
from collections.abc import Callable, Generator, Iterator
from dataclasses import dataclass, field
from itertools import takewhile
from pathlib import Path, PurePath
from typing import Generic, TypeVar

from appliance.features.library.exchange import file_format
from appliance.features.library.games.preparing import Prepared
from appliance.features.library.shapes import ImportProblem
from appliance.foundation.core.errors import InvalidRequest, ResourceLimit
from appliance.foundation.core.text_files import Contents, Encoding, TextFile, survey, zipped_names
from appliance.rules.pgn import BrokenGame, GameText, Problem, split_in_steps
from appliance.words import say

GAMES_A_BATCH = 500
CHARACTERS_A_BATCH = 600_000
MOST_BYTES_BEFORE_A_GAME = 5_000_000
SECONDS_A_TURN = 0.5

_IS_A_COLLECTION = say("This is a collection file. Open it under Collections, with Import a collection.")


Game = TypeVar("Game")
Prepare = Callable[[GameText], tuple[Game, list[Problem]]]
"""Gives what is to be stored of a game, and any warnings. Raises `BrokenGame`."""


@dataclass
class Batch(Generic[Game]):
    encoding: Encoding
    passed_over: list[str]
    games: list[Game] = field(default_factory=list)
    lines: list[int] = field(default_factory=list)
    """Where each of the games begins."""
    problems: list[ImportProblem] = field(default_factory=list)
    count: int = 0
    characters: int = 0
    progress: float = 0
    is_last: bool = False

    @property
    def is_full(self) -> bool:
        return self.count >= GAMES_A_BATCH or self.characters >= CHARACTERS_A_BATCH


Reading = Callable[[Path], Generator[Batch[Prepared] | None, None, None]]
"""How one kind of file is read."""

_being_read: dict[Path, Generator[Batch[Prepared] | None, None, None]] = {}


def interrupted() -> ResourceLimit:
    return ResourceLimit(say("The import was interrupted. Repeat it to finish it."))


def reported(problem: Problem, file: str | None = None, *, kept: bool = False) -> ImportProblem:
    return ImportProblem(
        game=problem.game,
        line=problem.line,
        white=problem.white,
        black=problem.black,
        cause=problem.message.english,
        message=problem.message,
        file=file,
        kept=kept,
    )


def begin(path: Path, reading: Reading) -> Batch[Prepared] | None:
    """The first batch is empty. It shows that the file can be opened."""
    _being_read[path] = reading(path)
    return read_more(path)


def read_more(path: Path) -> Batch[Prepared] | None:
    batches = _being_read.pop(path, None)
    if batches is None:
        raise interrupted()
    turn_ends = time.monotonic() + SECONDS_A_TURN
    batch = next(batches)
    while batch is None and time.monotonic() < turn_ends:
        batch = next(batches)
    if not (batch and batch.is_last) and path.exists():
        _being_read[path] = batches
    return batch


def abandon(path: Path) -> None:
    _being_read.pop(path, None)


def pgn_batches(
    path: Path, prepare: Prepare[Game], encoding: Encoding | None = None, most_bytes: int | None = None
) -> Generator[Batch[Game] | None, None, None]:
    with path.open("rb") as file:
        suffixes = {PurePath(name).suffix for name in zipped_names(file)}
        if file_format.SUFFIX in suffixes and ".pgn" not in suffixes:
            raise InvalidRequest(_IS_A_COLLECTION)
        for contents in survey(file, ".pgn", encoding, most_bytes):
            if contents is None:
                yield None
            else:
                yield from _batches_of(path, contents, prepare)


def _batches_of(path: Path, contents: Contents, prepare: Prepare[Game]) -> Iterator[Batch[Game] | None]:
    if file_format.begins_a_collection(next(contents.files[0].pieces(), "")):
        raise InvalidRequest(_IS_A_COLLECTION)
    # ASCII passes for UTF-8, so any other encoding in an archive is the one worth naming.
    found = max((file.encoding for file in contents.files), key=lambda name: name != "utf_8")
    yield Batch(found, contents.passed_over)
    total = sum(file.size for file in contents.files)
    batch: Batch[Game] = Batch(found, [])
    has_games = False
    for file, text, bytes_passed in _steps_through(path, contents):
        if text:
            _take(batch, file, text, prepare)
            has_games = True
        elif not has_games and bytes_passed > MOST_BYTES_BEFORE_A_GAME:
            raise InvalidRequest(
                say(
                    "No games were found in the first {megabytes} MB. "
                    "The file must be PGN, with moves such as 1. e4 e5.",
                    megabytes=MOST_BYTES_BEFORE_A_GAME // 10**6,
                )
            )
        if batch.is_full:
            batch.progress = min(bytes_passed / total, 1)
            yield batch
            batch = Batch(found, [])
        else:
            yield None
    if not has_games:
        raise InvalidRequest(say("No games were found. The file must be PGN, with moves such as 1. e4 e5."))
    batch.progress, batch.is_last = 1, True
    yield batch


def _steps_through(path: Path, contents: Contents) -> Iterator[tuple[TextFile, GameText | None, int]]:
    """Each with the game that it found, if any, and roughly how many bytes of all the files come before."""
    before = 0
    for file in contents.files:
        yield file, None, before
        bytes_a_character = 2 if file.encoding.startswith("utf_16") else 1
        # Deleting the file is how the server stops a reader that is in the middle of a call.
        for step in split_in_steps(takewhile(lambda _: path.exists(), file.pieces())):
            text, offset = (step, step.offset) if isinstance(step, GameText) else (None, step)
            yield file, text, before + offset * bytes_a_character
        before += file.size


def _take(batch: Batch[Game], file: TextFile, text: GameText, prepare: Prepare[Game]) -> None:
    def report(problem: Problem, *, kept: bool) -> None:
        batch.problems.append(reported(problem, file.name, kept=kept))

    all_text = text.all_text
    batch.count += 1
    batch.characters += len(all_text)
    try:
        prepared, warnings = prepare(text)
    except BrokenGame as broken:
        report(broken.problem, kept=False)
        return
    batch.games.append(prepared)
    batch.lines.append(text.line)
    if cause := file.first_sign_of_misreading(all_text):
        warnings.append(text.problem(cause))
    for warning in warnings:
        report(warning, kept=True)
