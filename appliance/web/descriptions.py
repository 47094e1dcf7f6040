"""Serves what describes the operation table. Each is made when it is first asked for."""

from functools import cached_property

import msgspec
from aiohttp import web

from appliance.core.operations import Operation
from appliance.web.openapi import openapi_document
from appliance.web.responses import Body


class Descriptions:
    def __init__(self, operations: list[Operation]) -> None:
        self._operations = operations

    def routes(self) -> list[web.RouteDef]:
        return [web.get("/api/openapi.json", self._serve_openapi)]

    async def _serve_openapi(self, request: web.Request) -> web.Response:
        return self._openapi.respond(request, etag=True, cache="no-cache")

    @cached_property
    def _openapi(self) -> Body:
        return Body(msgspec.json.encode(openapi_document(self._operations)))
