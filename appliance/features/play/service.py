"""Playing, as the doors and other features see it."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, replace

import chess

from appliance.features.accounts import Users
from appliance.features.play import shapes
from appliance.features.play.commands import (
    absence,
    conceding,
    moving,
    officiating,
    permissions,
    seating,
    setting_up,
    timing,
)
from appliance.features.play.live.attendance import Attendance
from appliance.features.play.live.computer import ComputerPlayer
from appliance.features.play.live.engagements import Engagements
from appliance.features.play.live.fair_play import FairPlay
from appliance.features.play.live.games import Command, LiveGame, LiveGames
from appliance.features.play.live.pairing import Pairing, Terms
from appliance.features.play.live.referee import Referee
from appliance.features.play.records.reads import StoredGames
from appliance.features.play.state import Computer, Moment
from appliance.foundation.core.access import Caller
from appliance.foundation.core.errors import GameConflict
from appliance.foundation.core.events import Bus
from appliance.foundation.core.limits import Allowance, Limits
from appliance.foundation.core.time_source import TimeSource
from appliance.foundation.engine.pool import EnginePool
from appliance.foundation.engine.roster import Roster
from appliance.foundation.host.network import Addresses
from appliance.words import say

LONG_POLL_SECONDS = 30
NEW_GAMES = Allowance.hourly("new games", 1200)
TAKEBACK_OFFERS = Allowance("takeback requests", burst=4, per_second=1 / 30)
ENGINE_GAMES = Allowance.hourly("games with the computer", 300)


@dataclass
class Games:
    live: LiveGames
    computer: ComputerPlayer
    referee: Referee
    attendance: Attendance
    pairing: Pairing
    engagements: Engagements
    stored: StoredGames
    users: Users
    fair_play: FairPlay
    engines: EnginePool
    roster: Roster
    bus: Bus
    addresses: Addresses
    limits: Limits
    time: TimeSource

    async def create(self, caller: Caller, request: shapes.CreateGameRequest) -> shapes.Game:
        board = setting_up.starting_board(request.fen, chess960=request.variant == "chess960")
        time_control = setting_up.time_control_from(request.clock)
        claimed = setting_up.colors_to_claim(request)
        computers = self.computers_for(caller, request.white, request.black, chess960=board.chess960)
        white, black = map(seating.new_seat, computers)
        if white.computer or black.computer:
            self.fair_play.require_allowed(caller, board)
        if chess.WHITE in claimed:
            white = white.claimed_by(caller.identity)
        if chess.BLACK in claimed:
            black = black.claimed_by(caller.identity)
        self.limits.charge_caller(NEW_GAMES, caller)
        await self.pairing.check_room_for_a_game(caller)
        record = seating.new_record(board, white, black, self.time.now())
        state = seating.new_game(replace(record, autoplay=request.autoplay, time_control=time_control), board)
        if white.computer or black.computer:
            state.engine_user = caller
        await self.live.add([state])
        return self.live.view(await self.live.get(record.id))

    def computers_for(
        self, caller: Caller, white: shapes.PlayerConfig, black: shapes.PlayerConfig, *, chess960: bool
    ) -> tuple[Computer | None, Computer | None]:
        computers = (
            setting_up.computer_from(white, "white", self.roster, chess960=chess960),
            setting_up.computer_from(black, "black", self.roster, chess960=chess960),
        )
        if any(computers):
            self._charge_for_engine(caller)
        return computers

    async def change(self, game_id: str, command: Command) -> shapes.Game:
        game = await self.live.get(game_id)
        await self.live.change(game, command)
        return self.live.view(game)

    async def move(self, caller: Caller, game: LiveGame, text: str, ply: int | None, lag: timing.Lag) -> bool:
        """False if there was nothing to do, as when a stored move is sent again."""
        user, record = caller.identity, game.state.record
        if record.white.computer or record.black.computer:
            asked_about = game.state.board if text == shapes.ASK_THE_COMPUTER else None
            self.fair_play.require_allowed(caller, asked_about)
            if not record.holders or (user and user.user_id in record.holders):
                game.state.engine_user = caller
        if text == shapes.ASK_THE_COMPUTER:
            change = await self.live.change(game, lambda state, _: moving.ask_the_computer(state, user, ply))
            return change is not None
        try:
            change = await self.live.change(
                game, lambda state, now: moving.move(state, user, text, ply, now, lag)
            )
        except timing.OutOfTime:
            await self.referee.call_flag(game)
            raise
        return change is not None

    async def claim(self, caller: Caller, game_id: str, *, wants_win: bool) -> shapes.Game:
        """As with a flag, someone who could never have given mate gets a draw."""
        game = await self.live.get(game_id)
        color = officiating.claiming_color(game.state, caller.identity, Moment(0, self.live.steady.now()))
        wins = wants_win and await self.referee.could_mate(game, color)
        return await self.change(
            game_id, lambda state, now: officiating.claim(state, caller.identity, now, wins=wins)
        )

    async def opponent_of(self, caller: Caller, game: LiveGame) -> shapes.OpponentState:
        color = not permissions.own_color_between_people(game.state.record, caller.identity)
        user_id = game.state.record.seat(color).holder or ""
        user = await self.users.by_id(user_id)
        where = absence.whereabouts(user, has_game_open=self.attendance.has_open(game.id, user_id))
        return shapes.OpponentState(where, absence.call_off_in_ms(game.state, color, where, self.time.now()))

    async def abort(self, caller: Caller, game_id: str) -> shapes.Game:
        game, deserted_at = await self.live.get(game_id), None
        if game.state.has_started and game.state.record.is_between_people and not game.state.record.ending:
            opponent = await self.opponent_of(caller, game)
            deserted_at = game.state.ply_count if opponent.call_off_in_ms == 0 else None
        return await self.change(
            game_id,
            lambda state, now: officiating.abort(
                state, caller.identity, now, is_deserted=state.ply_count == deserted_at
            ),
        )

    async def offer_takeback(self, caller: Caller, game_id: str) -> shapes.Game:
        self.limits.charge(TAKEBACK_OFFERS, f"{caller.user.user_id} in {game_id}")
        return await self.change(
            game_id, lambda state, now: moving.offer_takeback(state, caller.identity, now)
        )

    async def offer_draw(self, caller: Caller, game_id: str, named: chess.Color | None) -> shapes.Game:
        game = await self.live.get(game_id)
        color = conceding.offering_color(game.state, caller.identity, named)
        agreeable_position = None
        # The engine is asked outside the lock. If it moves meanwhile, it is asked about the new position.
        while not game.state.record.seat(not color).is_human:
            position = game.state.board.fen()
            agreeable_position = position if await self.computer.accepts_draw(game.state, not color) else None
            if game.state.board.fen() == position:
                break
        return await self.change(
            game_id,
            lambda state, now: conceding.offer_draw(
                state, caller.identity, color, now, computer_agrees=state.board.fen() == agreeable_position
            ),
        )

    async def offer_rematch(self, caller: Caller, game_id: str) -> shapes.Game:
        game = await self.live.get(game_id)
        if len(game.state.record.human_colors) < 2:
            self._charge_for_engine(caller)
        self.limits.charge_caller(NEW_GAMES, caller)
        await self.pairing.check_room_for_a_game(caller)
        record, seats = game.state.record, []
        if record.is_rated:
            terms = Terms(record.time_control, rated=True, chess960=False)
            for seat in (record.white, record.black):
                seats.append(await self.pairing.seat_for(seat.holder or "", seat.holder_name or "", terms))
        await self._require_opponent_can_play(caller, game)
        await self.attendance.drop_rematch_offer_if_lapsed(game)
        players = seating.rematch_would_pair(game.state, caller.user)
        if any(map(self.has_a_clock_to_mind, players)):
            raise GameConflict(say("One of you is in another game. Ask for the rematch after it."))
        with self.engagements.reserving(players):
            return await self.change(
                game_id, lambda state, now: seating.offer_rematch(state, caller.user, now, seats)
            )

    def has_a_clock_to_mind(self, user_id: str) -> bool:
        """Busy with another person, or at the board against the computer."""
        return self.engagements.is_busy(user_id) or self.attendance.is_at_a_running_clock(user_id)

    async def wait_for_change(self, game: LiveGame, move_count: int | None) -> None:
        if game.state.record.ending or move_count not in (None, game.state.ply_count):
            return
        changed = asyncio.Event()
        with self.bus.listener(lambda _: changed.set(), changed.set) as listener, suppress(TimeoutError):
            self.bus.subscribe(listener, game.id)
            async with self.time.timeout(LONG_POLL_SECONDS):
                await changed.wait()

    async def resume(self) -> None:
        await self.live.load_all(await self.stored.on_the_clock())
        await self.computer.resume(await self.stored.awaiting_engine())

    async def _require_opponent_can_play(self, caller: Caller, game: LiveGame) -> None:
        if game.state.record.is_between_people:
            opponent = await self.opponent_of(caller, game)
            if opponent.whereabouts in ("deleted", "suspended"):
                raise GameConflict(
                    say(
                        "{fate, select, deleted {Your opponent's account has been deleted.} "
                        "other {Your opponent's account has been suspended.}}",
                        fate=opponent.whereabouts,
                    )
                )

    def _charge_for_engine(self, caller: Caller) -> None:
        self.engines.require_engine()
        self.fair_play.require_allowed(caller)
        self.limits.charge_caller(ENGINE_GAMES, caller)
