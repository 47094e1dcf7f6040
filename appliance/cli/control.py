"""The control socket, by which commands reach a running server: lines of JSON, each way."""

import asyncio
import contextlib
import logging
import socket
from collections.abc import AsyncGenerator, AsyncIterator
from pathlib import Path
from typing import Any

import msgspec

from appliance.core.access import OPERATOR
from appliance.core.errors import ErrorReply, Fatal, InternalError, InvalidRequest, NotFound, Refusal
from appliance.core.operations import Dispatcher
from appliance.core.wire import Download, Request, read_request

log = logging.getLogger(__name__)

SOCKET_NAME = "control.sock"


class Call(msgspec.Struct):
    operation: str
    request: dict[str, Any]
    database: str | None = None
    """The database that the command was told to use, if any. The server refuses to stand in for another."""


class Answer(msgspec.Struct):
    """The last line for a call. A download's pieces come before it."""

    result: Any = None
    refusal: ErrorReply | None = None
    piece: bytes | None = None


async def answers(dispatcher: Dispatcher, call: Call) -> AsyncGenerator[bytes, None]:
    """Run a call as the operator. A command with no server to ask does the same in its own process."""
    try:
        result = await _run(dispatcher, call)
        if isinstance(result, Download):
            async with contextlib.aclosing(result.pieces) as pieces:
                async for piece in pieces:
                    yield _line(Answer(piece=piece))
            result = None
        yield _line(Answer(result))
    except Refusal as refusal:
        yield _refused(refusal)
    except Exception:
        log.exception("%s failed", call.operation)
        yield _refused(InternalError())


async def _run(dispatcher: Dispatcher, call: Call) -> Any:
    operation = dispatcher.operations.get(call.operation)
    if operation is None:
        raise NotFound(f"The running server has no operation {call.operation}. Restart it.")

    async def request() -> Request:
        return read_request(call.request, operation.request)

    return await dispatcher.call(operation, OPERATOR, request)


@contextlib.asynccontextmanager
async def control_socket(folder: Path, dispatcher: Dispatcher, database: str) -> AsyncIterator[None]:
    """Only for the holder of the folder's PID lock, since it replaces any socket that a crash left."""

    async def converse(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with contextlib.closing(writer), contextlib.suppress(ConnectionError, ValueError):
            while line := await reader.readline():
                call = msgspec.json.decode(line, type=Call)
                if call.database not in (None, database):
                    mismatch = f"The server on this data uses {database}, not {call.database}."
                    writer.write(_refused(InvalidRequest(mismatch)))
                    continue
                async with contextlib.aclosing(answers(dispatcher, call)) as lines:
                    async for reply in lines:
                        writer.write(reply)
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
    return _line(Answer(refusal=refusal.reply()))


def _line(answer: Answer) -> bytes:
    return msgspec.json.encode(answer) + b"\n"
