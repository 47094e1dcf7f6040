"""Signing in through the provider, and linking accounts to it."""

from dataclasses import dataclass
from typing import Annotated, Literal

from msgspec import Meta

from appliance.features.accounts.directory import Directory
from appliance.features.accounts.erasing import DELETING_SECONDS, Eraser
from appliance.features.accounts.own_account import OwnAccount
from appliance.features.accounts.shapes import Auth, Language, Password, Purge, Secret, UserRequest
from appliance.features.accounts.sign_in import SignIn
from appliance.features.accounts.sign_on import bindings
from appliance.features.accounts.sign_on.service import Errand, SingleSignOn, Vouched
from appliance.features.accounts.users import Users
from appliance.foundation.core.access import Access, Caller, Tokens
from appliance.foundation.core.errors import InvalidField
from appliance.foundation.core.operations import Operations
from appliance.foundation.core.wire import Nothing, Reply, Request
from appliance.foundation.storage import Database
from appliance.words import untranslated


class SignOnStart(Request):
    afresh: Annotated[bool, Meta(description="The provider must ask, even if it remembers someone.")] = False


class SignOnTrip(Reply):
    url: Annotated[str, Meta(description="Send the browser there. It comes back to /sso.")]
    ticket: Annotated[str, Meta(description="Keep it in the browser until then.")]


class SignOnReturn(Request):
    ticket: Secret
    state: Secret
    code: Annotated[str, Meta(max_length=8000)]


class SignOnArrival(SignOnReturn):
    keep_games: Annotated[
        bool,
        Meta(description="The calling guest becomes a newcomer's account. Others are offered its games."),
    ] = False
    language: Language | None = None


class SignOnDeletion(SignOnReturn):
    purge: Purge = False


class BindingRequest(Request):
    password: Password


class SetSignOnRequest(UserRequest):
    via: Literal["provider", "proxy"]
    subject: Annotated[str, Meta(description="The provider's `sub` claim, or the name that the proxy sends.")]


class SignOnStatus(Reply):
    is_linked: bool


@dataclass
class SignOnTrips:
    sso: SingleSignOn
    own: OwnAccount
    sign_in: SignIn
    directory: Directory
    users: Users
    eraser: Eraser
    database: Database

    async def trip(self, caller: Caller, errand: Errand, *, afresh: bool = True) -> SignOnTrip:
        """On a shared device the provider may still remember someone else, hence `afresh`."""
        provider, ticket = self.sso.require_provider(), self.sso.new_ticket()
        attempt = self.sso.attempt(caller, ticket, errand)
        return SignOnTrip(await provider.sign_in_url(attempt, afresh=afresh), ticket)

    async def redeem(self, caller: Caller, back: SignOnReturn, errand: Errand) -> Vouched:
        return await self.sso.redeem(caller, back.ticket, back.state, back.code, errand)


operations = Operations[SignOnTrips]()


@operations.add("sso.begin", "POST /auth/sso", Access.PUBLIC, Tokens.NONE)
async def begin(trips: SignOnTrips, caller: Caller, request: SignOnStart) -> SignOnTrip:
    """Start signing in through the OpenID Connect provider."""
    return await trips.trip(caller, "sign in", afresh=request.afresh)


@operations.add("sso.finish", "POST /auth/sso/session", Access.PUBLIC, Tokens.NONE)
async def finish(trips: SignOnTrips, caller: Caller, request: SignOnArrival) -> Auth:
    """Sign in with what the provider sent back. A newcomer gets an account, if sign-ups are allowed."""
    vouched = await trips.redeem(caller, request, "sign in")
    guest = caller.identity if request.keep_games else None
    account = await trips.sso.account_of(vouched, guest, request.language)
    async with trips.directory.changing(account.id) as user:
        auth = await trips.sign_in.commit_with_session(user, caller, [], offers_games=request.keep_games)
    await trips.directory.wait_for_renaming(guest)
    return auth


@operations.add("sso.status", "GET /auth/sso/link", Access.ACCOUNT, Tokens.NONE)
async def status(trips: SignOnTrips, caller: Caller, request: Nothing) -> SignOnStatus:
    """Whether the caller can sign in through the provider."""
    issuer = trips.sso.require_provider().issuer
    return SignOnStatus(await bindings.is_bound(trips.database, issuer, caller.user.user_id))


@operations.add("sso.beginLink", "POST /auth/sso/link", Access.ACCOUNT, Tokens.NONE)
async def begin_link(trips: SignOnTrips, caller: Caller, request: BindingRequest) -> SignOnTrip:
    """Start linking the caller's account to the provider."""
    await trips.own.confirmed_user(caller, request.password)
    return await trips.trip(caller, "link")


@operations.add("sso.finishLink", "PUT /auth/sso/link", Access.ACCOUNT, Tokens.NONE)
async def finish_link(trips: SignOnTrips, caller: Caller, request: SignOnReturn) -> None:
    """Link the caller's account, with what the provider sent back."""
    vouched = await trips.redeem(caller, request, "link")
    await trips.sso.bind(caller.user.user_id, vouched)


@operations.add("sso.unlink", "DELETE /auth/sso/link", Access.ACCOUNT, Tokens.NONE)
async def unlink(trips: SignOnTrips, caller: Caller, request: BindingRequest) -> None:
    """Stop signing in through the provider. The password shows that there is another way in."""
    issuer = trips.sso.require_provider().issuer
    confirmed = await trips.own.confirmed_user(caller, request.password)
    async with trips.directory.changing(confirmed.id) as user:
        await trips.directory.commit([user.id], [bindings.unbind(issuer, user.id)])


@operations.add("sso.beginDelete", "POST /auth/sso/deletion", Access.ACCOUNT, Tokens.NONE)
async def begin_delete(trips: SignOnTrips, caller: Caller, request: Nothing) -> SignOnTrip:
    """Start deleting the caller's account, with the provider's word in place of a password."""
    return await trips.trip(caller, "delete")


@operations.add(
    "sso.finishDelete",
    "PUT /auth/sso/deletion",
    Access.ACCOUNT,
    Tokens.NONE,
    signs_out=True,
    extra_seconds=DELETING_SECONDS,
)
async def finish_delete(trips: SignOnTrips, caller: Caller, request: SignOnDeletion) -> None:
    """Delete the caller's account and all that is private, with what the provider sent back."""
    await trips.sso.require_is_present(caller.user.user_id, await trips.redeem(caller, request, "delete"))
    await trips.eraser.delete(caller.user.user_id, purge=request.purge)


@operations.add("users.setSignOn", "PUT /admin/users/{username}/sso", Access.ADMIN, Tokens.NONE)
async def set_sign_on(trips: SignOnTrips, caller: Caller, request: SetSignOnRequest) -> None:
    """Link an account to someone at the provider or the proxy, in place of any link that either had."""
    issuer = bindings.PROXY if request.via == "proxy" else trips.sso.require_provider().issuer
    if not bindings.is_subject(request.subject):
        raise InvalidField(
            "subject", untranslated(f"must be 1 to {bindings.MAX_SUBJECT} characters of plain text")
        )
    async with trips.directory.lock:
        user = await trips.users.named(request.username)
        former_id = await bindings.owner_id(trips.database, issuer, request.subject)
        changes = [
            bindings.unbind(issuer, user.id),
            bindings.bind(issuer, request.subject, user.id),
        ]
        await trips.directory.commit([user.id, former_id] if former_id else [user.id], changes)
