"""Players who keep playing rated games through any fault, and write down all that the server acknowledges."""

import asyncio
import random
from collections import Counter
from contextlib import asynccontextmanager

import aiohttp
import chess

from tests.faults.conftest import IS_SOAK
from tests.support.client import Client, eventually

TABLES = 8 if IS_SOAK else 2
TERMS = {"clock": {"initial": 900, "increment": 10}, "rated": True, "color": "w"}
_CUT_OFF = (aiohttp.ClientError, aiohttp.WSMessageTypeError, ConnectionError)


class Interrupted(Exception):
    """The server said that it cannot go on just now."""


class Witness:
    def __init__(self, server, pairs):
        self.server = server
        self.moves = {}
        self.results = {}
        self._pairs = pairs

    @classmethod
    async def seat(cls, server, anyone):
        pairs = [[await anyone.register(f"{side}{table}") for side in "wb"] for table in range(TABLES)]
        return cls(server, pairs)

    @asynccontextmanager
    async def playing(self):
        self._is_last_call = False
        self._tables = [
            asyncio.create_task(self._keep_playing(pair, random.Random(seed)))
            for seed, pair in enumerate(self._pairs)
        ]
        try:
            yield
            # A resignation cut off on its way would end a game in the middle of `check`.
            self._is_last_call = True
            await asyncio.wait(self._tables)
        finally:
            for table in self._tables:
                table.cancel()
            await asyncio.wait(self._tables)
        self._raise_any_failure()

    def turn_to(self, url):
        for pair in self._pairs:
            for player in pair:
                player.url = url

    async def see_more_moves(self, count):
        target = self._move_count() + count
        await eventually(lambda: self._raise_any_failure() or self._move_count() >= target)

    async def check(self):
        """Nothing acknowledged is lost or doubled, and each finished game is rated once."""
        rated = Counter()
        for white, black in self._pairs:
            for game_id in await _game_ids(white):
                game = await white.game_when(
                    game_id, lambda game: "termination" not in game or _is_rated(game)
                )
                self._compare(game)
                rated.update([white, black] if _is_rated(game) else [])
        assert self.results
        for player, games in rated.items():
            (rating,) = (await player.get(f"players/{player.auth['username']}")).ok()["ratings"]
            assert rating["games"] == games
        assert self.moves.keys() <= {
            game_id for white, _ in self._pairs for game_id in await _game_ids(white)
        }
        verified = await asyncio.to_thread(self.server.command, "db", "verify")
        assert verified.returncode == 0, verified.stdout
        assert "Traceback" not in self.server.output()

    def _compare(self, game):
        acknowledged = self.moves.get(game["gameId"], [])
        assert game["moves"][: len(acknowledged)] == acknowledged
        assert len(game["moves"]) <= len(acknowledged) + 1  # Only the move that was on its way.
        assert game["state"] == self.results.get(game["gameId"], game["state"])
        assert not game.get("termination", "").startswith("timeout")

    def _move_count(self):
        return sum(map(len, self.moves.values()))

    def _raise_any_failure(self):
        for table in self._tables:
            if table.done() and not table.cancelled():
                table.result()

    async def _keep_playing(self, pair, chance):
        while not self._is_last_call:
            sockets = []
            try:
                for player in pair:
                    sockets.append(await player.enter_lobby())
                while not self._is_last_call:
                    await self._play_one(pair, sockets, chance)
            except (*_CUT_OFF, Interrupted):
                await asyncio.sleep(0.05)
            finally:
                for socket in sockets:
                    socket.drop()

    async def _play_one(self, pair, sockets, chance):
        white, black = pair
        game_id = await self._current_game(pair, sockets)
        game = _unless_interrupted(await white.get(f"games/{game_id}"))
        self._compare(game)
        self.moves[game_id] = game["moves"]
        board = chess.Board(game["fen"])
        for _ in range(chance.randrange(2, 12)):
            if "termination" in game or board.is_game_over() or self._is_last_call:
                return
            move, socket = chance.choice(list(board.legal_moves)), sockets[board.ply() % 2]
            await socket.send("move", gameId=game_id, ply=board.ply() + 1, move=move.uci())
            await _acknowledgement(socket, board.ply() + 1, move.uci())
            board.push(move)
            self.moves[game_id].append(move.uci())
        loser = chance.choice([white, black])
        self.results[game_id] = _unless_interrupted(await loser.act(game_id, "resign"))["state"]

    async def _current_game(self, pair, sockets):
        white, black = pair
        if unfinished := _unless_interrupted(await white.get("users/me/games", status="ongoing"))["games"]:
            return unfinished[0]["gameId"]
        await sockets[0].send("ping")
        offer = _unless_interrupted(await white.post("challenges", userId=black.id, **TERMS))
        return _unless_interrupted(await black.post(f"challenges/{offer['offerId']}/accept"))["gameId"]


@asynccontextmanager
async def under_load(server, http):
    await asyncio.to_thread(server.start)
    try:
        witness = await Witness.seat(server, Client(http, server.url))
        async with witness.playing():
            await witness.see_more_moves(30)
            yield witness
            await witness.see_more_moves(30)
        await witness.check()
    finally:
        await asyncio.to_thread(server.stop)


async def _acknowledgement(socket, ply, move):
    """An earlier move that was in doubt may take this ply instead, and then this one is refused."""
    while True:
        reply = await socket.receive()
        if reply["t"] == "move" and (reply["ply"], reply["move"]) == (ply, move):
            return
        if reply["t"] == "error" or (reply["t"] == "game" and len(reply["game"]["moves"]) >= ply):
            raise Interrupted


def _unless_interrupted(reply):
    """A change that was in doubt may turn out to have been made, which shows as a conflict or an ending."""
    if reply.status in (409, 503) or (
        reply.status >= 400 and reply.json["code"] in ("GAME_OVER", "NOT_FOUND")
    ):
        raise Interrupted
    return reply.ok()


def _is_rated(game):
    return "ratingChange" in game["players"]["white"]


async def _game_ids(player):
    pages = [(await player.get("users/me/games")).ok()]
    while "nextCursor" in pages[-1]:
        pages.append((await player.get("users/me/games", cursor=pages[-1]["nextCursor"])).ok())
    return [game["gameId"] for page in pages for game in page["games"]]
