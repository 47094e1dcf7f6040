"""Gives each entrant a member, and their copy of the register. Every saved tournament passes through here."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from msgspec.structs import replace

from appliance.features.accounts import Users
from appliance.features.members import Audience, Entry, Member, Members, Person, is_respelling, name_key
from appliance.features.tournaments.commands import people
from appliance.features.tournaments.membership import copies
from appliance.features.tournaments.state import INDIVIDUAL_FORMATS, ROUND_ROBINS, Entrant, Tournament
from appliance.foundation.core.access import FORMER_MEMBER, Caller
from appliance.foundation.storage import Outbox, Statement

TIDY = "tournaments.tidyMembers"
HIDE = "tournaments.hideMembers"


class Linked(NamedTuple):
    state: Tournament
    statements: list[Statement]
    """What changes in the register, to be committed with it."""


@dataclass
class Linking:
    members: Members
    users: Users
    outbox: Outbox

    async def after_change(self, before: Tournament, after: Tournament) -> Linked:
        """A result changes none of this, and so costs nothing here."""
        is_new = before.version == 0
        has_same_people = after.entrants is before.entrants and _audience(after) == _audience(before)
        if has_same_people and after.is_closed == before.is_closed and not is_new:
            return Linked(after, [])
        if is_new:
            return await self.linked(after, keeps_ratings=True)
        earlier = {entrant.id: entrant for entrant in before.entrants}
        entrants = tuple(self._checked(one, earlier.get(one.id), after) for one in after.entrants)
        new_ids = frozenset(one.id for one in entrants if one.id not in earlier)
        respelt_ids = frozenset(
            one.id for one in entrants if not one.user_id and one.name != earlier.get(one.id, one).name
        )
        return await self.linked(replace(after, entrants=entrants), new_ids, respelt_ids)

    def recognised(self, entrant: Entrant) -> Entrant:
        """With their account's member, so that it shows if that member is in already."""
        member = self.members.of_account(entrant.user_id) if entrant.user_id else None
        return replace(entrant, member_id=member.id) if member else entrant

    def is_in_by_name(self, user_id: str, state: Tournament) -> bool:
        """Their member has an entry with no account, which they can take up."""
        member = self.members.of_account(user_id)
        if member is None or state.is_closed or state.entrant_of(user_id):
            return False
        return any(one.member_id == member.id and not one.user_id for one in state.entrants)

    async def members_kept_for(self, caller: Caller, state: Tournament) -> dict[int, Member]:
        """By entrant id: those whom someone looks after, and whom the caller's register has by real name."""
        found = {one.id: self.members.find(one.member_id) for one in state.entrants}
        kept = {
            entrant_id: member
            for entrant_id, member in found.items()
            if member and not member.is_automatic and self.members.can_see(caller, member)
        }
        accounts = await self.users.by_ids({member.user_id for member in kept.values() if member.user_id})

        def goes_by_username(member: Member) -> bool:
            account = accounts.get(member.user_id or "")
            return account is not None and (bool(account.home_class) or account.name == member.person.name)

        return {entrant_id: member for entrant_id, member in kept.items() if not goes_by_username(member)}

    def tidying(self, before: Tournament, after: Tournament | None) -> list[Statement]:
        if after and after.settings.is_public >= before.settings.is_public:
            has_lost_nobody = after.entrants is before.entrants or before.member_ids <= after.member_ids
            if has_lost_nobody:
                return []
        return self.outbox.add(TIDY, "all") if before.member_ids else []

    def hiding(self, before: Tournament, after: Tournament) -> list[Statement]:
        removed = [user_id for user_id in before.director_ids if user_id not in after.director_ids]
        return [one for user_id in removed for one in self.outbox.add(HIDE, f"{after.id} {user_id}")]

    async def linked(
        self,
        state: Tournament,
        new_ids: frozenset[int] = frozenset(),
        respelt_ids: frozenset[int] = frozenset(),
        *,
        keeps_ratings: bool = False,
    ) -> Linked:
        accounts = await self.users.by_ids({one.user_id for one in state.entrants if one.user_id})
        linkable = {user.id: user.name for user in accounts.values() if not (user.is_guest or user.is_bot)}
        entrants = {one.id: self._followed(one, linkable) for one in state.entrants}
        entries = {one.id: entry for one in entrants.values() if (entry := self._entry(one, linkable))}
        for entrant_id in respelt_ids.intersection(entries):
            entries[entrant_id] = entries[entrant_id]._replace(is_respelt=True)
        audience = _audience(state)
        found, statements = self.members.identify(list(entries.values()), audience)
        for entrant_id, member in zip(entries, found, strict=True):
            entrant = entrants[entrant_id]
            was_typed = not (entrant.member_id or entrant.user_id)
            if entrant.member_id is None:
                entrant = replace(entrant, member_id=member.id if member else None, copied=None)
            if member and audience.sees(member) and not state.is_closed:
                if entrant_id in new_ids and not was_typed:
                    entrant = replace(entrant, rating=_newest_rating(entrant, member))
                entrant = _copying(state, entrant, member, entrant_id in new_ids, keeps_ratings)
            entrants[entrant_id] = entrant
        return Linked(_with_entrants(state, list(entrants.values())), statements)

    def _checked(self, entrant: Entrant, was: Entrant | None, state: Tournament) -> Entrant:
        """A respelt name is the same person's. Any other, or another member's, is looked for again."""
        member = self.members.find(entrant.member_id)
        if was is None:
            return entrant if member or not entrant.member_id else _unlinked(entrant)
        if entrant.user_id or not entrant.member_id or entrant.name in (was.name, FORMER_MEMBER):
            return entrant
        if member is None:
            return _unlinked(entrant)
        words = set(name_key(entrant.name).split())
        if any(words <= set(key.split()) for key in member.name_keys):
            return entrant
        if not is_respelling(was.name, entrant.name):
            return _unlinked(entrant)
        namesakes = self.members.named(entrant.name, _audience(state))
        if all(one.id in state.member_ids or one.person.contradicts(member.person) for one in namesakes):
            return entrant
        # The slip hid who they are. What a file or a list said of them stays.
        return replace(entrant, member_id=None) if member.is_automatic else _unlinked(entrant)

    def _followed(self, entrant: Entrant, linkable: Mapping[str, str]) -> Entrant:
        """A deleted member's id stays with the entrant, who would otherwise bring them back."""
        if entrant.member_id is None:
            return entrant
        member = self.members.find(entrant.member_id)
        if member is None:
            return copies.without_details(entrant)
        username = linkable.get(entrant.user_id or "")
        if username and entrant.user_id != member.user_id:
            # The two were unlinked, and the entry goes with the one whose name it has.
            if entrant.name == username or name_key(entrant.name) not in member.name_keys:
                return _unlinked(entrant)
            entrant = replace(entrant, user_id=None)
        return replace(entrant, member_id=member.id)

    def _entry(self, entrant: Entrant, linkable: Mapping[str, str]) -> Entry | None:
        if entrant.name == FORMER_MEMBER:
            return None
        if entrant.member_id:
            is_there = self.members.find(entrant.member_id) is not None
            return Entry(Person(entrant.name), member_id=entrant.member_id) if is_there else None
        if entrant.user_id and entrant.user_id not in linkable:
            return None
        return Entry(copies.person_of(entrant), entrant.user_id)


