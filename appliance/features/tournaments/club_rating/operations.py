"""The club rating's leaderboard, a member's history, and a tournament's rating changes.

A player is shown only to those who may see a tournament of theirs, and under the name that they have there.
"""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import Annotated
from uuid import UUID

from msgspec import Meta

from appliance.features.classes import Register
from appliance.features.members import Members
from appliance.features.tournaments import shapes, views
from appliance.features.tournaments.club_rating import elo
from appliance.features.tournaments.club_rating.ledger import RatingLine
from appliance.features.tournaments.club_rating.service import ClubRatings
from appliance.features.tournaments.club_rating.store import ClubRatingStore
from appliance.features.tournaments.operations.whole import ONE, SLOW_SECONDS
from appliance.features.tournaments.service import Tournaments
from appliance.features.tournaments.state import Entrant, Tournament
from appliance.foundation.core.access import FORMER_MEMBER, Access, Caller, Scope, Tokens
from appliance.foundation.core.errors import Forbidden, NotFound
from appliance.foundation.core.operations import Operations
from appliance.foundation.core.time_source import as_datetime
from appliance.foundation.core.wire import Nothing, Reply, Request
from appliance.words import say

MOST_PLAYERS = 500
MOST_GAMES = 500


class ClubRatingRequest(Request):
    member_id: UUID


class ClubSeedRequest(ClubRatingRequest):
    rating: Annotated[int, Meta(ge=elo.FLOOR, le=3999)]


class ClubPlayer(Reply):
    member_id: str
    name: str
    rating: int
    games: int
    is_provisional: bool
    is_you: bool


class ClubLeaderboard(Reply):
    players: list[ClubPlayer]


class ClubGame(Reply):
    number: Annotated[int, Meta(description="Among the player's games, from 1.")]
    counted_at: datetime
    tournament_id: str
    tournament: str
    opponent: str
    opponent_rating: int
    score: float
    expected_score: float
    k: int
    change: int
    rating: Annotated[int, Meta(description="After the game.")]


class ClubHistory(Reply):
    player: ClubPlayer
    games: Annotated[list[ClubGame], Meta(description="Newest first, from tournaments that you may see.")]
    seed: int | None = None
    can_change_seed: bool = False


class ClubRatingChange(Reply):
    start_number: int
    change: int
    performance: int


class ClubRatingChanges(Reply):
    players: list[ClubRatingChange]


@dataclass
class ClubRatingPages:
    ratings: ClubRatings
    store: ClubRatingStore
    tournaments: Tournaments
    register: Register
    members: Members

    def is_listed(self, entrant: Entrant) -> bool:
        """A guest's games count for their opponents alone, and so do a deleted member's."""
        return self.members.find(entrant.member_id) is not None and entrant.name != FORMER_MEMBER

    async def seen_by(self, caller: Caller, tournament_ids: Iterable[str]) -> dict[str, Tournament]:
        states = await self.tournaments.find_all(list(set(tournament_ids)))
        return {state.id: state for state in states if views.can_see(caller, state)}

    async def can_change_seed(self, caller: Caller, member_id: str) -> bool:
        first_id = await self.store.first_tournament_id(member_id)
        first = await self.tournaments.find(first_id) if first_id else None
        return first is not None and views.can_direct(caller, first)


def _entrant(state: Tournament | None, entrant_id: int) -> Entrant | None:
    """The lines may be a moment behind their tournament."""
    return next((entrant for entrant in state.entrants if entrant.id == entrant_id), None) if state else None


def _name(entrant: Entrant, real_names: dict[str, str]) -> str:
    return real_names.get(entrant.user_id or "", entrant.name)


def _player(caller: Caller, entrant: Entrant, name: str, rating: int, games: int) -> ClubPlayer:
    is_you = caller.identity is not None and caller.identity.user_id == entrant.user_id
    return ClubPlayer(entrant.member_id or "", name, rating, games, games < elo.GAMES_AS_PROVISIONAL, is_you)


def _game(line: RatingLine, state: Tournament, real_names: dict[str, str]) -> ClubGame | None:
    boards = state.rounds[line.round_number - 1].boards if line.round_number <= len(state.rounds) else ()
    players = next((board.players for board in boards if board.id == line.board_id), ())
    opponent_id = next((player for player in players if player != line.entrant_id), None)
    if opponent_id is None:
        return None
    return ClubGame(
        number=line.game_number,
        counted_at=as_datetime(line.counted_at),
        tournament_id=state.id,
        tournament=state.settings.name,
        opponent=_name(state.entrant(opponent_id), real_names),
        opponent_rating=line.opponent_rating,
        score=line.half_points / 2,
        expected_score=round(elo.expected_score(line.rating_before, line.opponent_rating), 3),
        k=elo.k_factor(line.game_number),
        change=line.rating_after - line.rating_before,
        rating=line.rating_after,
    )


