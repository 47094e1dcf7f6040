"""The control socket, by which commands reach a running server: a line of JSON each way for each call."""

import asyncio
import contextlib
import logging
import socket
from collections.abc import AsyncIterator
from pathlib import Path
from typing import Any

import msgspec

from appliance.core.access import OPERATOR
from appliance.core.errors import ErrorReply, Fatal, InternalError, InvalidRequest, NotFound, Refusal
from appliance.core.operations import Dispatcher
from appliance.core.wire import Request, read_request

log = logging.getLogger(__name__)

SOCKET_NAME = "control.sock"


class Call(msgspec.Struct):
    operation: str
    request: dict[str, Any]
    database: str | None = None
    """The database that the command was told to use, if any. The server refuses to stand in for another."""


class Answer(msgspec.Struct):
    result: Any = None
    refusal: ErrorReply | None = None


async def answer(dispatcher: Dispatcher, call: Call) -> bytes:
    """Run a call as the operator. A command with no server to ask does the same in its own process."""
    operation = dispatcher.operations.get(call.operation)
    if operation is None:
        return _refused(NotFound(f"The running server has no operation {call.operation}. Restart it."))

    async def request() -> Request:
        return read_request(call.request, operation.request)

    try:
        return msgspec.json.encode(Answer(await dispatcher.call(operation, OPERATOR, request)))
    except Refusal as refusal:
        return _refused(refusal)
    except Exception:
        log.exception("%s failed", call.operation)
        return _refused(InternalError())


@contextlib.asynccontextmanager
async def control_socket(folder: Path, dispatcher: Dispatcher, database: str) -> AsyncIterator[None]:
    """Only for the holder of the folder's PID lock, since it replaces any socket that a crash left."""

    async def converse(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with contextlib.closing(writer), contextlib.suppress(ConnectionError, ValueError):
            while line := await reader.readline():
                call = msgspec.json.decode(line, type=Call)
                if call.database in (None, database):
                    reply = await answer(dispatcher, call)
                else:
                    reply = _refused(
                        InvalidRequest(f"The server on this data uses {database}, not {call.database}.")
                    )
                writer.write(reply + b"\n")
                await writer.drain()

    path = folder / SOCKET_NAME
    server = await asyncio.start_unix_server(converse, sock=_bind(path))
    try:
        yield
    finally:
        server.close()
        path.unlink(missing_ok=True)


def connect(folder: Path) -> socket.socket | None:
    """None if no server is listening."""
    link = socket.socket(socket.AF_UNIX)
    try:
        with contextlib.chdir(folder):  # See `_bind`.
            link.connect(SOCKET_NAME)
    except OSError:
        link.close()
        return None
    return link


def _bind(path: Path) -> socket.socket:
    listening = socket.socket(socket.AF_UNIX)
    try:
        path.unlink(missing_ok=True)
        # By its bare name, since a socket's whole path may have only about 100 bytes.
        with contextlib.chdir(path.parent):
            listening.bind(path.name)
        path.chmod(0o600)
    except OSError as error:
        listening.close()
        raise Fatal(f"Cannot make the control socket {path}: {error.strerror}.") from None
    return listening


def _refused(refusal: Refusal) -> bytes:
    return msgspec.json.encode(Answer(refusal=refusal.reply()))
