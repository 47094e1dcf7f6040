"""A position with its answer, as cards and homework hold it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import chess
import msgspec

from appliance.features.play import Variant
from appliance.features.review import Variation
from appliance.features.training import sentences
from appliance.features.training.stored_sentences import message_in
from appliance.foundation.storage import Row
from appliance.words import Message, to_stored, untranslated

LINE_PLIES = 5
LONGEST_ASKED_MATE = 3
"""On a card that a game gave. A position that someone sets may ask for a mate of any length."""


def mates_within(line: Variation, moves: int) -> bool:
    return line.mate is not None and 0 < line.mate <= moves


class Solution(msgspec.Struct, frozen=True, omit_defaults=True):
    """Stored as JSON. Moves are in UCI form."""

    line: tuple[str, ...]
    engine_lines: tuple[Variation, ...] = ()
    mate_in: int | None = None
    """If the answer mates by force, only another move that does so as quickly is as good."""
    is_prescribed: bool = False
    """A coach gave the answer, so a move that is merely as good is wrong."""
    is_exact: bool = False
    """The question is which move the player has chosen, so no other will do."""
    lesson: str | None = None
    """What was wrong with the move in the game, as a stored message. It may give the answer away."""

    @classmethod
    def from_engine(cls, lines: Sequence[Variation], lesson: Message | None = None) -> Self:
        best = lines[0]
        mate_in = best.mate if mates_within(best, LONGEST_ASKED_MATE) else None
        stored = to_stored(lesson) if lesson else None
        return cls(tuple(best.ucis.split()[:LINE_PLIES]), tuple(lines), mate_in, lesson=stored)


@dataclass(frozen=True, slots=True)
class Puzzle:
    fen: str
    chess960: bool
    solution: Solution
    note: str | None = None

    @classmethod
    def from_row(cls, row: Row) -> Self:
        solution = msgspec.json.decode(row["solution"], type=Solution)
        return cls(row["fen"], bool(row["chess960"]), solution, row["note"])

    def columns(self) -> dict[str, object]:
        solution = msgspec.json.encode(self.solution).decode()
        return {"fen": self.fen, "chess960": self.chess960, "solution": solution, "note": self.note}

    @property
    def variant(self) -> Variant:
        return "chess960" if self.chess960 else "standard"

    @property
    def lesson(self) -> Message | None:
        return message_in(self.solution.lesson) if self.solution.lesson else None

    @property
    def prompt(self) -> Message:
        if self.note:
            return untranslated(self.note)
        if self.solution.is_exact:
            return sentences.PLAY_YOUR_MOVE()
        if self.solution.mate_in == 1:
            return sentences.FIND_MATE()
        if self.solution.mate_in:
            return sentences.FIND_FORCED_MATE(moves=self.solution.mate_in)
        if self.solution.is_prescribed:
            return sentences.FIND_COACHS_MOVE()
        return sentences.FIND_BEST_MOVE()

    def board(self) -> chess.Board:
        return chess.Board(self.fen, chess960=self.chess960)
