"""The caller's account, tokens, and other players."""

from typing import Annotated

import msgspec
from aiohttp import web

from appliance.doors.lichess import dialect
from appliance.doors.lichess.exchange import OK, Answer, Exchange, Json, Route, as_line
from appliance.doors.web.streams import NDJSON
from appliance.features.accounts import Profile, WorkingTokens
from appliance.features.lobby import GamesUnderWay, PlayerCard, PlayerCards
from appliance.features.ratings import NEWCOMER
from appliance.foundation.core.errors import NotFound
from appliance.rules.clock import Speed
from appliance.words import untranslated

_PREFERENCES = {"takeback": 2, "moretime": 3, "autoThreefold": 3}
"""The club's rules, in Lichess's numbers: 2 is in casual games, 3 always. The browser keeps the rest."""


class _Count(msgspec.Struct):
    nb: Annotated[int, msgspec.Meta(ge=0)] | None = None


class _StatusQuery(msgspec.Struct, rename="camel"):
    ids: str = ""
    with_game_ids: bool = False


async def find_player(exchange: Exchange, name: str) -> PlayerCard:
    found: PlayerCards = await exchange.call("players.find", names=name)
    if not found.players or "," in name:
        raise NotFound(untranslated(f"There is no player named {name}."))
    return found.players[0]


async def account(exchange: Exchange) -> Answer:
    me: Profile = await exchange.call("auth.me")
    found: PlayerCards = await exchange.call("players.find", names=me.username)
    guest = PlayerCard(
        user_id=me.user_id,
        username=me.username,
        created_at=me.created_at,
        is_here=True,
        ratings=[],
        starting_rating=round(NEWCOMER.value),
        starting_deviation=round(NEWCOMER.deviation),
    )
    return _profile(exchange, found.players[0] if found.players else guest)


async def preferences(exchange: Exchange) -> Answer:
    await exchange.call("auth.me")
    return {"prefs": _PREFERENCES, "language": "en-GB"}


async def user(exchange: Exchange) -> Answer:
    return _profile(exchange, await find_player(exchange, exchange.path("name")))


async def users(exchange: Exchange) -> Answer:
    exchange.admit("players.find")
    found: PlayerCards = await exchange.call("players.find", names=",".join(await exchange.comma_list()))
    return [_profile(exchange, player) for player in found.players]


async def statuses(exchange: Exchange) -> Answer:
    query = exchange.query(_StatusQuery)
    found: PlayerCards = await exchange.call("players.find", names=query.ids)
    return [
        dialect.user(player.username, bot=player.bot)
        | {"online": player.is_here, "playing": player.playing is not None}
        | dialect.present({"playingId": player.playing if query.with_game_ids else None})
        for player in found.players
    ]


async def online_bots(exchange: Exchange) -> Answer:
    found: PlayerCards = await exchange.call("players.bots")
    lines = []
    for bot in found.players[: exchange.query(_Count).nb]:
        profile = _profile(exchange, bot)
        # lichess-bot challenges no bot with 0 games of a kind, so on a new club none would ever get one.
        for perf in profile["perfs"].values():
            perf["games"] = max(perf["games"], 1)
        lines.append(as_line(profile))
    return web.Response(body=b"".join(lines), content_type=NDJSON)


async def playing(exchange: Exchange) -> Answer:
    under_way: GamesUnderWay = await exchange.call("lobby.playing")
    games = [dialect.own_game(game, exchange.user_id) for game in under_way.games]
    games.sort(key=lambda game: (not game["isMyTurn"], game.get("secondsLeft", dialect.ENDLESS_MS)))
    return {"nowPlaying": games[: exchange.query(_Count).nb]}


async def become_bot(exchange: Exchange) -> Answer:
    await exchange.call("players.becomeBot")
    return OK


async def test_tokens(exchange: Exchange) -> Answer:
    tokens = await exchange.comma_list()
    working: WorkingTokens = await exchange.call("auth.testTokens", tokens=tokens)
    return dict.fromkeys(tokens) | {
        each.token: {"userId": each.username.lower(), "scopes": ",".join(each.scopes), "expires": None}
        for each in working.tokens
    }


def _perfs(player: PlayerCard) -> dict[str, Json]:
    unplayed = {"games": 0, "rating": player.starting_rating, "rd": player.starting_deviation, "prog": 0}
    perfs: dict[str, Json] = {kind: unplayed | {"prov": True} for kind in (*Speed, "chess960")}
    for each in player.ratings:
        figures = {"games": each.games, "rating": each.rating, "rd": each.deviation, "prog": each.progress}
        perfs[each.speed] = dialect.present(figures | {"prov": each.provisional or None})
    return perfs


def _profile(exchange: Exchange, player: PlayerCard) -> Json:
    return dialect.user(player.username, bot=player.bot) | {
        "username": player.username,
        "perfs": _perfs(player),
        "createdAt": dialect.epoch_ms(player.created_at),
        "url": f"{exchange.origin}/player/{player.username}",
        "blocking": False,
    }


ROUTES: list[Route] = [
    ("GET /api/account", account),
    ("GET /api/account/playing", playing),
    ("GET /api/account/preferences", preferences),
    ("POST /api/token/test", test_tokens),
    ("GET /api/user/{name}", user),
    ("POST /api/users", users),
    ("GET /api/users/status", statuses),
    ("GET /api/bot/online", online_bots),
    ("POST /api/bot/account/upgrade", become_bot),
]
