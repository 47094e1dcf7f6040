"""Operations on the register."""

import asyncio
import uuid
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass

from msgspec.structs import replace

from appliance.features.accounts import User, Users
from appliance.features.classes import Register
from appliance.features.members import facts, shapes
from appliance.features.members.merging import merged
from appliance.features.members.people import Member, name_key, tidied
from appliance.features.members.roll import likely_duplicates
from appliance.features.members.service import Members
from appliance.features.members.shapes import ClubMember
from appliance.foundation.core import cursors
from appliance.foundation.core.access import Access, Caller, Role, Scope
from appliance.foundation.core.errors import Conflict, Forbidden, InvalidField, VersionConflict
from appliance.foundation.core.hooks import Hooks
from appliance.foundation.core.operations import Operations
from appliance.foundation.core.slices import slices
from appliance.foundation.storage import Outbox, Statement, Writer, receipt_for
from appliance.words import say

ONE = "/members/{memberId}"


@dataclass
class Secretary:
    members: Members
    register: Register
    users: Users
    writer: Writer
    outbox: Outbox
    hooks: Hooks

    async def shown(self, caller: Caller, members: Sequence[Member]) -> list[ClubMember]:
        accounts: dict[str, User] = {}
        for user_ids in slices(member.user_id for member in members if member.user_id):
            accounts |= await self.users.by_ids(user_ids)
        real_names = await self.register.real_names_known_to(caller)
        return [_shown(member, accounts.get(member.user_id or ""), real_names) for member in members]

    async def account_of(self, member: Member) -> User | None:
        return await self.users.by_id(member.user_id) if member.user_id else None

    async def require_may_unlink(self, caller: Caller, member: Member) -> None:
        """A pupil's member may have their real name beneath the username, and would then show it."""
        account = await self.account_of(member)
        if account is None or account.home_class is None or account.name == member.person.name:
            return
        is_theirs = account.id in await self.register.real_names_known_to(caller)
        if not (is_theirs or caller.user.role is Role.ADMIN):
            raise Forbidden(say("Only the class's coach can do this."))

    @asynccontextmanager
    async def changing(self, caller: Caller, request: shapes.ClubMemberChange) -> AsyncIterator[Member]:
        async with self.members.lock:
            member = self.members.seen_by(caller, request.member_id)
            if request.if_match != member.version:
                raise VersionConflict(*await self.shown(caller, [member]))
            yield member

    async def save(self, caller: Caller, member: Member, *also: Statement) -> ClubMember:
        """Under the lock. Whoever changes a member goes on seeing them."""
        member = replace(member, is_automatic=False, keeper_ids=member.keeper_ids | _own_id(caller))
        [reply] = await self.shown(caller, [replace(member, version=member.version + 1)])
        edited = self.outbox.add(facts.MEMBERS_EDITED, facts.EVERYONE) if member.version else []
        await self.writer.commit([*self.members.saving([member]), *also, *edited, *receipt_for(reply)])
        return reply

    async def merge(self, caller: Caller, kept: Member, duplicate: Member) -> ClubMember:
        """Under the lock. It cannot be undone, so any sign that they are two people refuses it."""
        accounts = [account for one in (kept, duplicate) if (account := await self.account_of(one))]
        if len(accounts) == 2:
            raise Conflict(
                say("Each of them has an account. If they are one person, unlink one account first.")
            )
        if kept.person.contradicts(duplicate.person):
            raise Conflict(
                say("Their ids, years of birth or sexes differ. If they are one person, correct that first.")
            )
        if any(await self.hooks.ask(facts.SEEN_TOGETHER, kept.id, duplicate.id)):
            raise Conflict(
                say("They both play in one tournament. If one entry is a mistake, take it out first.")
            )
        member = merged(kept, duplicate)
        if accounts:
            member = replace(member, user_id=accounts[0].id)
        return await self.save(caller, member, *self.members.merging(duplicate, kept))


def _own_id(caller: Caller) -> frozenset[str]:
    """The operator has none."""
    return frozenset({caller.user.user_id} - {""})


def _shown(member: Member, account: User | None, real_names: dict[str, str]) -> ClubMember:
    shown = ClubMember(member.id, member.person, member.is_shared, version=member.version)
    if account:
        shown.username, shown.is_pupil = account.name, account.home_class is not None
        if shown.is_pupil:
            shown.person = replace(member.person, name=real_names.get(account.id, account.name))
    return shown


