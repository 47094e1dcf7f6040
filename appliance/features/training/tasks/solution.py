"""The goal of playing a move or a line, and how cards and homework store it."""

from collections.abc import Sequence
from typing import Self

import chess
import msgspec

from appliance.features.review import Variation
from appliance.features.training import sentences
from appliance.features.training.stored_sentences import message_in
from appliance.features.training.tasks.mates import mate_after
from appliance.features.training.tasks.task import Goal, Task
from appliance.foundation.storage import Row
from appliance.words import Message, to_stored

LINE_PLIES = 5
"""How much of an engine's line is kept."""
MOST_LINE_PLIES = 200
LONGEST_ASKED_MATE = 3
"""On a card that a game gave. A position that someone sets may ask for a mate of any length."""


def mates_within(line: Variation, moves: int) -> bool:
    return line.mate is not None and 0 < line.mate <= moves


class Solution(Goal, frozen=True):
    """Stored as JSON. Moves are in UCI form."""

    line: tuple[str, ...]
    engine_lines: tuple[Variation, ...] = ()
    mate_in: int | None = None
    """If the answer mates by force, only another move that does so as quickly is as good."""
    is_prescribed: bool = False
    """A coach gave the answer, so a move that is merely as good does not solve it."""
    is_exact: bool = False
    """Another good move does not solve it, but is no miss either."""
    lesson: str | None = None
    """What was wrong with the move in the game, as a stored message. It may give the answer away."""
    plies: int = 1
    """How much of the line must be played: an odd number. The rest is how play might go on."""

    @classmethod
    def of_line(cls, board: chess.Board, ucis: Sequence[str]) -> Self:
        """All of a sound line, which starts and ends with the solver's move. A mate is taken to be forced."""
        end = board.copy(stack=False)
        line = tuple(end.push_uci(uci).uci() for uci in ucis)
        return cls(line, mate_in=(len(line) + 1) // 2 if end.is_checkmate() else None, plies=len(line))

    @classmethod
    def of_coachs_line(cls, board: chess.Board, ucis: Sequence[str]) -> Self:
        """Only these moves solve it. It searches whether a mate is forced, so call it off the event loop."""
        # A last move of the opponent's leaves the pupil nothing to find.
        asked = cls.of_line(board, ucis if len(ucis) % 2 else ucis[:-1])
        is_forced = asked.mate_in and mate_after(board, chess.Move.from_uci(asked.line[0]), asked.mate_in)
        mate_in = asked.mate_in if is_forced else None
        return cls(tuple(ucis), mate_in=mate_in, is_prescribed=True, is_exact=True, plies=asked.plies)

    @classmethod
    def from_engine(cls, lines: Sequence[Variation], lesson: Message | None = None) -> Self:
        best = lines[0]
        mate_in = best.mate if mates_within(best, LONGEST_ASKED_MATE) else None
        stored = to_stored(lesson) if lesson else None
        return cls(tuple(best.ucis.split()[:LINE_PLIES]), tuple(lines), mate_in, lesson=stored)

    @property
    def lesson_message(self) -> Message | None:
        return message_in(self.lesson) if self.lesson else None

    def prompt(self, note: Message | None) -> Message:
        if note:
            return sentences.side_by_side(note, self._question() if self.mate_in else None)
        return self._question()

    def _question(self) -> Message:
        if self.mate_in == 1 or (self.mate_in and self.plies > 1):
            return sentences.MATE_IN(moves=self.mate_in)
        if self.mate_in:
            return sentences.FIND_FORCED_MATE(moves=self.mate_in)
        if self.is_prescribed:
            return sentences.FIND_COACHS_MOVE()
        return sentences.PLAY_YOUR_MOVE() if self.is_exact else sentences.FIND_BEST_MOVE()


def task_in(row: Row) -> Task[Solution]:
    solution = msgspec.json.decode(row["solution"], type=Solution)
    return Task(row["fen"], solution, bool(row["chess960"]), row["note"] or None)


def columns_of(task: Task[Solution]) -> dict[str, object]:
    """Only a person's own note is kept."""
    return {
        "fen": task.fen,
        "chess960": task.chess960,
        "solution": msgspec.json.encode(task.goal).decode(),
        "note": task.note if isinstance(task.note, str) else None,
    }
