"""Reads an uploaded file into the reference games, a turn at a time.

It runs in a helper process, which holds the place and the games. The server gets only the events.
"""

import time
from collections.abc import Generator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from appliance.features.library.imports import stops
from appliance.features.library.imports.import_reading import Batch, interrupted, pgn_batches
from appliance.features.library.imports.report import MOST_PROBLEMS, ImportEvent, Report
from appliance.features.library.reference import file, writing
from appliance.features.library.reference.filling import past_imports, undoing
from appliance.features.library.reference.packing import Packed, pack
from appliance.features.library.shapes import ImportDone, ImportProblem
from appliance.foundation.core.text_files import Encoding
from appliance.words import Message

MAX_BYTES = 20_000_000_000
"""Of a file, packed and unpacked."""
SECONDS_A_TURN = 0.4
BYTES_A_SEGMENT = 30_000_000
"""Of keys and tags. It bounds the memory that very long games take. Games of 100 moves stay under it."""


class Order(NamedTuple):
    import_id: str
    upload: Path
    base: Path
    name: str | None
    started_at: int
    encoding: Encoding | None
    segment_games: int


@dataclass
class _Adding:
    order: Order
    report: Report
    in_hand: list[Packed] = field(default_factory=list)
    bytes_in_hand: int = 0
    new_problems: list[ImportProblem] = field(default_factory=list)
    progress: float = 0
    has_begun: bool = False
    """Until then the whole file may be refused, and nothing is stored or told of it."""

    def __post_init__(self) -> None:
        self._steps = self._work()

    def take_turn(self) -> ImportEvent | None:
        turn_ends = time.monotonic() + SECONDS_A_TURN
        for must_tell in self._steps:
            if must_tell or time.monotonic() >= turn_ends:
                break
        else:
            return self.end(None)
        if not self.has_begun:
            return None
        problems, self.new_problems = self.new_problems, []
        return self.report.progress(self.progress, problems)

    def end(self, stopped: Message | None) -> ImportDone:
        self.report.stopped = stopped
        with file.connected(self.order.base, writes=True) as base:
            past_imports.keep(base, self.order.name, self.order.started_at, self.report, stopped)
        return self.report.done()

    def close(self) -> None:
        """The upload takes up room for as long as it is open."""
        self._steps.close()

    def _work(self) -> Generator[bool, None, None]:
        """In short steps, each of which says whether the turn must end there."""
        order = self.order
        # Or games that are about to go would be taken for duplicates.
        while undoing.undo_some(order.base):
            yield False
        for batch in pgn_batches(order.upload, pack, order.encoding, MAX_BYTES):
            if batch is None:
                yield False
            elif batch.count or batch.is_last:
                yield from self._take(batch)
            else:
                self.report.encoding, self.report.passed_over = batch.encoding, batch.passed_over

    def _take(self, batch: Batch[Packed]) -> Generator[bool, None, None]:
        if not self.order.upload.exists():
            # Reading stopped when it was deleted, perhaps in the middle of a game.
            raise interrupted()
        self.report.count_problems(batch.problems)
        self.new_problems += batch.problems
        self.in_hand += batch.games
        self.bytes_in_hand += _size_of(batch.games)
        self.progress = batch.progress
        if not self.has_begun:
            file.prepare(self.order.base)
            self._store([])
            self.has_begun = True
            yield True
        while self._has_a_segment() or (batch.is_last and self.in_hand):
            games = self.in_hand[: self.order.segment_games]
            del self.in_hand[: len(games)]
            self.bytes_in_hand -= _size_of(games)
            yield True  # The server looks at the disk before each turn.
            self._store(games)
            yield True
        yield batch.is_last or len(self.new_problems) >= MOST_PROBLEMS

    def _has_a_segment(self) -> bool:
        return len(self.in_hand) >= self.order.segment_games or self.bytes_in_hand >= BYTES_A_SEGMENT

    def _store(self, games: list[Packed]) -> None:
        order = self.order
        with file.connected(order.base, writes=True) as base:
            self.report.count_games(len(games), new=writing.add(base, order.import_id, games))
            past_imports.keep(base, order.name, order.started_at, self.report, stops.UNFINISHED())


def _size_of(games: list[Packed]) -> int:
    return sum(len(game.keys) + len(game.tags) for game in games)


_under_way: dict[str, _Adding] = {}


def begin(order: Order) -> None:
    _under_way[order.import_id] = _Adding(order, Report(id=order.import_id))


def take_turn(import_id: str) -> ImportEvent | None:
    """None while the file is being looked through, before its first game."""
    return _find(import_id).take_turn()


def stop(import_id: str, reason: Message) -> ImportDone:
    """The games in hand are dropped."""
    return _find(import_id).end(reason)


def abandon(import_id: str) -> None:
    if adding := _under_way.pop(import_id, None):
        adding.close()


def _find(import_id: str) -> _Adding:
    if import_id not in _under_way:
        raise interrupted()
    return _under_way[import_id]
