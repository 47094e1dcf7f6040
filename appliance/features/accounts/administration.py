"""What an admin, or the operator at the command line, does with other people's accounts."""

import uuid
from dataclasses import dataclass, replace
from typing import Any

from appliance.features.accounts import shapes
from appliance.features.accounts.credentials import sessions
from appliance.features.accounts.credentials.links import Links, Purpose
from appliance.features.accounts.credentials.passwords import Passwords, valid_hash
from appliance.features.accounts.directory import Directory
from appliance.features.accounts.erasing import DELETING_SECONDS, Eraser
from appliance.features.accounts.hooks import CLASS_PLACES, ENDING_CARD
from appliance.features.accounts.sharing import invitation_to
from appliance.features.accounts.sign_in import SignIn
from appliance.features.accounts.users import User, Users
from appliance.features.accounts.validation import valid_email, valid_name
from appliance.foundation.core.access import Access, Caller, Role, Tokens
from appliance.foundation.core.errors import InvalidField
from appliance.foundation.core.hooks import Hooks
from appliance.foundation.core.operations import Operations
from appliance.foundation.core.time_source import TimeSource, as_datetime
from appliance.foundation.core.wire import Nothing
from appliance.foundation.host.network import Addresses
from appliance.words import untranslated


@dataclass
class Administration:
    directory: Directory
    users: Users
    passwords: Passwords
    links: Links
    sign_in: SignIn
    addresses: Addresses
    eraser: Eraser
    hooks: Hooks
    time: TimeSource

    async def edit(self, username: str, **changes: Any) -> shapes.Profile:
        async with self.directory.changing((await self.users.named(username)).id) as user:
            self.eraser.check_not_being_deleted(user)
            edited = replace(user, **changes)
            is_promotion = user.home_class and user.role is Role.PLAYER and edited.role is not Role.PLAYER
            if is_promotion:
                edited = replace(edited, password_hash=None)  # The coach may know it, and has seen the card.
                changes["password_hash"] = None
            await self.directory.check_unique(edited)
            if edited.role is not user.role or edited.is_suspended:
                await self.directory.check_not_last_admin(user)
            revocations = self.directory.revoking_credentials(user.id) if "password_hash" in changes else []
            if is_promotion:
                revocations += [end_card(user.id) for end_card in self.hooks.of(ENDING_CARD)]
            if edited.is_suspended:
                revocations.append(sessions.revoke_all(user.id))
            await self.directory.commit([user.id], [edited.save(), *revocations])
        return shapes.Profile.of(edited)

    async def hash_from(self, request: shapes.SetPasswordRequest) -> str:
        if request.password is not None and request.password_hash is None:
            return await self.passwords.hash_if_valid(request.password)
        if request.password_hash is not None and request.password is None:
            return valid_hash(request.password_hash)
        raise InvalidField("password", untranslated("give either it or passwordHash"))

    async def link(self, caller: Caller, purpose: Purpose, user_id: str | None = None) -> shapes.OneUseLink:
        path, expires_at = await self.links.make(purpose, user_id)
        shared = invitation_to(path, self.addresses.for_a_friend_of(caller))
        url = shared.url or (caller.origin or self.addresses.best_known()) + path
        return shapes.OneUseLink(url, as_datetime(expires_at), shared.qr)


operations = Operations[Administration]()


@operations.add("users.add", "POST /admin/users", Access.ADMIN, Tokens.NONE, status=201)
async def add(admin: Administration, caller: Caller, request: shapes.AddUserRequest) -> shapes.Profile:
    """Make an account, whatever the registration mode."""
    name, email = valid_name(request.username), valid_email(request.email)
    password_hash = await admin.hash_from(request)
    user = User(str(uuid.uuid4()), name, Role(request.role), admin.time.now(), email, password_hash)
    async with admin.directory.lock:
        await admin.directory.check_room_for(user)
        await admin.directory.commit([user.id], [user.save()])
    return shapes.Profile.of(user)


