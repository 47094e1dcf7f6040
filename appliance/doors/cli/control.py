"""The control socket, by which commands reach a running server: lines of JSON, each way."""

import asyncio
import base64
import contextlib
import logging
import socket
from collections.abc import AsyncGenerator, AsyncIterator
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import msgspec

from appliance.foundation.core.access import OPERATOR, Access, Caller, Scope
from appliance.foundation.core.errors import (
    ErrorReply,
    Fatal,
    InternalError,
    InvalidRequest,
    NotFound,
    Refusal,
    Unauthenticated,
)
from appliance.foundation.core.operations import Operation
from appliance.foundation.core.wire import Download, Request, Stream, Upload, read_request
from appliance.words import untranslated

if TYPE_CHECKING:
    from appliance.app import App

log = logging.getLogger(__name__)

SOCKET_NAME = "control.sock"
LONGEST_LINE = 16 * 1024 * 1024


class Call(msgspec.Struct):
    operation: str
    request: dict[str, Any]
    database: str | None = None
    """The database that the command was told to use, if any. The server refuses to stand in for another."""
    user: str | None = None
    """The account to act as, in place of the operator."""
    has_upload: bool = False
    """If so, each line that follows is a piece of the file in base64, and an empty line ends it."""
    scopes: frozenset[Scope] | None = None
    """If set, the call can do no more than a personal token with these."""


class Answer(msgspec.Struct):
    """The last line for a call. A download's pieces or a stream's items come before it."""

    result: Any = None
    refusal: ErrorReply | None = None
    piece: bytes | None = None
    item: Any = None


async def answers(app: "App", call: Call, upload: Upload | None) -> AsyncGenerator[bytes, None]:
    """Run a call. A command with no server to ask does the same in its own process."""
    try:
        result = await _run(app, call, upload)
        if isinstance(result, Download):
            async with contextlib.aclosing(result.pieces) as pieces:
                async for piece in pieces:
                    yield _line(Answer(piece=piece))
            result = None
        elif isinstance(result, Stream):
            async with contextlib.aclosing(result.items) as items:
                async for item in items:
                    yield _line(Answer(item=item))
            result = None
        yield _line(Answer(result))
    except Refusal as refusal:
        yield _refused(refusal)
    except Exception:
        log.exception("%s failed", call.operation)
        yield _refused(InternalError())


async def _run(app: "App", call: Call, upload: Upload | None) -> Any:
    operation = app.dispatcher.operations.get(call.operation)
    if operation is None:
        raise NotFound(untranslated(f"The running server has no operation {call.operation}. Restart it."))

    async def request() -> Request:
        return read_request(call.request, operation.request)

    return await app.dispatcher.call(operation, await _caller(app, operation, call), request, upload)


async def _caller(app: "App", operation: Operation, call: Call) -> Caller:
    from appliance.features.accounts import Users

    if call.user is not None:
        user = await app[Users].by_name(call.user)
        if user is None:
            raise NotFound(untranslated(f"There is no user named {call.user}."))
        return Caller(replace(user.identity, scopes=call.scopes), address="")

    # The operator has no account, so may run the club and read its games, but cannot own anything.
    is_a_visitors_read = operation.access is Access.VISITOR and not operation.writes
    if call.scopes is None and (operation.access is Access.ADMIN or is_a_visitors_read):
        return OPERATOR
    if operation.access in (Access.PUBLIC, Access.VISITOR):
        return Caller(None, address="")
    raise Unauthenticated(untranslated(f"{operation.name} acts for a person. Name the account with --user."))


async def _uploaded(reader: asyncio.StreamReader) -> AsyncIterator[bytes]:
    while (line := await reader.readline()) != b"\n":
        if not line.endswith(b"\n"):
            raise InvalidRequest(untranslated("The file was cut off."))
        yield base64.b64decode(line)


@contextlib.asynccontextmanager
async def control_socket(app: "App") -> AsyncIterator[None]:
    """Only for the holder of the folder's PID lock, since it replaces any socket that a crash left."""
    folder, database = app.settings.data_path, app.database.driver.label

    async def converse(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with contextlib.closing(writer), contextlib.suppress(ConnectionError, ValueError, InvalidRequest):
            while line := await reader.readline():
                call = msgspec.json.decode(line, type=Call)
                upload = _uploaded(reader) if call.has_upload else None
                if call.database not in (None, database):
                    mismatch = f"The server on this data uses {database}, not {call.database}."
                    writer.write(_refused(InvalidRequest(untranslated(mismatch))))
                    return
                async with contextlib.aclosing(answers(app, call, upload)) as lines:
                    async for reply in lines:
                        writer.write(reply)
                        await writer.drain()
                if upload:
                    async for _ in upload:  # What is left of a file that was refused.
                        pass

    path = folder / SOCKET_NAME
    server = await asyncio.start_unix_server(converse, sock=_bind(path), limit=LONGEST_LINE)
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
