"""Accounts for people whom an OpenID Connect provider, or the proxy in front, has identified."""

import hmac
import re
import unicodedata
import uuid
from dataclasses import dataclass, field, replace
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple
from urllib.parse import quote, unquote

from appliance.features.accounts.credentials import sessions
from appliance.features.accounts.credentials.secret_tokens import new_secret
from appliance.features.accounts.credentials.sessions import BadToken, SigningKey
from appliance.features.accounts.directory import Directory
from appliance.features.accounts.sign_on import bindings
from appliance.features.accounts.users import User, Users
from appliance.features.accounts.validation import MAX_NAME
from appliance.foundation.core.access import Caller, Identity, Role, Scope
from appliance.foundation.core.errors import AlreadyExists, Fatal, Forbidden, NotFound, Unauthenticated
from appliance.foundation.core.policy import Policy
from appliance.foundation.core.settings import Registration, Settings
from appliance.foundation.core.time_source import SECOND, Instant, TimeSource
from appliance.foundation.storage import Database
from appliance.words import say, untranslated

if TYPE_CHECKING:
    from appliance.features.accounts.sign_on.openid import OpenIdProvider

RETURN_PATH = "/sso"
ATTEMPT_SECONDS = 15 * 60
_BEARER_SCOPES = frozenset(Scope) - {Scope.BOT_PLAY}

Errand = Literal["sign in", "link", "delete"]


class Vouched(NamedTuple):
    issuer: str
    subject: str
    name: str
    """Only a suggestion, for a new account."""
    until: Instant | None = None
    signed_in_at: Instant = 0
    """When they last proved to the provider who they are, if it says."""


class Attempt(NamedTuple):
    """The secrets of one trip to the provider and back."""

    state: str
    nonce: str
    verifier: str
    redirect_uri: str