def _page(everyone: list[ClubMember], request: shapes.MembersRequest) -> shapes.ClubMemberPage:
    duplicates = likely_duplicates({member.member_id: member.person for member in everyone})
    words = name_key(request.search).split()

    def is_wanted(member: ClubMember) -> bool:
        person = member.person
        texts = person.name, person.fide_id, person.national_id, person.club, member.username or ""
        text = name_key(" ".join(texts)) if words else ""
        is_kind_wanted = member.member_id in duplicates or not request.only_duplicates
        return is_kind_wanted and all(word in text for word in words)

    found = sorted(filter(is_wanted, everyone), key=lambda one: (name_key(one.person.name), one.member_id))
    start = cursors.number(request.cursor, at_first=0)
    end = start + request.limit
    page = [replace(one, may_be_duplicate=one.member_id in duplicates) for one in found[start:end]]
    return shapes.ClubMemberPage(page, len(everyone), len(duplicates), str(end) if end < len(found) else None)


operations = Operations[Secretary]()


@operations.add("members.list", "GET /members", Access.COACH, Scope.TOURNAMENTS)
async def list_members(
    secretary: Secretary, caller: Caller, request: shapes.MembersRequest
) -> shapes.ClubMemberPage:
    """The members whom you may see, by name."""
    everyone = await secretary.shown(caller, secretary.members.all_seen_by(caller))
    return await asyncio.to_thread(_page, everyone, request)


@operations.add("members.add", "POST /members", Access.COACH, Scope.TOURNAMENTS, status=201)
async def add(secretary: Secretary, caller: Caller, request: shapes.AddClubMemberRequest) -> ClubMember:
    """Add one member, even if another has that name."""
    member = Member(str(uuid.uuid4()), tidied(request.person, "person.name"), is_shared=request.is_shared)
    async with secretary.members.lock:
        secretary.members.require_room(1)
        return await secretary.save(caller, member)


@operations.add("members.edit", f"PUT {ONE}", Access.COACH, Scope.TOURNAMENTS)
async def edit(secretary: Secretary, caller: Caller, request: shapes.EditClubMemberRequest) -> ClubMember:
    """Replace what the register says of a member. Open tournaments follow."""
    person = tidied(request.person, "person.name")
    async with secretary.changing(caller, request) as member:
        account = await secretary.account_of(member)
        if account and account.home_class:
            person = replace(person, name=member.person.name)
        return await secretary.save(caller, replace(member, person=person, is_shared=request.is_shared))


@operations.add("members.link", f"PUT {ONE}/account", Access.COACH, Scope.TOURNAMENTS)
async def link(secretary: Secretary, caller: Caller, request: shapes.LinkClubMemberRequest) -> ClubMember:
    """Say which account is a member's. What that account has played becomes the member's."""
    account = await secretary.users.by_name(request.username) if request.username else None
    if request.username and account is None:
        raise InvalidField(
            "username", say("There is no account called {username}.", username=request.username)
        )
    if account and account.is_bot:
        raise InvalidField("username", say("A bot cannot be a member."))
    async with secretary.changing(caller, request) as member:
        await secretary.require_may_unlink(caller, member)
        holder = secretary.members.of_account(account.id) if account else None
        if holder is None or holder.id == member.id:
            linked = replace(member, user_id=account.id if account else None)
            return await secretary.save(
                caller, linked, *secretary.outbox.add(facts.MEMBER_RELINKED, member.id)
            )
        if not holder.is_only_an_account:
            raise InvalidField(
                "username", say("That account is another member's. Merge the two, or ask an admin to.")
            )
        return await secretary.merge(caller, member, holder)


@operations.add("members.merge", f"POST {ONE}/merge", Access.COACH, Scope.TOURNAMENTS)
async def merge(secretary: Secretary, caller: Caller, request: shapes.MergeClubMembersRequest) -> ClubMember:
    """Make two members one. This one gets the duplicate's entries, and what it lacks of their details."""
    async with secretary.changing(caller, request) as member:
        duplicate = secretary.members.seen_by(caller, request.duplicate_id)
        if duplicate.id == member.id:
            raise InvalidField("duplicateId", say("Choose another member to merge with."))
        return await secretary.merge(caller, member, duplicate)


@operations.add("members.delete", f"DELETE {ONE}", Access.COACH, Scope.TOURNAMENTS)
async def delete(secretary: Secretary, caller: Caller, request: shapes.ClubMemberChange) -> None:
    """Delete a member, and their details in tournaments. Their name and results stay there."""
    async with secretary.changing(caller, request) as member:
        await secretary.writer.commit([*secretary.members.deleting(member), *receipt_for(None)])
