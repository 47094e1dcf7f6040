"""A tournament as a TRF-2026 file, with the XX records that older pairing programs look for."""

from collections.abc import Iterator, Mapping
from datetime import date, timedelta

from msgspec.structs import replace

from appliance.features.tournaments.formats import points, schedule
from appliance.features.tournaments.formats.points import ABSENCE_MARKS, Outing
from appliance.features.tournaments.report.details import FEDERATION, details_of, header_lines
from appliance.features.tournaments.state import (
    TEAM_FORMATS,
    USUAL_SCORING,
    Absence,
    Board,
    Entrant,
    FideDetails,
    Format,
    Round,
    Tournament,
)
from appliance.features.tournaments.teams import league_writing
from appliance.features.tournaments.trf import pairing_records
from appliance.foundation.core.time_source import as_datetime

NAME_WIDTH = 33
ID_WIDTH = 11
RULES_OF_2026 = date(2026, 3, 1)
"""They are older than this program, so no tournament is really made before them."""
UNRATED_MARKS = {"1": "W", "=": "D", "0": "L"}
TYPES: dict[Format, tuple[str, str]] = {
    "swiss": ("Individual: Swiss-System", "FIDE_DUTCH"),
    "round_robin": ("Individual: Round-Robin", "BERGER_ROUNDROBIN"),
    "double_round_robin": ("Individual: Double Round-Robin", "FIDE_DOUBLEROUNDROBIN"),
    "knockout": ("Individual: Knockout", "CUSTOM_KNOCKOUT"),
    "arena": ("Individual: Arena", "CUSTOM_SWISS"),
    "keizer": ("Individual: Keizer", "CUSTOM_SWISS"),
    "team_match": ("Team: Round-Robin", "BERGER_TEAM_ROUNDROBIN"),
    "team_league": ("Team: Round-Robin", "BERGER_TEAM_ROUNDROBIN"),
    "double_team_league": ("Team: Double Round-Robin", "FIDE_TEAM_DOUBLEROUNDROBIN"),
}
"""For people, and for programs."""
ORIGIN_COMMENT = "Rookhall tournament:"
PLAY_OFF_COMMENT = "Tie-break games before Armageddon:"
"""TRF has no records for these two, and other programs pass over comments."""


def for_gacrux(state: Tournament) -> str:
    """With nothing that a person or another program wrote, so that nothing can trip its reader."""
    nameless = tuple(replace(entrant, name="Player", details=FideDetails()) for entrant in state.entrants)
    return "\n".join([*_heading(state), *_players(replace(state, entrants=nameless), {}), ""])


def for_export(state: Tournament, ranks: Mapping[int, int]) -> str:
    """`ranks` are by start number."""
    about = [f"012 {state.settings.name}", *header_lines(state)]
    players = [*_players(_with_its_schedule(state), ranks), *_national_ids(state)]
    # TRF asks for a carriage return, and many programs look only for a line feed.
    return "\r\n".join([*about, *_heading(state), *_for_importing(state), *players, *_plans(state), ""])


def _for_importing(state: Tournament) -> Iterator[str]:
    yield f"### {ORIGIN_COMMENT} {state.origin_id or state.id}"
    if state.format == "knockout":
        yield f"### {PLAY_OFF_COMMENT} {state.settings.play_off_games}"
    elif state.format == "arena":
        yield "202 WON"
    elif state.format in TEAM_FORMATS:
        yield from league_writing.records(state)
    elif not state.settings.tie_breaks:
        yield "212 PTS"


def _with_its_schedule(state: Tournament) -> Tournament:
    """The rounds to come that an imported file listed go out again, as no table would give them."""
    while len(state.rounds) < schedule.round_count(state) and (pairs := schedule.imported_pairs(state)):
        ids = [entrant.id for entrant in state.entrants]
        boards = tuple(Board(0, ids[white - 1], ids[black - 1]) for white, black in pairs if black)
        state = replace(state, rounds=(*state.rounds, Round(boards)))
    return state


