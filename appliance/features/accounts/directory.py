"""Every change to a user goes through here, one at a time, so that the rules across users hold."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace

from appliance.features.accounts.credentials import links, personal_tokens, sessions
from appliance.features.accounts.credentials.authenticator import Authenticator
from appliance.features.accounts.hooks import HANDING_OVER
from appliance.features.accounts.sign_on import bindings
from appliance.features.accounts.users import Handover, User, Users
from appliance.foundation.core.access import Identity, Role, as_the_server
from appliance.foundation.core.errors import AlreadyExists, Forbidden, NotFound, ResourceLimit
from appliance.foundation.core.hooks import Hooks
from appliance.foundation.core.settings import Settings
from appliance.foundation.storage import Lock, Locks, Outbox, Statement, Writer
from appliance.words import say

RENAME_KEPT_GAMES = "accounts.renameKeptGames"


@dataclass
class Directory:
    users: Users
    authenticator: Authenticator
    writer: Writer
    outbox: Outbox
    locks: Locks
    hooks: Hooks
    settings: Settings

    @property
    def lock(self) -> Lock:
        return self.locks.of("users")

    @asynccontextmanager
    async def changing(self, user_id: str) -> AsyncIterator[User]:
        """Hold the lock, with the user as now stored."""
        async with self.lock:
            user = await self.users.by_id(user_id)
            if user is None:
                raise NotFound(say("This user has been deleted."))
            yield user

    async def commit(self, user_ids: Sequence[str], statements: Sequence[Statement]) -> None:
        """Only under the lock. `user_ids` are those whose name, role or credentials change."""

        def forget() -> None:
            for user_id in user_ids:
                self.authenticator.forget(user_id)

        await self.writer.commit(statements, then=forget)

    async def set_password(self, user: User, password_hash: str) -> None:
        """Only under the lock. It signs the user out everywhere."""
        changed = replace(user, password_hash=password_hash)
        await self.commit([user.id], [changed.save(), *self.revoking_credentials(user.id)])

    async def check_unique(self, user: User) -> None:
        namesake = await self.users.by_name(user.name)
        if namesake and namesake.id != user.id:
            raise AlreadyExists(say("The name {name} is taken.", name=user.name), "username: is taken")
        sharer = await self.users.by_email(user.email) if user.email else None
        if sharer and sharer.id != user.id:
            raise AlreadyExists(say("Another account has this e-mail address."), "email: is taken")

    async def check_room_for(self, user: User) -> None:
        await self.check_unique(user)
        await self.check_room(1)

    async def check_room(self, new_accounts: int) -> None:
        if new_accounts and await self.users.count_accounts() + new_accounts > self.settings.max_users:
            raise ResourceLimit(
                say(
                    "This server is full: it takes {most, plural, one {# account} other {# accounts}}.",
                    most=self.settings.max_users,
                )
            )

    async def check_not_last_admin(self, user: User) -> None:
        if user.role is Role.ADMIN and not user.is_suspended and await self.users.count_admins() == 1:
            raise Forbidden(
                say("{name} is the last admin. Make someone else an admin first.", name=user.name)
            )

    async def hand_over(self, handover: Handover) -> None:
        """Outside the lock."""
        with as_the_server():
            await self.hooks.ask(HANDING_OVER, handover)

    def renaming_kept_games(self, guest: Identity) -> list[Statement]:
        """Commit these with the change that makes that guest an account."""
        return self.outbox.add(RENAME_KEPT_GAMES, _subject_for(guest))

    async def wait_for_renaming(self, guest: Identity | None) -> None:
        """If there is any to do. Outside the lock."""
        if guest:
            await self.outbox.wait_for_a_try(RENAME_KEPT_GAMES, [_subject_for(guest)])

    async def rename_kept_games(self, subject: str) -> None:
        user_id, guest_name = subject.split(" ", 1)
        if user := await self.users.by_id(user_id):
            await self.hand_over(Handover(replace(user, name=guest_name, role=Role.GUEST), user))

    def deleting(self, user_id: str) -> Statement:
        return Statement("DELETE FROM users WHERE id = $1", (user_id,))

    def revoking_credentials(self, user_id: str) -> list[Statement]:
        """For a password that was lost or stolen: whoever had it may have made tokens and links too."""
        return [
            sessions.revoke_all(user_id),
            personal_tokens.revoke_all(user_id),
            links.withdraw_all(user_id),
            bindings.unbind_made_by_password(user_id),
        ]


def _subject_for(guest: Identity) -> str:
    """With the guest's name, since the account's takes its place in the table."""
    return f"{guest.user_id} {guest.name}"
