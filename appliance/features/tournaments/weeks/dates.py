"""The days on which rounds are played, and the calendar file of RFC 5545."""

from collections.abc import Iterator, Mapping
from datetime import date
from itertools import pairwise

from msgspec.structs import replace

from appliance.features.tournaments.formats import schedule
from appliance.features.tournaments.state import Step, Tournament
from appliance.features.tournaments.weeks import sentences
from appliance.foundation.core.errors import InvalidField, NotFound
from appliance.foundation.core.time_source import Instant, as_datetime
from appliance.words import say

LINE_BYTES = 75

_ESCAPES = str.maketrans({"\\": "\\\\", ";": "\\;", ",": "\\,", "\n": "\\n", "\r": ""})


def set_days(state: Tournament, days: Mapping[int, date]) -> Step:
    state.require_open()
    return Step(with_days(state, days, "days"), sentences.SET_DAYS())


def with_days(state: Tournament, days: Mapping[int, date], field: str) -> Tournament:
    """The first round's day is the tournament's."""
    by_round = dict(sorted(days.items()))
    for (earlier, its_day), (later, day) in pairwise(by_round.items()):
        if day < its_day:
            muddled = say("Round {later} cannot be before round {earlier}.", later=later, earlier=earlier)
            raise InvalidField(field, muddled)
    settings = replace(state.settings, day=by_round.get(1, state.settings.day))
    return replace(state, round_days=by_round, settings=settings)


def planned_days(state: Tournament) -> dict[int, date]:
    """Without those of rounds that the tournament no longer has."""
    count = schedule.round_count(state) + sum(bool(played.play_off) for played in state.rounds)
    return {number: day for number, day in state.round_days.items() if number <= count}


def calendar_file(state: Tournament, user_id: str | None, now: Instant) -> str:
    """Each dated round, and this person's postponed games, as events of a whole day."""
    lines = []
    for key, day, summary in _events(state, user_id):
        lines += [
            "BEGIN:VEVENT",
            # With the same id and a higher sequence, a calendar moves the event that it has.
            f"UID:{state.id}-{key}",
            f"SEQUENCE:{state.version}",
            f"DTSTAMP:{as_datetime(now):%Y%m%dT%H%M%SZ}",
            f"DTSTART;VALUE=DATE:{day.isoformat().replace('-', '')}",
            f"SUMMARY:{summary.translate(_ESCAPES)}",
            "END:VEVENT",
        ]
    if not lines:
        raise NotFound(say("This tournament's rounds have no dates."))
    whole = ["BEGIN:VCALENDAR", "VERSION:2.0", "PRODID:-//Rookhall//Tournaments//EN", *lines, "END:VCALENDAR"]
    return "".join(f"{_folded(line)}\r\n" for line in whole)


def _events(state: Tournament, user_id: str | None) -> Iterator[tuple[str, date, str]]:
    name = state.settings.name
    for number, day in planned_days(state).items():
        yield f"round-{number}", day, f"{name}: round {number}"
    entrant = state.entrant_of(user_id) if user_id else None
    for board in state.outstanding_boards:
        if board.postponed_to and entrant and entrant.id in board.players:
            players = " v ".join(state.entrant(player).name for player in board.players)
            yield f"board-{board.id}", board.postponed_to, f"{name}: {players}"


def _folded(line: str) -> str:
    """Never in the middle of a character."""
    pieces = [""]
    for character in line:
        if len((pieces[-1] + character).encode()) > LINE_BYTES:
            pieces.append(" ")
        pieces[-1] += character
    return "\r\n".join(pieces)
