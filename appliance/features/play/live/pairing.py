"""Starts, pauses and calls off games between two people whom the lobby or a coach has brought together."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import chess

from appliance.features.accounts import Users
from appliance.features.play import views
from appliance.features.play.commands import officiating, seating, setting_up
from appliance.features.play.live.engagements import Engagements
from appliance.features.play.live.games import LiveGame, LiveGames
from appliance.features.play.records.reads import StoredGames
from appliance.features.play.shapes import ClockTerms, TermsRequest
from appliance.features.play.state import GameState, Origin, Seat
from appliance.features.ratings import Ratings
from appliance.foundation.core.access import Caller
from appliance.foundation.core.boards import requested_board
from appliance.foundation.core.cursors import BEFORE_THE_NEWEST
from appliance.foundation.core.errors import InvalidField, TooLarge
from appliance.foundation.core.limits import Limits
from appliance.foundation.core.time_source import TimeSource
from appliance.rules.clock import TimeControl
from appliance.words import say

MAX_UNFINISHED_GAMES = 200


class Terms(NamedTuple):
    time_control: TimeControl | None
    rated: bool
    chess960: bool
    fen: str | None = None
    """A position to start from, which has been checked."""
    no_show_seconds: int | None = None

    @property
    def is_correspondence(self) -> bool:
        return self.time_control is not None and self.time_control.days > 0

    @property
    def clock(self) -> ClockTerms | None:
        return views.clock_terms(self.time_control)

    @classmethod
    def asked_for(cls, request: TermsRequest, fen: str | None = None) -> "Terms":
        control, chess960 = setting_up.time_control_from(request.clock), request.variant == "chess960"
        if request.rated and (control is None or control.has_odds or chess960):
            raise InvalidField(
                "rated",
                say("A rated game needs standard chess, and a clock that is the same for both sides."),
            )
        start = requested_board(fen, chess960=chess960).fen() if fen else None
        if start == chess.STARTING_FEN and not chess960:
            start = None
        if start and request.rated:
            raise InvalidField("rated", say("A rated game needs the usual starting position."))
        return cls(control, request.rated, chess960, start)


@dataclass
class Pairing:
    live: LiveGames
    engagements: Engagements
    stored: StoredGames
    ratings: Ratings
    users: Users
    limits: Limits
    time: TimeSource

    async def check_room_for_a_game(self, caller: Caller) -> None:
        if self.limits.lifted or caller.identity is None:
            return
        if await self.stored.count_unfinished(caller.identity.user_id) >= MAX_UNFINISHED_GAMES:
            raise TooLarge(
                say(
                    "You have {count, plural, one {# unfinished game} other {# unfinished games}}. "
                    "Finish or abort some first.",
                    count=MAX_UNFINISHED_GAMES,
                )
            )

    async def unfinished_games_of(self, user_id: str) -> list[LiveGame]:
        """Newest first."""
        rows = await self.stored.held_by(user_id, BEFORE_THE_NEWEST, MAX_UNFINISHED_GAMES, finished=False)
        return await self.live.load_all(row["id"] for row in rows)

    async def seat_for(self, user_id: str, name: str, terms: Terms) -> Seat:
        """With the user's rating at that speed, which the game keeps only if it is rated."""
        user = await self.users.by_id(user_id)
        is_bot = user is not None and user.is_bot
        seat = replace(seating.new_seat(None), holder=user_id, holder_name=name, is_bot=is_bot)
        standing = terms.time_control and await self.ratings.standing(user_id, terms.time_control.speed)
        if not standing:
            return seat
        return replace(
            seat, rating=round(standing.rating.value), is_provisional=standing.is_provisional(self.time.now())
        )

    def new_game(
        self, seats: Sequence[Seat], terms: Terms, origin: Origin, game_id: str | None = None
    ) -> GameState:
        """White's seat comes first. Nothing is stored yet."""
        white, black = (
            seat if terms.rated else replace(seat, rating=None, is_provisional=False) for seat in seats
        )
        board = setting_up.starting_board(terms.fen, chess960=terms.chess960)
        record = seating.new_record(board, white, black, self.time.now())
        record = replace(record, origin=origin, no_show_seconds=terms.no_show_seconds)
        record = replace(
            record, id=game_id or record.id, time_control=terms.time_control, is_rated=terms.rated
        )
        return seating.new_game(record, board)

    async def set_paused(self, games: Iterable[LiveGame], *, paused: bool) -> None:
        await self.live.change_all(games, lambda state, _: officiating.set_paused(state, paused=paused))

    async def call_off(self, game_ids: Iterable[str]) -> None:
        await self.live.change_all(await self.live.load_all(game_ids), officiating.call_off)
