"""The place, the arbiters and the time control, which are stored as the TRF's own lines."""

import re
from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from appliance.features.classes import tidy
from appliance.features.tournaments.report import days
from appliance.features.tournaments.state import Chosen, Step, Tournament
from appliance.foundation.core.errors import InvalidField
from appliance.words import Wording, say

FEDERATION = re.compile("(?!XX|BB)[A-Z]{3}")
"""It opens the lines of national ids, where those letters would be pairing programs' records."""

_Text = Annotated[str, Meta(max_length=200)]
_SET_DETAILS = Wording("tournaments.setReportDetails", "Changed the details for the report.")
_MINUTES_AND_SECONDS = re.compile(r"(\d{1,3}) ?(?:min|m|')?(?: ?\+ ?(\d{1,3}) ?(?:sec|s|\"|'')?)?", re.ASCII)


class ReportDetails(Chosen, frozen=True):
    city: _Text = ""
    federation: Annotated[_Text, Meta(description="FIDE's three letters for where it is played.")] = ""
    chief_arbiter: Annotated[_Text, Meta(description="Their name, and then their FIDE id.")] = ""
    deputies: Annotated[tuple[_Text, ...], Meta(max_length=10)] = ()
    time_control: Annotated[_Text, Meta(description="Such as 90+30, or in words.")] = ""


def details_of(state: Tournament) -> ReportDetails:
    def first(code: str) -> str:
        return next(iter(_values(state, code)), "")

    return ReportDetails(first("022"), first("032"), first("102"), _values(state, "112"), first("122"))


def set_details(state: Tournament, asked: ReportDetails) -> Step:
    """A closed tournament takes them too, as they change no result."""
    federation = _plain(asked.federation, "federation").upper()
    if federation and not FEDERATION.fullmatch(federation):
        raise InvalidField("federation", say("A federation is three letters, such as ENG."))
    time_control = _plain(asked.time_control, "timeControl")
    is_same_time = time_control == details_of(state).time_control
    values = [
        ("022", _plain(asked.city, "city")),
        ("032", federation),
        ("102", _plain(asked.chief_arbiter, "chiefArbiter")),
        *(("112", _plain(deputy, "deputies")) for deputy in asked.deputies),
        ("122", time_control),
        *(("222", value) for value in (_values(state, "222") if is_same_time else _encoded(time_control))),
    ]
    lines = [f"{code} {value}" for code, value in values if value]
    lines += [line for line in state.trf_headers if line.startswith(("052", "132"))]
    return Step(replace(state, trf_headers=tuple(lines)), _SET_DETAILS())


def header_lines(state: Tournament) -> list[str]:
    """What the tournament itself knows of its days replaces what an imported file said."""
    own = list(days.lines(state))
    replaced = {line[:3] for line in own}
    lines = [line for line in state.trf_headers if line[:3] not in replaced]
    if not any(line.startswith(("122", "222")) for line in lines):
        lines += _clock_lines(state)
    return sorted([*lines, *own], key=lambda line: line[:3])


def _clock_lines(state: Tournament) -> Iterator[str]:
    """The settings' clock is only for games on screens."""
    played = [board for board in state.boards() if board.was_played]
    if played and all(board.game_id for board in played):
        clock = state.settings.clock
        yield f"122 {clock.initial / 60:g} min + {clock.increment} sec"
        yield f"222 {clock.initial}+{clock.increment}"


def _encoded(time_control: str) -> tuple[str, ...]:
    """Only what can mean one thing."""
    simple = _MINUTES_AND_SECONDS.fullmatch(time_control.lower())
    if not simple or not 0 < int(simple[1]) <= 180:
        return ()
    seconds = int(simple[1]) * 60
    return (f"{seconds}+{int(simple[2])}" if simple[2] else str(seconds),)


def _values(state: Tournament, code: str) -> tuple[str, ...]:
    return tuple(tidy(line[3:])[:200] for line in state.trf_headers if line.startswith(code))


def _plain(typed: str, field: str) -> str:
    text = tidy(typed)
    if not text.isprintable():
        raise InvalidField(field, say("This must be plain text."))
    return text
