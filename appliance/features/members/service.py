"""Holds the register. Every change to it is committed and applied here."""

import uuid
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from appliance.features.members import entering, facts, store
from appliance.features.members.entering import Audience, Entry
from appliance.features.members.people import Member, Person, tidied
from appliance.features.members.roll import MAX_MEMBERS, Roll
from appliance.foundation.core.access import Caller, Role
from appliance.foundation.core.errors import NotFound, TooLarge
from appliance.foundation.core.slices import slices
from appliance.foundation.storage import Database, Lock, Locks, Outbox, Statement, Writer
from appliance.words import say


class Filled(NamedTuple):
    added: int
    updated: int
    unchanged: int
    unclear: list[str]
    """The names that fit several members, and so were passed over."""


@dataclass
class Members:
    database: Database
    writer: Writer
    locks: Locks
    outbox: Outbox
    _roll: Roll = field(default_factory=Roll)
    _merged_into: dict[str, str] = field(default_factory=dict)

    @property
    def lock(self) -> Lock:
        """It is the tournaments' lock too, as an entry may make a member."""
        return self.locks.of("members")

    async def load(self) -> None:
        for member in await store.everyone(self.database):
            self._roll.put(member)
        self._merged_into = await store.merges(self.database)

    def find(self, member_id: str | None) -> Member | None:
        """After a merge, the member that was kept. It does not ask who may see them."""
        while member_id in self._merged_into:
            member_id = self._merged_into[member_id or ""]
        return self._roll.get(member_id or "")

    def of_account(self, user_id: str) -> Member | None:
        return self._roll.of_account(user_id)

    def named(self, name: str, audience: Audience) -> list[Member]:
        return self._roll.matches(Person(name), audience.sees)

    def can_see(self, caller: Caller, member: Member) -> bool:
        user = caller.identity
        if user is None or user.role not in (Role.COACH, Role.ADMIN):
            return False
        return user.role is Role.ADMIN or member.is_shared or user.user_id in member.keeper_ids

    def all_seen_by(self, caller: Caller) -> list[Member]:
        return [member for member in self._roll.members.values() if self.can_see(caller, member)]

    def seen_by(self, caller: Caller, member_id: uuid.UUID | str) -> Member:
        member = self._roll.get(str(member_id))
        if member is None or not self.can_see(caller, member):
            raise NotFound(say("There is no such member. They may have been merged or deleted."))
        return member

    def require_room(self, more: int) -> None:
        if self._roll.size + more > MAX_MEMBERS:
            raise TooLarge(say("The register can have {most, number} members.", most=MAX_MEMBERS))

    def identify(
        self, entries: Sequence[Entry], audience: Audience
    ) -> tuple[list[Member | None], list[Statement]]:
        """Under the lock: the member for each player of one tournament, and what to commit with it."""
        draft = Roll(self._roll)
        found = entering.identify(draft, entries, audience)
        return found, self.saving(draft.members.values())

    async def add_or_update(
        self, caller: Caller, people: Sequence[Person], *, is_shared: bool = True
    ) -> Filled:
        """What a row says replaces what the register had, but for the name. Sending it again adds nobody.

        Rows that are not shared are matched only with the caller's own members that are not shared either.
        """
        people = [tidied(person, "people") for person in people]
        keeper_ids = frozenset({caller.user.user_id} - {""})

        def may_be(member: Member) -> bool:
            is_callers = Audience(keeper_ids, is_shared).sees(member)
            return is_callers and (is_shared or not member.is_shared)

        async with self.lock:
            draft, unclear, matched = Roll(self._roll), [], set()
            for person in people:
                match draft.matches(person, may_be):
                    case []:
                        member = Member(str(uuid.uuid4()), person, is_shared=is_shared, keeper_ids=keeper_ids)
                    case [known]:
                        updated = replace(person.filled_from(known.person), name=known.person.name)
                        member = replace(known, person=updated, is_automatic=False)
                    case _:
                        unclear.append(person.name)
                        continue
                draft.put(member)
                matched.add(member.id)
            added = draft.size - self._roll.size
            self.require_room(added)
            before = [self._roll.get(member_id) for member_id in matched]
            same = sum(old.person == draft.members[old.id].person for old in before if old)
            await self._commit_edits(draft.members.values())
        return Filled(added, len(matched) - added - same, same, unclear)

    async def amend(self, caller: Caller, changes: Mapping[str, Mapping[str, object]]) -> int:
        """By member id: new values, which must be valid, for fields of `Person`. Gives how many changed."""
        async with self.lock:
            changed = []
            for member_id, values in changes.items():
                member = self._roll.get(member_id)
                if member and self.can_see(caller, member):
                    person = replace(member.person, **values)
                    if person != member.person:
                        changed.append(replace(member, person=person))
            await self._commit_edits(changed)
        return len(changed)

    async def tidy(self, used_ids: Collection[str], public_ids: Collection[str]) -> None:
        """Under the lock. Automatic members go with their last entry, and are shared while one is public."""
        used = {member.id for member in map(self.find, used_ids) if member}
        public = {member.id for member in map(self.find, public_ids) if member}
        automatic = [member for member in self._roll.members.values() if member.is_automatic]
        hidden = [one for one in automatic if one.is_shared and one.id not in public]
        for some in slices(hidden):
            await self.writer.commit(self.saving(replace(one, is_shared=False) for one in some))
        for some in slices(one for one in automatic if one.id not in used):
            await self.writer.commit([statement for one in some for statement in self.deleting(one)])

    async def stop_showing(self, user_id: str, tournament_id: str, still_shown: Mapping[str, str]) -> None:
        """Under the lock, for its former director. `still_shown` has their tournaments by member id."""
        changed = []
        for member in self._roll.members.values():
            if member.seen_through.get(user_id) != tournament_id:
                continue
            keeper_ids, seen_through = member.keeper_ids, dict(member.seen_through)
            if member.id in still_shown:
                seen_through[user_id] = still_shown[member.id]
            else:
                keeper_ids -= {user_id}
                del seen_through[user_id]
            changed.append(replace(member, keeper_ids=keeper_ids, seen_through=seen_through))
        for some in slices(changed):
            await self.writer.commit(self.saving(some))

    async def purge(self, user_id: str) -> None:
        async with self.lock:
            if member := self.of_account(user_id):
                await self.writer.commit(self.deleting(member))
        if member:
            await self.outbox.wait_for_a_try(facts.MEMBER_DELETED, [member.id])

    def saving(self, members: Iterable[Member]) -> list[Statement]:
        """To be committed under the lock, which also puts them in memory. So are the next two."""
        statements = []
        for member in members:
            before = self._roll.get(member.id)
            after = replace(member, version=before.version + 1 if before else 1)
            first, *rest = store.save(after, before)
            statements += [replace(first, then=partial(self._roll.put, after)), *rest]
        return statements

    def deleting(self, member: Member) -> list[Statement]:
        deletion = replace(store.delete(member.id), then=partial(self._roll.remove, member.id))
        return [deletion, *self.outbox.add(facts.MEMBER_DELETED, member.id)]

    def merging(self, former: Member, kept: Member) -> list[Statement]:
        def apply() -> None:
            self._roll.remove(former.id)
            self._merged_into[former.id] = kept.id

        first, *rest = store.merge(former.id, kept.id)
        return [replace(first, then=apply), *rest, *self.outbox.add(facts.MEMBER_MERGED, former.id)]

    async def _commit_edits(self, members: Iterable[Member]) -> None:
        for some in slices([member for member in members if member != self._roll.get(member.id)]):
            await self.writer.commit(
                [*self.saving(some), *self.outbox.add(facts.MEMBERS_EDITED, facts.EVERYONE)]
            )
