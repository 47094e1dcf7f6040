"""One request in Lichess's dialect, and the operations that are called to answer it."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterable, Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeAlias, TypeVar
from urllib.parse import parse_qsl
from uuid import UUID

import msgspec
from aiohttp import hdrs, web

from appliance.doors.web.api import read_body
from appliance.doors.web.callers import Callers, Visit
from appliance.doors.web.responses import JSON
from appliance.doors.web.streams import NDJSON, send_live
from appliance.foundation.core.access import current_reader
from appliance.foundation.core.errors import (
    Forbidden,
    InvalidField,
    InvalidRequest,
    NotFound,
    RateLimited,
    ResourceLimit,
)
from appliance.foundation.core.operations import Dispatcher, Operation
from appliance.foundation.core.settings import Settings
from appliance.foundation.core.wire import Request, read_json_object, read_request
from appliance.foundation.helper import Helper
from appliance.words import untranslated

Form = TypeVar("Form")
Json: TypeAlias = dict[str, Any]
Answer: TypeAlias = Json | list[Json] | web.StreamResponse
Answering: TypeAlias = Callable[["Exchange"], Awaitable[Answer]]
Route: TypeAlias = tuple[str, Answering]

OK = {"ok": True}
MAX_BODY_BYTES = 64 * 1024
_MOST_FORM_FIELDS = 1000
_PAUSE_SECONDS = 0.02
_PAUSES = 75
_CANNOT_BE_HONOURED = {
    "rules": "games here have no extra rules",
    "acceptByToken": "the opponent accepts a challenge with a request of their own",
    "opponentToken": "a game cannot be called off once both sides have moved",
}
"""Parameters in Lichess's API. To ignore one would do something other than what was asked."""


class NotAdmitted(Forbidden):
    """The caller may not use the route at all. For that alone, Lichess answers 403."""


@dataclass
class Exchange:
    request: web.Request
    visit: Visit
    dispatcher: Dispatcher
    callers: Callers
    helper: Helper
    settings: Settings
    _called: list[Operation] = field(default_factory=list)

    @property
    def user_id(self) -> str:
        return self.visit.caller.user.user_id

    @property
    def origin(self) -> str:
        return self.settings.public_url.rstrip("/") or self.visit.caller.origin

    def path(self, part: str) -> str:
        return self.request.match_info[part]

    @property
    def path_id(self) -> str:
        try:
            return str(UUID(self.path("id")))
        except ValueError:
            raise NotFound(untranslated("There is nothing with that id.")) from None

    def accepts(self, media_type: str) -> bool:
        return media_type in self.request.headers.get(hdrs.ACCEPT, "")

    def query(self, shape: type[Form]) -> Form:
        return _read(dict(self.request.query), shape)

    async def form(self, shape: type[Form], max_bytes: int = MAX_BODY_BYTES) -> Form:
        """Clients send fields as a form, as JSON or in the query."""
        text = await self._text(max_bytes)
        if text and self.request.content_type == JSON:
            fields = read_json_object(text)
        else:
            # Undoing megabytes of percent signs takes seconds. The helper goes by whose turn it is.
            identity = self.visit.caller.identity
            current_reader.set(identity.user_id if identity else "")
            fields = await self.helper.run(len(text), _form_fields, text)
        refuse_unsupported(fields)
        return _read({**self.request.query, **fields}, shape)

    async def comma_list(self) -> list[str]:
        return (await self._text(MAX_BODY_BYTES)).replace(",", " ").split()

    def admit(self, name: str) -> Operation:
        operation = self.dispatcher.operations[name]
        try:
            self.dispatcher.check(operation, self.visit.caller)
        except Forbidden as refusal:
            raise NotAdmitted(untranslated(str(refusal))) from None
        return operation

    async def call(self, name: str, /, **fields: object) -> Any:
        """Fields that are None are left out."""
        operation = self.admit(name)

        async def request() -> Request:
            given = {name: value for name, value in fields.items() if value is not None}
            return read_request(given, operation.request)

        if operation not in self._called:
            self._called.append(operation)
        return await self.dispatcher.call(operation, self.visit.caller, request)

    async def call_at_the_allowed_pace(self, name: str, /, **fields: Any) -> Any:
        """Waits out the rate limit, since a bot that hears 429 stops for a minute while its clock runs."""
        for _ in range(_PAUSES):
            try:
                return await self.call(name, **fields)
            except RateLimited:
                await asyncio.sleep(_PAUSE_SECONDS)
        return await self.call(name, **fields)

    async def send_lines(self, lines: AsyncIterable[Json]) -> web.StreamResponse:
        """With blank lines as keep-alives, until the caller may no longer call what the lines come from."""

        async def encoded() -> AsyncGenerator[bytes, None]:
            async for line in lines:
                yield as_line(line)

        async def check() -> None:
            caller = await self.callers.again(self.visit)
            for operation in self._called:
                self.dispatcher.check(operation, caller)

        return await send_live(self.request, encoded(), NDJSON, keep_alive=b"\n", check=check)

    async def _text(self, max_bytes: int) -> str:
        try:
            async with asyncio.timeout(self.settings.request_timeout):
                return (await read_body(self.request, max_bytes)).decode()
        except TimeoutError:
            raise ResourceLimit(untranslated("The request took too long. Try again.")) from None
        except UnicodeError:
            raise InvalidRequest(untranslated("The body is not UTF-8 text.")) from None


def _form_fields(text: str) -> Json:
    try:
        return dict(parse_qsl(text, errors="strict", max_num_fields=_MOST_FORM_FIELDS))
    except UnicodeError:
        raise InvalidRequest(untranslated("The form is not UTF-8 text.")) from None
    except ValueError:
        raise InvalidRequest(untranslated(f"The form has more than {_MOST_FORM_FIELDS:,} fields.")) from None


def as_line(value: Json) -> bytes:
    return msgspec.json.encode(value) + b"\n"


def refuse_unsupported(fields: Mapping[str, object]) -> None:
    for name, reason in _CANNOT_BE_HONOURED.items():
        if fields.get(name) and fields[name] not in ("false", "False"):
            raise InvalidField(name, untranslated(f"is not supported: {reason}"))


def _read(fields: Json, shape: type[Form]) -> Form:
    given = {name: value for name, value in fields.items() if value not in (None, "")}
    return read_request(given, shape, from_text=True)
