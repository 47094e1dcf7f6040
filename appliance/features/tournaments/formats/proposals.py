"""The pairing that the rules give for the next round. A Swiss is slow, so this is for a worker process."""

from appliance.features.tournaments.formats import fide, schedule
from appliance.features.tournaments.formats.schedule import Pair
from appliance.features.tournaments.state import Tournament
from appliance.features.tournaments.trf import writing


def propose(state: Tournament) -> list[Pair] | None:
    """None if the rules allow no pairing."""
    state = state.as_for_pairing()
    if state.format != "swiss":
        return schedule.fixed_pairs(state)
    due = set(schedule.due_to_play(state))
    absent = {number for entrant, number in state.start_numbers.items() if entrant not in due}
    return fide.pair_dutch(writing.for_gacrux(state), len(state.rounds) + 1, absent)
