"""A game with its annotations, and what can be wrong with one."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import takewhile

import chess

from appliance.words import Explained, Message

MAX_GAME_CHARACTERS = 2_000_000
MAX_PLIES = 12_000
MAX_NESTING = 200
MAX_TAGS = 200
MAX_TAG_CHARACTERS = 1000

_CLOCK = re.compile(r"\[%clk (\d{1,3}):(\d\d?):(\d\d?(?:\.\d{1,3})?)")


@dataclass(slots=True)
class Ply:
    move: chess.Move
    """It may be a null move, by which an author passes to show a threat or a plan."""
    san: str
    nags: list[int] = field(default_factory=list)
    comments: list[str] = field(default_factory=list)
    """Clocks and arrows stand in them as commands, such as `[%clk 0:05:00]`."""
    variations: list[list["Ply"]] = field(default_factory=list)
    """Lines played instead of this move."""
    comments_before: list[str] = field(default_factory=list)
    """Only on the first move of a side line."""

    @property
    def clock_ms(self) -> int | None:
        for comment in self.comments:
            if clock := _CLOCK.search(comment):
                hours, minutes, seconds = map(float, clock.groups())
                return round(((hours * 60 + minutes) * 60 + seconds) * 1000)
        return None


@dataclass(frozen=True, slots=True)
class Problem:
    game: int
    """Which game of the text, from 1."""
    line: int
    message: Message
    """From a `Wording`, since import reports store it."""
    white: str | None = None
    black: str | None = None

    def __str__(self) -> str:
        players = f" ({self.white or '?'} - {self.black or '?'})" if self.white or self.black else ""
        return f"game {self.game}{players}, line {self.line}: {self.message}"


class BadMovetext(Explained):
    def __init__(self, cause: Message, offset: int) -> None:
        super().__init__(cause)
        self.offset = offset


class BrokenGame(ValueError):
    def __init__(self, problem: Problem) -> None:
        super().__init__(problem)
        self.problem = problem


@dataclass(slots=True)
class PgnGame:
    tags: dict[str, str]
    """Known names have their usual case. A game that was read has a Result, and any FEN is possible."""
    moves: list[Ply] = field(default_factory=list)
    """The main line."""
    comments: list[str] = field(default_factory=list)
    """Those before the first move."""
    warnings: list[Problem] = field(default_factory=list)
    """What was wrong without costing the game, such as a broken side line."""

    @property
    def result(self) -> str:
        return self.tags.get("Result", "*")

    @property
    def initial_fen(self) -> str:
        return self.tags.get("FEN", chess.STARTING_FEN)

    @property
    def chess960(self) -> bool:
        return self.tags.get("Variant") == "Chess960"

    @property
    def played(self) -> list[Ply]:
        """The main line up to any null move. What follows one is its author's note, and no part of a game."""
        return list(takewhile(lambda ply: ply.move, self.moves))

    @property
    def ucis(self) -> list[str]:
        """Of the moves that were played."""
        return [ply.move.uci() for ply in self.played]

    def start(self) -> chess.Board:
        return chess.Board(self.initial_fen, chess960=self.chess960)

    def board_after(self, plies: int | None = None) -> chess.Board:
        """By default, after all that were played."""
        board = self.start()
        for ply in self.played[:plies]:
            board.push(ply.move)
        return board

    def every_ply(self) -> Iterator[Ply]:
        """Those of the side lines too."""
        lines = [self.moves]
        while lines:
            for ply in lines.pop():
                yield ply
                lines.extend(ply.variations)


def line_of(board: chess.Board, moves: Iterable[chess.Move]) -> list[Ply]:
    """Legal moves from `board`, which is left as it is."""
    board = board.copy(stack=False)
    return [Ply(move, board.san_and_push(move)) for move in moves]


def clock_comment(left_ms: int) -> str:
    """To a tenth of a second."""
    minutes, tenths = divmod(max(left_ms, 0) // 100, 600)
    clock = f"{minutes // 60}:{minutes % 60:02}:{tenths / 10:04.1f}".removesuffix(".0")
    return f"[%clk {clock}]"
