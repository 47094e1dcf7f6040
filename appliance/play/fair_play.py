"""Who may have the engine's help, and about what. Every way to an engine asks here."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import chess

from appliance.core.access import Caller
from appliance.core.errors import Forbidden
from appliance.core.time_source import SECOND, Instant, TimeSource
from appliance.play.engagements import Engagements
from appliance.play.live import LiveGame, LiveGames
from appliance.play.reads import StoredGames
from appliance.play.scores import Score
from appliance.play.state import GameState

LAST_OPEN_PLY = 16
"""Up to here a position is common property, and may be in many games at once."""
UNTIMED_GAME_RESTS_AFTER = 5 * 60 * SECOND

_MOST_SQUARES_A_MOVE_CHANGES = 4
_PLAYING = "The engine is off while you are playing a person. Finish that game first."
_IN_PLAY = "This position is on the board in a game between people. The engine can help once it has moved on."


class _Guarded(NamedTuple):
    board: chess.Board
    started_at: Instant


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
        await self.live.load_all(await self.stored.unfinished_between_people(LAST_OPEN_PLY))

    def let_go_of_unloaded(self) -> None:
        for game_id in [game_id for game_id in self._in_memory if self.live.peek(game_id) is None]:
            state = self._in_memory.pop(game_id)
            if state.ply_count > LAST_OPEN_PLY:
                self._resting[game_id] = _Guarded(state.board.copy(stack=1), state.record.started_at)

    def require_allowed(self, caller: Caller, board: chess.Board | None = None) -> None:
        if caller.identity and self.is_playing(caller.identity.user_id):
            raise Forbidden(_PLAYING)
        if board is not None and self.is_in_play(board):
            raise Forbidden(_IN_PLAY)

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
        """In real time: with a running clock, or with none and a recent move."""
        recently = self.time.now() - UNTIMED_GAME_RESTS_AFTER
        states = [game.state for game in self.engagements.games_of(user_id)]
        return any(
            state.is_pressing
            or (not state.record.time_control and state.has_started and state.changed_at > recently)
            for state in states
        )

    def is_in_play(self, board: chess.Board) -> bool:
        return any(is_about(current, board) for current, _ in self._guarded())

    def fair_part_of(self, board: chess.Board, line: Sequence[str]) -> list[str]:
        """A line, in UCI form, up to where it would tell what to play in a game between people."""
        ahead = board.copy(stack=False)
        for length, uci in enumerate(line, 1):
            ahead.push(chess.Move.from_uci(uci))
            if self.is_in_play(ahead):
                return list(line[:length])
        return list(line)

    def _guarded(self) -> Iterable[_Guarded]:
        yield from self._resting.values()
        for state in self._in_memory.values():
            if state.ply_count > LAST_OPEN_PLY:
                yield _Guarded(state.board, state.record.started_at)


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
