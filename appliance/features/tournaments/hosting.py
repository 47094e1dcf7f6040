"""A tournament's games on the server."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass

import chess

from appliance.features.accounts import Users
from appliance.features.lobby import Presence
from appliance.features.play import Engagements, GameState, LiveGames, Origin, Pairing, Score, Terms
from appliance.features.ratings import Ratings
from appliance.features.tournaments import naming
from appliance.features.tournaments.formats import knockout
from appliance.features.tournaments.state import Board, Entrant, Result, Tournament, TournamentClock
from appliance.foundation.core.errors import Conflict
from appliance.rules.clock import Budget, TimeControl
from appliance.rules.endings import Termination
from appliance.words import Wording

ARMAGEDDON_SHARE = 0.8
"""Of White's time, for Black, who needs only a draw."""

_PLAYED: dict[chess.Color | None, Result] = {chess.WHITE: "1-0", chess.BLACK: "0-1", None: "1/2-1/2"}
_STILL_PLAYING = Wording("tournaments.stillPlaying", "Another game is still on for {names, commas}.")


class PlayersBusy(Conflict):
    code = "PLAYERS_BUSY"


@dataclass
class Hosting:
    pairing: Pairing
    live: LiveGames
    engagements: Engagements
    ratings: Ratings
    users: Users
    presence: Presence

    async def with_accounts(self, state: Tournament) -> set[int]:
        """The entrants who could play on the server. An account may have gone since it was entered."""
        users = await self.users.by_ids({entrant.user_id for entrant in state.entrants if entrant.user_id})
        able = {user.id for user in users.values() if not user.is_suspended}
        return {entrant.id for entrant in state.entrants if entrant.user_id in able}

    def is_online(self, entrant: Entrant) -> bool:
        return self.presence.find(entrant.user_id or "") is not None

    def is_busy(self, entrant: Entrant) -> bool:
        return self.engagements.is_busy(entrant.user_id or "")

    def require_free(self, entrants: Sequence[Entrant]) -> None:
        """A program can mind two clocks, and a person cannot."""
        if busy := [entrant for entrant in entrants if self.is_busy(entrant) and not entrant.is_bot]:
            raise PlayersBusy(_STILL_PLAYING(names=[naming.player(entrant) for entrant in busy]))

    async def rating_of(self, user_id: str, state: Tournament) -> int | None:
        """The club's rating at this tournament's speed, once they have played a rated game at it."""
        standing = await self.ratings.standing(user_id, _control(state.settings.clock).speed)
        return round(standing.rating.value) if standing and standing.games else None

    @asynccontextmanager
    async def games_for(self, state: Tournament, boards: Sequence[Board]) -> AsyncIterator[list[GameState]]:
        """For those of these boards, all in the last round, that have a game id. Store them inside this."""
        hosted = [board for board in boards if board.game_id]
        user_ids = [state.entrant(player).user_id or "" for board in hosted for player in board.players]
        with self.engagements.reserving(user_ids):
            yield [await self._game_for(state, board) for board in hosted]

    async def _game_for(self, state: Tournament, board: Board) -> GameState:
        players, terms = [state.entrant(player) for player in board.players], _terms(state)
        users = await self.users.by_ids([player.user_id or "" for player in players])
        is_rated = terms.rated and not any(user.is_guest for user in users.values())
        terms = terms._replace(rated=is_rated, no_show_seconds=state.settings.no_show_minutes * 60)
        seats = [await self.pairing.seat_for(one.user_id or "", one.name, terms) for one in players]
        return self.pairing.new_game(seats, terms, Origin.TOURNAMENT, board.game_id)


def result_of(score: Score) -> Result | None:
    """None for a game that was called off after it had begun."""
    ending = score.record and score.record.ending
    if not ending or (ending.is_abort and score.ucis):
        return None
    if ending.is_abort:
        return "-/-"
    if ending.termination is Termination.ABANDONMENT and len(score.ucis) < 2:
        return "+/-" if ending.winner == chess.WHITE else "-/+"
    return _PLAYED[ending.winner]


def _control(clock: TournamentClock, black_share: float = 1) -> TimeControl:
    black = Budget(round(clock.initial * black_share), clock.increment)
    return TimeControl(Budget(clock.initial, clock.increment), black)


def _terms(state: Tournament) -> Terms:
    settings, played = state.settings, state.rounds[-1]
    if knockout.is_armageddon(state, played):
        return Terms(_control(settings.play_off_clock, ARMAGEDDON_SHARE), rated=False, chess960=False)
    clock = settings.play_off_clock if played.play_off else settings.clock
    return Terms(_control(clock), settings.rated, chess960=False)
