"""Finds or makes the member for each player of one tournament."""

import uuid
from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from appliance.features.members.people import Member, Person, name_key
from appliance.features.members.roll import MAX_MEMBERS, Roll


class Audience(NamedTuple):
    """Who sees a list of people. It is matched only with members whom its own coaches see."""

    coach_ids: frozenset[str]
    is_everyone: bool
    tournament_id: str = ""

    def sees(self, member: Member) -> bool:
        if member.is_shared or self.coach_ids & member.keeper_ids:
            return True
        if self.tournament_id in member.seen_through.values():  # Its directors have all been replaced.
            return True
        return not (self.coach_ids or member.keeper_ids)  # The operator's own.


class Entry(NamedTuple):
    person: Person
    user_id: str | None = None
    member_id: str | None = None
    """If the member is known already."""
    is_respelt: bool = False
    """A director has just corrected the name."""


def identify(draft: Roll, entries: Sequence[Entry], audience: Audience) -> list[Member | None]:
    """Two entries are two people. An entry has no member only if the register is full."""
    found: list[Member | None] = [None] * len(entries)
    taken: set[str] = set()
    # The surest go first, so that a bare name cannot take the member whom an id points to.
    for place, entry in sorted(enumerate(entries), key=lambda pair: _doubt(pair[1])):
        member = (
            _known(draft, entry) or _matched(draft, entry, audience, taken) or _made(draft, entry, audience)
        )
        if member:
            member = _shown(_respelt(member, entry, audience), entry, audience)
            if member != draft.get(member.id):
                draft.put(member)
            found[place] = member
            taken.add(member.id)
    return found


def _doubt(entry: Entry) -> tuple[bool, ...]:
    person = entry.person
    signs = entry.member_id, entry.user_id, person.fide_id, person.national_id, person.birth_year, person.club
    return tuple(not sign for sign in signs)


def _known(draft: Roll, entry: Entry) -> Member | None:
    if entry.member_id:
        return draft.get(entry.member_id)
    return draft.of_account(entry.user_id) if entry.user_id else None


def _matched(draft: Roll, entry: Entry, audience: Audience, taken: set[str]) -> Member | None:
    if entry.user_id:
        return None
    person = entry.person
    matches = draft.matches(person, lambda member: audience.sees(member) and member.id not in taken)
    if not (member := _likeliest(matches, person, audience)):
        return None
    # What a private list says of a pupil must not reach every coach through a namesake.
    if member.is_shared and not audience.is_everyone:
        return member
    return replace(member, person=member.person.filled_from(person))


def _likeliest(matches: list[Member], person: Person, audience: Audience) -> Member | None:
    """Between namesakes who are told apart, nothing is guessed: the bare name is a member of its own."""
    if not audience.is_everyone:
        matches = [one for one in matches if not one.is_shared] or matches
    if len(matches) == 1:
        return matches[0]

    def is_spelt_otherwise(member: Member) -> bool:
        return member.person.name.casefold() != person.name.casefold()

    stand_ins = [one for one in matches if not _is_told_apart(one.person)]
    return min(stand_ins, key=lambda one: (is_spelt_otherwise(one), not one.is_shared, one.id), default=None)


def _is_told_apart(person: Person) -> bool:
    return bool(person.fide_id or person.national_id or person.birth_year)


def _made(draft: Roll, entry: Entry, audience: Audience) -> Member | None:
    if draft.size >= MAX_MEMBERS:
        return None
    return _kept_by(Member(str(uuid.uuid4()), entry.person, entry.user_id, is_automatic=True), audience)


def _respelt(member: Member, entry: Entry, audience: Audience) -> Member:
    """A name that only entries gave follows them, unless that would shorten it or show a private one."""
    if not (entry.is_respelt and member.is_automatic and audience.sees(member)):
        return member
    key = name_key(entry.person.name)
    is_shortened = set(key.split()) < set(name_key(member.person.name).split())
    if is_shortened or (member.is_shared and not audience.is_everyone):
        return member
    person = replace(member.person, name=entry.person.name)
    return replace(member, person=person, other_names=member.name_keys - {key})


def _kept_by(member: Member, audience: Audience) -> Member:
    new = dict.fromkeys(audience.coach_ids - member.keeper_ids, audience.tournament_id)
    return replace(member, keeper_ids=member.keeper_ids.union(new), seen_through=member.seen_through | new)


def _shown(member: Member, entry: Entry, audience: Audience) -> Member:
    """Whoever sees a name in the list may see its member. A username opens nothing that stands behind it."""
    if name_key(entry.person.name) != name_key(member.person.name):
        return member
    if not (audience.sees(member) or member.person.is_only_a_name):
        return member
    is_shared = member.is_shared or (audience.is_everyone and member.is_automatic)
    return replace(_kept_by(member, audience), is_shared=is_shared)