def _audience(state: Tournament) -> Audience:
    return Audience(frozenset(state.director_ids), state.settings.is_public, state.id)


def _unlinked(entrant: Entrant) -> Entrant:
    return replace(copies.without_details(entrant), member_id=None)


def _newest_rating(entrant: Entrant, member: Member) -> int | None:
    """A member whom someone looks after knows better than an earlier tournament, or than games online."""
    if member.is_automatic:
        return entrant.rating or member.person.rating
    return member.person.rating or entrant.rating


def _copying(
    state: Tournament, entrant: Entrant, member: Member, is_new: bool, keeps_rating: bool
) -> Entrant:
    """A rating stands from the first round on, as tie-breaks rest on it."""
    # A number that was typed for one evening is not carried to the next, or to a namesake.
    is_rating_kept_up = not member.is_automatic or member.person.fide_rating is not None
    with_rating = is_rating_kept_up and not keeps_rating and (is_new or not state.rounds)
    return copies.refreshed(
        entrant, member.person, with_rating=with_rating, with_team=state.format in INDIVIDUAL_FORMATS
    )


def _with_entrants(state: Tournament, entrants: list[Entrant]) -> Tournament:
    """Whoever has a new rating gets the start number that goes with it."""
    if tuple(entrants) == state.entrants:
        return state
    rerated = [now for was, now in zip(state.entrants, entrants, strict=True) if now.rating != was.rating]
    is_order_fixed = state.format not in INDIVIDUAL_FORMATS or (state.rounds and state.format in ROUND_ROBINS)
    if not rerated or is_order_fixed:
        return replace(state, entrants=tuple(entrants))
    rerated_ids = {entrant.id for entrant in rerated}
    placed = [entrant for entrant in entrants if entrant.id not in rerated_ids]
    for entrant in rerated:
        placed.insert(people.place_for(entrant, placed), entrant)
    return replace(state, entrants=tuple(placed), arranged_in=state.version + 1)