@dataclass
class SingleSignOn:
    directory: Directory
    users: Users
    database: Database
    key: SigningKey
    settings: Settings
    policy: Policy
    time: TimeSource
    _proxy_prefix: str = field(default_factory=new_secret, init=False)

    def __post_init__(self) -> None:
        self.provider: OpenIdProvider | None = None
        if self.settings.oidc_issuer:
            from appliance.features.accounts.sign_on import openid

            secret = _secret_in(self.settings.oidc_secret_file)
            self.provider = openid.OpenIdProvider(self.settings, secret, self.time)

    async def close(self) -> None:
        if self.provider:
            await self.provider.close()

    def require_provider(self) -> "OpenIdProvider":
        if self.provider is None:
            raise NotFound(say("This server has no single sign-on provider."))
        return self.provider

    def new_ticket(self) -> str:
        return f"{self.time.now() // SECOND + ATTEMPT_SECONDS}.{new_secret()}"

    def attempt(self, caller: Caller, ticket: str, errand: Errand) -> Attempt:
        """Derived from the ticket, which the browser keeps, so the server stores nothing meanwhile."""
        purpose = errand if errand == "sign in" else f"{errand} {caller.user.user_id}"

        def derive(use: str) -> str:
            return hmac.digest(self.key, f"openid {use} {purpose} {ticket}".encode(), "sha256").hex()

        origin = self.settings.public_url.rstrip("/") or caller.origin
        return Attempt(derive("state"), derive("nonce"), derive("verifier"), origin + RETURN_PATH)

    async def redeem(self, caller: Caller, ticket: str, state: str, code: str, errand: Errand) -> Vouched:
        attempt = self.attempt(caller, ticket, errand)
        if not hmac.compare_digest(state.encode(), attempt.state.encode()):
            raise Forbidden(say("This sign-in was not started here. Start it again."))
        if int(ticket.partition(".")[0]) * SECOND < self.time.now():
            raise Forbidden(say("This sign-in took too long. Start it again."))
        return await self.require_provider().redeem(code, attempt)

    def token_for_proxy_user(self, name: str) -> str:
        """It never leaves this process. Sockets and streams check it again as they do any token."""
        if not bindings.is_subject(name):
            raise Unauthenticated(say("The proxy sent a user name that is too long, or is not plain text."))
        return self._proxy_prefix + quote(name)

    async def identify(self, token: str) -> tuple[Identity, Instant | None]:
        """For a token that is neither a session's nor a personal one. Also says when it ends."""
        if token.startswith(self._proxy_prefix):
            name = unquote(token.removeprefix(self._proxy_prefix))
            user = await self.account_of(Vouched(bindings.PROXY, name, name))
            return replace(user.identity, from_proxy=True), None
        if self.provider is None or not self.settings.oidc_bearer_clients:
            raise BadToken
        vouched = await self.provider.bearer_of(token)
        if not vouched.name and await self._owner(vouched) is None:
            # It may be a program's own token: providers have no common way to mark those.
            raise Unauthenticated(
                untranslated("This token names no person with an account here. Sign in once in a browser.")
            )
        user = await self.account_of(vouched)
        # With scopes it counts as a personal token, so it cannot make credentials that would outlast it.
        return replace(user.identity, scopes=_BEARER_SCOPES), vouched.until

    async def account_of(
        self, vouched: Vouched, guest: Identity | None = None, language: str | None = None
    ) -> User:
        """A name or an e-mail address in common proves nothing, so a stranger gets a new account.

        That guest, if one is given, becomes the new account. Only a new account takes the language.
        """
        user = await self._owner(vouched)
        if user is None:
            async with self.directory.lock:
                user = await self._owner(vouched) or await self._enrol(vouched, guest, language)
        if user.is_suspended:
            raise Unauthenticated(say("This account is suspended. Ask an admin."))
        return user

    async def bind(self, user_id: str, vouched: Vouched) -> None:
        async with self.directory.changing(user_id) as user:
            owner = await self._owner(vouched)
            if owner is None:
                binding = bindings.bind(vouched.issuer, vouched.subject, user.id, by_password=True)
                await self.directory.commit([user.id], [bindings.unbind(vouched.issuer, user.id), binding])
            elif owner.id != user.id:
                raise AlreadyExists(
                    say(
                        "That sign-in already has the account {name}. Ask an admin to move the link.",
                        name=owner.name,
                    )
                )

    async def require_is_present(self, user_id: str, vouched: Vouched) -> None:
        """It stands in for the password: a device that was left signed in is not enough."""
        owner = await self._owner(vouched)
        if owner is None or owner.id != user_id:
            raise Forbidden(say("That sign-in does not belong to this account."))
        if vouched.signed_in_at < self.time.now() - ATTEMPT_SECONDS * SECOND:
            raise Forbidden(say("The provider did not ask who you are. Try again, or ask an admin."))

    async def _owner(self, vouched: Vouched) -> User | None:
        user_id = await bindings.owner_id(self.database, vouched.issuer, vouched.subject)
        return await self.users.by_id(user_id) if user_id else None

    async def _enrol(self, vouched: Vouched, guest: Identity | None, language: str | None) -> User:
        if self.policy.registration is not Registration.OPEN and not self.settings.sso_sign_up:
            raise Unauthenticated(
                say("You have no account here, and this server takes no sign-ups. Ask an admin.")
            )
        await self.directory.check_room(1)
        name = await self._free_name(vouched.name)
        user = User(str(uuid.uuid4()), name, Role.PLAYER, self.time.now(), language=language)
        changes = []
        if guest and (stored := await self.users.by_id(guest.user_id)) and stored.is_guest:
            user = replace(user, id=guest.user_id)
            changes = [sessions.revoke_all(user.id), *self.directory.renaming_kept_games(guest)]
        binding = bindings.bind(vouched.issuer, vouched.subject, user.id)
        await self.directory.commit([user.id], [user.save(), binding, *changes])
        return user

    async def _free_name(self, suggestion: str) -> str:
        # Names are public, so the rest of an e-mail address is left out.
        plain = unicodedata.normalize("NFKD", suggestion.partition("@")[0]).encode("ascii", "ignore").decode()
        stem = "_".join(re.findall(r"\w+", plain)) or "player"
        name, numbers = stem[:MAX_NAME], count(2)
        while await self.users.by_name(name):
            suffix = f"_{next(numbers)}"
            name = stem[: MAX_NAME - len(suffix)] + suffix
        return name


def _secret_in(file: str) -> str:
    try:
        return Path(file).read_text(encoding="utf-8-sig").strip() if file else ""
    except OSError as error:
        raise Fatal(f"Cannot read oidc-secret-file {file}: {error.strerror}.") from None
    except UnicodeError:
        raise Fatal(f"oidc-secret-file {file} is not UTF-8 text.") from None
