"""Operations on one game."""

import chess

from appliance.features.accounts import Invitation, invitation_to
from appliance.features.play import shapes
from appliance.features.play.commands import conceding, moving, officiating, permissions, seating, timing
from appliance.features.play.live import watching
from appliance.features.play.service import LONG_POLL_SECONDS, Games
from appliance.foundation.core.access import Access, Caller, Scope, Tokens
from appliance.foundation.core.errors import GameConflict
from appliance.foundation.core.operations import Operations
from appliance.foundation.core.wire import EventStream
from appliance.rules.positions import diagram
from appliance.rules.sides import Side, color_of
from appliance.words import untranslated

operations = Operations[Games]()


@operations.add("games.create", "POST /games", Access.VISITOR, Scope.PLAY, status=201)
async def create(games: Games, caller: Caller, request: shapes.CreateGameRequest) -> shapes.Game:
    """Start a game. A caller with a token claims `side`, by default the first human one."""
    return await games.create(caller, request)


@operations.add(
    "games.get", "GET /games/{gameId}", Access.VISITOR, Tokens.ANY, extra_seconds=LONG_POLL_SECONDS
)
async def get(games: Games, caller: Caller, request: shapes.GetGameRequest) -> shapes.Game:
    """A game. With `wait`, an unfinished game of `moveCount` moves answers on its next change, or in 30 s."""
    game = await games.live.get(str(request.game_id))
    with games.attendance.visiting(game.id, caller.identity):
        if request.wait:
            await games.wait_for_change(game, request.move_count)
    return games.live.view(game)


@operations.add("games.watch", "GET /games/{gameId}/positions", Access.VISITOR, Tokens.ANY)
async def watch(
    games: Games, caller: Caller, request: shapes.GameRequest
) -> EventStream[watching.WatchedEvent]:
    """For a spectator: the game, each position from the first, and the game again when it has ended."""
    game = await games.live.get(str(request.game_id))
    return EventStream(watching.events(games.live, games.bus, game))


@operations.add("games.move", "POST /games/{gameId}/moves", Access.VISITOR, Scope.PLAY)
async def move(games: Games, caller: Caller, request: shapes.MoveRequest) -> shapes.Game:
    """Play a move. With `ply`, sending it again is harmless."""
    game = await games.live.get(str(request.game_id))
    await games.move(caller, game, request.move, request.ply, timing.Lag())
    return games.live.view(game)


@operations.add("games.join", "POST /games/{gameId}/join", Access.IDENTIFIED, Scope.PLAY)
async def join(games: Games, caller: Caller, request: shapes.SideRequest) -> shapes.Game:
    """Take an open side."""
    color = _named(request.color)
    return await games.change(str(request.game_id), lambda state, _: seating.join(state, caller.user, color))


@operations.add("games.resign", "POST /games/{gameId}/resign", Access.VISITOR, Scope.PLAY)
async def resign(games: Games, caller: Caller, request: shapes.SideRequest) -> shapes.Game:
    """Resign, even while the computer thinks."""
    color = _named(request.color)
    return await games.change(
        str(request.game_id), lambda state, now: conceding.resign(state, caller.identity, color, now)
    )


@operations.add("games.draw", "POST /games/{gameId}/draw", Access.VISITOR, Scope.PLAY)
async def draw(games: Games, caller: Caller, request: shapes.DrawRequest) -> shapes.Game:
    """Offer, accept or decline a draw. The computer answers at once."""
    game_id, color = str(request.game_id), _named(request.color)
    if request.action == "offer":
        game = await games.offer_draw(caller, game_id, color)
    else:
        accept = request.action == "accept"
        game = await games.change(
            game_id,
            lambda state, now: conceding.answer_draw(state, caller.identity, color, now, accept=accept),
        )
    if game.termination:
        game.draw_outcome = "accepted"
    else:
        game.draw_outcome = "offered" if game.draw_offer else "declined"
    return game


@operations.add("games.abort", "POST /games/{gameId}/abort", Access.VISITOR, Scope.PLAY)
async def abort(games: Games, caller: Caller, request: shapes.GameRequest) -> shapes.Game:
    """Call a game off, before both sides have moved or once the opponent's `callOffInMs` is 0."""
    return await games.abort(caller, str(request.game_id))


@operations.add("games.opponent", "GET /games/{gameId}/opponent", Access.IDENTIFIED, Scope.PLAY)
async def opponent(games: Games, caller: Caller, request: shapes.GameRequest) -> shapes.OpponentState:
    """For a player in a game between two people: whether the other is there, or can come back."""
    return await games.opponent_of(caller, await games.live.get(str(request.game_id)))


