"""Which games count for the club rating, and in what order."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from typing import NamedTuple

from appliance.features.tournaments.state import Board, Entrant, Result, Tournament
from appliance.foundation.core.time_source import SECOND, Instant

_WHITES_HALF_POINTS: dict[Result | None, int] = {"1-0": 2, "1/2-1/2": 1, "0-1": 0}
_EPOCH = date(1970, 1, 1)


class Place(NamedTuple):
    """Games are rated in this order."""

    counted_at: Instant
    tournament_id: str
    round_number: int
    board_id: int


class Game(NamedTuple):
    place: Place
    white: Entrant
    black: Entrant
    whites_half_points: int


def counts(board: Board) -> bool:
    return board.result in _WHITES_HALF_POINTS and not board.game_id and not board.is_unrated


def numbered_boards(state: Tournament) -> Iterator[tuple[int, Board]]:
    return ((number, board) for number, played in enumerate(state.rounds, start=1) for board in played.boards)


def games_on(state: Tournament, boards: Iterable[tuple[int, Board]]) -> Iterator[Game]:
    """Each board comes with the number of its round."""
    if not state.settings.is_club_rated:
        return
    entrants = {entrant.id: entrant for entrant in state.entrants}
    for number, board in boards:
        if board.black is None or not counts(board):
            continue
        white, black = entrants[board.white], entrants[board.black]
        was_merged = white.member_id is not None and white.member_id == black.member_id
        if not (white.is_bot or black.is_bot or was_merged):
            place = Place(_counted_at(state, number, board), state.id, number, board.id)
            yield Game(place, white, black, _WHITES_HALF_POINTS[board.result])


def games_counted_once(alike: Sequence[Tournament]) -> Iterator[Game]:
    """Of a tournament and the imports of its file. A round comes from the first with most of its results.

    So a game on screens stays one, although a file does not say where it was played.
    """
    if alike[0].format == "arena":  # Its file lays it out in other rounds.
        alike = alike[:1]
    if not alike[0].settings.is_club_rated:
        return
    for index in range(max(len(state.rounds) for state in alike)):
        versions = [(state, state.rounds[index].boards) for state in alike if index < len(state.rounds)]
        state, boards = max(versions, key=lambda version: sum(bool(board.result) for board in version[1]))
        yield from games_on(state, ((index + 1, board) for board in boards))


def _counted_at(state: Tournament, round_number: int, board: Board) -> Instant:
    """When its result was first entered, or for an imported round, noon in UTC on its day."""
    if state.rounds[round_number - 1].started_at and board.ended_at:
        return board.ended_at
    day = state.round_days.get(round_number) or state.settings.day or _EPOCH
    return ((day - _EPOCH).days * 24 + 12) * 3600 * SECOND
