"""Players' public pages, and the leaderboards."""

from dataclasses import dataclass

from appliance.features.accounts import User, Users
from appliance.features.lobby import shapes
from appliance.features.lobby.presence import Presence
from appliance.features.play import GameLists, GamePage, StoredGames
from appliance.features.ratings import Ratings, Standing
from appliance.foundation.core.access import Access, Caller, Tokens
from appliance.foundation.core.errors import NotFound
from appliance.foundation.core.operations import Operations
from appliance.foundation.core.time_source import TimeSource, as_datetime
from appliance.foundation.core.wire import Nothing
from appliance.rules.clock import Speed
from appliance.rules.endings import PGN_RESULTS
from appliance.rules.sides import color_of
from appliance.words import say

CHART_POINTS = 300
OPPONENTS_SHOWN = 10
LEADERS_SHOWN = 20
LEADERS_CONSIDERED = 200


@dataclass
class Profiles:
    users: Users
    ratings: Ratings
    lists: GameLists
    stored: StoredGames
    presence: Presence
    time: TimeSource

    async def account(self, username: str) -> User:
        user = await self.users.by_name(username)
        if user is None:
            raise NotFound(say("There is no player of that name."))
        return user

    async def rating(self, user_id: str, speed: Speed, standing: Standing) -> shapes.SpeedRating:
        recent = await self.ratings.recent(user_id, speed, CHART_POINTS)
        history = [shapes.RatingPoint(as_datetime(at), round(value)) for _, at, value in recent]
        is_provisional = standing.is_provisional(self.time.now())
        return shapes.SpeedRating(
            speed, round(standing.rating.value), is_provisional, standing.games, history
        )

    async def head_to_heads(self, user_id: str) -> list[shapes.HeadToHead]:
        """The most played first."""
        tallies: dict[str, shapes.HeadToHead] = {}
        for row in await self.stored.results_of(user_id):
            tally = tallies.setdefault(
                row["opponent_id"],
                shapes.HeadToHead(0, 0, 0, row["opponent_id"], row["opponent_name"], False),
            )
            if row["result"] == PGN_RESULTS[None]:
                tally.draws += row["total"]
            elif row["result"] == PGN_RESULTS[color_of(row["color"])]:
                tally.wins += row["total"]
            else:
                tally.losses += row["total"]
        return sorted(
            tallies.values(), key=lambda tally: (-tally.wins - tally.draws - tally.losses, tally.name)
        )


operations = Operations[Profiles]()


@operations.add("players.profile", "GET /players/{username}", Access.VISITOR, Tokens.ANY)
async def profile(profiles: Profiles, caller: Caller, request: shapes.PlayerRequest) -> shapes.PlayerProfile:
    """An account's ratings, and its results against other people."""
    user = await profiles.account(request.username)
    standings = await profiles.ratings.standings(user.id)
    tallies = await profiles.head_to_heads(user.id)
    shown = tallies[:OPPONENTS_SHOWN]
    opponents = await profiles.users.by_ids([tally.user_id for tally in shown])
    for tally in shown:
        if (opponent := opponents.get(tally.user_id)) and not opponent.is_guest:
            tally.name, tally.has_profile, tally.bot = opponent.name, True, opponent.is_bot
    caller_id = caller.identity and caller.identity.user_id
    return shapes.PlayerProfile(
        user_id=user.id,
        username=user.name,
        bot=user.is_bot,
        created_at=as_datetime(user.created_at),
        is_here=profiles.presence.find(user.id) is not None,
        ratings=[
            await profiles.rating(user.id, speed, standings[speed]) for speed in Speed if speed in standings
        ],
        results=shapes.ResultCounts(
            wins=sum(tally.wins for tally in tallies),
            draws=sum(tally.draws for tally in tallies),
            losses=sum(tally.losses for tally in tallies),
        ),
        opponents=shown,
        against_you=next((tally for tally in tallies if tally.user_id == caller_id), None),
    )


@operations.add("players.games", "GET /players/{username}/games", Access.VISITOR, Tokens.ANY)
async def games(profiles: Profiles, caller: Caller, request: shapes.PlayerGamesRequest) -> GamePage:
    """An account's games against other people, newest first."""
    user = await profiles.account(request.username)
    return await profiles.lists.between_people(user.id, request)


@operations.add("players.leaderboards", "GET /leaderboards", Access.VISITOR, Tokens.ANY)
async def leaderboards(profiles: Profiles, caller: Caller, request: Nothing) -> shapes.Leaderboards:
    """The best 20 at each speed, with provisional ratings after settled ones."""
    boards, now = [], profiles.time.now()
    for speed in Speed:
        best = await profiles.ratings.best(speed, LEADERS_CONSIDERED)
        users = await profiles.users.by_ids(best.keys())
        leaders = [
            shapes.Leader(
                users[user_id].name,
                round(standing.rating.value),
                standing.is_provisional(now),
                standing.games,
                users[user_id].is_bot,
            )
            for user_id, standing in best.items()
            if user_id in users and not users[user_id].is_suspended
        ]
        boards.append(
            shapes.Leaderboard(speed, sorted(leaders, key=lambda leader: leader.provisional)[:LEADERS_SHOWN])
        )
    return shapes.Leaderboards(boards)
