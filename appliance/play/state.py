"""A game as the server holds it, and a change to one."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Literal, NamedTuple, Self, TypeAlias

import chess

from appliance.core.access import Identity
from appliance.core.time_source import Instant
from appliance.rules.endings import Ending

Side: TypeAlias = Literal["w", "b"]
"""A colour as it is stored and sent."""


def side_of(color: chess.Color) -> Side:
    return "w" if color == chess.WHITE else "b"


def color_of(side: str) -> chess.Color:
    return side == "w"


class EngineState(StrEnum):
    IDLE = "idle"
    THINKING = "thinking"
    STUCK = "stuck"


@dataclass(frozen=True, slots=True)
class Computer:
    search_ms: int
    level: int | None = None
    opponent: str | None = None
    """A name from the roster, in place of a level."""


@dataclass(frozen=True, slots=True)
class Seat:
    player_id: str
    computer: Computer | None = None
    holder: str | None = None
    holder_name: str | None = None
    offered_draw_at: int | None = None
    """How many plies had been played when this side last offered a draw."""

    @property
    def is_human(self) -> bool:
        return self.computer is None

    @property
    def is_open(self) -> bool:
        return self.is_human and self.holder is None

    @property
    def name(self) -> str | None:
        if self.computer:
            return self.computer.opponent or f"Stockfish level {self.computer.level}"
        return self.holder_name

    def is_held_by(self, user: Identity | None) -> bool:
        return user is not None and self.holder == user.user_id

    def claimed_by(self, user: Identity | None) -> Self:
        if user is None or self.holder is not None:
            return self
        return replace(self, holder=user.user_id, holder_name=user.name)


@dataclass(frozen=True, slots=True)
class Record:
    """All of a game but its moves."""

    id: str
    chess960: bool
    initial_fen: str
    autoplay: bool
    started_at: Instant
    white: Seat
    black: Seat
    engine_state: EngineState = EngineState.IDLE
    draw_offer: chess.Color | None = None
    ending: Ending | None = None
    ended_at: Instant | None = None
    final_fen: str | None = None
    rematch_offer: chess.Color | None = None
    rematch_id: str | None = None

    @property
    def holders(self) -> set[str]:
        return {seat.holder for seat in (self.white, self.black) if seat.holder}

    @property
    def human_colors(self) -> list[chess.Color]:
        return [color for color in (chess.WHITE, chess.BLACK) if self.seat(color).is_human]

    @property
    def is_thinking(self) -> bool:
        return self.engine_state is EngineState.THINKING

    def seat(self, color: chess.Color) -> Seat:
        return self.white if color == chess.WHITE else self.black

    def with_seat(self, color: chess.Color, seat: Seat) -> Self:
        if seat is self.seat(color):
            return self
        return replace(self, white=seat) if color == chess.WHITE else replace(self, black=seat)

    def with_claim(self, color: chess.Color, user: Identity | None) -> Self:
        return self.with_seat(color, self.seat(color).claimed_by(user))


class Ply(NamedTuple):
    move: chess.Move
    uci: str
    san: str


@dataclass(slots=True)
class Change:
    record: Record
    """The very same object as before, if only a move was played."""
    ply: Ply | None = None
    keep_plies: int | None = None
    rematch: "GameState | None" = None


@dataclass(slots=True)
class GameState:
    record: Record
    board: chess.Board
    version: int
    changed_at: Instant
    ucis: list[str] = field(default_factory=list)
    sans: list[str] = field(default_factory=list)
    played_at: list[Instant] = field(default_factory=list)

    @property
    def ply_count(self) -> int:
        return len(self.ucis)

    def mover_of(self, ply: int) -> chess.Color:
        """Who plays that ply, counting from 1."""
        return self.board.turn if (ply - self.ply_count) % 2 else not self.board.turn

    def board_after(self, plies: int) -> chess.Board:
        board = self.board.copy()
        for _ in range(self.ply_count - plies):
            board.pop()
        return board

    def apply(self, change: Change, now: Instant) -> None:
        """Only once the change is on disk."""
        if change.keep_plies is not None:
            self.board = self.board_after(change.keep_plies)
            for column in (self.ucis, self.sans, self.played_at):
                del column[change.keep_plies :]
        if change.ply:
            self.board.push(change.ply.move)
            self.ucis.append(change.ply.uci)
            self.sans.append(change.ply.san)
            self.played_at.append(now)
        self.record = change.record
        self.version += 1
        self.changed_at = now
