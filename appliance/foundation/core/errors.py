"""Expected failures. Anything else that is raised is a bug, and is logged as one."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, ClassVar

import msgspec

from appliance.words import Explained, Message, say, untranslated

VALIDATION_FAILED = "validation failed"


class ErrorReply(msgspec.Struct, omit_defaults=True):
    """What every door sends for a refusal: `code` is for programs, and `error` is `message` in English."""

    error: str
    code: str
    details: str | dict[str, Any] | None = None
    message: Message | None = None
    field: str | None = None

    def in_one_line(self) -> str:
        return str(self.details) if self.details and self.error == VALIDATION_FAILED else self.error


class Fatal(Exception):
    """The command cannot go on. The message is the one line that the operator sees."""


@contextmanager
def fatal_if_it_cannot(action: str) -> Iterator[None]:
    """Turns the system's error into a line such as `Cannot read FILE: Permission denied.`"""
    try:
        yield
    except OSError as error:
        raise Fatal(f"Cannot {action}: {error.strerror}.") from None


class Refusal(Explained):
    """A request that was turned down."""

    status: ClassVar[int]
    code: ClassVar[str]

    def __init__(self, message: Message, details: str | dict[str, Any] | None = None) -> None:
        super().__init__(message)
        self.details = details

    def reply(self) -> ErrorReply:
        return ErrorReply(str(self), self.code, self.details, self.message)

    def headers(self) -> dict[str, str]:
        return {}


class InvalidRequest(Refusal):
    status, code = 400, "INVALID_REQUEST"


class InvalidField(InvalidRequest):
    def __init__(self, field: str, message: Message) -> None:
        super().__init__(message)
        self.field = field

    def reply(self) -> ErrorReply:
        return ErrorReply(VALIDATION_FAILED, self.code, f"{self.field}: {self}", self.message, self.field)


class InvalidMove(Refusal):
    status, code = 400, "INVALID_MOVE"


class InvalidFen(Refusal):
    status, code = 400, "INVALID_FEN"

    def __init__(self, reason: Message) -> None:
        super().__init__(say("This position cannot be used: {reason}.", reason=reason))
        self._error = f"invalid FEN: {reason}"

    def reply(self) -> ErrorReply:
        return ErrorReply(self._error, self.code, message=self.message)


class NotHumanTurn(Refusal):
    status, code = 400, "NOT_HUMAN_TURN"


class GameOver(Refusal):
    status, code = 400, "GAME_OVER"


class Unauthenticated(Refusal):
    status, code = 401, "UNAUTHORIZED"

    def headers(self) -> dict[str, str]:
        return {"WWW-Authenticate": "Bearer"}


class Forbidden(Refusal):
    status, code = 403, "UNAUTHORIZED"


class NotFound(Refusal):
    status, code = 404, "NOT_FOUND"


class GameNotFound(Refusal):
    status, code = 404, "GAME_NOT_FOUND"

    def __init__(self) -> None:
        super().__init__(say("There is no such game."))


class UnknownRoute(Refusal):
    status, code = 404, "UNKNOWN_ROUTE"


class WrongMethod(Refusal):
    status, code = 405, "METHOD_NOT_ALLOWED"

    def __init__(self, allowed: set[str]) -> None:
        self._allowed = ", ".join(sorted(allowed))
        super().__init__(untranslated(f"This route takes only {self._allowed}."))

    def headers(self) -> dict[str, str]:
        return {"Allow": self._allowed}


class GameConflict(Refusal):
    status, code = 409, "GAME_CONFLICT"


class AlreadyExists(Refusal):
    status, code = 409, "ALREADY_EXISTS"


class VersionConflict(Refusal):
    status, code = 409, "VERSION_CONFLICT"

    def __init__(self, fresh: msgspec.Struct) -> None:
        super().__init__(
            say("Someone else changed this first. Look again, then retry."), msgspec.to_builtins(fresh)
        )


class Conflict(Refusal):
    """The request is sound, but not in the state that things are in."""

    status, code = 409, "CONFLICT"


class TooLarge(Refusal):
    status, code = 413, "TOO_LARGE"


class BodyTooLarge(TooLarge):
    def __init__(self, most: int) -> None:
        super().__init__(say("That is too much to send: it is over the limit of {most} bytes.", most=most))


class WrongContentType(Refusal):
    status, code = 415, "INVALID_CONTENT_TYPE"


class KeyReused(Refusal):
    status, code = 422, "IDEMPOTENCY_KEY_REUSED"

    def __init__(self) -> None:
        super().__init__(untranslated("This Idempotency-Key was already used for a different request."))


class VersionMissing(Refusal):
    status, code = 428, "VERSION_REQUIRED"

    def __init__(self) -> None:
        super().__init__(
            untranslated("Send the version that this change is based on, in the If-Match header.")
        )


class RateLimited(Refusal):
    status, code = 429, "RATE_LIMIT_EXCEEDED"

    def __init__(self, what: str, wait_seconds: float) -> None:
        self._seconds = math.ceil(wait_seconds)
        super().__init__(untranslated(f"Too many {what}. Try again in {self._seconds} s."))

    def headers(self) -> dict[str, str]:
        return {"Retry-After": str(self._seconds)}


class InternalError(Refusal):
    status, code = 500, "INTERNAL_ERROR"

    def __init__(self) -> None:
        super().__init__(say("Something went wrong in the server. Its log has the details."))


class StorageUnavailable(Refusal):
    status, code = 503, "STORAGE_UNAVAILABLE"

    def __init__(self, message: Message | None = None) -> None:
        super().__init__(message or say("The database is not answering. Try again in a moment."))


class WriteRefused(StorageUnavailable):
    def __init__(self) -> None:
        super().__init__(untranslated("The database refused this change."))


class GameUnreadable(Refusal):
    status, code = StorageUnavailable.status, StorageUnavailable.code

    def __init__(self) -> None:
        super().__init__(say("This game's record is damaged. Ask the server's admin."))


def is_outage(error: BaseException) -> bool:
    """Whether anything else would have failed too."""
    return isinstance(error, StorageUnavailable) and not isinstance(error, WriteRefused)


class ResourceLimit(Refusal):
    status, code = 503, "RESOURCE_LIMIT"


class EngineUnavailable(Refusal):
    status, code = 503, "ENGINE_UNAVAILABLE"
