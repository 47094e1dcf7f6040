"""One WebSocket: watching games, playing moves and following feeds."""

import asyncio
import logging
import secrets
from collections.abc import Awaitable
from dataclasses import dataclass, replace
from typing import Any

import msgspec
from aiohttp import WSCloseCode, WSMsgType, web

from appliance.doors.web.callers import Visit
from appliance.doors.web.socket import messages
from appliance.doors.web.socket.outlet import Outlet
from appliance.features.accounts import Authenticator
from appliance.features.lobby import BOARDS, LOBBY, Device, Lobby, Presence, Showcase
from appliance.features.play import Attendance, Games, Lag, LiveGames
from appliance.foundation.core.access import Caller
from appliance.foundation.core.errors import InternalError, InvalidRequest, Refusal, TooLarge, Unauthenticated
from appliance.foundation.core.events import Bus, Listener, personal_topic, signed_in_topic
from appliance.foundation.core.limits import Limits
from appliance.foundation.core.operations import Dispatcher
from appliance.foundation.core.time_source import TimeSource
from appliance.foundation.core.wire import read_json_object, read_request
from appliance.words import untranslated

log = logging.getLogger(__name__)

MAX_MESSAGE_BYTES = 4096
MAX_WATCHED_GAMES = 1000
SESSION_ENDED = 4401
MEASURE_PING_SECONDS = 10
SWEEP_SECONDS = 15
SILENT_SWEEPS_ALLOWED = 3

_CLIENT_MESSAGE: Any = messages.ClientMessage
_DECODER: msgspec.json.Decoder[messages.ClientMessage] = msgspec.json.Decoder(_CLIENT_MESSAGE)
_PONG = msgspec.json.encode(messages.Pong())


@dataclass
class Partners:
    """What a socket talks to."""

    games: Games
    live: LiveGames
    attendance: Attendance
    lobby: Lobby
    presence: Presence
    showcase: Showcase
    dispatcher: Dispatcher
    authenticator: Authenticator
    bus: Bus
    limits: Limits
    time: TimeSource

    def admit(self, operation: str, caller: Caller) -> None:
        """A message is under the same rules as the operation that it stands for."""
        self.dispatcher.admit(self.dispatcher.operations[operation], caller)


