"""Prometheus metrics. The parts keep plain counters, which are read only when someone asks."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from aiohttp import web

from appliance.core.access import Access, Tokens, check_access
from appliance.engine.pool import EnginePool
from appliance.play.live import LiveGames
from appliance.storage.writer import Writer
from appliance.web.callers import Callers
from appliance.web.game_socket import GameSockets
from appliance.web.responses import Body

if TYPE_CHECKING:
    from prometheus_client import Metric


@dataclass
class Metrics:
    writer: Writer
    live: LiveGames
    engines: EnginePool
    sockets: GameSockets
    callers: Callers
    requests: Counter[tuple[str, int]] = field(default_factory=Counter)

    def count_request(self, request: web.Request, status: int) -> None:
        # By declared route, never by the path asked for, so that the labels stay few.
        route = request.match_info.route
        self.requests[
            f"{route.method} {route.resource.canonical}" if route.resource else "other", status
        ] += 1

    async def for_admin(self, request: web.Request) -> web.Response:
        visit = await self.callers.identify(request, writes=False)
        check_access(visit.caller, Access.ADMIN, Tokens.ANY, guests_welcome=True)
        return await self.for_anyone(request)

    async def for_anyone(self, request: web.Request) -> web.Response:
        from prometheus_client import generate_latest

        return Body(generate_latest(self), "text/plain; version=0.0.4").respond(request)

    def collect(self) -> Iterator["Metric"]:
        from prometheus_client import core

        requests = core.CounterMetricFamily("rookhall_requests", "HTTP requests.", labels=["route", "status"])
        for (route, status), count in self.requests.items():
            requests.add_metric([route, str(status)], count)
        yield requests
        yield core.CounterMetricFamily("rookhall_moves", "Moves committed.", self.live.moves_played)
        yield core.CounterMetricFamily("rookhall_engine_failures", "Engines replaced.", self.engines.failures)
        yield core.SummaryMetricFamily(
            "rookhall_commit_seconds",
            "Time per group commit.",
            self.writer.commits,
            self.writer.commit_seconds,
        )
        gauges = [
            ("storage_up", "1 while the database takes writes.", self.writer.is_healthy),
            ("write_queue", "Writes that are not on disk yet.", self.writer.backlog),
            ("games_in_memory", "Games in memory.", len(self.live)),
            ("sockets", "Open WebSockets.", self.sockets.open_count),
            ("engines", "Engine processes.", self.engines.running),
            ("engine_queue", "Jobs waiting for an engine.", self.engines.queued),
        ]
        for name, description, value in gauges:
            yield core.GaugeMetricFamily(f"rookhall_{name}", description, value)
