"""Looking players up in bulk, and bots: accounts that a program plays."""

from dataclasses import dataclass, replace

from appliance.features.accounts import Directory, User, Users
from appliance.features.lobby import shapes
from appliance.features.lobby.presence import Presence
from appliance.features.lobby.service import Lobby
from appliance.features.play import StoredGames
from appliance.features.ratings import Ratings, starting_standing
from appliance.foundation.core.access import Access, Caller, Role, Scope, Tokens
from appliance.foundation.core.errors import Conflict, Forbidden, InvalidField
from appliance.foundation.core.operations import Operations
from appliance.foundation.core.time_source import TimeSource, as_datetime
from appliance.foundation.core.wire import Nothing
from appliance.words import say, untranslated

MOST_NAMES = 300
MOST_BOTS = 100
PROGRESS_GAMES = 12


@dataclass
class PlayerFinder:
    directory: Directory
    users: Users
    ratings: Ratings
    stored: StoredGames
    lobby: Lobby
    presence: Presence
    time: TimeSource

    async def card(self, user: User) -> shapes.PlayerCard:
        starting = starting_standing(user).rating
        return shapes.PlayerCard(
            user_id=user.id,
            username=user.name,
            bot=user.is_bot,
            created_at=as_datetime(user.created_at),
            is_here=self.presence.find(user.id) is not None,
            playing=self.lobby.feeds.live_game_of(user.id),
            ratings=await self._ratings_of(user),
            starting_rating=round(starting.value),
            starting_deviation=round(starting.deviation),
        )

    async def named(self, name: str) -> User | None:
        """A guest can be found by name only while here."""
        if account := await self.users.by_name(name):
            return account
        for person in self.presence.everyone():
            if person.role is Role.GUEST and person.name.casefold() == name:
                return await self.users.by_id(person.user_id)
        return None

    async def _ratings_of(self, user: User) -> list[shapes.CardRating]:
        standings, now = await self.ratings.standings(user.id), self.time.now()
        earlier = await self.ratings.earlier_values(user.id, PROGRESS_GAMES) if standings else {}
        first = starting_standing(user).rating.value
        return [
            shapes.CardRating(
                speed=speed,
                rating=round(standing.rating.value),
                provisional=standing.is_provisional(now),
                games=standing.games,
                deviation=round(standing.rating_at(now).deviation),
                progress=round(standing.rating.value) - round(earlier.get(speed, first)),
            )
            for speed, standing in standings.items()
        ]


operations = Operations[PlayerFinder]()


@operations.add("players.find", "GET /players", Access.VISITOR, Tokens.ANY)
async def find(
    finder: PlayerFinder, caller: Caller, request: shapes.FindPlayersRequest
) -> shapes.PlayerCards:
    """Up to 300 players by name: their ratings, and whether they are here. Unknown names are left out."""
    names = dict.fromkeys(name.strip().casefold() for name in request.names.split(","))
    if len(names) > MOST_NAMES:
        raise InvalidField("names", untranslated(f"may hold {MOST_NAMES} names at most"))
    found = [await finder.named(name) for name in names]
    return shapes.PlayerCards([await finder.card(user) for user in found if user])


@operations.add("players.bots", "GET /bots", Access.VISITOR, Tokens.ANY)
async def bots(finder: PlayerFinder, caller: Caller, request: Nothing) -> shapes.PlayerCards:
    """Up to 100 bots that are here now."""
    here = [person.user_id for person in finder.presence.everyone() if person.is_bot]
    found = await finder.users.by_ids(here[:MOST_BOTS])
    return shapes.PlayerCards([await finder.card(user) for user in found.values()])


@operations.add("players.becomeBot", "POST /users/me/bot", Access.ACCOUNT, Scope.BOT_PLAY)
async def become_bot(finder: PlayerFinder, caller: Caller, request: Nothing) -> None:
    """Make the caller's account a bot's, for good. It must not have played a game."""
    async with finder.directory.changing(caller.user.user_id) as user:
        if user.is_bot:
            return
        if user.role is not Role.PLAYER or user.home_class:
            raise Forbidden(
                say("An admin's, coach's or pupil's account cannot be a bot. Make a new account for it.")
            )
        if await finder.stored.has_any(user.id):
            raise Conflict(
                say("This account has played a game, so it cannot be a bot. Make a new account for it.")
            )
        bot = replace(user, is_bot=True)
        await finder.directory.commit([bot.id], [bot.save()])
    # They were made with a person in mind.
    finder.lobby.drop_offers_involving(bot.id)
    finder.presence.update(bot.identity)