def _heading(state: Tournament) -> Iterator[str]:
    settings, (in_words, code) = state.settings, TYPES[state.format]
    if state.format == "double_round_robin" and state.is_plain_berger:
        code = "BERGER_DOUBLEROUNDROBIN"
    if state.format == "swiss" and state.is_baku:
        code = "FIDE_DUTCH_BAKU"
    if state.format == "double_team_league" and state.is_plain_berger:
        code = "BERGER_TEAM_DOUBLEROUNDROBIN"
    played = len(next(iter(points.outings(state).values()), ()))
    rounds = max(schedule.round_count(state), played)
    if not _is_dated_by_a_wrong_clock(state):
        yield f"042 {settings.day:%Y/%m/%d}"
    yield f"062 {len(state.entrants)}"
    yield f"072 {sum(bool(entrant.rating) for entrant in state.entrants)}"
    yield f"092 {in_words}"
    yield from (f"142 {rounds}", f"XXR {rounds}", f"192 {code}")
    if state.first_color or not state.rounds:
        yield from ("152 B", "XXC black1") if state.first_color == "b" else ("152 W", "XXC white1")
    if (scoring := settings.scoring) != USUAL_SCORING:
        values = {"W": scoring.win, "D": scoring.draw, "L": scoring.loss, "P": scoring.bye}
        yield "162  " + "    ".join(f"{letter}{value:4.1f}" for letter, value in values.items())
    if settings.tie_breaks:
        yield f"202 {','.join(settings.tie_breaks)}"


def _is_dated_by_a_wrong_clock(state: Tournament) -> bool:
    """A server with no internet may think it is years ago. With no date, today's tie-break rules apply."""
    made_on, day = as_datetime(state.created_at).date(), state.settings.day
    return day is not None and day < RULES_OF_2026 and abs(day - made_on) <= timedelta(days=31)


def _players(state: Tournament, ranks: Mapping[int, int]) -> Iterator[str]:
    outings, numbers = points.outings(state), state.start_numbers
    for number, entrant in enumerate(state.entrants, start=1):
        total = points.total(outings[entrant.id], state.settings.scoring)
        # The column is four wide, which from 100 points on leaves no room for a half.
        score = f"{total:4.1f}"[:4]
        rounds = "".join(_round(outing, numbers) for outing in outings[entrant.id])
        if state.format in TEAM_FORMATS and all(outing.mark == "Z" for outing in outings[entrant.id]):
            rounds = ""  # They may be in no team, and gacrux looks for one for whoever has a round.
        yield f"001 {number:4} {_person(entrant)} {score} {ranks.get(number, number):4}{rounds}"


def _national_ids(state: Tournament) -> Iterator[str]:
    """In the columns of a player's line, under the letters of the event's federation."""
    federation = details_of(state).federation
    known = [
        (number, one)
        for number, one in enumerate(state.entrants, start=1)
        if 0 < len(one.details.national_id) <= ID_WIDTH
    ]
    if known and FEDERATION.fullmatch(federation):
        yield f"172 {federation} FIDE"
        for number, entrant in known:
            details = FideDetails(sex=entrant.details.sex, fide_id=entrant.details.national_id)
            national = replace(entrant, rating=None, details=details)
            yield f"{federation} {number:4} {_person(national)}".rstrip()


def _person(entrant: Entrant) -> str:
    details = entrant.details
    return (
        f"{details.sex:1}{details.title:>3} {entrant.name[:NAME_WIDTH]:{NAME_WIDTH}} "
        f"{entrant.rating or '':>4} {details.federation:3} {details.fide_id:>11} {details.born:10}"
    )


def _round(outing: Outing, numbers: Mapping[int, int]) -> str:
    mark = UNRATED_MARKS.get(outing.mark, outing.mark) if outing.is_unrated else outing.mark
    opponent = "0000" if outing.opponent is None else numbers[outing.opponent]
    return f"  {opponent:>4} {outing.color or '-'} {mark}"


def _plans(state: Tournament) -> Iterator[str]:
    """Who is not to be paired in the rounds to come, and how the others are."""
    numbered = list(enumerate(state.entrants, start=1))
    for round_number in range(len(state.rounds) + 1, schedule.round_count(state) + 1):
        for absence, mark in ABSENCE_MARKS.items():
            away = [
                f"{number:4}"
                for number, entrant in numbered
                if _absence(state, entrant, round_number) == absence
            ]
            if away:
                yield f"240 {mark} {round_number:03} {' '.join(away)}"
    yield from pairing_records.for_export(state, schedule.round_count(state))
    if withdrawn := [str(number) for number, entrant in numbered if entrant.is_withdrawn]:
        yield f"XXZ {' '.join(withdrawn)}"


def _absence(state: Tournament, entrant: Entrant, round_number: int) -> Absence | None:
    """Some pairing programs ignore XXZ. Where the opponents are fixed, whoever has left is still paired."""
    if state.format in TEAM_FORMATS:
        return None  # There, record 240 names teams.
    has_left = entrant.is_withdrawn and state.format in ("swiss", "keizer")
    absence = entrant.absences.get(round_number, "zero" if has_left else None)
    return "zero" if absence == "duty" else absence
