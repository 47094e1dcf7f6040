"""Deleting users. One transaction shuts the user out and stores the rest as a job, which outlives a crash."""

from dataclasses import dataclass, replace

from appliance.features.accounts.credentials.sessions import remove_expired
from appliance.features.accounts.directory import Directory
from appliance.features.accounts.hooks import ERASING_GUEST, PURGING
from appliance.features.accounts.users import User, Users
from appliance.foundation.core.errors import Forbidden
from appliance.foundation.core.hooks import Hooks
from appliance.foundation.core.settings import Settings
from appliance.foundation.core.time_source import DAY
from appliance.foundation.storage import Outbox, RunningTimes, Writer
from appliance.foundation.storage.belongings import Sections
from appliance.words import say

DELETING_SECONDS = 600

DELETE, PURGE, ERASE_GUEST = "accounts.delete", "accounts.purge", "accounts.eraseGuest"


@dataclass
class Eraser:
    directory: Directory
    users: Users
    writer: Writer
    sections: Sections
    outbox: Outbox
    hooks: Hooks
    settings: Settings
    running_times: RunningTimes

    async def delete(self, user_id: str, *, purge: bool = False) -> None:
        """Unless it is purged, an account's games stay, under the name that they were played with."""
        async with self.directory.changing(user_id) as user:
            await self.directory.check_not_last_admin(user)
            job = ERASE_GUEST if user.is_guest else PURGE if purge else DELETE
            shutting_out = [
                replace(user, is_suspended=True).save(),
                *self.directory.revoking_credentials(user_id),
            ]
            await self.directory.commit([user_id], [*shutting_out, *self.outbox.add(job, user_id)])
        await self.outbox.finish(job, user_id)

    def check_not_being_deleted(self, user: User) -> None:
        """Part of it may have gone already, so it must not be let back."""
        if any(self.outbox.is_due(job, user.id) for job in (DELETE, PURGE)):
            raise Forbidden(say("{name} is being deleted, and can no longer be changed.", name=user.name))

    async def purge_deleted(self, user_id: str) -> None:
        await self.writer.commit(self.outbox.add(PURGE, user_id))
        await self.outbox.finish(PURGE, user_id)

    async def finish_purging(self, user_id: str) -> None:
        await self.hooks.ask(PURGING, user_id)
        await self.finish_deleting(user_id)

    async def finish_deleting(self, user_id: str) -> None:
        """What is private goes first, in slices, so that the account's own deletion is short."""
        for section in reversed(self.sections):
            await section.erase(user_id)
        async with self.directory.lock:
            await self.directory.commit([user_id], [self.directory.deleting(user_id)])

    async def erase_guest(self, guest_id: str) -> None:
        # Outside the lock, for which every sign-in waits.
        await self.hooks.ask(ERASING_GUEST, guest_id)
        async with self.directory.lock:
            guest = await self.users.by_id(guest_id)
            if guest and guest.is_guest:
                await self.directory.commit([guest_id], [self.directory.deleting(guest_id)])

    async def erase_what_has_lapsed(self) -> None:
        expired = [remove_expired(self.running_times), self.running_times.removing_expired("links")]
        await self.writer.commit(expired)
        cutoff = self.running_times.ago(self.settings.guest_days * DAY)
        while guest := await self.users.a_guest_unseen_since(cutoff):
            await self.erase_guest(guest.id)
