"""The operation table: everything that a user can ask for, declared once for every door."""

import inspect
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from dataclasses import dataclass
from typing import (
    Any,
    Concatenate,
    Generic,
    ParamSpec,
    Protocol,
    TypeAlias,
    TypeVar,
    get_args,
    get_origin,
    get_type_hints,
)

from appliance.foundation.core.access import (
    OPERATOR,
    THE_SERVER,
    Access,
    Caller,
    Scope,
    Tokens,
    check_access,
    current_reader,
)
from appliance.foundation.core.errors import (
    BodyTooLarge,
    InvalidRequest,
    ResourceLimit,
    VersionMissing,
)
from appliance.foundation.core.limits import Limits
from appliance.foundation.core.parts import service_of
from appliance.foundation.core.policy import Policy
from appliance.foundation.core.settings import Settings
from appliance.foundation.core.time_source import TimeSource
from appliance.foundation.core.wire import Download, Repeatable, Request, Stream, Upload, Versioned
from appliance.words import say, untranslated

Service = TypeVar("Service")
In = TypeVar("In", bound=Request)
Out = TypeVar("Out")
More = ParamSpec("More")
Handler: TypeAlias = Callable[Concatenate[Service, Caller, In, More], Awaitable[Out]]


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
    takes_upload: bool
    handler: Callable[..., Awaitable[Any]]

    @property
    def writes(self) -> bool:
        return self.method != "GET"

    @property
    def has_json_body(self) -> bool:
        """Otherwise the request's fields are in the query."""
        return self.writes and not self.takes_upload

    def check_body_size(self, size: int) -> None:
        if size > self.max_body_bytes:
            raise BodyTooLarge(self.max_body_bytes)

    @property
    def stream_kind(self) -> type[Stream[Any]] | None:
        kind: type[Stream[Any]] | None = get_origin(self.response)
        return kind

    @property
    def json_response(self) -> Any:
        """The shape of the reply or of a stream's items, or None if the reply is not JSON."""
        if self.stream_kind:
            return get_args(self.response)[0]
        return None if self.response is Download else self.response


class Operations(Generic[Service]):
    """Some operations whose handlers all take the same service."""

    service: type[Service]

    def __init__(self) -> None:
        self._declared: list[Operation] = []

    def __iter__(self) -> Iterator[Operation]:
        return iter(self._declared)

    def add(
        self,
        name: str,
        route: str,
        access: Access,
        scope: Scope | Tokens,
        *,
        status: int = 200,
        etag: bool = False,
        signs_out: bool = False,
        extra_seconds: float = 0,
        max_body_bytes: int = 64 * 1024,
    ) -> Callable[[Handler[Service, In, More, Out]], Handler[Service, In, More, Out]]:
        """Declare the decorated function. Its annotations give the types, and its docstring the summary."""
        method, path = route.split()

        def declare(handler: Handler[Service, In, More, Out]) -> Handler[Service, In, More, Out]:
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
                takes_upload="upload" in hints,
                handler=handler,
            )
            self._declared.append(operation)
            self.service = service_of(handler)
            return handler

        return declare


class Receipts(Protocol):
    async def once(
        self, operation: Operation, caller: Caller, request: Repeatable, run: Callable[[], Awaitable[Any]]
    ) -> Any: ...


class Dispatcher:
    """Runs operations for every door, with access rules, limits and timeouts around them."""

    def __init__(
        self, settings: Settings, policy: Policy, limits: Limits, receipts: Receipts, time: TimeSource
    ) -> None:
        self.operations: dict[str, Operation] = {}
        self._services: dict[str, object] = {}
        self._settings = settings
        self._policy = policy
        self._limits = limits
        self._receipts = receipts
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
        self,
        operation: Operation,
        caller: Caller,
        read_request: Callable[[], Awaitable[Request]],
        upload: Upload | None = None,
    ) -> Any:
        """The request is read only once the caller is admitted, and within the timeout."""
        self.admit(operation, caller)
        # It is never reset, since a stream is read after this has returned.
        current_reader.set(
            THE_SERVER if caller is OPERATOR else caller.identity.user_id if caller.identity else ""
        )
        try:
            if operation.takes_upload:
                return await self._run(
                    operation, caller, await read_request(), self._bounded(operation, upload)
                )
            async with self._time.timeout(self._settings.request_timeout + operation.extra_seconds):
                return await self._run(operation, caller, await read_request())
        except TimeoutError:
            raise ResourceLimit(say("The request took too long. Try again.")) from None

    def _run(self, operation: Operation, caller: Caller, request: Request, *upload: Upload) -> Awaitable[Any]:
        arguments = (self._services[operation.name], caller, request, *upload)
        if isinstance(request, Repeatable):
            if isinstance(request, Versioned) and request.if_match is None:
                raise VersionMissing
            if request.idempotency_key:
                return self._receipts.once(operation, caller, request, lambda: operation.handler(*arguments))
        return operation.handler(*arguments)

    async def _bounded(self, operation: Operation, upload: Upload | None) -> AsyncIterator[bytes]:
        """A large file may take any time, so long as it keeps coming."""
        if upload is None:
            raise InvalidRequest(untranslated(f"{operation.name} needs a file."))
        size = 0
        while True:
            async with self._time.timeout(self._settings.request_timeout):
                piece = await anext(upload, None)
            if piece is None:
                return
            size += len(piece)
            operation.check_body_size(size)
            yield piece
