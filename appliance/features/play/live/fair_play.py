"""Who may have the engine's help, and about what. Every way to an engine asks here."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import chess

from appliance.features.play.commands import timing
from appliance.features.play.live.engagements import Engagements
from appliance.features.play.live.games import LiveGame, LiveGames
from appliance.features.play.records.reads import StoredGames
from appliance.features.play.records.scores import Score
from appliance.features.play.state import GameState
from appliance.foundation.core.access import Caller
from appliance.foundation.core.errors import Forbidden
from appliance.foundation.core.time_source import DAY, SECOND, Instant, TimeSource
from appliance.words import say

LAST_OPEN_PLY = 16
"""Up to here a position is common property, and may be in many games at once."""
UNTIMED_GAME_RESTS_AFTER = 5 * 60 * SECOND
UNTIMED_GAME_IS_LEFT_AFTER = 3 * DAY
PAUSED_GAME_IS_LEFT_AFTER = 15 * DAY
"""A class may go on with its games next week, or miss one."""

_MOST_SQUARES_A_MOVE_CHANGES = 4
_PLAYING = say("The engine is off while you are playing a person. Finish that game first.")
_IN_PLAY = say(
    "This position is on the board in a game between people. The engine can help once it has moved on."
)
_OWN_GAME = say("This position is on the board in your game against a person. Finish that game first.")


class _Guarded(NamedTuple):
    board: chess.Board
    started_at: Instant
    players: set[str]
    is_in_the_opening: bool
    left_at: Instant | None
    """When it will count as left. None while a clock runs, which ends the game if nobody moves."""

    @classmethod
    def of(cls, state: GameState, board: chess.Board) -> "_Guarded":
        record = state.record
        is_paused = record.is_paused or record.awaits_players
        left_at = None
        if is_paused or record.time_control is None:
            left_at = state.changed_at + (
                PAUSED_GAME_IS_LEFT_AFTER if is_paused else UNTIMED_GAME_IS_LEFT_AFTER
            )
        return cls(board, record.started_at, record.holders, state.ply_count <= LAST_OPEN_PLY, left_at)

    def is_being_played(self, now: Instant) -> bool:
        return self.left_at is None or now < self.left_at


@dataclass
class FairPlay:
    live: LiveGames
    stored: StoredGames
    engagements: Engagements
    time: TimeSource
    _in_memory: dict[str, GameState] = field(default_factory=dict)
    _resting: dict[str, _Guarded] = field(default_factory=dict)
    """The positions of unfinished games that have left memory."""

    def notice(self, game: LiveGame) -> None:
        record = game.state.record
        self._resting.pop(game.id, None)
        if record.is_between_people and not (record.ending or game.is_erased):
            self._in_memory[game.id] = game.state
        else:
            self._in_memory.pop(game.id, None)

    async def load(self) -> None:
        await self.live.load_all(await self.stored.under_way_between_people())

    def let_go_of_unloaded(self) -> None:
        for game_id in [game_id for game_id in self._in_memory if self.live.peek(game_id) is None]:
            state = self._in_memory.pop(game_id)
            if state.has_started:
                self._resting[game_id] = _Guarded.of(state, state.board.copy(stack=1))

    def require_allowed(self, caller: Caller, board: chess.Board | None = None) -> None:
        if caller.identity and self.is_playing(caller.identity.user_id):
            raise Forbidden(_PLAYING)
        if board is not None and self.is_in_play(board):
            raise Forbidden(_IN_PLAY)
        if board is not None and any(is_about(game.board, board) for game in self._own_games(caller)):
            raise Forbidden(_OWN_GAME)

    def require_no_copy(self, score: Score, asked_at: Instant) -> None:
        """Reviews are exempt, but for a game made to copy one that was already running."""
        if self.is_a_copy(score, asked_at):
            raise Forbidden(_IN_PLAY)

    def has_positions_in_play(self) -> bool:
        return any(self._guarded())

    def is_a_copy(self, score: Score, asked_at: Instant) -> bool:
        made_at = score.record.started_at if score.record else asked_at
        running = [guarded.board for guarded in self._guarded() if guarded.started_at < made_at]
        if not running or (score.record and score.record.is_between_people and score.record.is_rated):
            return False
        # A copy that stops one move short would have the present position in its lines.
        placements = {
            _placement(board) for current in running for board in (current, _one_move_back(current))
        }
        board = score.start()
        if any(is_about(current, board) for current in running):
            return True
        for uci in score.ucis:
            if _placement(board) in placements:
                return True
            board.push(chess.Move.from_uci(uci))
        return _placement(board) in placements

    def is_playing(self, user_id: str) -> bool:
        """In real time: with a clock that runs or soon must, or else with a recent move."""
        recently = self.time.now() - UNTIMED_GAME_RESTS_AFTER

        def is_under_way(state: GameState) -> bool:
            if state.is_pressing and (state.has_started or timing.abort_time(state) is not None):
                return True
            # Nothing ever ends an untimed game, or one that a coach paired and nobody began.
            is_open_ended = state.is_pressing or (state.has_started and not state.record.time_control)
            return is_open_ended and state.changed_at > recently

        return any(is_under_way(game.state) for game in self.engagements.games_of(user_id))

    def is_in_play(self, board: chess.Board) -> bool:
        return any(is_about(game.board, board) for game in self._guarded())

    def fair_part_of(self, caller: Caller, board: chess.Board, line: Sequence[str]) -> list[str]:
        """A line, in UCI form, up to where it would tell what to play in a game between people."""
        ahead, games = board.copy(stack=False), [*self._guarded(), *self._own_games(caller)]
        for length, uci in enumerate(line, 1):
            ahead.push(chess.Move.from_uci(uci))
            if any(is_about(game.board, ahead) for game in games):
                return list(line[:length])
        return list(line)

    def _own_games(self, caller: Caller) -> Iterable[_Guarded]:
        """Its players can take a game up again at any time, so waiting frees only an opening for them."""
        now = self.time.now()
        for game in self._unfinished():
            is_own = caller.identity and caller.identity.user_id in game.players
            if is_own and (game.is_being_played(now) or not game.is_in_the_opening):
                yield game

    def _guarded(self) -> Iterable[_Guarded]:
        """From everyone."""
        now = self.time.now()
        return (
            game for game in self._unfinished() if game.is_being_played(now) and not game.is_in_the_opening
        )

    def _unfinished(self) -> Iterable[_Guarded]:
        yield from self._resting.values()
        for state in self._in_memory.values():
            if state.has_started:
                yield _Guarded.of(state, state.board)


def is_about(current: chess.Board, asked: chess.Board) -> bool:
    """The same position, or one move on from it, which would rate each candidate move."""
    if (current.occupied ^ asked.occupied).bit_count() > _MOST_SQUARES_A_MOVE_CHANGES:
        return False
    return _placement(asked) == _placement(current) or _placement(asked) in _one_move_on(current)


def _placement(board: chess.Board) -> tuple[int, ...]:
    """Without castling and en passant rights, which anyone could leave out of a FEN."""
    pieces = (board.pawns, board.knights, board.bishops, board.rooks, board.queens, board.kings)
    return (*pieces, board.occupied_co[chess.WHITE], board.turn)


def _one_move_back(board: chess.Board) -> chess.Board:
    board = board.copy(stack=1)
    board.pop()
    return board


def _one_move_on(board: chess.Board) -> Iterable[tuple[int, ...]]:
    board = board.copy(stack=False)
    for move in list(board.legal_moves):
        board.push(move)
        yield _placement(board)
        board.pop()
