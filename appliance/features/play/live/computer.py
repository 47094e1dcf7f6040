"""The computer as a player: it moves in every game that is waiting for it, and answers draw offers."""

import asyncio
import logging
import random
from dataclasses import dataclass, field, replace

import chess

from appliance.features.play.commands import moving, timing
from appliance.features.play.live.fair_play import FairPlay
from appliance.features.play.live.games import LiveGame, LiveGames
from appliance.features.play.state import Change, EngineState, GameState, Moment, Record
from appliance.features.ratings import PracticeRatings
from appliance.foundation.core.background import Background
from appliance.foundation.core.errors import EngineUnavailable, StorageUnavailable
from appliance.foundation.core.time_source import TimeSource
from appliance.foundation.engine import searches
from appliance.foundation.engine.pool import EnginePool, Priority, Ticket
from appliance.foundation.engine.roster import FULL_STRENGTH, Opponent, Roster
from appliance.words import untranslated

log = logging.getLogger(__name__)

EARLIEST_DRAW_PLY = 20
DRAW_SECONDS = 0.3
STANDS_BETTER_CP = 25
STORAGE_RETRY_SECONDS = 1
_UNKNOWN = "unknown"


@dataclass
class ComputerPlayer:
    live: LiveGames
    fair_play: FairPlay
    practice: PracticeRatings
    roster: Roster
    engines: EnginePool
    background: Background
    time: TimeSource
    _chance: random.Random = field(default_factory=random.Random)
    _attending: set[str] = field(default_factory=set)
    _searches: dict[str, asyncio.Task[chess.Move]] = field(default_factory=dict)

    def attend(self, game: LiveGame) -> None:
        if not game.state.record.is_thinking:
            if search := self._searches.get(game.id):
                search.cancel()
        elif game.id not in self._attending:
            self._attending.add(game.id)
            self.background.spawn(f"The computer's play in game {game.id}", self._play(game))

    async def resume(self, game_ids: list[str]) -> None:
        """Loading a game calls the computer to it. A stuck one gets another try."""
        for game in await self.live.load_all(game_ids):
            await self.live.change(game, _try_again)

    async def accepts_draw(self, state: GameState, own_color: chess.Color) -> bool:
        if state.ply_count < EARLIEST_DRAW_PLY:
            return False
        board = state.board.copy()
        advantage = await self.engines.run(
            lambda uci: searches.advantage(uci, board, own_color, DRAW_SECONDS),
            DRAW_SECONDS,
            _ticket(state),
        )
        return advantage < STANDS_BETTER_CP

    async def _play(self, game: LiveGame) -> None:
        try:
            while game.state.record.is_thinking and not game.is_erased:
                try:
                    await self._take_turn(game)
                except StorageUnavailable:
                    await self.time.sleep(STORAGE_RETRY_SECONDS)
        finally:
            self._attending.discard(game.id)

    async def _take_turn(self, game: LiveGame) -> None:
        board = game.state.board.copy()
        search = self._searches[game.id] = asyncio.create_task(self._choose(game.state, board))
        try:
            await asyncio.wait([search])
        finally:
            search.cancel()
            del self._searches[game.id]
        if search.cancelled():
            return
        error = search.exception()
        if isinstance(error, StorageUnavailable):
            raise error
        if error and not isinstance(error, EngineUnavailable):
            log.error("Choosing a move failed in game %s", game.id, exc_info=error)
        move = None if error else search.result()

        def decide(state: GameState, now: Moment) -> Change | None:
            # While it thought, the game may have been resigned, then reopened somewhere else.
            if not state.record.is_thinking or state.board != board:
                return None
            if move is None:
                return Change(replace(state.record, engine_state=EngineState.STUCK))
            return moving.play(state, state.record, move, now, timing.Lag())

        await self.live.change(game, decide)

    async def _choose(self, state: GameState, board: chess.Board) -> chess.Move:
        record = state.record
        computer = record.seat(board.turn).computer
        assert computer, "Only a computer's side is ever thinking."
        if self.fair_play.is_in_play(board):
            raise EngineUnavailable(untranslated("Its move would be advice in a game between people."))
        seconds = timing.search_ms(state, computer) / 1000
        opponent = await self._opponent(record, board.turn, computer.opponent) if computer.opponent else None
        if opponent and (temperature := opponent.temperature):
            # It needs no time to think, but an instant reply is hard to follow.
            await self.time.sleep(seconds)
            return await self.engines.run(
                lambda uci: searches.careless_move(uci, board, temperature, self._chance), 0, _ticket(state)
            )
        level = opponent.level if opponent else computer.level
        strength = FULL_STRENGTH if level is None else level
        if opponent and opponent.program:
            return await self.engines.run(
                lambda uci: searches.own_move(uci, board, opponent, seconds, record.id),
                seconds,
                _ticket(state),
                opponent.program,
                may_be_cut_short=True,
            )
        return await self.engines.run(
            lambda uci: searches.best_move(uci, board, strength, seconds, record.id),
            seconds,
            _ticket(state),
            may_be_cut_short=True,
        )

    async def _opponent(self, record: Record, color: chess.Color, name: str) -> Opponent:
        opponent = self.roster.find(name)
        if opponent is None:
            log.warning("Game %s waits for %s, which is no longer among the opponents.", record.id, name)
            raise EngineUnavailable(untranslated(f"{name} is no longer on this server."))
        if not opponent.adapts:
            return opponent
        standing = await self.practice.standing(record.seat(not color).holder or "")
        return opponent.facing(round(standing.rating.value))


def _ticket(state: GameState) -> Ticket:
    record = state.record
    priority = Priority.PERSON_WAITING if record.human_colors else Priority.EXHIBITION
    if state.engine_user:
        return Ticket.for_caller(priority, state.engine_user)
    # As after a restart. Such games count as from one address, each until its player moves.
    return Ticket(priority, min(record.holders, default=_UNKNOWN), crowd=_UNKNOWN)


def _try_again(state: GameState, now: Moment) -> Change | None:
    if state.record.engine_state is not EngineState.STUCK:
        return None
    return Change(replace(state.record, engine_state=EngineState.THINKING))
