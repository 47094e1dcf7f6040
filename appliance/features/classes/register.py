"""Who is in which class, and who may see or change that."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple
from uuid import UUID

from appliance.features.accounts import Directory, User, Users
from appliance.features.classes import shapes
from appliance.features.classes.hooks import CLASS_MET, CLASSES_CHANGED
from appliance.features.classes.store import ClassStore, Group, Membership
from appliance.features.lobby import Presence
from appliance.foundation.core.access import Caller, Role
from appliance.foundation.core.errors import Forbidden, InvalidField, NotFound, TooLarge
from appliance.foundation.core.hooks import Hooks
from appliance.foundation.core.time_source import TimeSource
from appliance.foundation.storage import Lock, Statement
from appliance.words import say

Part = Literal["coach", "member", "invited"]


class Pupil(NamedTuple):
    membership: Membership
    user: User

    @property
    def is_managed(self) -> bool:
        """A coach has power only over player accounts that their class made, or has taken over."""
        is_its_own = self.membership.accepted and self.user.home_class == self.membership.class_id
        return is_its_own and self.user.role is Role.PLAYER

    @property
    def name(self) -> str:
        return self.membership.real_name or self.user.name


@dataclass
class Register:
    store: ClassStore
    directory: Directory
    users: Users
    presence: Presence
    time: TimeSource
    hooks: Hooks

    @property
    def lock(self) -> Lock:
        """The accounts' own, since a change to a class may make, move or delete some."""
        return self.directory.lock

    async def commit(self, *changes: Statement, user_ids: Sequence[str] = ()) -> None:
        """Only under the lock. `user_ids` are those whose account or credentials change."""
        try:
            await self.directory.commit(user_ids, changes)
        finally:
            self.directory.writer.once_certain(lambda: self.hooks.tell(CLASSES_CHANGED))

    def note_meeting(self, class_id: str) -> None:
        """Call it whenever a coach pairs or teaches the class, so that attendance is taken."""
        self.hooks.tell(CLASS_MET, class_id)

    async def part_in(self, group: Group, caller: Caller) -> Part | None:
        user = caller.user
        if user.role is Role.ADMIN or group.is_coached_by(caller):
            return "coach"
        for membership in await self.store.memberships_of(user.user_id):
            if membership.class_id == group.id:
                return "member" if membership.accepted else "invited"
        return None

    async def seen_by(self, caller: Caller, class_id: UUID) -> tuple[Group, Part]:
        group = await self.store.group(str(class_id))
        part = group and await self.part_in(group, caller)
        if not (group and part):
            raise NotFound(say("There is no such class."))
        return group, part

    async def coached_by(self, caller: Caller, class_id: UUID) -> Group:
        group, part = await self.seen_by(caller, class_id)
        if part != "coach":
            raise Forbidden(say("Only the class's coach can do this."))
        return group

    async def pupil_ids_of(self, caller: Caller) -> list[str]:
        """Whose games and training are open to the caller. Being an admin alone opens nobody's."""
        is_coach = caller.identity is not None and caller.identity.role in (Role.COACH, Role.ADMIN)
        return list(await self.store.pupil_names(caller.user.user_id)) if is_coach else []

    async def own_classes(self, caller: Caller) -> list[Group]:
        """Those that have the caller as one of their coaches."""
        groups = await self.store.groups(caller.user.user_id, everything=False)
        return [group for group in groups if group.is_coached_by(caller)]

    async def other_membership(self, pupil: Pupil) -> Membership | None:
        memberships = await self.store.memberships_of(pupil.user.id)
        others = [one for one in memberships if one.accepted and one.class_id != pupil.membership.class_id]
        return min(others, key=lambda one: one.class_id, default=None)

    async def find(self, class_id: str) -> Group | None:
        return await self.store.group(class_id)

    async def pupil_names(self, coach_id: str) -> dict[str, str]:
        return await self.store.pupil_names(coach_id)

    async def class_ids_of(self, user_id: str) -> list[str]:
        return [member.class_id for member in await self.store.memberships_of(user_id) if member.accepted]

    async def real_names_known_to(self, caller: Caller) -> dict[str, str]:
        """By user id: the caller's pupils and classmates. A personal token is told none."""
        if caller.identity is None or caller.identity.scopes is not None:
            return {}
        names: dict[str, str] = {}
        for group in await self.store.groups(caller.user.user_id, everything=False):
            if await self.part_in(group, caller) in ("coach", "member"):
                members = await self.store.members(group.id)
                names |= {one.user_id: one.real_name for one in members if one.accepted and one.real_name}
        return names

    async def pupils(self, group: Group) -> list[Pupil]:
        """By name, with those who are only invited."""
        memberships = await self.store.members(group.id)
        users = await self.users.by_ids([membership.user_id for membership in memberships])
        pupils = [
            Pupil(membership, users[membership.user_id])
            for membership in memberships
            if membership.user_id in users
        ]
        return sorted(pupils, key=lambda pupil: pupil.name.casefold())

    async def pupil(self, group: Group, user_id: UUID | str) -> Pupil:
        for pupil in await self.pupils(group):
            if pupil.user.id == str(user_id):
                return pupil
        raise NotFound(say("That person is not in this class."))

    async def summary(self, group: Group, part: Part) -> shapes.ClassSummary:
        found = await self.users.by_ids(group.coach_ids)
        coaches = [found[coach_id].name for coach_id in group.coach_ids if coach_id in found]
        return shapes.ClassSummary(
            group.id, group.name, part, group.member_count, coaches, coach=coaches[0] if coaches else None
        )

    async def details(self, caller: Caller, class_id: UUID) -> shapes.ClassDetails:
        """Real names go only to the class's coach and members, and to admins."""
        group, part = await self.seen_by(caller, class_id)
        is_coach = part == "coach"
        elsewhere = await self.store.also_in_another_class(group.id) if is_coach else set()
        members = [
            shapes.Member(
                user_id=pupil.user.id,
                username=pupil.user.name,
                real_name=pupil.name,
                accepted=pupil.membership.accepted,
                is_here=self.presence.find(pupil.user.id) is not None,
                is_managed=pupil.is_managed,
                suspended=is_coach and pupil.user.is_suspended,
                is_in_another_class=pupil.is_managed and pupil.user.id in elsewhere,
                language=pupil.user.language if is_coach and pupil.is_managed else None,
            )
            for pupil in await self.pupils(group)
            if is_coach or (part == "member" and pupil.membership.accepted)
        ]
        summary = await self.summary(group, part)
        return shapes.ClassDetails(
            group.id,
            group.name,
            part,
            group.member_count,
            summary.coaches,
            summary.coach,
            members=members,
            language=group.language,
        )


def require_room(members: int) -> None:
    if members > shapes.MAX_MEMBERS:
        raise TooLarge(say("A class can have {most, number} members.", most=shapes.MAX_MEMBERS))


def someone_has_left() -> InvalidField:
    return InvalidField("userIds", say("One of those people is not in this class."))


def require_managed(pupil: Pupil) -> None:
    if not pupil.is_managed:
        raise Forbidden(
            say(
                "{name} is not a player account that this class looks after. Ask an admin.",
                name=pupil.user.name,
            )
        )
