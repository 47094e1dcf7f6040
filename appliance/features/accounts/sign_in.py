"""The ways to get a session: as a guest, by signing up, by password, or by a one-use link."""

import secrets
import uuid
from dataclasses import dataclass, field, replace

from appliance.features.accounts.credentials import links, sessions
from appliance.features.accounts.credentials.links import Links, Purpose
from appliance.features.accounts.credentials.passwords import Passwords
from appliance.features.accounts.credentials.secret_tokens import digest_of, new_secret
from appliance.features.accounts.credentials.sessions import Session, SessionTokens
from appliance.features.accounts.directory import Directory
from appliance.features.accounts.shapes import Auth, RegisterRequest
from appliance.features.accounts.users import GUEST_PREFIX, User, Users
from appliance.features.accounts.validation import valid_email, valid_name, valid_password
from appliance.foundation.core.access import Caller, Identity, Role
from appliance.foundation.core.errors import Forbidden, InvalidField, Unauthenticated
from appliance.foundation.core.limits import Allowance, Limits
from appliance.foundation.core.policy import Policy
from appliance.foundation.core.settings import Registration
from appliance.foundation.core.time_source import TimeSource, as_datetime
from appliance.foundation.storage import Statement, Writer
from appliance.words import say

NEWCOMERS = Allowance.hourly("new guests and accounts from this address", 600)
FAILED_LOGINS = Allowance("wrong passwords", burst=10, per_second=1 / 30)
ADMIN_LINK_SECONDS = 3600


