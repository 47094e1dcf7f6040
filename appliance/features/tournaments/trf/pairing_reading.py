"""Reads what bends a Swiss's pairings. A file's start numbers become its entrants' ids."""

import re
from collections.abc import Iterator, Set

from msgspec.structs import replace

from appliance.features.classes import MAX_NAME, tidy
from appliance.features.tournaments.formats import acceleration, wishes
from appliance.features.tournaments.state import MAX_ROUNDS, ForbiddenGroup, SchoolRules, Tournament
from appliance.features.tournaments.trf import pairing_records, remarks
from appliance.features.tournaments.trf.lines import Records, TrfRecord, comments
from appliance.foundation.core.errors import InvalidRequest, TooLarge
from appliance.words import Message, say

MAX_RECORDS = 2000
MAX_FORBIDDEN_PAIRS = 500_000

_POINTS = r"\d{1,2}(?:\.\d)?"
_ACCELERATION, _FORBIDDEN = ("XXA", "250"), ("XXP", "260")


def with_pairing_records(
    state: Tournament, found: Records, notes: list[Message], *, is_between_teams: bool
) -> Tournament:
    if state.format != "swiss" or is_between_teams:
        unfollowed = {_ACCELERATION: remarks.ACCELERATED, _FORBIDDEN: remarks.KEPT_APART}
        notes += [remark() for codes, remark in unfollowed.items() if found.keys() & codes]
        return state
    if sum(len(found.get(code, ())) for code in (*_ACCELERATION, *_FORBIDDEN)) > MAX_RECORDS:
        raise _too_many()
    notes[:] = [note for note in notes if note.id != remarks.TEAMS.id]  # They become schools.
    return _with_forbidden(_accelerated(_with_schools(state, found), found), found)


def _with_schools(state: Tournament, found: Records) -> Tournament:
    schools = {
        number.lstrip("0"): tidy(name)[:MAX_NAME]
        for name, numbers in _listed_schools(found)
        if name.isprintable()
        for number in numbers
    }
    best = next(comments(found, pairing_records.BEST_SCORES_COMMENT), "")
    rules = SchoolRules(
        best_scores=int(best) if re.fullmatch("[1-4]?[0-9]|50", best) else 0,
        keeps_apart="yes" in comments(found, pairing_records.APART_COMMENT),
    )
    entrants = tuple(replace(one, team=schools.get(str(one.id), one.team)) for one in state.entrants)
    return replace(state, entrants=entrants, schools=rules)


def _listed_schools(found: Records) -> Iterator[tuple[str, list[str]]]:
    """With their start numbers. Other programs list an individual tournament's as teams."""
    yield from ((line.text[4:36], line.text[36:].split()) for line in found.get("013", ()))
    yield from ((line.text[8:40], line.text[72:].split()) for line in found.get("310", ()))
    for comment in comments(found, pairing_records.SCHOOL_COMMENT):
        numbers, _, name = comment.partition(" ")
        yield name, numbers.split(",")


def _accelerated(state: Tournament, found: Records) -> Tournament:
    """Records overrule the type's code."""
    by_round: dict[int, dict[int, float]] = {entrant.id: {} for entrant in state.entrants}
    for line in found.get("XXA", ()):
        player, points = _points_of_one(line, by_round.keys())
        by_round[player] |= points
    for line in found.get("250", ()):
        players, points = _points_of_a_range(line)
        for player in by_round.keys() & players:
            by_round[player] |= points
    listed = {player: _in_order(points) for player, points in by_round.items()}
    as_listed = replace(state, virtual_points=listed) if any(listed.values()) else state
    if any("BAKU" in line.value.upper() for code in ("192", "092") for line in found.get(code, ())):
        baku = replace(state, is_baku=True)
        is_the_same = acceleration.virtual_points(baku) == acceleration.virtual_points(as_listed)
        if is_the_same or not found.keys() & _ACCELERATION:
            return baku
    return as_listed


def _in_order(points: dict[int, float]) -> tuple[float, ...]:
    last = max((number for number, value in points.items() if value), default=0)
    return tuple(points.get(number, 0) for number in range(1, last + 1))


