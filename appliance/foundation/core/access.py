"""Who is asking, and the rules that an operation can set about that."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from enum import Enum, StrEnum

from appliance.foundation.core.errors import Forbidden, Unauthenticated
from appliance.words import say, untranslated


class Role(StrEnum):
    GUEST = "guest"
    PLAYER = "player"
    COACH = "coach"
    ADMIN = "admin"


class Scope(StrEnum):
    """What a personal token may do beyond reading what is public."""

    PLAY = "board:play"
    BOT_PLAY = "bot:play"
    CHALLENGE_READ = "challenge:read"
    CHALLENGE_WRITE = "challenge:write"
    STUDY_READ = "study:read"
    STUDY_WRITE = "study:write"
    TOURNAMENTS = "tournament:write"


class Tokens(Enum):
    """For an operation that no single scope opens."""

    ANY = "any"
    NONE = "none"


class Access(Enum):
    """Who may call an operation. The values are for the API document."""

    PUBLIC = "Anyone."
    VISITOR = "Anyone, unless the server is closed to guests."
    IDENTIFIED = "A guest or an account."
    ACCOUNT = "An account."
    COACH = "A coach or an admin."
    ADMIN = "An admin."


@dataclass(frozen=True, slots=True)
class Identity:
    user_id: str
    name: str
    role: Role
    session_id: str | None = None
    scopes: frozenset[Scope] | None = None
    """Set only for a personal token."""
    from_card: bool = False
    from_proxy: bool = False
    is_bot: bool = False

    def has_scope(self, scope: Scope) -> bool:
        if self.scopes is None or scope in self.scopes:
            return True
        if scope in (Scope.CHALLENGE_READ, Scope.CHALLENGE_WRITE):
            return self.has_scope(Scope.PLAY)
        # Not for a person's account, or a program could play on it unmarked by mistake.
        return scope is Scope.PLAY and self.is_bot and Scope.BOT_PLAY in self.scopes


@dataclass(frozen=True, slots=True)
class Caller:
    identity: Identity | None
    address: str
    origin: str = ""
    """Scheme, host and port by which the caller reached the server."""
    in_browser: bool = False

    @property
    def user(self) -> Identity:
        if self.identity is None:
            raise Unauthenticated(say("Sign in first."))
        return self.identity

    @property
    def has_account(self) -> bool:
        return self.identity is not None and self.identity.role is not Role.GUEST


OPERATOR = Caller(Identity(user_id="", name="operator", role=Role.ADMIN), address="")
"""Whoever runs commands on the data directory. They could edit the database, so nothing limits them."""


FORMER_MEMBER = "Former member"
"""Stands where a purged account's name stood."""

THE_SERVER = "*"
current_reader = ContextVar("current_reader", default=THE_SERVER)
"""Whose id the database's row security goes by. It is empty for a caller with no identity."""


@contextmanager
def as_the_server() -> Iterator[None]:
    """For reads that an operation makes on nobody's behalf."""
    token = current_reader.set(THE_SERVER)
    try:
        yield
    finally:
        current_reader.reset(token)


def check_access(caller: Caller, access: Access, scope: Scope | Tokens, *, guests_welcome: bool) -> None:
    if access is not Access.PUBLIC and not guests_welcome and not caller.has_account:
        raise Unauthenticated(say("This server is closed to guests. Sign in first."))
    if caller.identity is None and access in (Access.PUBLIC, Access.VISITOR):
        return

    user = caller.user
    if access is Access.ACCOUNT and not caller.has_account:
        raise Forbidden(say("Guests cannot do this. Make an account first."))
    if access is Access.COACH and user.role not in (Role.COACH, Role.ADMIN):
        raise Forbidden(say("Only a coach can do this."))
    if access is Access.ADMIN and user.role is not Role.ADMIN:
        raise Forbidden(say("Only an admin can do this."))
    if user.scopes is None or scope is Tokens.ANY:
        return
    if scope is Tokens.NONE:
        raise Forbidden(untranslated("A personal token cannot do this. Sign in with your password."))
    if not user.has_scope(scope):
        raise Forbidden(untranslated(f"This token lacks the scope {scope}."))
