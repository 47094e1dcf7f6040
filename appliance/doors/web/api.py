"""One HTTP route for each operation."""

import re
from collections.abc import AsyncIterator
from typing import Any

import msgspec
from aiohttp import hdrs, web
from aiohttp.http import HttpProcessingError

from appliance.doors.web.callers import COOKIE, Callers, Visit
from appliance.doors.web.responses import JSON, Body
from appliance.doors.web.streams import send_download, send_stream
from appliance.features.accounts import Auth
from appliance.foundation.core.access import Access
from appliance.foundation.core.errors import (
    BodyTooLarge,
    InvalidField,
    InvalidRequest,
    WrongContentType,
)
from appliance.foundation.core.operations import Dispatcher, Operation
from appliance.foundation.core.time_source import SECOND
from appliance.foundation.core.wire import (
    HEADER_FIELDS,
    Attachment,
    Download,
    Request,
    Stream,
    VersionedReply,
    read_json_object,
    read_request,
)
from appliance.words import untranslated

_BROKEN_BODY = (web.RequestPayloadError, HttpProcessingError, ConnectionError)
_CUT_OFF = "The body was cut off or garbled."
_WHOLE_NUMBER = re.compile("[0-9]{1,9}")
_VERSION_TAG = re.compile(r'(?:W/)?"?([0-9]{1,9})"?')


class Endpoint:
    def __init__(self, operation: Operation, dispatcher: Dispatcher, callers: Callers) -> None:
        self._operation = operation
        self._dispatcher = dispatcher
        self._callers = callers
        fields = msgspec.structs.fields(operation.request)
        self._field_names = {field.encode_name for field in fields}
        self._number_names = {field.encode_name for field in fields if field.type is int}
        self._header_fields = [pair for pair in HEADER_FIELDS.items() if pair[0] in self._field_names]

    def route(self) -> web.RouteDef:
        return web.route(self._operation.method, self._operation.path, self.handle)

    async def handle(self, request: web.Request) -> web.StreamResponse:
        operation = self._operation
        visit = await self._callers.identify(
            request, writes=operation.writes, ignore_stale_cookie=operation.access is Access.PUBLIC
        )
        upload = _pieces(request, operation) if operation.takes_upload else None
        result = await self._dispatcher.call(operation, visit.caller, lambda: self._read(request), upload)
        if isinstance(result, Download):
            return await send_download(request, result)
        if isinstance(result, Stream):
            return await send_stream(request, result, lambda: self._check_again(visit))
        response = self._render(request, result)
        await self._update_cookie(response, visit, result)
        return response

    async def _check_again(self, visit: Visit) -> None:
        self._dispatcher.check(self._operation, await self._callers.again(visit))

    async def _read(self, request: web.Request) -> Request:
        operation = self._operation
        if operation.has_json_body:
            fields = await _json_body(request, operation)
        else:
            # Links pick up parameters on their travels, so unknown ones are passed over.
            fields = {
                name: value for name, value in request.query.items() if value and name in self._field_names
            }
        for name, part in request.match_info.items():
            is_a_number = name in self._number_names and _WHOLE_NUMBER.fullmatch(part)
            fields[name] = int(part) if is_a_number else part
        for name, header in self._header_fields:
            if value := request.headers.get(header):
                fields[name] = _version_in(value) if header == hdrs.IF_MATCH else value
        return read_request(fields, operation.request, from_text=not operation.has_json_body)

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
        elif isinstance(result, VersionedReply):
            response.headers[hdrs.ETAG] = f'"{result.version}"'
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


def _version_in(header: str) -> int:
    if tag := _VERSION_TAG.fullmatch(header.strip()):
        return int(tag[1])
    raise InvalidField(HEADER_FIELDS["ifMatch"], untranslated('must be a version, such as "7"'))


async def _pieces(request: web.Request, operation: Operation) -> AsyncIterator[bytes]:
    operation.check_body_size(request.content_length or 0)
    try:
        async for piece in request.content.iter_any():
            yield piece
    except _BROKEN_BODY:
        raise InvalidRequest(untranslated(_CUT_OFF)) from None


async def read_body(request: web.Request, max_bytes: int) -> bytes:
    if (request.content_length or 0) > max_bytes:
        raise BodyTooLarge(max_bytes)
    try:
        body = await request.read()
    except web.HTTPRequestEntityTooLarge:
        raise BodyTooLarge(max_bytes) from None
    except _BROKEN_BODY:
        raise InvalidRequest(untranslated(_CUT_OFF)) from None
    if len(body) > max_bytes:
        raise BodyTooLarge(max_bytes)
    return body


async def _json_body(request: web.Request, operation: Operation) -> dict[str, Any]:
    body = await read_body(request, operation.max_body_bytes)
    if not body:
        return {}
    if request.content_type != JSON:
        raise WrongContentType(untranslated(f"Send the body with the header Content-Type: {JSON}."))
    return read_json_object(body)
