"""A game as the server holds it, and a change to one. What every move makes is a Struct, for speed."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Self

import chess
import msgspec

from appliance.foundation.core.access import Caller, Identity
from appliance.foundation.core.time_source import Instant
from appliance.foundation.storage import Statement
from appliance.rules.clock import Banks, LagQuota, Speed, TimeControl
from appliance.rules.endings import Ending
from appliance.rules.line import Line


class Moment(msgspec.Struct, gc=False):
    wall: Instant
    steady: float
    """The time that clocks run on."""


class Origin(StrEnum):
    """Who arranged the game."""

    PLAYER = "player"
    LOBBY = "lobby"
    COACH = "coach"
    SIMUL = "simul"
    """A coach, who is White in it."""
    TOURNAMENT = "tournament"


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
    rating: int | None = None
    is_provisional: bool = False
    rating_change: int | None = None
    is_bot: bool = False
    """The holder is a program's account. It plays as a person does, and is marked."""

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
        return replace(self, holder=user.user_id, holder_name=user.name, is_bot=user.is_bot)


@dataclass(frozen=True, slots=True)
class Record:
    """All of a game but its moves."""

    id: str
    chess960: bool
    initial_fen: str
    started_at: Instant
    white: Seat
    black: Seat
    autoplay: bool = False
    origin: Origin = Origin.PLAYER
    time_control: TimeControl | None = None
    no_show_seconds: int | None = None
    """In a tournament, how long each side has for its first move."""
    is_rated: bool = False
    is_rating_due: bool = False
    was_assisted: bool = False
    """It has had a hint, an undo or a change of players."""
    is_paused: bool = False
    awaits_players: bool = False
    """Resumed after a pause. The clocks stand until both players have the game open."""
    takeback_offer: chess.Color | None = None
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
    def speed(self) -> Speed | None:
        return self.time_control.speed if self.time_control else None

    @property
    def is_between_people(self) -> bool:
        """Two different people, each holding a side."""
        return len(self.holders) == 2 and self.white.is_human and self.black.is_human

    @property
    def is_listed(self) -> bool:
        """The id of a game with an open side is its invitation, so such a game is never shown around."""
        return bool(self.holders) and not (self.white.is_open or self.black.is_open)

    @property
    def is_thinking(self) -> bool:
        return self.engine_state is EngineState.THINKING

    def seat(self, color: chess.Color) -> Seat:
        return self.white if color else self.black

    def with_seat(self, color: chess.Color, seat: Seat) -> Self:
        if seat is self.seat(color):
            return self
        return replace(self, white=seat) if color == chess.WHITE else replace(self, black=seat)

    def with_holder(self, old_id: str, new_id: str, name: str) -> Self:
        white, black = (
            replace(seat, holder=new_id, holder_name=name) if seat.holder == old_id else seat
            for seat in (self.white, self.black)
        )
        return replace(self, white=white, black=black)

    def with_claim(self, color: chess.Color, user: Identity | None) -> Self:
        seat = self.seat(color)
        return self if seat.holder else self.with_seat(color, seat.claimed_by(user))


class Ply(msgspec.Struct, gc=False):
    move: chess.Move
    uci: str


class Change(msgspec.Struct):
    record: Record
    """The very same object as before, if only a move was played."""
    ply: Ply | None = None
    keep_plies: int | None = None
    rematch: "GameState | None" = None
    banks: Banks | None = None
    """A command that leaves it out gets the clocks as they stand."""
    lag_quota: LagQuota | None = None
    also: Sequence[Statement] = ()
    """Another feature's part in the same transaction."""


@dataclass(slots=True)
class Stopwatch:
    """The part of a game's timing that is not stored. Times are steady time."""

    started: float = 0
    """The banks are as of this moment."""
    turn_ms: int = 0
    """How much of this turn had gone by then."""
    held_until: float | None = None
    lag_quotas: dict[chess.Color, LagQuota] = field(default_factory=dict)
    away_since: dict[chess.Color, float] = field(default_factory=dict)
    absences_told_at: float = float("-inf")

    def restart(self, now: float, *, everyone_has_just_been_seen: bool) -> None:
        self.started, self.turn_ms, self.held_until = now, 0, None
        if everyone_has_just_been_seen:
            self.away_since = dict.fromkeys(self.away_since, now)

    def carry_on(self, now: float) -> None:
        """The banks have been brought up to date in the middle of a turn."""
        if now > self.started:
            self.turn_ms += round((now - self.started) * 1000)
            self.started = now