@operations.add("games.giveTime", "POST /games/{gameId}/give-time", Access.VISITOR, Scope.CHALLENGE_WRITE)
async def give_time(games: Games, caller: Caller, request: shapes.GiveTimeRequest) -> shapes.Game:
    """Add seconds to the opponent's clock. Not in a tournament, nor before a rated game has begun."""
    return await games.change(
        str(request.game_id),
        lambda state, now: officiating.give_time(state, caller.identity, request.seconds, now),
    )


@operations.add("games.claim", "POST /games/{gameId}/claim", Access.IDENTIFIED, Scope.PLAY)
async def claim(games: Games, caller: Caller, request: shapes.ClaimRequest) -> shapes.Game:
    """End a game that the opponent has left."""
    return await games.claim(caller, str(request.game_id), wants_win=request.outcome == "win")


@operations.add("games.takeback", "POST /games/{gameId}/takeback", Access.IDENTIFIED, Scope.PLAY)
async def takeback(games: Games, caller: Caller, request: shapes.TakebackRequest) -> shapes.Game:
    """Ask for one's last move back in a casual game, or answer the opponent's asking."""
    game_id, accept = str(request.game_id), request.action == "accept"
    if request.action == "offer":
        return await games.offer_takeback(caller, game_id)
    return await games.change(
        game_id, lambda state, now: moving.answer_takeback(state, caller.identity, now, accept=accept)
    )


@operations.add("games.undo", "POST /games/{gameId}/undo", Access.VISITOR, Scope.PLAY)
async def undo(games: Games, caller: Caller, request: shapes.UndoRequest) -> shapes.Game:
    """Take moves back, in a game where nobody else holds a side."""
    return await games.change(
        str(request.game_id),
        lambda state, now: moving.undo(state, caller.identity, request.count, request.ply, now),
    )


@operations.add("games.setPlayers", "PUT /games/{gameId}/players", Access.VISITOR, Scope.PLAY)
async def set_players(games: Games, caller: Caller, request: shapes.SetPlayersRequest) -> shapes.Game:
    """Swap people and computers. Claims stay, and a side made human becomes the caller's."""
    chess960 = (await games.live.get(str(request.game_id))).state.record.chess960
    white, black = games.computers_for(caller, request.white, request.black, chess960=chess960)
    return await games.change(
        str(request.game_id), lambda state, _: seating.set_players(state, caller.identity, white, black)
    )


@operations.add("games.rematch", "POST /games/{gameId}/rematch", Access.IDENTIFIED, Scope.PLAY)
async def rematch(games: Games, caller: Caller, request: shapes.RematchRequest) -> shapes.Game:
    """Ask to play again with colours swapped. The reply is the old game, with `rematchId` once agreed."""
    if request.action == "offer":
        return await games.offer_rematch(caller, str(request.game_id))
    return await games.change(
        str(request.game_id), lambda state, _: seating.decline_rematch(state, caller.user)
    )


@operations.add("games.unload", "DELETE /games/{gameId}", Access.VISITOR, Scope.PLAY)
async def unload(games: Games, caller: Caller, request: shapes.GameRequest) -> None:
    """Take a game out of memory. Its record stays."""
    game = await games.live.get(str(request.game_id))
    permissions.require_is_a_player(game.state.record, caller.identity)
    permissions.require_not_thinking(game.state.record)
    if game.state.running_color is not None:
        raise GameConflict(untranslated("A game cannot be unloaded while its clock runs."))
    games.live.unload(game.id)


@operations.add("games.board", "GET /games/{gameId}/board", Access.VISITOR, Tokens.ANY)
async def board(games: Games, caller: Caller, request: shapes.GameRequest) -> shapes.BoardDiagram:
    """The position, drawn in ASCII."""
    game = await games.live.get(str(request.game_id))
    return shapes.BoardDiagram(fen=game.state.board.fen(), board=diagram(game.state.board))


@operations.add("games.invitation", "GET /games/{gameId}/invitation", Access.VISITOR, Tokens.ANY)
async def invitation(games: Games, caller: Caller, request: shapes.GameRequest) -> Invitation:
    """A link to the game that works on another device, or the reason why there is none."""
    game = await games.live.get(str(request.game_id))
    return invitation_to(f"/game/{game.id}", games.addresses.for_a_friend_of(caller))


def _named(side: Side | None) -> chess.Color | None:
    return None if side is None else color_of(side)