def _points_of_one(line: TrfRecord, players: Set[int]) -> tuple[int, dict[int, float]]:
    """A round's column may be left blank."""
    player, columns = line.text[3:9], line.text[9:]
    cells = [columns[start : start + 5].strip() or "0" for start in range(0, len(columns), 5)]
    if not all(re.fullmatch(_POINTS, cell, re.ASCII) for cell in cells) or not _is_number(player):
        player, *cells = line.value.split() or [""]  # It was typed by hand, with no columns.
    if not _is_number(player) or int(player) not in players:
        raise _bad_acceleration(line)
    if not all(re.fullmatch(_POINTS, cell, re.ASCII) for cell in cells):
        raise _bad_acceleration(line)
    return int(player), dict(enumerate(map(float, cells[:MAX_ROUNDS]), start=1))


def _points_of_a_range(line: TrfRecord) -> tuple[range, dict[int, float]]:
    """The last round and the last player may be left blank. Columns 5 to 8 are for team events."""
    text = line.text
    value, numbers = text[8:13].strip(), [text[13:17], text[17:21], text[21:26], text[26:]]
    if not re.fullmatch(_POINTS, value, re.ASCII) or not all(_is_number(n) or not n.strip() for n in numbers):
        raise _bad_acceleration(line)
    first_round, last_round, first, last = (int(number.strip() or 0) for number in numbers)
    rounds = range(first_round, (last_round or first_round) + 1)
    players = range(first, (last or first) + 1)
    if not (first_round and first and rounds and players):
        raise _bad_acceleration(line)
    return players, {number: float(value) for number in rounds if number <= MAX_ROUNDS}


def _with_forbidden(state: Tournament, found: Records) -> Tournament:
    """What only repeats another record, or a school, is kept once."""
    schools, groups = wishes.team_mates(state), dict.fromkeys(_forbidden_groups(state, found))
    if sum(len(group.players) ** 2 // 2 for group in groups) > MAX_FORBIDDEN_PAIRS:
        raise _too_many()
    kept = tuple(group for group in groups if frozenset(group.players) not in schools)
    return replace(state, forbidden=kept)


def _forbidden_groups(state: Tournament, found: Records) -> Iterator[ForbiddenGroup]:
    entered = state.start_numbers.keys()
    for line in (*found.get("260", ()), *found.get("XXP", ())):
        first, last, listed = "1", str(MAX_ROUNDS), line.value.split()
        if line.text.startswith("260"):
            first, last, listed = line.text[3:7], line.text[7:11].strip() or "0", line.text[11:].split()
        players = {int(number) if _is_number(number) else 0 for number in listed}
        has_rounds = _is_number(first) and _is_number(last) and 1 <= int(first) <= (int(last) or int(first))
        if not has_rounds or not players or not players <= entered:
            raise InvalidRequest(
                say(
                    "Line {line} of the file: the rounds or the start numbers of the players "
                    "who must not meet cannot be read, or are not in this file.",
                    line=line.number,
                )
            )
        last_round = int(last) or int(first)
        # What holds to the last round also holds in one that is added.
        until = MAX_ROUNDS if last_round >= state.settings.rounds else last_round
        if len(players) > 1:
            yield ForbiddenGroup(tuple(sorted(players)), int(first), until)


def _is_number(text: str) -> bool:
    return bool(re.fullmatch(r" *[0-9]{1,4} *", text))


def _bad_acceleration(line: TrfRecord) -> InvalidRequest:
    return InvalidRequest(
        say(
            "Line {line} of the file: the points, rounds or start numbers of an acceleration cannot be read.",
            line=line.number,
        )
    )


def _too_many() -> TooLarge:
    return TooLarge(
        say(
            "The file has over {lines, number} lines of acceleration and forbidden pairs, "
            "or forbids over {pairs, number} pairs.",
            lines=MAX_RECORDS,
            pairs=MAX_FORBIDDEN_PAIRS,
        )
    )
