"""Entrants who are chosen from the register, or read from a list."""

from collections.abc import Sequence
from uuid import UUID

from msgspec.structs import replace

from appliance.features.classes import ListedPerson
from appliance.features.members import person_from_list, tidied
from appliance.features.tournaments.membership import copies
from appliance.features.tournaments.service import Tournaments
from appliance.features.tournaments.state import Entrant, Tournament
from appliance.foundation.core.access import Caller


def from_list(listed: ListedPerson) -> Entrant:
    entrant = copies.newcomer(tidied(person_from_list(listed), "players"))
    return replace(entrant, rating=listed.rating or entrant.rating)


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
