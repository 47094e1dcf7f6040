"""An import, as the helper process does it: a few thousand rows at each turn."""

from collections.abc import Generator, Iterator
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from appliance.features.puzzles import rows
from appliance.features.puzzles.imported import file, writing
from appliance.features.puzzles.imported.shapes import (
    PuzzleImportDone,
    PuzzleImportEvent,
    PuzzleImportProgress,
    PuzzleRowProblem,
)
from appliance.features.puzzles.puzzle import Puzzle
from appliance.foundation.core.errors import InvalidRequest, ResourceLimit
from appliance.foundation.core.text_files import text_files
from appliance.foundation.core.time_source import Instant
from appliance.words import Message, say

MAX_BYTES = 4_000_000_000
"""Packed or unpacked. A row takes about 190."""
MOST_PROBLEMS = 1000


class Order(NamedTuple):
    id: str
    upload: Path
    path: Path
    name: str | None
    started_at: Instant
    rows_a_turn: int
    ids_elsewhere: frozenset[str]
    """Those of the rest of the stock, which an export also holds."""


class _Line(NamedTuple):
    file: str | None
    number: int
    text: str
    progress: float


def _lines(upload: Path) -> Generator[_Line, None, None]:
    with text_files(upload, ".csv", most_bytes=MAX_BYTES) as contents:
        size, done = sum(each.size for each in contents.files), 0
        for each in contents.files:
            for number, text in enumerate(rows.lines_of(each.pieces()), 1):
                done += len(text) + 1
                yield _Line(each.name, number, text, min(done / size, 1))


@dataclass
class _Import:
    order: Order
    lines: Generator[_Line, None, None]
    imported: int = 0
    duplicates: int = 0
    refused: int = 0
    problems: list[PuzzleRowProblem] = field(default_factory=list)
    has_shown_columns: bool = False

    def take_turn(self) -> PuzzleImportEvent:
        order = self.order
        lines = list(islice(self.lines, order.rows_a_turn))
        puzzles = list(self._puzzles_in(lines))
        if not self.has_shown_columns:
            raise InvalidRequest(say("The file has no puzzles in the columns of Lichess's CSV."))
        is_last = len(lines) < order.rows_a_turn
        with file.connected(order.path, writes=True) as base:
            writing.note_import(base, order.id, order.name, order.started_at)
            ours = [puzzle for puzzle in puzzles if puzzle.id not in order.ids_elsewhere]
            added = writing.add(base, order.id, ours, self.refused)
            if is_last:
                writing.finish(base, order.id)
        self.imported += added
        self.duplicates += len(puzzles) - added
        if is_last:
            return self.report()
        return PuzzleImportProgress(
            import_id=order.id,
            imported=self.imported,
            duplicates=self.duplicates,
            refused=self.refused,
            progress=lines[-1].progress,
        )

    def report(self, stopped: Message | None = None) -> PuzzleImportDone:
        return PuzzleImportDone(
            import_id=self.order.id,
            imported=self.imported,
            duplicates=self.duplicates,
            refused=self.refused,
            problems=self.problems,
            stopped=stopped.english if stopped else None,
            stopped_message=stopped,
        )

    def _puzzles_in(self, lines: list[_Line]) -> Iterator[Puzzle]:
        for line in lines:
            try:
                puzzle = rows.read_row(line.text)
            except rows.BadRow as error:
                self.has_shown_columns |= not isinstance(error, rows.NoRow)
                self._refuse(line, error.message)
                continue
            self.has_shown_columns |= bool(line.text.strip())
            if puzzle:
                yield puzzle

    def _refuse(self, line: _Line, cause: Message) -> None:
        self.refused += 1
        if len(self.problems) < MOST_PROBLEMS:
            self.problems.append(
                PuzzleRowProblem(line=line.number, cause=cause.english, message=cause, file=line.file)
            )


_under_way: dict[str, _Import] = {}


def begin(order: Order) -> PuzzleImportEvent:
    _under_way[order.id] = _Import(order, _lines(order.upload))
    return take_turn(order.id)


def take_turn(import_id: str) -> PuzzleImportEvent:
    return _found(import_id).take_turn()


def stop(import_id: str, reason: Message) -> PuzzleImportDone:
    return _found(import_id).report(reason)


def end(import_id: str) -> None:
    if ended := _under_way.pop(import_id, None):
        ended.lines.close()


def _found(import_id: str) -> _Import:
    if import_id not in _under_way:
        # The process is ended when it has been idle, as it is while a caller reads none of the progress.
        raise ResourceLimit(say("The import did not finish. Repeat it to finish it."))
    return _under_way[import_id]
