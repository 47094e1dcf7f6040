"""A game in progress: its stream, moves, offers and chat. The Board and the Bot API are the same here."""

import math
from collections.abc import AsyncIterator
from contextlib import aclosing, suppress
from typing import Literal

import msgspec

from appliance.doors.lichess import dialect
from appliance.doors.lichess.exchange import OK, Answer, Exchange, Json, NotAdmitted, Route
from appliance.features.chat import ChatLog, ChatSaid, TableEvent
from appliance.features.play import Game, GameDescribed
from appliance.foundation.core.errors import (
    Forbidden,
    GameConflict,
    GameOver,
    InvalidMove,
    NotFound,
    NotHumanTurn,
)
from appliance.foundation.core.wire import Stream, read_request
from appliance.words import untranslated

_ANSWERS = {"yes": True, "true": True, "no": False, "false": False}
_KING_TAKES_ROOK = {"e1h1": "e1g1", "e1a1": "e1c1", "e8h8": "e8g8", "e8a8": "e8c8"}


class _MoveQuery(msgspec.Struct, rename="camel"):
    offering_draw: bool = False


class _Gift(msgspec.Struct):
    seconds: int


class _ChatForm(msgspec.Struct):
    text: str
    room: Literal["player", "spectator"] = "player"


async def stream_game(exchange: Exchange) -> Answer:
    stream: Stream[TableEvent] = await exchange.call_at_the_allowed_pace(
        "games.follow", gameId=exchange.path_id
    )
    async with aclosing(stream.items):
        return await exchange.send_lines(_lines(stream.items, exchange.user_id))


async def _lines(events: AsyncIterator[TableEvent], user_id: str) -> AsyncIterator[Json]:
    first = await anext(events)
    assert isinstance(first, GameDescribed), "The stream opens with the game."
    yield dialect.game_full(first.game, first.start_time_utc)
    version, was_gone = first.game.version, False
    async for event in events:
        if isinstance(event, ChatSaid):
            yield {"type": "chatLine", "room": "player", "username": event.line.name, "text": event.line.text}
            continue
        game = event.game
        if game.version != version:
            version = game.version
            yield dialect.game_state(game)
        opponent = game.players.black if dialect.color_held(game, user_id) == "white" else game.players.white
        if was_gone != (opponent.claim_in_ms is not None) and dialect.status(game) == "started":
            was_gone = not was_gone
            seconds = None if opponent.claim_in_ms is None else math.ceil(opponent.claim_in_ms / 1000)
            yield dialect.present({"type": "opponentGone", "gone": was_gone, "claimWinInSeconds": seconds})


async def move(exchange: Exchange) -> Answer:
    call, game_id, uci = exchange.call_at_the_allowed_pace, exchange.path_id, exchange.path("uci")
    if exchange.query(_MoveQuery).offering_draw:
        # First, because a move declines the opponent's offer. A refused offer must not cost the move.
        with suppress(GameConflict):
            offered: Game = await call("games.draw", gameId=game_id, action="offer")
            if offered.termination:
                return OK
    try:
        await call("games.move", gameId=game_id, move=uci)
    except NotAdmitted:
        raise
    except (Forbidden, GameOver, InvalidMove, NotHumanTurn):
        # A client that lost the reply sends its move again, with no ply to say so.
        game: Game = await call("games.get", gameId=game_id)
        if not _is_own_last_move(game, exchange, uci):
            raise
    return OK


def _is_own_last_move(game: Game, exchange: Exchange, uci: str) -> bool:
    identity, color = exchange.visit.caller.identity, dialect.COLORS[game.turn]
    holders = [player.claimed_by for player in dialect.colored(game.players).values()]
    if identity is None or identity.user_id not in holders:
        return False
    index = len(game.moves) - (2 if color == dialect.color_held(game, identity.user_id) else 1)
    if index < 0:
        return False
    is_castling = game.san[index].startswith("O-O")
    return game.moves[index] == uci or (is_castling and game.moves[index] == _KING_TAKES_ROOK.get(uci))


async def draw(exchange: Exchange) -> Answer:
    """An offer that meets the opponent's is an agreement."""
    action = "offer" if _says_yes(exchange) else "decline"
    await exchange.call("games.draw", gameId=exchange.path_id, action=action)
    return OK


async def takeback(exchange: Exchange) -> Answer:
    exchange.admit("games.takeback")
    action = "decline"
    if _says_yes(exchange):
        game: Game = await exchange.call("games.get", gameId=exchange.path_id)
        own_side = dialect.SIDES[dialect.color_held(game, exchange.user_id)]
        action = "offer" if game.takeback_offer in (None, own_side) else "accept"
    await exchange.call("games.takeback", gameId=exchange.path_id, action=action)
    return OK


async def resign(exchange: Exchange) -> Answer:
    await exchange.call("games.resign", gameId=exchange.path_id)
    return OK


async def abort(exchange: Exchange) -> Answer:
    await exchange.call("games.abort", gameId=exchange.path_id)
    return OK


async def add_time(exchange: Exchange) -> Answer:
    exchange.admit("games.giveTime")
    gift = read_request({"seconds": exchange.path("seconds")}, _Gift, from_text=True)
    await exchange.call("games.giveTime", gameId=exchange.path_id, seconds=gift.seconds)
    return OK


async def claim_victory(exchange: Exchange) -> Answer:
    await exchange.call("games.claim", gameId=exchange.path_id, outcome="win")
    return OK


async def claim_draw(exchange: Exchange) -> Answer:
    await exchange.call("games.claim", gameId=exchange.path_id, outcome="draw")
    return OK


async def say(exchange: Exchange) -> Answer:
    form = await exchange.form(_ChatForm)
    if form.room == "player":
        await exchange.call("chat.say", gameId=exchange.path_id, text=form.text)
    else:
        # Spectators have no chat, so the line goes nowhere. Who may use the route is the same.
        await exchange.call("chat.read", gameId=exchange.path_id)
    return OK


async def read_chat(exchange: Exchange) -> Answer:
    log: ChatLog = await exchange.call("chat.read", gameId=exchange.path_id)
    return [{"user": line.name, "text": line.text} for line in log.lines]


def _says_yes(exchange: Exchange) -> bool:
    answer = _ANSWERS.get(exchange.path("answer").lower())
    if answer is None:
        raise NotFound(untranslated("End the address with yes or no."))
    return answer


ROUTES: list[Route] = [
    route
    for games in ("/api/board/game", "/api/bot/game")
    for route in (
        (f"GET {games}/stream/{{id}}", stream_game),
        (f"POST {games}/{{id}}/move/{{uci}}", move),
        (f"POST {games}/{{id}}/draw/{{answer}}", draw),
        (f"POST {games}/{{id}}/takeback/{{answer}}", takeback),
        (f"POST {games}/{{id}}/resign", resign),
        (f"POST {games}/{{id}}/abort", abort),
        (f"POST {games}/{{id}}/claim-victory", claim_victory),
        (f"POST {games}/{{id}}/claim-victory/", claim_victory),
        (f"POST {games}/{{id}}/claim-draw", claim_draw),
        (f"POST {games}/{{id}}/chat", say),
        (f"GET {games}/{{id}}/chat", read_chat),
    )
]
ROUTES.append(("POST /api/round/{id}/add-time/{seconds}", add_time))
