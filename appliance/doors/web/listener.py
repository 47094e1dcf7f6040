"""Listens on a TCP port, with a bound on open connections."""

import asyncio
import errno
import logging
import socket
import ssl
from typing import cast

import msgspec
from aiohttp import web
from aiohttp.http import HttpProcessingError

from appliance.foundation.core.errors import Fatal, ResourceLimit
from appliance.words import say

BACKLOG = 2048
IDLE_SECONDS = 75
"""Also how long a client may take over its request's headers."""
DRAIN_SECONDS = 10
_TURN_AWAY_SECONDS = 1

_FULL = msgspec.json.encode(
    ResourceLimit(say("The server has too many open connections. Try again.")).reply()
)
_FULL_RESPONSE = (
    b"HTTP/1.1 503 Service Unavailable\r\nContent-Type: application/json\r\nConnection: close\r\n"
    b"Retry-After: 5\r\nContent-Length: %d\r\n\r\n%s" % (len(_FULL), _FULL)
)


def _is_the_servers_fault(record: logging.LogRecord) -> bool:
    """aiohttp logs a traceback for malformed HTTP, quoting lines that may hold a token."""
    return not (
        record.exc_info and isinstance(record.exc_info[1], HttpProcessingError | web.RequestPayloadError)
    )


_protocol_log = logging.getLogger("appliance.doors.web.http")
_protocol_log.addFilter(_is_the_servers_fault)


def bind(host: str, port: int) -> socket.socket:
    try:
        family, _, _, _, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        return socket.create_server(address, family=family, backlog=BACKLOG)
    except UnicodeError:
        raise Fatal(f"Cannot listen on {host!r}: it is not a host name or an address.") from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise Fatal(
                f"Port {port} is already in use. Stop what uses it, or choose another --port."
            ) from None
        reason = str(error.strerror).partition(" (while")[0]
        raise Fatal(f"Cannot listen on {host} port {port}: {reason}.") from None


class Listener:
    def __init__(
        self,
        application: web.Application,
        bound: socket.socket,
        max_connections: int,
        tls: ssl.SSLContext | None = None,
    ) -> None:
        self._socket = bound
        self._tls = tls
        self._max_connections = max_connections
        self._server: asyncio.Server | None = None
        self._runner = web.AppRunner(
            application,
            access_log=None,
            logger=_protocol_log,
            keepalive_timeout=IDLE_SECONDS,
            shutdown_timeout=DRAIN_SECONDS,
            # Frees a long poll as soon as its client has gone.
            handler_cancellation=True,
            auto_decompress=False,
        )

    async def start(self) -> None:
        await self._runner.setup()
        loop = asyncio.get_running_loop()
        self._server = await loop.create_server(
            self._accept, sock=self._socket, backlog=BACKLOG, ssl=self._tls
        )

    def stop_accepting(self) -> None:
        if self._server:
            self._server.close()

    async def close(self) -> None:
        """Lets the requests under way finish."""
        self.stop_accepting()
        await self._runner.cleanup()

    def _accept(self) -> asyncio.BaseProtocol:
        server = self._runner.server
        assert server, "Nothing is accepted before the runner is set up."
        return server() if len(server.connections) < self._max_connections else _TurnAway()


class _TurnAway(asyncio.Protocol):
    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        stream = cast(asyncio.Transport, transport)
        stream.write(_FULL_RESPONSE)
        # Closing with the request unread would reset the connection, and lose the reply.
        asyncio.get_running_loop().call_later(_TURN_AWAY_SECONDS, stream.abort)
