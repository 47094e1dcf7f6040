"""A task is a position, a goal and a prompt. Each kind of goal has `Rules`, which the `Examiner` asks."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, Protocol, TypeVar

import chess
import msgspec

from appliance.features.play import Variant
from appliance.features.training.tasks.shapes import FreeBoard, Marking, Outcome, ShownTask
from appliance.foundation.core.access import Caller
from appliance.foundation.core.boards import requested_move
from appliance.words import Message, say, untranslated

ASTRAY = say("Those moves are not the start of the answer. Begin this position again.")


class Goal(msgspec.Struct, frozen=True, omit_defaults=True):
    """Its fields must be hashable. By default, moves follow the rules of chess."""

    def prompt(self, note: Message | None) -> Message:
        """`note` is what whoever set the task has to say."""
        raise NotImplementedError

    def read_move(self, board: chess.Board, uci: str) -> chess.Move:
        """Refuses one that may not be played."""
        return requested_move(board, uci)

    def play(self, board: chess.Board, move: chess.Move) -> None:
        board.push(move)

    def free_board(self, board: chess.Board) -> FreeBoard | None:
        """For a goal with rules of its own. The moves so far are on the board's stack."""
        return None


G = TypeVar("G", bound=Goal)


@dataclass(frozen=True, slots=True)
class Task(Generic[G]):
    fen: str
    goal: G
    chess960: bool = False
    note: str | Message | None = None
    """A person's own words, or a message."""
    last_move: str | None = None
    heading: Message | None = field(default=None, compare=False)
    """What it is part of, for a coach who looks round the room. With none, they are not shown it."""

    @property
    def variant(self) -> Variant:
        return "chess960" if self.chess960 else "standard"

    @property
    def prompt(self) -> Message:
        return self.goal.prompt(untranslated(self.note) if isinstance(self.note, str) else self.note)

    def board(self, moves: Sequence[str] = ()) -> chess.Board:
        """Refuses moves that may not be played."""
        board = chess.Board(self.fen, chess960=self.chess960)
        for uci in moves:
            self.goal.play(board, self.goal.read_move(board, uci))
        return board

    def view(self) -> ShownTask:
        return ShownTask(
            fen=self.fen,
            variant=self.variant,
            prompt=self.prompt.english,
            prompt_message=self.prompt,
            last_move=self.last_move,
            board=self.goal.free_board(self.board()),
        )


@dataclass(frozen=True, slots=True)
class Attempt(Generic[G]):
    """Where someone stands in a task."""

    caller: Caller
    task: Task[G]
    moves: tuple[str, ...]
    """Legal, but the caller's word: unless `is_vouched_for`, the replies may not be ones that we gave."""
    board: chess.Board
    """After `moves`, which are on its stack. Copy it to change it."""
    is_vouched_for: bool
    """These are the moves of the caller's last marking. A restart, or a second tab, makes it false."""
    old_mistake: str | None = None
    """What the caller played at the task's start, in a game."""

    def marking(self, outcome: Outcome, message: Message, *played: str, **fields: Any) -> Marking:
        """`played` are the moves that stay on the board: none for a wrong move or a hint."""
        moves = [*self.moves, *played]
        return Marking(outcome=outcome, words=message.english, message=message, moves=moves, **fields)


class Rules(Protocol[G]):
    """Whatever tells what an engine found must ask `FairPlay` first."""

    async def mark(self, attempt: Attempt[G], move: chess.Move) -> Marking: ...

    async def hint(self, attempt: Attempt[G]) -> Marking: ...

    async def reveal(self, attempt: Attempt[G]) -> Marking: ...
