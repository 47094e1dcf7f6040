"""One HTTP route for each operation."""

import logging
from contextlib import aclosing
from typing import Any

import msgspec
from aiohttp import hdrs, web
from aiohttp.http import HttpProcessingError

from appliance.accounts.shapes import Auth
from appliance.core.access import Access
from appliance.core.errors import InvalidRequest, Refusal, TooLarge, WrongContentType
from appliance.core.operations import Dispatcher, Operation
from appliance.core.time_source import SECOND
from appliance.core.wire import Attachment, Download, Request, read_json_object, read_request
from appliance.web.callers import COOKIE, Callers, Visit
from appliance.web.responses import JSON, Body

log = logging.getLogger(__name__)


class Endpoint:
    def __init__(self, operation: Operation, dispatcher: Dispatcher, callers: Callers) -> None:
        self._operation = operation
        self._dispatcher = dispatcher
        self._callers = callers
        self._field_names = {field.encode_name for field in msgspec.structs.fields(operation.request)}

    def route(self) -> web.RouteDef:
        return web.route(self._operation.method, self._operation.path, self.handle)

    async def handle(self, request: web.Request) -> web.StreamResponse:
        operation = self._operation
        visit = await self._callers.identify(
            request, writes=operation.writes, ignore_stale_cookie=operation.access is Access.PUBLIC
        )
        result = await self._dispatcher.call(operation, visit.caller, lambda: self._read(request))
        if isinstance(result, Download):
            return await _send_download(request, result)
        response = self._render(request, result)
        await self._update_cookie(response, visit, result)
        return response

    async def _read(self, request: web.Request) -> Request:
        if self._operation.writes:
            fields = await _json_body(request, self._operation.max_body_bytes)
        else:
            # Links pick up parameters on their travels, so unknown ones are passed over.
            fields = {
                name: value for name, value in request.query.items() if value and name in self._field_names
            }
        fields.update(request.match_info)
        return read_request(fields, self._operation.request, from_text=not self._operation.writes)

    def _render(self, request: web.Request, result: object) -> web.Response:
        if result is None:
            return web.Response(status=self._operation.status)
        if isinstance(result, Attachment):
            body = Body(result.text.encode(), result.media_type)
        else:
            body = Body(msgspec.json.encode(result))
        cache = "private, no-cache" if self._operation.etag else "no-store"
        response = body.respond(
            request, status=self._operation.status, etag=self._operation.etag, cache=cache
        )
        if isinstance(result, Attachment):
            response.headers[hdrs.CONTENT_DISPOSITION] = f'attachment; filename="{result.filename}"'
        return response

    async def _update_cookie(self, response: web.Response, visit: Visit, result: object) -> None:
        if isinstance(result, Auth):
            if visit.caller.in_browser:
                expires_at = None if result.ends_with_browser else int(result.expires_at.timestamp()) * SECOND
                self._callers.set_cookie(response, visit, result.token, expires_at)
        elif visit.uses_cookie and visit.token:
            if self._operation.signs_out:
                response.del_cookie(COOKIE)
            elif renewed := await self._callers.authenticator.renew(visit.token):
                self._callers.set_cookie(response, visit, *renewed)


async def _send_download(request: web.Request, download: Download) -> web.StreamResponse:
    response = web.StreamResponse(
        headers={hdrs.CACHE_CONTROL: "no-store", hdrs.CONTENT_TYPE: download.media_type}
    )
    response.headers[hdrs.CONTENT_DISPOSITION] = f'attachment; filename="{download.filename}"'
    async with aclosing(download.pieces) as pieces:
        first = await anext(pieces)  # While a refusal can still be sent as one.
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


async def _json_body(request: web.Request, most_bytes: int) -> dict[str, Any]:
    too_large = f"The body is over the limit of {most_bytes} bytes."
    if (request.content_length or 0) > most_bytes:
        raise TooLarge(too_large)
    try:
        body = await request.read()
    except web.HTTPRequestEntityTooLarge:
        raise TooLarge(too_large) from None
    except (web.RequestPayloadError, HttpProcessingError, ConnectionError):
        raise InvalidRequest("The body was cut off or garbled.") from None
    if len(body) > most_bytes:
        raise TooLarge(too_large)
    if not body:
        return {}
    if request.content_type != JSON:
        raise WrongContentType(f"Send the body with the header Content-Type: {JSON}.")
    return read_json_object(body)
