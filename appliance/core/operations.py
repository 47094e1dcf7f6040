"""The operation table: everything that a user can ask for, declared once for every door."""

import inspect
from collections.abc import Awaitable, Callable, Iterator
from dataclasses import dataclass
from typing import Any, Generic, TypeAlias, TypeVar, get_type_hints

from appliance.core.access import Access, Caller, Scope, Tokens, check_access
from appliance.core.errors import ResourceLimit
from appliance.core.limits import Limits
from appliance.core.policy import Policy
from appliance.core.settings import Settings
from appliance.core.time_source import TimeSource
from appliance.core.wire import Download, Request

Service = TypeVar("Service")
In = TypeVar("In", bound=Request)
Out = TypeVar("Out")
Handler: TypeAlias = Callable[[Service, Caller, In], Awaitable[Out]]


@dataclass(frozen=True, slots=True)
class Operation:
    name: str
    summary: str
    method: str
    path: str
    """Each `{part}` is a field of the request."""
    request: type[Request]
    response: Any
    access: Access
    scope: Scope | Tokens
    status: int
    etag: bool
    signs_out: bool
    extra_seconds: float
    """How long it may wait on purpose, on top of the request timeout."""
    max_body_bytes: int
    handler: Handler[Any, Any, Any]

    @property
    def writes(self) -> bool:
        return self.method != "GET"

    @property
    def json_response(self) -> Any:
        """The reply's shape, or None if the reply is not JSON."""
        return None if self.response is Download else self.response


class Operations(Generic[Service]):
    """Some operations whose handlers all take the same service."""

    def __init__(self) -> None:
        self._declared: list[Operation] = []

    def __iter__(self) -> Iterator[Operation]:
        return iter(self._declared)

    def add(
        self,
        name: str,
        route: str,
        *,
        access: Access,
        scope: Scope | Tokens,
        status: int = 200,
        etag: bool = False,
        signs_out: bool = False,
        extra_seconds: float = 0,
        max_body_bytes: int = 64 * 1024,
    ) -> Callable[[Handler[Service, In, Out]], Handler[Service, In, Out]]:
        """Declare the decorated function. Its annotations give the types, and its docstring the summary."""
        method, path = route.split()

        def declare(handler: Handler[Service, In, Out]) -> Handler[Service, In, Out]:
            hints = get_type_hints(handler)
            returns_nothing = hints["return"] is type(None)
            operation = Operation(
                name=name,
                summary=inspect.getdoc(handler) or name,
                method=method,
                path=f"/api{path}",
                request=hints["request"],
                response=None if returns_nothing else hints["return"],
                access=access,
                scope=scope,
                status=204 if returns_nothing else status,
                etag=etag,
                signs_out=signs_out,
                extra_seconds=extra_seconds,
                max_body_bytes=max_body_bytes,
                handler=handler,
            )
            self._declared.append(operation)
            return handler

        return declare


class Dispatcher:
    """Runs operations for every door, with access rules, limits and timeouts around them."""

    def __init__(self, settings: Settings, policy: Policy, limits: Limits, time: TimeSource) -> None:
        self.operations: dict[str, Operation] = {}
        self._services: dict[str, object] = {}
        self._settings = settings
        self._policy = policy
        self._limits = limits
        self._time = time

    def bind(self, operations: Operations[Service], service: Service) -> None:
        for operation in operations:
            assert operation.name not in self.operations, f"{operation.name} is declared twice"
            self.operations[operation.name] = operation
            self._services[operation.name] = service

    def admit(self, operation: Operation, caller: Caller) -> None:
        self._limits.charge_caller(self._limits.requests, caller)
        self.check(operation, caller)

    def check(self, operation: Operation, caller: Caller) -> None:
        check_access(caller, operation.access, operation.scope, guests_welcome=self._policy.guests)

    async def call(
        self, operation: Operation, caller: Caller, read_request: Callable[[], Awaitable[Request]]
    ) -> Any:
        """The request is read only once the caller is admitted, and within the timeout."""
        self.admit(operation, caller)
        try:
            async with self._time.timeout(self._settings.request_timeout + operation.extra_seconds):
                request = await read_request()
                return await operation.handler(self._services[operation.name], caller, request)
        except TimeoutError:
            raise ResourceLimit("The request took too long. Try again.") from None
