"""The WebSocket: watching games and playing moves."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

import msgspec
from aiohttp import WSCloseCode, WSMessage, WSMsgType, web

from appliance.core.access import Caller
from appliance.core.errors import InternalError, InvalidRequest, Refusal, TooLarge, Unauthenticated
from appliance.core.events import Listener
from appliance.core.operations import Dispatcher
from appliance.core.wire import read_json_object, read_request
from appliance.play.live import snapshot_message
from appliance.play.service import Games
from appliance.web.callers import Callers, Visit
from appliance.web.messages import ClientMessage, Ping, PlayMove, Pong, Refused, Unwatch, Watch

log = logging.getLogger(__name__)

MAX_MESSAGE_BYTES = 4096
MAX_WATCHED_GAMES = 1000
HEARTBEAT_SECONDS = 30
CLOSE_SECONDS = 2
SESSION_ENDED = 4401

# A frame that is merely too long gets an error first. One past this is cut off unread.
_MAX_READ_BYTES = 64 * 1024
_CLIENT_MESSAGE: Any = ClientMessage
_PONG = msgspec.json.encode(Pong())


@dataclass
class GameSockets:
    games: Games
    dispatcher: Dispatcher
    callers: Callers
    open_count: int = 0

    async def handle(self, request: web.Request) -> web.StreamResponse:
        visit = await self.callers.identify(request, writes=True)
        self.dispatcher.admit(self.dispatcher.operations["games.get"], visit.caller)
        socket = web.WebSocketResponse(
            max_msg_size=_MAX_READ_BYTES, compress=False, heartbeat=HEARTBEAT_SECONDS, timeout=CLOSE_SECONDS
        )
        if not socket.can_prepare(request):
            raise InvalidRequest("This route is a WebSocket.")
        await socket.prepare(request)
        self.open_count += 1
        try:
            with self.games.bus.listener(cut_off=_aborter(request)) as outbox:
                await _Conversation(self, socket, visit, outbox).run()
        finally:
            self.open_count -= 1
        return socket


class _Conversation:
    """Replies share a queue with published changes, so a snapshot never overtakes a later move."""

    def __init__(
        self, door: GameSockets, socket: web.WebSocketResponse, visit: Visit, outbox: Listener
    ) -> None:
        self._door = door
        self._games = door.games
        self._socket = socket
        self._token = visit.token
        self._caller = visit.caller
        self._outbox = outbox
        self._close_code: int = WSCloseCode.GOING_AWAY

    async def run(self) -> None:
        sender = asyncio.create_task(self._send())
        try:
            async for frame in self._socket:
                if frame.type is WSMsgType.ERROR or not await self._answer(frame):
                    break
            self._outbox.close()
            await asyncio.wait([sender], timeout=CLOSE_SECONDS)
        finally:
            sender.cancel()

    async def _send(self) -> None:
        with suppress(ConnectionError):
            while message := await self._outbox.next():
                await self._socket.send_frame(message, WSMsgType.TEXT)
            await self._socket.close(code=self._close_code)

    async def _answer(self, frame: WSMessage) -> bool:
        """False once the socket should close."""
        message = None
        try:
            message = self._read(frame)
            await self._obey(message)
        except Refusal as refusal:
            self._refuse(refusal, message)
            if isinstance(refusal, Unauthenticated):
                self._close_code = SESSION_ENDED
        except Exception:
            log.exception("A socket message failed")
            self._refuse(InternalError(), message)
        else:
            if isinstance(message, PlayMove):
                return True
        # Nothing above need have waited, and one client's backlog must not hold up the others.
        await asyncio.sleep(0)
        return self._close_code == WSCloseCode.GOING_AWAY

    def _read(self, frame: WSMessage) -> ClientMessage:
        if frame.type is not WSMsgType.TEXT:
            raise InvalidRequest("Send JSON in text frames.")
        data = frame.data.encode()
        if len(data) > MAX_MESSAGE_BYTES:
            self._close_code = WSCloseCode.MESSAGE_TOO_BIG
            raise TooLarge(f"The message is over the limit of {MAX_MESSAGE_BYTES} bytes.")
        message: ClientMessage = read_request(read_json_object(data), _CLIENT_MESSAGE)
        return message

    async def _obey(self, message: ClientMessage) -> None:
        caller = await self._current_caller()
        dispatcher = self._door.dispatcher
        dispatcher.admit(
            dispatcher.operations["games.move" if isinstance(message, PlayMove) else "games.get"], caller
        )
        match message:
            case PlayMove():
                await self._move(caller, message)
            case Watch():
                await self._watch(str(message.game_id))
            case Unwatch():
                self._games.bus.unsubscribe(self._outbox, str(message.game_id))
            case Ping():
                self._outbox.put(_PONG)

    async def _current_caller(self) -> Caller:
        """Checked for every message, since a session can end while its socket is open."""
        if self._token:
            identity = await self._door.callers.authenticator.identify(self._token)
            if identity is not self._caller.identity:
                self._caller = replace(self._caller, identity=identity)
        return self._caller

    async def _watch(self, game_id: str) -> None:
        if len(self._outbox.topics) >= MAX_WATCHED_GAMES and game_id not in self._outbox.topics:
            raise TooLarge(f"One socket may watch {MAX_WATCHED_GAMES} games.")
        game = await self._games.live.get(game_id)
        self._games.bus.subscribe(self._outbox, game_id)
        self._outbox.put(snapshot_message(game))

    async def _move(self, caller: Caller, message: PlayMove) -> None:
        game = await self._games.live.get(str(message.game_id))
        is_watching = game.id in self._outbox.topics
        if not is_watching:
            # For this one change, so that the mover hears it as a watcher would.
            self._games.bus.subscribe(self._outbox, game.id)
        try:
            was_played = await self._games.move(caller, game, message.move, message.ply)
        finally:
            if not is_watching:
                self._games.bus.unsubscribe(self._outbox, game.id)
        if not was_played:
            self._outbox.put(snapshot_message(game))
            await asyncio.sleep(0)

    def _refuse(self, refusal: Refusal, message: ClientMessage | None) -> None:
        game_id = None if message is None or isinstance(message, Ping) else str(message.game_id)
        refused = Refused(code=refusal.code, error=str(refusal), details=refusal.details, game_id=game_id)
        self._outbox.put(msgspec.json.encode(refused))
        is_a_refused_move = isinstance(message, PlayMove) and not isinstance(refusal, Unauthenticated)
        if game_id and is_a_refused_move and (game := self._games.live.peek(game_id)):
            self._outbox.put(snapshot_message(game))


def _aborter(request: web.Request) -> Callable[[], None] | None:
    # Closing politely would wait for the very client that has stopped reading.
    return request.transport.abort if request.transport else None
