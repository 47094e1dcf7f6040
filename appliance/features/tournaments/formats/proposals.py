"""The pairing that the rules give for the next round. A Swiss is slow, so this is for a worker process."""

from appliance.features.tournaments.formats import schedule, swiss
from appliance.features.tournaments.formats.schedule import Pair
from appliance.features.tournaments.keizer import pairing as ladder
from appliance.features.tournaments.state import Tournament


def propose(state: Tournament) -> list[Pair] | None:
    """None if the rules allow no pairing."""
    state = state.as_for_pairing()
    if state.format == "keizer":
        return schedule.as_pairs(state, ladder.boards_for(state, set(schedule.due_to_play(state))))
    if state.format != "swiss":
        return schedule.fixed_pairs(state)
    return swiss.pair(state)
