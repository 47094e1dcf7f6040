"""Who belongs in each prize list, and who wins it."""

from collections import Counter
from typing import NamedTuple

from appliance.features.tournaments.membership.copies import birth_year
from appliance.features.tournaments.prizes.shapes import PrizeDoubt, PrizeList, PrizeWinner
from appliance.features.tournaments.shapes import StandingsRow
from appliance.features.tournaments.state import Entrant, PrizeBand, Tournament

_SEXES = {"m": "m", "w": "f", "f": "f"}
"""TRF's letter for a woman is w, and FIDE's rating lists have f."""


class _Fit(NamedTuple):
    """Whether a player meets each of a band's conditions. None is not known."""

    age: bool | None
    rating: bool | None
    sex: bool | None


def prize_lists(
    state: Tournament, rows: list[StandingsRow], year: int, *, with_doubts: bool
) -> list[PrizeList]:
    """In the director's order, which with one prize each is the order in which they are given."""
    have_played = {player for board in state.boards() if board.was_played for player in board.players}
    people = [(row, state.entrants[row.start_number - 1]) for row in rows if not row.bot]
    lists = []
    for band in state.prizes.bands:
        fits = [(row, entrant, _fit(entrant, band, year)) for row, entrant in people]
        eligible = [row for row, entrant, fit in fits if all(fit) and entrant.id in have_played]
        winners = _winners(eligible, band.places)
        doubts = [_doubt(entrant, fit) for _, entrant, fit in fits if None in fit and False not in fit]
        lists.append(PrizeList(band, winners, doubts if with_doubts else None))
        if state.prizes.is_one_each:
            have_won = {winner.start_number for winner in winners}
            people = [(row, entrant) for row, entrant in people if row.start_number not in have_won]
    return lists


def _winners(rows: list[StandingsRow], places: int) -> list[PrizeWinner]:
    """Everyone who is level for the last place is named."""
    level = Counter(row.rank for row in rows)
    place_of_rank: dict[int, int] = {}
    winners = []
    for position, row in enumerate(rows, start=1):
        place = place_of_rank.setdefault(row.rank, position)
        if place <= places:
            is_shared = level[row.rank] > 1
            winners.append(PrizeWinner(place, is_shared, row.start_number, row.name, row.points, row.user_id))
    return winners


def _fit(entrant: Entrant, band: PrizeBand, year: int) -> _Fit:
    born = birth_year(entrant.details)
    sex = _SEXES.get(entrant.details.sex.lower())
    highest_rating = band.rating_below - 1 if band.rating_below else None
    return _Fit(
        age=_is_within(year - born if born else None, band.min_age, band.max_age),
        rating=_is_within(entrant.rating, band.rating_from, highest_rating),
        sex=band.sex is None or (sex == band.sex if sex else None),
    )


def _is_within(value: int | None, least: int | None, most: int | None) -> bool | None:
    if least is None and most is None:
        return True
    if value is None:
        return None
    return (least is None or value >= least) and (most is None or value <= most)


def _doubt(entrant: Entrant, fit: _Fit) -> PrizeDoubt:
    return PrizeDoubt(entrant.name, fit.age is None, fit.rating is None, fit.sex is None, entrant.user_id)
