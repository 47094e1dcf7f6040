"""Reads an uploaded file a batch at a time. It may run in another process, which then holds the place."""

from collections.abc import Generator, Iterator
from dataclasses import asdict, dataclass, field
from itertools import takewhile
from pathlib import Path

from appliance.core.errors import InvalidRequest, ResourceLimit
from appliance.core.text_files import Contents, Encoding, TextFile, text_files
from appliance.library.index.trail import TrailMaker
from appliance.library.preparing import Prepared, prepare
from appliance.library.shapes import ImportProblem
from appliance.rules.pgn import BrokenGame, GameText, Problem, read_game, split_games

GAMES_A_BATCH = 500
CHARACTERS_A_BATCH = 600_000


@dataclass
class Batch:
    encoding: Encoding
    passed_over: list[str]
    games: list[Prepared] = field(default_factory=list)
    lines: list[int] = field(default_factory=list)
    """Where each of the games begins."""
    problems: list[ImportProblem] = field(default_factory=list)
    count: int = 0
    characters: int = 0
    progress: float = 0
    is_last: bool = False


_being_read: dict[Path, Generator[Batch, None, None]] = {}


def begin(path: Path, encoding: Encoding | None) -> Batch:
    """The first batch is empty. It shows that the file can be opened."""
    _being_read[path] = _batches(path, encoding)
    return read_more(path)


def read_more(path: Path) -> Batch:
    batches = _being_read.pop(path, None)
    if batches is None:
        raise ResourceLimit("The import was interrupted. Repeat it to finish it.")
    batch = next(batches)
    if not batch.is_last and path.exists():
        _being_read[path] = batches
    return batch


def abandon(path: Path) -> None:
    _being_read.pop(path, None)


def _batches(path: Path, encoding: Encoding | None) -> Generator[Batch, None, None]:
    with text_files(path, ".pgn", encoding) as contents:
        # ASCII passes for UTF-8, so any other encoding in an archive is the one worth naming.
        found = max((file.encoding for file in contents.files), key=lambda name: name != "utf_8")
        yield Batch(found, contents.passed_over)
        batch, has_games = Batch(found, []), False
        for file, text, progress in _games_in(path, contents):
            _take(batch, file, text)
            has_games = True
            if batch.count >= GAMES_A_BATCH or batch.characters >= CHARACTERS_A_BATCH:
                batch.progress = progress
                yield batch
                batch = Batch(found, [])
    if not has_games:
        raise InvalidRequest("No games were found. The file must be PGN, with moves such as 1. e4 e5.")
    batch.progress, batch.is_last = 1, True
    yield batch


def _games_in(path: Path, contents: Contents) -> Iterator[tuple[TextFile, GameText, float]]:
    """With how far through all the files each one is, roughly."""
    total, before = sum(file.size for file in contents.files), 0
    for file in contents.files:
        bytes_a_character = 2 if file.encoding.startswith("utf_16") else 1
        # Deleting the file is how the server stops a reader that is in the middle of a call.
        for text in split_games(takewhile(lambda _: path.exists(), file.pieces())):
            yield file, text, min((before + text.offset * bytes_a_character) / total, 1)
        before += file.size


def _take(batch: Batch, file: TextFile, text: GameText) -> None:
    def report(problem: Problem, *, kept: bool) -> None:
        batch.problems.append(ImportProblem(**asdict(problem), file=file.name, kept=kept))

    all_text = text.all_text
    batch.count += 1
    batch.characters += len(all_text)
    maker = TrailMaker()
    try:
        game = read_game(text, maker.follow)
    except BrokenGame as broken:
        report(broken.problem, kept=False)
        return
    prepared = prepare(game, maker)
    batch.games.append(prepared)
    batch.lines.append(text.line)
    if cause := file.first_sign_of_misreading(all_text):
        game.warnings.append(text.problem(cause))
    for warning in game.warnings:
        report(warning, kept=True)
