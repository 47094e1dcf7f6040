"""Takes a purged account's name off its entries and the histories. Its results stay."""

from msgspec.structs import replace

from appliance.core.access import FORMER_MEMBER
from appliance.storage.driver import Row, Statement
from appliance.tournaments import naming, store
from appliance.tournaments.hall import Hall
from appliance.tournaments.state import FideDetails, Step

LINES_AT_ONCE = 200


async def take_name_off(hall: Hall, user_id: str) -> None:
    """Doing it again is harmless."""
    for tournament_id in await hall.store.ids_with_person(user_id):
        async with hall.lock:
            state = await hall.find(tournament_id)
            entrant = state and state.entrant_of(user_id)
            if state and entrant and entrant.name != FORMER_MEMBER:
                nameless = replace(
                    entrant,
                    name=FORMER_MEMBER,
                    details=FideDetails(),
                    is_withdrawn=entrant.is_withdrawn or not state.is_closed,
                )
                await hall.save(Step(state.with_entrant(nameless), "A player's account was erased."), by=None)
    while lines := await hall.store.lines_naming(user_id, LINES_AT_ONCE):
        async with hall.lock:
            await hall.lock.commit([_without(line, user_id) for line in lines])


def _without(line: Row, user_id: str) -> Statement:
    named = naming.named_in(line)
    words, done_by = naming.reworded_line(line, {user_id: FORMER_MEMBER})
    return store.reword(line, done_by, words, [pair for pair in named if pair[0] != user_id])
