"""A program that uses the server through its public doors."""

import asyncio
import inspect
import json
from dataclasses import dataclass

import aiohttp

HUMAN = {"type": 1}
COMPUTER = {"type": 2}
PASSWORD = "correct horse 1"
FOOLS_MATE = ["f2f3", "e7e5", "g2g4", "d8h4"]
PATIENCE_SECONDS = 60


async def eventually(check):
    """Wait until the check, which may be async, gives something true."""
    async with asyncio.timeout(PATIENCE_SECONDS):
        while True:
            result = check()
            if result := await result if inspect.isawaitable(result) else result:
                return result
            await asyncio.sleep(0.02)


@dataclass
class Response:
    status: int
    headers: object
    text: str

    @property
    def json(self):
        return json.loads(self.text)

    @property
    def refusal(self):
        assert self.status >= 400, self.text
        return self.status, self.json["code"]

    def ok(self):
        assert self.status < 300, self.text
        return self.json if self.text else None


class Socket:
    def __init__(self, link):
        self.link = link

    async def send(self, kind, **fields):
        await self.link.send_json({"t": kind, **fields})

    async def receive(self):
        return await self.link.receive_json(timeout=PATIENCE_SECONDS)

    async def watch(self, game_id):
        await self.send("watch", gameId=game_id)
        return (await self.receive())["game"]

    async def watch_quietly(self, game_id):
        await self.send("watch", gameId=game_id)
        await self.until("game")

    async def follow(self, feed):
        await self.send("follow", feed=feed)
        return await self.until(feed)

    async def until(self, kind, condition=lambda message: True):
        """Pass over other messages."""
        while True:
            message = await self.receive()
            if message["t"] == kind and condition(message):
                return message

    async def has_nothing_more(self):
        await self.send("ping")
        return await self.receive() == {"t": "pong"}

    def drop(self):
        """As a lost network does it, with no goodbye."""
        if self.link._conn and self.link._conn.transport:
            self.link._conn.transport.abort()

    async def close_code(self):
        frame = await self.link.receive(timeout=PATIENCE_SECONDS)
        assert frame.type is aiohttp.WSMsgType.CLOSE, frame
        return frame.data


class Client:
    def __init__(self, http, url, auth=None):
        self.http = http
        self.url = url
        self.auth = auth or {}
        self._sockets = []  # Or one that a test does not keep would close when it is collected.
        self.id = self.auth.get("userId")
        self.headers = {"Authorization": f"Bearer {auth['token']}"} if auth else {}

    def signed_in(self, auth):
        return Client(self.http, self.url, auth)

    async def request(self, method, path, headers=None, **options):
        """A path that does not start with a slash is under /api."""
        url = self.url + (path if path.startswith("/") else f"/api/{path}")
        async with self.http.request(method, url, headers=self.headers | (headers or {}), **options) as reply:
            return Response(reply.status, reply.headers, await reply.text())

    async def get(self, path, **query):
        return await self.request("GET", path, params=query)

    async def post(self, path, **body):
        return await self.request("POST", path, json=body)

    async def put(self, path, **body):
        return await self.request("PUT", path, json=body)

    async def delete(self, path, **body):
        return await self.request("DELETE", path, json=body)

    async def guest(self):
        return self.signed_in((await self.post("auth/guest")).ok())

    async def register(self, name, **extra):
        return self.signed_in(
            (await self.post("auth/register", username=name, password=PASSWORD, **extra)).ok()
        )

    async def login(self, name, password=PASSWORD):
        return self.signed_in((await self.post("auth/login", identifier=name, password=password)).ok())

    async def new_game(self, white=HUMAN, black=HUMAN, **options):
        return (await self.post("games", white=white, black=black, **options)).ok()["gameId"]

    async def game(self, game_id):
        return (await self.get(f"games/{game_id}")).ok()

    async def game_when(self, game_id, condition):
        async def check():
            game = await self.game(game_id)
            return game if condition(game) else None

        return await eventually(check)

    async def act(self, game_id, route, **body):
        return await self.post(f"games/{game_id}/{route}", **body)

    async def move(self, game_id, move, **extra):
        return await self.act(game_id, "moves", move=move, **extra)

    async def play(self, game_id, *moves):
        for move in moves:
            game = (await self.move(game_id, move)).ok()
        return game

    async def enter_lobby(self):
        socket = await self.socket()
        await socket.follow("me")
        return socket

    async def socket(self, headers=None):
        link = await self.http.ws_connect(f"{self.url}/api/socket", headers=self.headers | (headers or {}))
        self._sockets.append(link)
        return Socket(link)


def http_session(**options):
    return aiohttp.ClientSession(
        cookie_jar=aiohttp.DummyCookieJar(), connector=aiohttp.TCPConnector(limit=0, **options)
    )
