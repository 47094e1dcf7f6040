"""The pairing that the rules give for the next round. A Swiss is slow, so this is for a worker process."""

from appliance.tournaments import fide, schedule, trf_writing
from appliance.tournaments.schedule import Pair
from appliance.tournaments.state import Tournament


def propose(state: Tournament) -> list[Pair] | None:
    """None if the rules allow no pairing."""
    if state.format != "swiss":
        return schedule.fixed_pairs(state)
    due = set(schedule.due_to_play(state))
    absent = {number for entrant, number in state.start_numbers.items() if entrant not in due}
    return fide.pair_dutch(trf_writing.for_gacrux(state), len(state.rounds) + 1, absent)
