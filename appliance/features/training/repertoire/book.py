"""What a log of marks makes of the moves in a position, and which moves a repertoire leads to."""

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, Self, TypeAlias

import chess

from appliance.foundation.core.time_source import DAY, Instant
from appliance.rules.position_key import position_key

PLAYS_TO_CONFIRM = 2
HALF_LIFE = 120 * DAY
FLAGGED_LOSS = 5
REFUSED_LOSS = 10
LEARNED_PLIES = 30
MOST_PLIES = 60
MOST_MOVES = 20_000
LONGEST_NOTE = 4000
MOST_DRAWINGS = 64
START_KEY = position_key(chess.Board())

MarkKind: TypeAlias = Literal["played", "added", "chosen", "removed"]
MoveKey: TypeAlias = tuple[int, str]
"""A position's key, and a move in UCI form."""
Standing: TypeAlias = Literal["main", "known", "tried", "refused", "absent"]


class Mark(NamedTuple):
    uci: str
    kind: MarkKind
    played_at: Instant | None = None
    note: str | None = None
    """A PGN comment."""


@dataclass(frozen=True, slots=True)
class Entry:
    """A move by either side. An opponent's is `known` as soon as it has been met."""

    position_key: int
    uci: str
    fen: str
    san: str
    next_key: int
    own: bool
    plays: int = 0
    standing: Standing = "absent"
    chosen: bool = False
    loss: float | None = None

    @classmethod
    def of(cls, board: chess.Board, move: chess.Move, owner: chess.Color) -> Self:
        key, fen, own = position_key(board), board.fen(), board.turn == owner
        san = board.san_and_push(move)
        next_key = position_key(board)
        board.pop()
        return cls(key, move.uci(), fen, san, next_key, own)

    @property
    def move_key(self) -> MoveKey:
        return self.position_key, self.uci

    @property
    def is_in_book(self) -> bool:
        return self.standing in ("main", "known")

    @property
    def is_flagged(self) -> bool:
        return self.loss is not None and self.loss >= FLAGGED_LOSS and self.standing != "refused"

    @property
    def is_unsound(self) -> bool:
        return self.loss is not None and self.loss >= REFUSED_LOSS

    @property
    def is_sure_to_stay(self) -> bool:
        """A move that only games have put in the book may yet be refused by the engine."""
        awaits_verdict = self.own and self.loss is None and self.plays >= PLAYS_TO_CONFIRM
        return self.is_in_book and not awaits_verdict

    @property
    def label(self) -> str:
        """As in `3... Nf6`."""
        _, turn, *_, number = self.fen.split()
        return f"{number}{'.' if turn == 'w' else '...'} {self.san}"


def derive(entries: Sequence[Entry], marks: Sequence[Mark]) -> list[Entry]:
    """The moves of one position, given its marks in the order in which they were made."""
    plays: defaultdict[str, list[Instant]] = defaultdict(list)
    choices: list[str] = []
    for mark in marks:
        if mark.kind == "played":
            plays[mark.uci].append(mark.played_at or 0)
        elif mark.kind == "removed":
            plays.pop(mark.uci, None)
            choices = [uci for uci in choices if uci != mark.uci]
        elif mark.kind == "chosen":
            choices.append(mark.uci)

    picked = picked_moves(marks)
    standings = {entry.uci: _standing(entry, len(plays[entry.uci]), entry.uci in picked) for entry in entries}
    eligible = {entry.uci for entry in entries if entry.own and standings[entry.uci] == "known"}
    chosen = next((uci for uci in reversed(choices) if uci in eligible), None)
    if eligible:
        oldest_first = dict.fromkeys(mark.uci for mark in marks if mark.uci in eligible)
        standings[chosen or _winner_of_vote({uci: plays[uci] for uci in oldest_first})] = "main"
    return [
        replace(entry, plays=len(plays[entry.uci]), standing=standings[entry.uci], chosen=entry.uci == chosen)
        for entry in entries
    ]


def picked_moves(marks: Sequence[Mark]) -> set[str]:
    """Those that the player has added, chosen or imported, and not removed since."""
    last_edits = {mark.uci: mark.kind for mark in marks if mark.kind != "played"}
    return {uci for uci, kind in last_edits.items() if kind != "removed"}


def notes_of(marks: Sequence[Mark]) -> dict[str, str]:
    """The latest on each move, by UCI. A move that is removed loses its note."""
    notes = {}
    for mark in marks:
        if mark.note:
            notes[mark.uci] = mark.note
        elif mark.kind == "removed":
            notes.pop(mark.uci, None)
    return notes


def _standing(entry: Entry, plays: int, is_picked: bool) -> Standing:
    """The engine keeps a bad habit out, but never what the player has asked for."""
    if is_picked:
        return "known"
    if not plays:
        return "absent"
    if entry.is_unsound:
        return "refused"
    return "known" if plays >= PLAYS_TO_CONFIRM or not entry.own else "tried"


def _winner_of_vote(plays: dict[str, list[Instant]]) -> str:
    """All votes fade at one rate, so the winner does not depend on when they are counted."""
    latest = max((at for times in plays.values() for at in times), default=0)
    return max(plays, key=lambda uci: sum(0.5 ** ((latest - at) / HALF_LIFE) for at in plays[uci]))


def in_order(entries: Iterable[Entry]) -> list[Entry]:
    """The main move first, and then the most played."""
    return sorted(
        entries, key=lambda entry: (entry.standing != "main", not entry.is_in_book, -entry.plays, entry.san)
    )


class Book:
    """The moves that can be reached from the starting position, each position by its shortest way."""

    def __init__(self, entries: Iterable[Entry]) -> None:
        self._at: dict[int, list[Entry]] = {}
        for entry in in_order(entries):
            self._at.setdefault(entry.position_key, []).append(entry)
        self.way_into: dict[int, Entry | None] = {START_KEY: None}
        waiting = deque([START_KEY])
        while waiting:
            for entry in self.at(waiting.popleft()):
                if entry.next_key not in self.way_into:
                    self.way_into[entry.next_key] = entry
                    waiting.append(entry.next_key)

    def at(self, key: int) -> list[Entry]:
        return self._at.get(key, [])

    def __iter__(self) -> Iterator[Entry]:
        """Earlier moves first."""
        return (entry for key in self.way_into for entry in self.at(key))

    def line_to(self, key: int) -> list[Entry]:
        line = []
        while entry := self.way_into[key]:
            line.append(entry)
            key = entry.position_key
        return line[::-1]
