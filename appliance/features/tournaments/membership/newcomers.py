"""Entrants who are chosen from the register, or read from a list."""

from collections.abc import Sequence
from uuid import UUID

from msgspec.structs import replace

from appliance.features.classes import ListedPerson
from appliance.features.members import name_key, person_from_list, tidied
from appliance.features.tournaments.membership import copies
from appliance.features.tournaments.service import Tournaments
from appliance.features.tournaments.state import Entrant, Tournament
from appliance.foundation.core.access import Caller
from appliance.foundation.core.errors import AlreadyExists
from appliance.words import say


def from_list(listed: ListedPerson) -> Entrant:
    entrant = copies.newcomer(tidied(person_from_list(listed), "players"))
    return replace(entrant, rating=listed.rating or entrant.rating)


async def refuse_second_entries(
    tournaments: Tournaments, caller: Caller, state: Tournament, typed: Sequence[Entrant]
) -> None:
    """A member who joined by themselves is listed under their username, and so is easily overlooked."""
    members = await tournaments.linking.members_kept_for(caller, state)
    joined = {
        key: (entrant, members[entrant.id].person)
        for entrant in state.entrants
        if entrant.user_id and entrant.id in members
        for key in members[entrant.id].name_keys - {name_key(entrant.name)}
    }
    for newcomer in typed:
        entrant, person = joined.get(name_key(newcomer.name), (None, copies.NOBODY))
        if entrant and not person.contradicts(copies.person_of(newcomer)):
            both_names = f"{newcomer.name} ({entrant.name})"
            raise AlreadyExists(
                say("{name} would be in twice. For another person, add an initial.", name=both_names)
            )


async def from_register(
    tournaments: Tournaments, caller: Caller, state: Tournament, member_ids: Sequence[UUID]
) -> list[Entrant]:
    """A pupil plays under their username, as everywhere."""
    members = [tournaments.linking.members.seen_by(caller, member_id) for member_id in member_ids]
    accounts = await tournaments.users.by_ids({member.user_id for member in members if member.user_id})
    entrants = []
    for member in members:
        entrant = replace(copies.newcomer(member.person), member_id=member.id)
        if account := accounts.get(member.user_id or ""):
            name = account.name if account.home_class else entrant.name
            rating = entrant.rating or await tournaments.hosting.rating_of(account.id, state)
            entrant = replace(entrant, name=name, user_id=account.id, rating=rating)
        entrants.append(replace(entrant, copied=replace(member.person, name="")))
    return entrants