@dataclass
class SignIn:
    directory: Directory
    users: Users
    passwords: Passwords
    tokens: SessionTokens
    links: Links
    writer: Writer
    limits: Limits
    policy: Policy
    time: TimeSource
    _admin_link: tuple[str, float] = field(default=("", 0), init=False)
    """Its secret's digest, and when it lapses. In memory only, so each start makes its own."""

    async def as_guest(self, caller: Caller) -> Auth:
        if not self.policy.guests:
            raise Forbidden(say("This server is closed to guests. Sign in with an account."))
        self.limits.charge(NEWCOMERS, caller.address)
        guest = self._new_user(f"{GUEST_PREFIX}{1000 + secrets.randbelow(9000)}", Role.GUEST)
        if _replaced_by(caller):
            async with self.directory.lock:
                return await self.commit_with_session(guest, caller, [guest.save()], offers_games=False)
        session = self._begin(guest, caller)
        await self.writer.commit([guest.save(), session.insert()])
        return self._auth(guest, session)

    async def register(self, caller: Caller, request: RegisterRequest) -> Auth:
        user = replace(
            self._new_user(valid_name(request.username), Role.PLAYER),
            email=valid_email(request.email),
            language=request.language,
        )
        password = valid_password(request.password)
        if request.keep_games:
            user = replace(user, id=_guest_id(caller))
        self.limits.charge(NEWCOMERS, caller.address)
        # Checked before hashing, to spare the work, and again under the lock, to be sure.
        await self._check_may_register(user, request)
        user = replace(user, password_hash=await self.passwords.hash(password))
        async with self.directory.lock:
            await self._check_may_register(user, request)
            changes = [user.save(), sessions.revoke_all(user.id)]
            if request.invitation:
                changes.append(links.spend(request.invitation))
            if request.keep_games:
                changes += self.directory.renaming_kept_games(caller.user)
            auth = await self.commit_with_session(user, caller, changes, offers_games=False)
        await self.directory.wait_for_renaming(caller.identity)
        return auth

    async def with_password(self, caller: Caller, identifier: str, password: str) -> Auth:
        find = self.users.by_email if "@" in identifier else self.users.by_name
        user = await find(identifier)
        wrong = Unauthenticated(say("The name or the password is wrong."))
        if not await self.proves_password(caller, identifier, user, password) or user is None:
            raise wrong
        async with self.directory.lock:
            current = await self.users.by_id(user.id)
            if current is None or current.password_hash != user.password_hash:
                raise wrong
            return await self.commit_with_session(current, caller, [])

    async def proves_password(self, caller: Caller, name: str, user: User | None, password: str) -> bool:
        """Only wrong guesses count against the limit, by name and address together."""
        guesser = f"{name.strip().casefold()} at {caller.address}"
        self.limits.check(FAILED_LOGINS, guesser)
        is_right = await self.passwords.matches(password, user.password_hash if user else None)
        # Again, so that guesses sent all at once learn no more than guesses sent in turn.
        self.limits.check(FAILED_LOGINS, guesser)
        if not is_right:
            self.limits.charge(FAILED_LOGINS, guesser)
        return is_right

    async def with_reset_link(self, caller: Caller, secret: str, password: str) -> Auth:
        user_id = await self.links.check(Purpose.RESET, secret)
        password_hash = await self.passwords.hash_if_valid(password)
        async with self.directory.changing(user_id or "") as user:
            await self.links.check(Purpose.RESET, secret)
            user = replace(user, password_hash=password_hash)
            return await self.commit_with_session(
                user, caller, [user.save(), *self.directory.revoking_credentials(user.id)]
            )

    async def offer_admin_link(self) -> str | None:
        """While there is no admin: the path of a one-use link that creates one."""
        if await self.users.count_admins():
            return None
        secret = new_secret()
        self._admin_link = (digest_of(secret), self.time.monotonic() + ADMIN_LINK_SECONDS)
        return f"/setup#{secret}"

    async def with_admin_link(self, caller: Caller, secret: str, name: str, password: str) -> Auth:
        await self._check_admin_link(secret)
        user = self._new_user(valid_name(name), Role.ADMIN)
        user = replace(user, password_hash=await self.passwords.hash_if_valid(password))
        async with self.directory.lock:
            await self._check_admin_link(secret)
            await self.directory.check_unique(user)
            return await self.commit_with_session(user, caller, [user.save()])

    async def _check_admin_link(self, secret: str) -> None:
        # The last admin can never be removed, so this alone makes the link good for one use.
        if await self.users.count_admins():
            raise Forbidden(say("This link has been used: the server already has an admin."))
        digest, lapses_at = self._admin_link
        if digest_of(secret) != digest or self.time.monotonic() > lapses_at:
            raise Forbidden(
                say(
                    "This link has expired. For a new one, run `{command}` on the server.",
                    command="rookhall user admin-link",
                )
            )

    async def _check_may_register(self, user: User, request: RegisterRequest) -> None:
        if self.policy.registration is Registration.CLOSED:
            raise Forbidden(say("This server takes no sign-ups. Ask an admin for an account."))
        if request.invitation:
            await self.links.check(Purpose.INVITATION, request.invitation)
        elif self.policy.registration is Registration.INVITE:
            raise Forbidden(say("Signing up here needs an invitation. Ask an admin for one."))
        if request.keep_games:
            guest = await self.users.by_id(user.id)
            if guest is None or not guest.is_guest:
                raise sessions.BadToken
        await self.directory.check_room_for(user)

    async def commit_with_session(
        self,
        user: User,
        caller: Caller,
        changes: list[Statement],
        *,
        from_card: bool = False,
        offers_games: bool = True,
    ) -> Auth:
        """Only under the directory's lock. It ends the session that it replaces in a browser.

        A guest's lasts until the new cookie is first used: if the reply is lost, they have no other way back.
        """
        if user.is_suspended:
            raise Forbidden(say("This account is suspended. Ask an admin."))
        session = self._begin(user, caller)
        changed = [user.id] if changes else []
        guest_id = await self._calling_guest_id(caller) if offers_games else None
        statements = [*changes, session.insert(from_card=from_card, guest_id=guest_id)]
        if guest_id is None and (replaced := _replaced_by(caller)):
            changed.append(replaced.user_id)
            statements.append(sessions.revoke(replaced.session_id or ""))
        await self.directory.commit(changed, statements)
        return self._auth(user, session, from_card=from_card)

    async def _calling_guest_id(self, caller: Caller) -> str | None:
        user = await self.users.by_id(caller.identity.user_id) if caller.identity else None
        return user.id if user and user.is_guest else None

    def _new_user(self, name: str, role: Role) -> User:
        return User(str(uuid.uuid4()), name, role, self.time.now())

    def _begin(self, user: User, caller: Caller) -> Session:
        return self.tokens.begin(user.id, user.role, in_browser=caller.in_browser)

    def _auth(self, user: User, session: Session, *, from_card: bool = False) -> Auth:
        return Auth(
            token=self.tokens.sign(session),
            user_id=user.id,
            username=user.name,
            email=user.email,
            expires_at=as_datetime(session.expires_at),
            ends_with_browser=from_card,
        )


def _replaced_by(caller: Caller) -> Identity | None:
    """A browser has one cookie, for all its tabs. A program may hold as many tokens as it likes."""
    return caller.identity if caller.in_browser and caller.identity and caller.identity.session_id else None


def _guest_id(caller: Caller) -> str:
    if caller.identity is None or caller.has_account:
        raise InvalidField("keepGames", say("Only a guest has games to keep. Reload the page."))
    return caller.identity.user_id
