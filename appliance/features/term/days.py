"""The school's days, which run from midnight to midnight in the server's time zone."""

from datetime import date, datetime, time, timedelta
from typing import NamedTuple, Self

from appliance.foundation.core.errors import InvalidField
from appliance.foundation.core.time_source import SECOND, Instant, as_datetime
from appliance.words import say

# Any date can be asked for, but not every one has a timestamp.
_EARLIEST, _LATEST = date(1970, 1, 2), date(3000, 1, 1)


def day_of(instant: Instant) -> date:
    return as_datetime(instant).astimezone().date()


def _start_of(day: date) -> Instant:
    return int(datetime.combine(day, time()).timestamp()) * SECOND


class Span(NamedTuple):
    """Days, with the first and the last."""

    first: date
    last: date

    @classmethod
    def between(cls, first: date | None, last: date | None) -> Self:
        if first and last and last < first:
            raise InvalidField("last", say("The last day is before the first."))
        return cls(*(min(max(day, _EARLIEST), _LATEST) for day in (first or _EARLIEST, last or _LATEST)))

    @property
    def days(self) -> tuple[str, str]:
        """As they are stored."""
        return self.first.isoformat(), self.last.isoformat()

    @property
    def instants(self) -> tuple[Instant, Instant]:
        """Its first, and the first after it."""
        return _start_of(self.first), _start_of(self.last + timedelta(days=1))
