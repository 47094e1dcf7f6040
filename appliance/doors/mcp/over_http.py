"""`POST /mcp`. Each message gets one reply in JSON: there are no sessions and no streams."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import msgspec
from aiohttp import hdrs, web

from appliance.doors.mcp.toolbox import READING, WRITING, Club, Json, ToolFailed
from appliance.doors.web.api import read_body
from appliance.doors.web.callers import Callers
from appliance.doors.web.responses import JSON, json_response
from appliance.foundation.core.access import Caller, Scope
from appliance.foundation.core.errors import Forbidden, Refusal, Unauthenticated, WrongContentType
from appliance.foundation.core.operations import Dispatcher
from appliance.foundation.core.wire import Request, read_request
from appliance.foundation.helper import Helper
from appliance.words import untranslated


@dataclass
class McpDoor:
    dispatcher: Dispatcher
    callers: Callers
    helper: Helper

    async def handle(self, request: web.Request) -> web.Response:
        from appliance.doors.mcp import protocol

        caller = await self._assistant(request)
        self.dispatcher.admit(self.dispatcher.operations["games.get"], caller)
        if request.content_type != JSON:
            raise WrongContentType(untranslated(f"Send the message with the header Content-Type: {JSON}."))
        body = await read_body(request, protocol.MAX_MESSAGE_BYTES)
        club = Club(partial(self._call, caller), caller.user.has_scope(Scope.STUDY_WRITE), self.helper)
        answer = await protocol.answer(club, body, request.headers)
        if answer.body is None:
            return web.Response(status=answer.status)
        return json_response(request, answer.body, answer.status)

    async def _assistant(self, request: web.Request) -> Caller:
        visit = await self.callers.identify(request, writes=True)
        caller = visit.caller
        if hdrs.ORIGIN in request.headers and not caller.in_browser:
            raise Forbidden(untranslated("Another site's page may not use MCP."))
        if visit.token is None or visit.uses_cookie:
            raise Unauthenticated(
                untranslated("Send a personal token, in the header Authorization: Bearer TOKEN.")
            )
        user = caller.user
        # Only a personal token shows that its owner chose to allow writing.
        scopes = READING if user.scopes is None else frozenset(filter(user.has_scope, WRITING))
        return replace(caller, identity=replace(user, scopes=scopes))

    async def _call(self, caller: Caller, name: str, fields: Json) -> Any:
        operation = self.dispatcher.operations[name]

        async def request() -> Request:
            return read_request(fields, operation.request)

        try:
            return msgspec.json.decode(
                msgspec.json.encode(await self.dispatcher.call(operation, caller, request))
            )
        except Refusal as refusal:
            raise ToolFailed(refusal.reply()) from None
