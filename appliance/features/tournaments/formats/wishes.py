"""Who should not meet: team-mates, if the director says so, and the pairs that an imported file forbade."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from appliance.features.tournaments import naming
from appliance.features.tournaments.history import sentences
from appliance.features.tournaments.schools.names import by_school
from appliance.features.tournaments.state import WITH_SCHOOLS, Board, Tournament
from appliance.words import Message, Wording

_MEET_ALL_THE_SAME = Wording(
    "tournaments.meetAllTheSame", "These players were to be kept apart: {games, semicolons}."
)


class Wishes(NamedTuple):
    """Groups of entrants' ids, no two of whom should meet."""

    forbidden: Sequence[frozenset[int]] = ()
    team_mates: Sequence[frozenset[int]] = ()

    def are_against(self, one: int, other: int) -> bool:
        return any(one in group and other in group for group in (*self.forbidden, *self.team_mates))


def for_next_games(state: Tournament) -> Wishes:
    if state.format not in WITH_SCHOOLS:
        return Wishes()
    number = 1 if state.format == "arena" else len(state.rounds) + 1
    entered = frozenset(state.start_numbers)
    forbidden = [
        entered.intersection(group.players)
        for group in state.forbidden
        if group.first_round <= number <= group.last_round
    ]
    return Wishes(forbidden, team_mates(state))


def team_mates(state: Tournament) -> list[frozenset[int]]:
    schools = by_school(state.entrants).values() if state.schools.keeps_apart else ()
    return [frozenset(entrant.id for entrant in school) for school in schools if len(school) > 1]


def broken_in(state: Tournament, pairs: Iterable[tuple[int, int | None]]) -> list[tuple[int, int]]:
    """By start numbers."""
    wished, ids = for_next_games(state), [0, *state.start_numbers]
    return [(white, black) for white, black in pairs if black and wished.are_against(ids[white], ids[black])]


def breaches(state: Tournament, boards: Iterable[Board]) -> list[Message]:
    wished = for_next_games(state)
    broken = [board for board in boards if board.black and wished.are_against(board.white, board.black)]
    games = [sentences.GAME(**naming.opponents(state, board)) for board in broken]
    return [_MEET_ALL_THE_SAME(games=games)] if games else []
