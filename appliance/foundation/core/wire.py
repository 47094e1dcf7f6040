"""The shapes of requests and replies, and how untrusted data becomes one of them."""

import re
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import aclosing
from dataclasses import dataclass
from typing import Annotated, Any, Generic, Self, TypeAlias, TypeVar

import msgspec

from appliance.foundation.core.errors import InvalidField, InvalidRequest
from appliance.words import Message, say, untranslated

Shape = TypeVar("Shape")

Upload: TypeAlias = AsyncIterator[bytes]
"""A file as it arrives. An operation takes one by having a parameter `upload`."""

HEADER_FIELDS = {"ifMatch": "If-Match", "idempotencyKey": "Idempotency-Key"}
"""The request fields that travel as headers over HTTP."""

PageSize = Annotated[int, msgspec.Meta(ge=1, le=100)]
Cursor = Annotated[str, msgspec.Meta(max_length=100, description="The previous page's `nextCursor`.")]

# PostgreSQL cannot store NUL, and UTF-8 cannot hold half a surrogate pair.
_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")
_MISFIT = re.compile(r"(?P<reason>.*?)(?: - at `\$\.?(?P<path>.*)`)?", re.DOTALL)
_FIELD_MISFIT = re.compile(
    r"Object (?P<kind>missing required|contains unknown) field `(?P<name>.*)`", re.DOTALL
)
_BOUND = re.compile(r"Expected `(?P<kind>\w+)` (of length )?(?P<sign>[<>]=) (?P<limit>-?[\d.]+)")
_FIELD_REASONS = {"missing required": "is required", "contains unknown": "is not a known field"}


class Request(msgspec.Struct, rename="camel", forbid_unknown_fields=True):
    """A mistyped field is refused, since ignoring it would quietly do something else."""


class Reply(msgspec.Struct, rename="camel", omit_defaults=True):
    """Fields that hold their default are left out."""


class Nothing(Request):
    pass


class Repeatable(Request, kw_only=True):
    """Sent again with the same key, it gets the first reply and changes nothing. See `receipt_for`."""

    idempotency_key: Annotated[str, msgspec.Meta(min_length=1, max_length=200)] | None = None


class Versioned(Repeatable, kw_only=True):
    """A change to something that others may be changing. The handler compares the version under its lock."""

    if_match: Annotated[int, msgspec.Meta(ge=0, le=2**31 - 1)] | None = None


class VersionedReply(Reply, kw_only=True):
    version: Annotated[int, msgspec.Meta(description="Also the ETag. Send it back in If-Match.")]


class Attachment(Reply):
    """A text file. Over HTTP it is the body itself."""

    filename: str
    media_type: str
    text: str


@dataclass
class Download:
    """A file that is sent as it is made."""

    filename: str
    media_type: str
    pieces: AsyncGenerator[bytes, None]


@dataclass
class Stream(Generic[Shape]):
    """Replies that are sent as they come. Over HTTP, each is a line of JSON."""

    items: AsyncGenerator[Shape, None]

    @classmethod
    async def begun(cls, items: AsyncGenerator[Shape, None]) -> Self:
        """Waits for the first item, so that a refusal before it is sent as one, with its status."""

        async def all_items() -> AsyncGenerator[Shape, None]:
            async with aclosing(items):
                first = await anext(items)
                yield first  # Taken below: closed before it had begun, this would leave `items` open.
                yield first
                async for item in items:
                    yield item

        begun = all_items()
        await anext(begun)
        return cls(begun)


class EventStream(Stream[Shape]):
    """Over HTTP, server-sent events, each named by its tag."""


def read_json_object(data: bytes | str) -> dict[str, Any]:
    try:
        fields = msgspec.json.decode(data)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise InvalidRequest(untranslated("The request is not valid JSON."), str(error)) from None
    if not isinstance(fields, dict):
        raise InvalidRequest(untranslated("The request must be a JSON object."))
    return fields


def read_request(fields: dict[str, Any], shape: type[Shape], *, from_text: bool = False) -> Shape:
    """`from_text` is for query strings, where numbers and booleans arrive as text."""
    _refuse_unstorable_text(fields)
    try:
        return msgspec.convert(fields, shape, strict=not from_text)
    except msgspec.ValidationError as error:
        raise _name_the_field(str(error)) from None


def _refuse_unstorable_text(fields: dict[str, Any]) -> None:
    unseen = list(fields.items())
    while unseen:
        name, value = unseen.pop()
        if _UNSTORABLE.search(name):
            raise InvalidField(ascii(name), untranslated(_FIELD_REASONS["contains unknown"]))
        if isinstance(value, str) and _UNSTORABLE.search(value):
            raise InvalidField(name, untranslated("holds a NUL or a broken Unicode character"))
        if isinstance(value, dict):
            unseen.extend(value.items())
        elif isinstance(value, list):
            unseen.extend((name, item) for item in value)


def _name_the_field(message: str) -> InvalidField:
    misfit = _MISFIT.fullmatch(message)
    assert misfit, "The pattern matches any text."
    path, reason = misfit["path"], misfit["reason"]
    if field := _FIELD_MISFIT.fullmatch(reason):
        path = f"{path}.{field['name']}" if path else field["name"]
        return InvalidField(path, untranslated(_FIELD_REASONS[field["kind"]]))
    return InvalidField(path or "body", _in_plain_words(reason))


def _in_plain_words(reason: str) -> Message:
    """A person can go past a bound, in a form. Only a program sends the wrong type."""
    bound = _BOUND.fullmatch(reason)
    if bound is None:
        return untranslated(reason)
    limit = float(bound["limit"])
    limit = int(limit) if limit.is_integer() else limit
    match bound["kind"], bound["sign"]:
        case "str", "<=":
            return say("That is too long. It may have {most, number} characters at most.", most=limit)
        case "str" | "array", ">=" if limit == 1:
            return say("This cannot be left empty.")
        case "array", "<=":
            return say("That is too many. There may be {most, number} at most.", most=limit)
        case "int" | "float", "<=":
            return say("That number is too large. The most is {most, number}.", most=limit)
        case "int" | "float", ">=":
            return say("That number is too small. The least is {least, number}.", least=limit)
    return untranslated(reason)
