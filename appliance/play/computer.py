"""The computer as a player: it moves in every game that is waiting for it, and answers draw offers."""

import logging
import random
from contextlib import suppress
from dataclasses import replace

import chess

from appliance.core.background import Background
from appliance.core.errors import EngineUnavailable, GameNotFound, StorageUnavailable
from appliance.core.time_source import Instant, TimeSource
from appliance.engine import searches
from appliance.engine.pool import EnginePool, Priority, Ticket
from appliance.engine.roster import FULL_STRENGTH, find_opponent
from appliance.play import moving
from appliance.play.live import GameUnreadable, LiveGame, LiveGames
from appliance.play.state import Change, Computer, EngineState, GameState, Record

log = logging.getLogger(__name__)

EARLIEST_DRAW_PLY = 20
DRAW_SECONDS = 0.3
STANDS_BETTER_CP = 25
STORAGE_RETRY_SECONDS = 1


class ComputerPlayer:
    def __init__(
        self, live: LiveGames, engines: EnginePool, background: Background, time: TimeSource
    ) -> None:
        self._live = live
        self._engines = engines
        self._background = background
        self._time = time
        self._chance = random.Random()
        self._attending: set[str] = set()

    def attend(self, game: LiveGame) -> None:
        if game.id not in self._attending:
            self._attending.add(game.id)
            self._background.spawn(f"The computer's play in game {game.id}", self._play(game))

    async def resume(self, game_ids: list[str]) -> None:
        """Loading a game calls the computer to it. A stuck one gets another try."""
        for game_id in game_ids:
            # A damaged game is logged where it is loaded, and must not hold up the others.
            with suppress(GameUnreadable, GameNotFound):
                game = await self._live.get(game_id)
                await self._live.change(game, _try_again)

    async def accepts_draw(self, state: GameState, own_color: chess.Color) -> bool:
        if state.ply_count < EARLIEST_DRAW_PLY:
            return False
        board = state.board.copy()
        advantage = await self._engines.run(
            lambda uci: searches.advantage(uci, board, own_color, DRAW_SECONDS),
            DRAW_SECONDS,
            _ticket(state.record),
        )
        return advantage < STANDS_BETTER_CP

    async def _play(self, game: LiveGame) -> None:
        try:
            while game.state.record.is_thinking and not game.is_erased:
                try:
                    await self._take_turn(game)
                except StorageUnavailable:
                    await self._time.sleep(STORAGE_RETRY_SECONDS)
        finally:
            self._attending.discard(game.id)

    async def _take_turn(self, game: LiveGame) -> None:
        board = game.state.board.copy()
        computer = game.state.record.seat(board.turn).computer
        try:
            move = await self._choose(game.state.record, board, computer) if computer else None
        except EngineUnavailable:
            move = None
        except Exception:
            log.exception("Choosing a move failed in game %s", game.id)
            move = None

        def decide(state: GameState, now: Instant) -> Change | None:
            # While it thought, the game may have been resigned, then reopened somewhere else.
            if not state.record.is_thinking or state.board != board:
                return None
            if move is None:
                return Change(replace(state.record, engine_state=EngineState.STUCK))
            return moving.play(state, state.record, move, now)

        await self._live.change(game, decide)

    async def _choose(self, record: Record, board: chess.Board, computer: Computer) -> chess.Move:
        seconds = computer.search_ms / 1000
        opponent = find_opponent(computer.opponent or "")
        if opponent and (temperature := opponent.temperature):
            # It needs no time to think, but an instant reply is hard to follow.
            await self._time.sleep(seconds)
            return await self._engines.run(
                lambda uci: searches.careless_move(uci, board, temperature, self._chance), 0, _ticket(record)
            )
        level = opponent.level if opponent else computer.level
        strength = FULL_STRENGTH if level is None else level
        return await self._engines.run(
            lambda uci: searches.best_move(uci, board, strength, seconds, record.id), seconds, _ticket(record)
        )


def _ticket(record: Record) -> Ticket:
    priority = Priority.PERSON_WAITING if record.human_colors else Priority.EXHIBITION
    return Ticket(priority, owner=min(record.holders, default=""))


def _try_again(state: GameState, now: Instant) -> Change | None:
    if state.record.engine_state is not EngineState.STUCK:
        return None
    return Change(replace(state.record, engine_state=EngineState.THINKING))