@dataclass(slots=True)
class GameState:
    record: Record
    line: Line
    version: int
    changed_at: Instant
    banks: Banks | None = None
    watch: Stopwatch = field(default_factory=Stopwatch)
    clocks_ms: list[int | None] = field(default_factory=list)
    """The mover's time after each ply."""
    played_at: list[Instant] = field(default_factory=list)
    engine_user: Caller | None = None
    """Whose share of engine time the computer's moves come from. It is not stored."""

    @property
    def board(self) -> chess.Board:
        return self.line.board

    @property
    def ply_count(self) -> int:
        return len(self.line.ucis)

    @property
    def has_started(self) -> bool:
        """Until both sides have moved, no clock runs and the game can be aborted."""
        return len(self.line.ucis) >= 2

    @property
    def is_clock_live(self) -> bool:
        record = self.record
        is_waiting = record.is_paused or record.awaits_players or self.watch.held_until is not None
        return record.time_control is not None and record.ending is None and not is_waiting

    @property
    def is_correspondence(self) -> bool:
        return self.record.time_control is not None and self.record.time_control.days > 0

    @property
    def is_pressing(self) -> bool:
        """A real-time game that its players cannot just leave. An invitation that nobody has begun is not."""
        record = self.record
        if record.time_control is None or self.is_correspondence or record.ending or record.is_paused:
            return False
        return not record.awaits_players and (self.has_started or record.origin is not Origin.PLAYER)

    @property
    def running_color(self) -> chess.Color | None:
        record, turn = self.record, self.line.turn
        if not (self.has_started and self.is_clock_live):
            return None
        # A computer that has not been asked to move, or is stuck, loses no time.
        return turn if record.seat(turn).computer is None or record.is_thinking else None

    def mover_of(self, ply: int) -> chess.Color:
        """Who plays that ply, counting from 1."""
        return self.line.turn if (ply - self.ply_count) % 2 else not self.line.turn

    def apply(self, change: Change, decided: Moment, published: float) -> None:
        """Only once the change is on disk."""
        if change.ply:
            self._time_next_turn(change, published)
        else:
            self._move_stopwatch(change, decided.steady, published)
        if change.keep_plies is not None:
            self.line.cut_to(change.keep_plies)
            del self.played_at[change.keep_plies :], self.clocks_ms[change.keep_plies :]
        if change.ply:
            self.clocks_ms.append(change.banks[self.line.turn] if change.banks else None)
            self.line.play(change.ply.move, change.ply.uci)
            self.played_at.append(decided.wall)
        self.record, self.banks = change.record, change.banks
        self.version += 1
        self.changed_at = decided.wall

    def _time_next_turn(self, change: Change, published: float) -> None:
        """From publication, so that nobody pays for the commit."""
        watch, mover = self.watch, self.line.turn
        if watch.held_until is not None and not self.record.seat(mover).is_human:
            return  # The computer's move does not show that its opponent is back.
        forgives_absence = bool(watch.away_since) and self.running_color is None
        watch.restart(published, everyone_has_just_been_seen=forgives_absence)
        if mover in watch.away_since:
            watch.away_since[mover] = published
        if change.lag_quota:
            watch.lag_quotas[mover] = change.lag_quota

    def _move_stopwatch(self, change: Change, decided: float, published: float) -> None:
        """For any change but a move."""
        watch, was_running = self.watch, self.running_color is not None
        is_resumed = self.record.awaits_players and not change.record.awaits_players
        if change.keep_plies is not None or is_resumed:
            watch.restart(published, everyone_has_just_been_seen=not was_running)
        elif was_running:
            watch.carry_on(decided)
        elif self.has_started:
            watch.started = published