operations = Operations[ClubRatingPages]()


@operations.add("clubRatings.leaderboard", "GET /club-ratings", Access.VISITOR, Tokens.ANY)
async def leaderboard(pages: ClubRatingPages, caller: Caller, request: Nothing) -> ClubLeaderboard:
    """The best 500 by their games on wooden boards, with provisional ratings after settled ones."""
    rows = await pages.store.best_seen_by(caller, MOST_PLAYERS)
    states = await pages.seen_by(caller, (row["tournament_id"] for row in rows))
    real_names = await pages.register.real_names_known_to(caller)
    players = []
    for games, rating, tournament_id, entrant_id in rows:
        entrant = _entrant(states.get(tournament_id), entrant_id)
        if entrant and pages.is_listed(entrant):
            players.append(_player(caller, entrant, _name(entrant, real_names), rating, games))
    return ClubLeaderboard(sorted(players, key=lambda player: player.is_provisional))


@operations.add("clubRatings.history", "GET /club-ratings/{memberId}", Access.VISITOR, Tokens.ANY)
async def history(pages: ClubRatingPages, caller: Caller, request: ClubRatingRequest) -> ClubHistory:
    """A member's club rating, with the sum for each of their last 500 games."""
    member_id = str(request.member_id)
    lines = await pages.store.newest_lines(member_id, MOST_GAMES)
    states = await pages.seen_by(caller, (line.tournament_id for line in lines))
    seen = [line for line in lines if line.tournament_id in states]
    entrant = _entrant(states[seen[0].tournament_id], seen[0].entrant_id) if seen else None
    if entrant is None or not pages.is_listed(entrant):
        raise NotFound(say("There is no such club rating."))
    real_names = await pages.register.real_names_known_to(caller)
    games = [game for line in seen if (game := _game(line, states[line.tournament_id], real_names))]
    player = _player(caller, entrant, _name(entrant, real_names), lines[0].rating_after, lines[0].game_number)
    can_change_seed = await pages.can_change_seed(caller, member_id)
    is_seed_seen = can_change_seed or seen[-1].game_number == 1
    seed = await pages.store.seed(member_id) if is_seed_seen else None
    return ClubHistory(player, games, seed, can_change_seed)


@operations.add(
    "clubRatings.changeSeed",
    "PUT /club-ratings/{memberId}/seed",
    Access.COACH,
    Scope.TOURNAMENTS,
    extra_seconds=SLOW_SECONDS,
)
async def change_seed(pages: ClubRatingPages, caller: Caller, request: ClubSeedRequest) -> None:
    """Correct the rating that a member started from. Every game since is rated again."""
    if not await pages.can_change_seed(caller, str(request.member_id)):
        raise Forbidden(say("Only an admin, or a director of this player's first tournament, can do this."))
    await pages.ratings.change_seed(str(request.member_id), request.rating)


@operations.add(
    "clubRatings.ofTournament",
    f"GET {ONE}/club-ratings",
    Access.VISITOR,
    Tokens.ANY,
    extra_seconds=SLOW_SECONDS,
)
async def of_tournament(
    pages: ClubRatingPages, caller: Caller, request: shapes.TournamentRequest
) -> ClubRatingChanges:
    """Each player's performance and change of club rating, over their games here that count."""
    state = await pages.tournaments.seen_by(caller, request.tournament_id)
    await pages.ratings.catch_up(state.id)
    by_entrant: defaultdict[int, list[RatingLine]] = defaultdict(list)
    for line in await pages.store.lines_in(state.id):
        by_entrant[line.entrant_id].append(line)
    players = []
    for entrant_id, start_number in state.start_numbers.items():
        if lines := by_entrant[entrant_id]:
            change = sum(line.rating_after - line.rating_before for line in lines)
            score = sum(line.half_points for line in lines) / 2
            performance = elo.performance([line.opponent_rating for line in lines], score)
            players.append(ClubRatingChange(start_number, change, performance))
    return ClubRatingChanges(players)
