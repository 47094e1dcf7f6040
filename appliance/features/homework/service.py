"""Who may see and change which homework."""

from dataclasses import dataclass
from typing import NamedTuple
from uuid import UUID

from appliance.features.classes import Group, Pupil, Register
from appliance.features.homework.entries import Entry
from appliance.features.homework.store import Homework, HomeworkStore
from appliance.foundation.core.access import Caller
from appliance.foundation.core.errors import Forbidden, NotFound
from appliance.foundation.storage import Lock, Locks
from appliance.words import say


class Seen(NamedTuple):
    homework: Homework
    group: Group
    is_coach: bool


@dataclass
class Assignments:
    store: HomeworkStore
    register: Register
    locks: Locks

    def lock(self, homework_id: UUID | str) -> Lock:
        """For a coach's changes."""
        return self.locks.of("homework", str(homework_id))

    async def seen_by(self, caller: Caller, homework_id: UUID | str) -> Seen:
        """To a pupil, a draft is not there."""
        homework = await self.store.by_id(str(homework_id))
        group = homework and await self.register.find(homework.class_id)
        part = group and await self.register.part_in(group, caller)
        if homework and group and (part == "coach" or (part == "member" and not homework.is_draft)):
            return Seen(homework, group, part == "coach")
        raise NotFound(say("There is no such homework."))

    async def coached_by(self, caller: Caller, homework_id: UUID | str) -> Seen:
        seen = await self.seen_by(caller, homework_id)
        if not seen.is_coach:
            raise Forbidden(say("Only the class's coach can do this."))
        return seen

    async def members(self, group: Group) -> list[Pupil]:
        return [pupil for pupil in await self.register.pupils(group) if pupil.membership.accepted]


def entry_among(entries: list[Entry], task_id: UUID) -> Entry:
    for entry in entries:
        if entry.id == str(task_id):
            return entry
    raise NotFound(say("That position is no longer in this homework."))
