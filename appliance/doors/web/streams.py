"""Replies that are sent piece by piece: files, lines of JSON and server-sent events."""

import asyncio
import logging
from collections.abc import AsyncGenerator, Awaitable, Callable
from contextlib import aclosing, suppress
from typing import Any

import msgspec
from aiohttp import hdrs, web

from appliance.foundation.core.errors import (
    ErrorReply,
    Forbidden,
    InternalError,
    Refusal,
    StorageUnavailable,
    Unauthenticated,
)
from appliance.foundation.core.wire import Download, EventStream, Stream

log = logging.getLogger(__name__)

NDJSON = "application/x-ndjson"
SERVER_EVENTS = "text/event-stream"
KEEP_ALIVE_SECONDS = 6

Check = Callable[[], Awaitable[None]]
"""Refuses a caller who may no longer hear a stream, as when their token has been revoked."""


async def send_download(request: web.Request, download: Download) -> web.StreamResponse:
    response = web.StreamResponse(
        headers={hdrs.CACHE_CONTROL: "no-store", hdrs.CONTENT_TYPE: download.media_type}
    )
    response.headers[hdrs.CONTENT_DISPOSITION] = f'attachment; filename="{download.filename}"'
    async with aclosing(download.pieces) as pieces:
        first = await anext(pieces, b"")  # While a refusal can still be sent as one.
        await response.prepare(request)
        if request.method == hdrs.METH_HEAD:
            return response
        try:
            await response.write(first)
            async for piece in pieces:
                await response.write(piece)
        except (Refusal, ConnectionError) as error:
            log.warning("The download of %s was cut off: %s", download.filename, error)
            # A clean end would pass half a file off as whole.
            if request.transport:
                request.transport.abort()
    return response


async def send_stream(request: web.Request, stream: Stream[Any], check: Check) -> web.StreamResponse:
    if isinstance(stream, EventStream):
        return await send_live(
            request, _encoded(stream), SERVER_EVENTS, keep_alive=b": keep-alive\n\n", check=check
        )
    # JSON may begin with spaces, whereas a blank line would trip a reader that parses every line.
    async with aclosing(stream.items):  # The client may have gone before the first is asked for.
        return await send_live(request, _encoded(stream), NDJSON, keep_alive=b" ", check=check)


async def send_live(
    request: web.Request,
    pieces: AsyncGenerator[bytes, None],
    media_type: str,
    *,
    keep_alive: bytes,
    check: Check,
) -> web.StreamResponse:
    """Send each piece at once. The generator is closed within a second of the client's leaving."""
    # The last header stops nginx from holding pieces back.
    headers = {hdrs.CACHE_CONTROL: "no-store", hdrs.CONTENT_TYPE: media_type, "X-Accel-Buffering": "no"}
    response = web.StreamResponse(headers=headers)

    async def check_if_possible() -> None:
        with suppress(StorageUnavailable):  # An outage must not cut players off.
            await check()

    async def mind_the_client() -> None:
        while True:
            for _ in range(KEEP_ALIVE_SECONDS):
                await asyncio.sleep(1)  # On the real clock, as it is about the network.
                if request.transport is None or request.transport.is_closing():
                    raise ConnectionResetError
                await check_if_possible()
            await response.write(keep_alive)

    async with aclosing(pieces):
        await response.prepare(request)
        if request.method != hdrs.METH_HEAD:
            try:
                async with asyncio.TaskGroup() as tasks:
                    minding = tasks.create_task(mind_the_client())
                    async for piece in pieces:
                        await check_if_possible()
                        await response.write(piece)
                    minding.cancel()
            except* (ConnectionError, Forbidden, Unauthenticated):
                pass
    return response


async def _encoded(stream: Stream[Any]) -> AsyncGenerator[bytes, None]:
    """The status has gone by the time that an item fails, so the error envelope ends the stream."""

    def encode(name: str, item: object) -> bytes:
        data = msgspec.json.encode(item)
        return (
            b"event: %b\ndata: %b\n\n" % (name.encode(), data)
            if isinstance(stream, EventStream)
            else data + b"\n"
        )

    try:
        async with aclosing(stream.items) as items:
            async for item in items:
                yield encode(item.__struct_config__.tag, item)
    except Refusal as refusal:
        yield encode("refused", _last_line(refusal))
    except Exception:
        log.exception("A stream failed")
        yield encode("refused", _last_line(InternalError()))


def _last_line(refusal: Refusal) -> ErrorReply:
    """Readers tell it from an item by its having no other keys, so the message goes among the details."""
    reply = refusal.reply()
    to_translate = {"message": refusal.message} if refusal.message.id else None
    return ErrorReply(reply.error, reply.code, reply.details or to_translate)
