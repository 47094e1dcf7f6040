"""Pairing a class for a mini-game, playing one, and watching."""

from dataclasses import dataclass

from appliance.features.accounts import Users
from appliance.features.classes import ClassGames, Register
from appliance.features.minigames import rules, shapes
from appliance.features.minigames.game import MiniGame
from appliance.features.minigames.service import MiniGames
from appliance.features.minigames.shapes import MiniGameState
from appliance.foundation.core.access import FORMER_MEMBER, Access, Caller, Tokens
from appliance.foundation.core.errors import Forbidden, GameNotFound
from appliance.foundation.core.operations import Operations
from appliance.foundation.core.wire import Nothing
from appliance.words import say


@dataclass
class MiniGameDesk:
    games: MiniGames
    class_games: ClassGames
    register: Register
    users: Users

    async def seen_by(self, caller: Caller, request: shapes.MiniGameRequest) -> MiniGame:
        """By its two players and its class's coaches."""
        game = await self.games.store.find(str(request.mini_game_id))
        if game and (caller.user.user_id in game.player_ids or await self._coaches(caller, game.class_id)):
            return game
        raise GameNotFound

    async def played_by(self, caller: Caller, request: shapes.MiniGameRequest) -> MiniGame:
        game = await self.seen_by(caller, request)
        if caller.user.user_id not in game.player_ids:
            raise Forbidden(say("You are not playing in this game."))
        return game

    async def _coaches(self, caller: Caller, class_id: str) -> bool:
        group = await self.register.find(class_id)
        return group is not None and await self.register.part_in(group, caller) == "coach"


operations = Operations[MiniGameDesk]()


@operations.add("minigames.kinds", "GET /minigames", Access.COACH, Tokens.NONE)
async def kinds(desk: MiniGameDesk, caller: Caller, request: Nothing) -> shapes.MiniGameKinds:
    """The mini-games that there are, and how each starts."""
    return shapes.MiniGameKinds([shapes.MiniGameStart(kind, fen) for kind, fen in rules.STARTS.items()])


@operations.add("minigames.pair", "POST /classes/{classId}/minigames", Access.COACH, Tokens.NONE, status=201)
async def pair(
    desk: MiniGameDesk, caller: Caller, request: shapes.PairMiniGamesRequest
) -> shapes.MiniGamePairings:
    """Start a mini-game for everyone who is not already in a game."""
    async with desk.class_games.drawing(caller, request.class_id, request.user_ids) as draw:
        games = await desk.games.start(str(request.class_id), request.kind, draw)
    return shapes.MiniGamePairings([game.id for game in games], draw.unpaired)


@operations.add("minigames.boards", "GET /classes/{classId}/minigames", Access.COACH, Tokens.NONE)
async def boards(
    desk: MiniGameDesk, caller: Caller, request: shapes.MiniGamesRequest
) -> shapes.MiniGameBoards:
    """Every mini-game that the class is playing, and its latest results."""
    group = await desk.register.coached_by(caller, request.class_id)
    return shapes.MiniGameBoards(await desk.games.on_show(group.id))


@operations.add("minigames.get", "GET /minigames/{miniGameId}", Access.ACCOUNT, Tokens.NONE)
async def get(desk: MiniGameDesk, caller: Caller, request: shapes.MiniGameRequest) -> shapes.ShownMiniGame:
    """A mini-game, for its players and their coaches."""
    game = await desk.seen_by(caller, request)
    names = {user.id: user.name for user in (await desk.users.by_ids(game.player_ids)).values()}
    names |= await desk.register.real_names_known_to(caller)
    white, black = (names.get(player, FORMER_MEMBER) for player in game.player_ids)
    return shapes.ShownMiniGame(MiniGameState.of(game), game.class_id, rules.STARTS[game.kind], white, black)


@operations.add("minigames.move", "POST /minigames/{miniGameId}/moves", Access.ACCOUNT, Tokens.NONE)
async def move(desk: MiniGameDesk, caller: Caller, request: shapes.MiniGameMoveRequest) -> MiniGameState:
    """Play one of the `legal` moves. Sending it again with the same `ply` changes nothing."""
    game = await desk.played_by(caller, request)
    game = await desk.games.change(
        game.id, lambda game: game.after_move(caller.user.user_id, request.ply, request.move)
    )
    return MiniGameState.of(game)


@operations.add("minigames.resign", "POST /minigames/{miniGameId}/resign", Access.ACCOUNT, Tokens.NONE)
async def resign(desk: MiniGameDesk, caller: Caller, request: shapes.MiniGameRequest) -> MiniGameState:
    """Give up."""
    game = await desk.played_by(caller, request)
    return MiniGameState.of(
        await desk.games.change(game.id, lambda game: game.resigned_by(caller.user.user_id))
    )
