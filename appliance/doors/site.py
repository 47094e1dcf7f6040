"""Puts the HTTP doors' routes together, and turns every failure into the error envelope."""

import logging
import time
from collections.abc import AsyncIterator
from dataclasses import dataclass

from aiohttp import web
from aiohttp.typedefs import Handler

from appliance.app import App
from appliance.doors.lichess.door import LichessDoor
from appliance.doors.mcp.over_http import McpDoor
from appliance.doors.web.api import Endpoint
from appliance.doors.web.callers import Callers
from appliance.doors.web.descriptions.routes import description_routes
from appliance.doors.web.headers import CommonHeaders, trace_of
from appliance.doors.web.home_screen import HomeScreen
from appliance.doors.web.hosts import KnownHosts
from appliance.doors.web.metrics import Metrics
from appliance.doors.web.pages import Pages, wants_a_page
from appliance.doors.web.probes import PROBE_PATHS, Probes
from appliance.doors.web.responses import refusal_response
from appliance.doors.web.socket.conversation import SWEEP_SECONDS
from appliance.doors.web.socket.sockets import Sockets
from appliance.features.accounts import CREDENTIALS_CHANGED
from appliance.foundation.core.background import Background
from appliance.foundation.core.errors import (
    InternalError,
    InvalidRequest,
    Refusal,
    StorageUnavailable,
    UnknownRoute,
    WrongMethod,
)
from appliance.foundation.core.logs import current_trace
from appliance.foundation.core.operations import Dispatcher
from appliance.foundation.core.policy import POLICY_CHANGED
from appliance.foundation.core.time_source import TimeSource
from appliance.words import say, untranslated

log = logging.getLogger(__name__)


@dataclass
class Site:
    dispatcher: Dispatcher
    callers: Callers
    sockets: Sockets
    probes: Probes
    metrics: Metrics
    pages: Pages
    home_screen: HomeScreen
    headers: CommonHeaders
    hosts: KnownHosts
    lichess: LichessDoor
    mcp: McpDoor

    def application(self) -> web.Application:
        operations = self.dispatcher.operations.values()
        largest_body = max(operation.max_body_bytes for operation in operations if operation.has_json_body)
        application = web.Application(middlewares=[self._guard], client_max_size=largest_body)
        application.cleanup_ctx.append(self._sweeping_sockets)
        application.on_response_prepare.append(self._add_headers)
        application.add_routes(
            [
                *(Endpoint(operation, self.dispatcher, self.callers).route() for operation in operations),
                *self.lichess.routes(),
                web.post("/mcp", self.mcp.handle),
                *description_routes(list(operations), self.pages),
                *self.probes.routes(),
                *self.home_screen.routes(),
                web.get("/api/socket", self.sockets.handle),
                web.get("/metrics", self.metrics.for_admin),
                web.get("/", self.pages.shell),
                web.get("/assets/{name}", self.pages.asset),
            ]
        )
        return application

    def ops_application(self) -> web.Application:
        """For a listener that only the operator's monitoring can reach."""

        @web.middleware
        async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
            refusal = self.hosts.refusal(request)
            return await handler(request) if refusal is None else refusal

        application = web.Application(middlewares=[guard])
        application.add_routes([*self.probes.routes(), web.get("/metrics", self.metrics.for_anyone)])
        return application

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        current_trace.set(trace_of(request))
        started = time.perf_counter()
        try:
            response = await self._route(request, handler)
        except Refusal as refusal:
            response = refusal_response(request, refusal)
        except ConnectionError:
            response = refusal_response(request, InvalidRequest(untranslated("The connection was lost.")))
        except Exception:
            log.exception("%s %r failed", request.method, request.path)
            response = refusal_response(request, InternalError())
        self.metrics.count_request(request, response.status, time.perf_counter() - started)
        log.debug("%s %r %s", request.method, request.path, response.status)
        return response

    async def _route(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        if (refusal := self.hosts.refusal(request)) is not None:
            return refusal
        if self.probes.is_standing_by and request.path not in PROBE_PATHS:
            raise StorageUnavailable(say("This server is standing by, and is not the active one."))
        mismatch = request.match_info.http_exception
        if mismatch is None:
            return await handler(request)
        if (preflight := self.headers.preflight(request)) is not None:
            return preflight
        if isinstance(mismatch, web.HTTPMethodNotAllowed):
            raise WrongMethod(mismatch.allowed_methods)
        if wants_a_page(request):
            return await self.pages.shell(request)
        raise UnknownRoute(untranslated("There is no such route."))

    async def _sweeping_sockets(self, _: web.Application) -> AsyncIterator[None]:
        # On the real clock, as it is about the network.
        upkeep = Background(TimeSource())
        upkeep.every(SWEEP_SECONDS, "Sweeping the sockets", self.sockets.sweep, wait_first=True)
        yield
        await upkeep.close()

    async def _add_headers(self, request: web.Request, response: web.StreamResponse) -> None:
        self.headers.add(request, response, current_trace.get().request_id)


def site_of(app: App) -> Site:
    app.react(CREDENTIALS_CHANGED.calls(Sockets.recheck))
    app.react(POLICY_CHANGED.calls(Sockets.recheck_all))
    return app[Site]
