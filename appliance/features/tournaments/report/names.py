"""What players are called in the report, which a federation checks against their ids."""

from msgspec.structs import replace

from appliance.features.tournaments.service import Tournaments
from appliance.features.tournaments.state import Tournament
from appliance.foundation.core.access import FORMER_MEMBER, Caller


async def as_reported(tournaments: Tournaments, caller: Caller, state: Tournament) -> Tournament:
    """Only to be written out. A member has the register's name, unless only their entry's has a comma."""
    state = await tournaments.as_known_to(caller, state)
    members = await tournaments.linking.members_kept_for(caller, state)
    entrants = []
    for entrant in state.entrants:
        name = members[entrant.id].person.name if entrant.id in members else entrant.name
        stays = entrant.name == FORMER_MEMBER or ("," in entrant.name and "," not in name)
        entrants.append(entrant if stays else replace(entrant, name=name))
    return replace(state, entrants=tuple(entrants))