@operations.add("users.list", "GET /admin/users", Access.ADMIN, Tokens.NONE)
async def list_users(
    admin: Administration, caller: Caller, request: shapes.ListUsersRequest
) -> shapes.UserPage:
    """Accounts, by name, with their classes and real names."""
    [places] = await admin.hooks.ask(CLASS_PLACES)
    words = request.search.strip().casefold()
    by_real_name = {place.user_id for place in places if words and words in place.real_name.casefold()}
    found = await admin.users.accounts_after(request.cursor, request.limit + 1, words, by_real_name)
    page = found[: request.limit]
    next_cursor = page[-1].name if len(found) > len(page) else None
    listed = {user.id for user in page}
    return shapes.UserPage(
        users=[shapes.Profile.of(user) for user in page],
        class_places=[place for place in places if place.user_id in listed],
        next_cursor=next_cursor,
    )


@operations.add("users.setPassword", "PUT /admin/users/{username}/password", Access.ADMIN, Tokens.NONE)
async def set_password(
    admin: Administration, caller: Caller, request: shapes.SetPasswordRequest
) -> shapes.Profile:
    """Set a password, and end all of the user's sessions and personal tokens."""
    return await admin.edit(request.username, password_hash=await admin.hash_from(request))


@operations.add("users.setRole", "PUT /admin/users/{username}/role", Access.ADMIN, Tokens.NONE)
async def set_role(admin: Administration, caller: Caller, request: shapes.SetRoleRequest) -> shapes.Profile:
    """Change a role. The last admin cannot be demoted. A promoted pupil needs a reset link to sign in."""
    return await admin.edit(request.username, role=Role(request.role))


@operations.add("users.setSuspended", "PUT /admin/users/{username}/suspension", Access.ADMIN, Tokens.NONE)
async def set_suspended(
    admin: Administration, caller: Caller, request: shapes.SetSuspendedRequest
) -> shapes.Profile:
    """Suspend an account, or let it back. Its sessions and sockets end at once, and its tokens fail."""
    return await admin.edit(request.username, is_suspended=request.suspended)


@operations.add("users.setEmail", "PUT /admin/users/{username}/email", Access.ADMIN, Tokens.NONE)
async def set_email(admin: Administration, caller: Caller, request: shapes.SetEmailRequest) -> shapes.Profile:
    """Set or clear an e-mail address."""
    return await admin.edit(request.username, email=valid_email(request.email))


@operations.add("users.rename", "PUT /admin/users/{username}/name", Access.ADMIN, Tokens.NONE)
async def rename(admin: Administration, caller: Caller, request: shapes.RenameRequest) -> shapes.Profile:
    """Rename an account. Its games keep the name that they were played under."""
    return await admin.edit(request.username, name=valid_name(request.new_name, "newName"))


@operations.add(
    "users.delete",
    "DELETE /admin/users/{username}",
    Access.ADMIN,
    Tokens.NONE,
    extra_seconds=DELETING_SECONDS,
)
async def delete(admin: Administration, caller: Caller, request: shapes.DeleteUserRequest) -> None:
    """Delete an account and all that is private. The last admin cannot be deleted."""
    await admin.eraser.delete((await admin.users.named(request.username)).id, purge=request.purge)


@operations.add(
    "users.resetLink", "POST /admin/users/{username}/reset-link", Access.ADMIN, Tokens.NONE, status=201
)
async def reset_link(admin: Administration, caller: Caller, request: shapes.UserRequest) -> shapes.OneUseLink:
    """A one-use link with which the user chooses a new password. It replaces any earlier one."""
    return await admin.link(caller, Purpose.RESET, (await admin.users.named(request.username)).id)


@operations.add("users.invite", "POST /admin/invitations", Access.ADMIN, Tokens.NONE, status=201)
async def invite(admin: Administration, caller: Caller, request: Nothing) -> shapes.OneUseLink:
    """A one-use link with which someone can sign up while registration is by invitation."""
    return await admin.link(caller, Purpose.INVITATION)


@operations.add("users.adminLink", "POST /admin/first-admin-link", Access.ADMIN, Tokens.NONE)
async def admin_link(admin: Administration, caller: Caller, request: Nothing) -> shapes.AdminLink:
    """A fresh link that makes the first admin. Empty once there is one, so only commands can use it."""
    path = await admin.sign_in.offer_admin_link()
    return shapes.AdminLink(path, path and admin.addresses.best_known() + path)
