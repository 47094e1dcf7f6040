"""The days of a tournament's rounds, in and out of a TRF."""

import re
from collections.abc import Iterator
from datetime import date, timedelta

from appliance.features.tournaments.formats import points, schedule
from appliance.features.tournaments.state import Tournament
from appliance.foundation.core.time_source import as_datetime

_FIRST_COLUMN, _ROUND_WIDTH = 91, 10
_YEAR_FIRST = re.compile(r"(?:20)?(\d\d)[-/.](\d\d)[-/.](\d\d)", re.ASCII)


def of_rounds(state: Tournament) -> list[date | None]:
    """One for each of the file's rounds."""
    count = len(next(iter(points.outings(state).values()), ()))
    if state.format == "arena":
        return [state.round_days.get(1, state.settings.day)] * count
    planned = count if state.is_closed else max(count, schedule.round_count(state))
    return [state.round_days.get(number) or _same_day(state, number) for number in range(1, planned + 1)]


def _same_day(state: Tournament, number: int) -> date | None:
    """An evening's rounds need no dates typed. One paired on another day may have been entered afterwards."""
    started_at = state.rounds[number - 1].started_at if number <= len(state.rounds) else 0
    day = state.settings.day
    return day if started_at and as_datetime(started_at).astimezone().date() == day else None


def lines(state: Tournament) -> Iterator[str]:
    days = of_rounds(state)
    if days and days[-1]:
        yield f"052 {max(filter(None, days)):%Y/%m/%d}"
    if any(days):
        cells = "".join(f"{day:%y/%m/%d}  " if day else " " * _ROUND_WIDTH for day in days)
        yield f"{'132':{_FIRST_COLUMN}}{cells}".rstrip()


def read(line: str, start: date | None, round_count: int) -> dict[int, date]:
    """Nothing unless all fit the start, as some programs write the day first."""
    written = list(_YEAR_FIRST.finditer(line, 3))
    is_in_columns = all((one.start() - _FIRST_COLUMN) % _ROUND_WIDTH == 0 for one in written)
    found = {}
    for index, one in enumerate(written):
        try:
            day = date(2000 + int(one[1]), int(one[2]), int(one[3]))
        except ValueError:
            return {}
        if start is None or not timedelta(days=-31) <= day - start <= timedelta(days=364):
            return {}
        found[1 + ((one.start() - _FIRST_COLUMN) // _ROUND_WIDTH if is_in_columns else index)] = day
    return {number: day for number, day in found.items() if 1 <= number <= round_count}