class Conversation:
    """Replies and published changes are written in the order made, so a snapshot never overtakes a move."""

    _listener: Listener

    def __init__(
        self,
        partners: Partners,
        socket: web.WebSocketResponse[bool],
        transport: asyncio.Transport,
        visit: Visit,
    ) -> None:
        self._partners = partners
        self._socket = socket
        self._token = visit.token
        self._caller = visit.caller
        self._outlet = Outlet(socket, transport)
        self._watched: set[str] = set()
        self._device: Device | None = None
        self._probe = (b"", float("-inf"))
        self._ping_ms: int | None = None
        self._admitted_mover: Caller | None = None
        self._silent_sweeps = 0

    async def run(self) -> None:
        with self._partners.bus.listener(self._outlet.send, self._outlet.close) as self._listener:
            try:
                async for frame in self._socket:
                    if frame.type is WSMsgType.ERROR or not self._outlet.is_open:
                        break
                    self._silent_sweeps = 0
                    try:
                        if await self._answer(frame.type, frame.data):
                            continue
                    except Exception as error:  # noqa: BLE001
                        self._fail(error, frame.data)
                    # Nothing need have waited, and one client's backlog must not hold up the others.
                    await asyncio.sleep(0)
            finally:
                self._unfollow("me")
                for game_id in list(self._watched):
                    self._unwatch(game_id)
        await self._outlet.finish()

    def check_pulse(self) -> None:
        self._silent_sweeps += 1
        if self._silent_sweeps > SILENT_SWEEPS_ALLOWED:
            self._outlet.cut_off()
        elif self._silent_sweeps > 1 and self._socket.prepared:
            self._outlet.ping()

    async def close_if_unwelcome(self) -> None:
        try:
            dispatcher = self._partners.dispatcher
            dispatcher.check(dispatcher.operations["games.get"], await self._current_caller(is_use=False))
        except Unauthenticated as refusal:
            if self._socket.prepared:
                self._refuse(refusal, b"")

    def _answer(self, kind: WSMsgType, data: bytes) -> Awaitable[bool | None]:
        """True if it waited for a commit. Not a coroutine, which each move would have to resume."""
        if kind is not WSMsgType.TEXT:
            return self._answer_control(kind, data)
        message = _read(data)
        return self._move(message) if isinstance(message, messages.PlayMove) else self._obey(message)

    def _fail(self, error: Exception, data: bytes) -> None:
        if isinstance(error, Refusal):
            self._refuse(error, data)
        elif isinstance(error, ConnectionError):
            self._outlet.close()
        else:
            log.error("A socket message failed", exc_info=error)
            self._refuse(InternalError(), data)

    async def _answer_control(self, kind: WSMsgType, data: bytes) -> None:
        if kind is WSMsgType.PING:
            await self._socket.pong(data)
        elif kind is not WSMsgType.PONG:
            raise InvalidRequest(untranslated("Send JSON in text frames."))
        elif data and data == self._probe[0]:
            self._ping_ms = round(1000 * (self._partners.time.monotonic() - self._probe[1]))
            self._probe = (b"", self._probe[1])

    async def _obey(self, message: messages.ClientMessage) -> None:
        """Anything but a move."""
        caller = await self._current_caller(is_use=False)
        self._note_presence()
        is_personal = isinstance(message, messages.Follow) and message.feed == "me"
        self._partners.admit("lobby.seek" if is_personal else "games.get", caller)
        match message:
            case messages.Watch():
                await self._watch(message.game_id.lower())
            case messages.Unwatch():
                self._unwatch(message.game_id.lower())
            case messages.Follow():
                await self._follow(message.feed)
            case messages.Unfollow():
                self._unfollow(message.feed)
            case messages.Ping():
                self._outlet.send(_PONG)
                self._measure_ping()

    def _note_presence(self) -> None:
        if self._device:
            self._device.heard_at = self._partners.time.monotonic()

    async def _current_caller(self, *, is_use: bool) -> Caller:
        """Checked for every message, since a session can expire while its socket is open."""
        if self._token:
            identity = await self._partners.authenticator.identify(self._token, is_use=is_use)
            if identity is not self._caller.identity:
                self._caller = replace(self._caller, identity=identity)
        return self._caller

    def _admit_mover(self, caller: Caller) -> None:
        """Access is checked once for each identity. A change of policy closes the socket by itself."""
        if caller is self._admitted_mover:
            self._partners.limits.charge_caller(self._partners.limits.requests, caller)
        else:
            self._partners.admit("games.move", caller)
            self._admitted_mover = caller

    def _measure_ping(self) -> None:
        """The client's word cannot be taken for it. The payload is random, so no answer can come early."""
        now = self._partners.time.monotonic()
        if self._watched and now - self._probe[1] >= MEASURE_PING_SECONDS:
            self._probe = (secrets.token_bytes(4), now)
            self._outlet.ping(self._probe[0])

    async def _watch(self, game_id: str) -> None:
        if len(self._watched) >= MAX_WATCHED_GAMES and game_id not in self._watched:
            raise TooLarge(untranslated(f"One socket may watch {MAX_WATCHED_GAMES} games."))
        game = await self._partners.live.get(game_id)
        if game_id not in self._watched:
            self._watched.add(game_id)
            self._partners.attendance.arrive(game_id, self._caller.identity)
        user = self._caller.identity
        is_player = user is not None and user.user_id in game.state.record.holders
        self._partners.bus.subscribe(self._listener, game_id, first=is_player)
        self._outlet.send(self._partners.live.snapshot_message(game))

    def _unwatch(self, game_id: str) -> None:
        if game_id in self._watched:
            self._watched.remove(game_id)
            self._partners.bus.unsubscribe(self._listener, game_id)
            silent_seconds = (
                SILENT_SWEEPS_ALLOWED * SWEEP_SECONDS if self._silent_sweeps > SILENT_SWEEPS_ALLOWED else 0
            )
            self._partners.attendance.leave(game_id, self._caller.identity, silent_seconds)

    async def _follow(self, feed: messages.Feed) -> None:
        lobby = self._partners.lobby
        if feed == "lobby":
            lobby.feeds.follow_lobby(self._listener)
        elif feed == "boards":
            await self._partners.showcase.follow(self._listener)
        else:
            self._device = self._device or self._partners.presence.connect(self._caller.user)
            if self._caller.user.scopes is None:
                self._partners.bus.subscribe(self._listener, signed_in_topic(self._caller.user.user_id))
            lobby.feeds.follow_me(self._listener, self._caller.user.user_id)

    def _unfollow(self, feed: messages.Feed) -> None:
        if feed != "me":
            self._partners.bus.unsubscribe(self._listener, LOBBY if feed == "lobby" else BOARDS)
        elif self._device:
            for topic_of in (personal_topic, signed_in_topic):
                self._partners.bus.unsubscribe(self._listener, topic_of(self._device.user.user_id))
            self._partners.presence.disconnect(self._device)
            self._device = None

    async def _move(self, message: messages.PlayMove) -> bool:
        caller = await self._current_caller(is_use=True)
        self._note_presence()
        self._admit_mover(caller)
        game = await self._partners.live.get(message.game_id.lower())
        is_watching = game.id in self._watched
        if not is_watching:
            # For this one change, so that the mover hears it as a watcher would.
            self._partners.bus.subscribe(self._listener, game.id, first=True)
        try:
            lag = Lag(message.think_ms, self._ping_ms)
            was_played = await self._partners.games.move(caller, game, message.move, message.ply, lag)
        finally:
            if not is_watching:
                self._partners.bus.unsubscribe(self._listener, game.id)
        if not was_played:
            self._outlet.send(self._partners.live.snapshot_message(game))
        return was_played

    def _refuse(self, refusal: Refusal, data: bytes) -> None:
        kind, game_id = _what_it_was_about(data)
        self._outlet.send(msgspec.json.encode(messages.Refused.of(refusal, game_id)))
        if isinstance(refusal, Unauthenticated):
            self._outlet.close(SESSION_ENDED)
        elif len(data) > MAX_MESSAGE_BYTES:
            self._outlet.close(WSCloseCode.MESSAGE_TOO_BIG)
        elif game_id and kind == "move" and (game := self._partners.live.peek(game_id)):
            self._outlet.send(self._partners.live.snapshot_message(game))


def _read(data: bytes) -> messages.ClientMessage:
    if len(data) > MAX_MESSAGE_BYTES:
        raise TooLarge(untranslated(f"The message is over the limit of {MAX_MESSAGE_BYTES} bytes."))
    try:
        return _DECODER.decode(data)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        # The slower way, which says what is wrong in the same words as HTTP does.
        message: messages.ClientMessage = read_request(read_json_object(data), _CLIENT_MESSAGE)
        return message


def _what_it_was_about(data: bytes) -> tuple[object, str | None]:
    """As much as can be made of a message that may not be valid."""
    try:
        fields = read_json_object(data)
    except InvalidRequest:
        return None, None
    game_id = fields.get("gameId")
    return fields.get("t"), game_id.lower() if isinstance(game_id, str) else None
