"""Finds the teams and matches of a league among the games of a TRF file."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import cycle, islice
from typing import NamedTuple

from msgspec.structs import replace

from appliance.features.classes import tidy
from appliance.features.tournaments.formats.points import PAIRING_BYE
from appliance.features.tournaments.state import (
    MAX_MATCH_BOARDS,
    MAX_ROUNDS,
    MAX_TEAM_NAME,
    MAX_TEAMS,
    Board,
    Format,
    League,
    Match,
    Round,
    Tournament,
)
from appliance.features.tournaments.teams import fixtures, matches
from appliance.features.tournaments.teams.league_writing import TIE_BREAKS
from appliance.features.tournaments.trf import remarks
from appliance.features.tournaments.trf.lines import PlayerRecord, Records
from appliance.rules.sides import Side
from appliance.words import Message, Wording

TEAM_SWISS = Wording(
    "tournaments.trf.teamSwiss",
    "This is a team event, but not an all-play-all league, and its teams cannot be paired here. "
    "Its games were opened as a Swiss between individuals, with no matches or match points.",
)
_UNFIT = Wording(
    "tournaments.trf.unfitLeague",
    "The file's games do not make a league's matches, of up to {teams, number} teams and {boards, number} "
    "boards. They were opened as a Swiss between individuals, with no match points.",
)
_OTHER_FIXTURES = Wording(
    "tournaments.trf.otherFixtures",
    "The file's rounds do not follow the Berger table, so the rest of this league cannot be paired here.",
)
_OTHER_TABLE = Wording(
    "tournaments.trf.otherTeamPoints",
    "The file's points for {names, commas} differ from what their matches give here.",
)
_OTHER_ORDER = Wording(
    "tournaments.trf.otherTeamOrder",
    "Here teams are ranked by match points, board points and their matches with each other. "
    "The file may rank them otherwise.",
)


class _Unfit(Exception):
    pass


class _Team(NamedTuple):
    name: str
    players: list[int]
    points: list[float]
    """Match and board points, if the file gives them."""


class Found(NamedTuple):
    state: Tournament
    notes: list[Message]


def read_league(
    state: Tournament, found: Records, players: dict[int, PlayerRecord], listed: Sequence[Round], kind: str
) -> Found | Message | None:
    """The league, or why a team event is not opened as one. None, for an event between individuals."""
    is_round_robin = bool(re.search("ROBIN|BERGER|RUNDENTURNIER", kind))
    is_declared = "TEAM" in kind and "INDIVIDUAL" not in kind
    if is_declared and not is_round_robin and re.search("SWISS|FIDE_TEAM|KNOCK|SCHEVENINGEN|SCHILLER", kind):
        return TEAM_SWISS()
    if not is_declared and (kind.strip() or not listed):
        return None
    try:
        league = _LeagueFile(found, players, listed).read(state, kind)
    except _Unfit:
        return _UNFIT(teams=MAX_TEAMS, boards=MAX_MATCH_BOARDS) if is_declared else None
    # A file that names no system is a league only if every team has met every other.
    if not is_round_robin and not _have_all_met(league.state):
        return TEAM_SWISS()
    return league


def still_holds(note: Message) -> bool:
    """Of a note that was made while the file was read as one between individuals."""
    superseded = (
        remarks.TEAMS,
        remarks.OTHER_SYSTEM,
        remarks.OTHER_TIE_BREAKS,
        remarks.ROUNDS_CHOSEN,
        remarks.ROUNDS_TO_COME,
        remarks.TEAM_BYES,
    )
    return note.id not in {wording.id for wording in superseded}


def _numbers(text: str) -> list[int]:
    return [int(number) for number in re.findall(r"[0-9]{1,4}", text)]


def _meetings(rounds: Sequence[Round]) -> Counter[frozenset[int]]:
    return Counter(frozenset((match.home, match.away)) for one in rounds for match in one.matches)


def _have_all_met(state: Tournament, times: int = 1) -> bool:
    size = len(state.league.teams)
    return sum(count >= times for count in _meetings(state.rounds).values()) == size * (size - 1) // 2


def _teams(found: Records) -> list[_Team]:
    if "310" not in found:
        return [_Team(tidy(line.text[4:36]), _numbers(line.text[36:]), []) for line in found.get("013", ())]
    lines = sorted((line.text for line in found["310"]), key=lambda text: _numbers(text[4:7]))
    if [_numbers(text[4:7]) for text in lines] != [[number + 1] for number in range(len(lines))]:
        raise _Unfit
    return [
        _Team(
            tidy(text[8 : 8 + MAX_TEAM_NAME]),
            _numbers(text[72:]),
            [float(points) for points in re.findall(r"[0-9]+\.?[0-9]*", text[53:67])],
        )
        for text in lines
    ]


class _LeagueFile:
    """Teams are numbered from 0 here, and from 1 in the file."""

    def __init__(self, found: Records, players: dict[int, PlayerRecord], listed: Sequence[Round]) -> None:
        self.found, self.players, self.listed = found, players, listed
        self.teams = _teams(found)
        self.team_of = {one: team for team, own in enumerate(self.teams) for one in own.players if one}
        names = {team.name.casefold() for team in self.teams if team.name and team.name.isprintable()}
        if not 2 <= len(self.teams) == len(names) <= MAX_TEAMS:
            raise _Unfit
        self.notes: list[Message] = []
        self.forfeits = [numbers[:3] for numbers in self._numbers_in("330", start=6)]
        self.orders = {(numbers[0], numbers[1] - 1): numbers[3:] for numbers in self._numbers_in("300", 3)}

    def _numbers_in(self, code: str, start: int) -> list[list[int]]:
        """Each begins with a round and two teams."""
        lines = [_numbers(line.text[start:]) for line in self.found.get(code, ())]
        teams = range(1, len(self.teams) + 1)
        for numbers in lines:
            if len(numbers) < 3 or not 1 <= numbers[0] <= MAX_ROUNDS or not {*numbers[1:3]} <= {*teams}:
                raise _Unfit
        return lines

    def _value(self, code: str) -> str:
        return next((line.value.upper() for line in self.found.get(code, ())), "")

    def read(self, state: Tournament, kind: str) -> Found:
        boards = [self._boards_by_match(number) for number in range(1, self._rounds_begun() + 1)]
        colors = self._colors(max((len(games) for one in boards for games in one.values()), default=0))
        rounds, next_id = [], max(self.players) + 1
        for number, by_match in enumerate(boards, start=1):
            rounds.append(self._round(number, by_match, colors, next_id))
            next_id += len(rounds[-1].boards)
        entrants = tuple(
            replace(one, team=self.teams[self.team_of[one.id]].name if one.id in self.team_of else "")
            for one in state.entrants
        )
        state = replace(
            state,
            settings=replace(state.settings, format=self._format(rounds, kind), tie_breaks=None),
            entrants=tuple(replace(one, absences={}) for one in entrants),
            rounds=tuple(rounds),
            next_id=next_id,
            league=League(tuple(team.name for team in self.teams), colors, *self._match_points()),
            is_plain_berger="BERGER" in kind,
        )
        self._compare(state)
        return Found(state, self.notes)

    def _rounds_begun(self) -> int:
        """A file may list every round to come, and here one is played at a time."""
        decided = [n for n, one in enumerate(self.listed, 1) if any(board.result for board in one.boards)]
        latest = max([*decided, *(number for number, _, _ in self.forfeits)], default=0)
        if len(self.listed) <= latest + 1:
            return max(latest, len(self.listed))
        self.notes.append(remarks.ROUNDS_TO_COME(number=latest + 1))
        return latest

    def _boards_by_match(self, number: int) -> dict[tuple[int, int], list[Board]]:
        """A forfeited match has its home team first."""
        listed = self.listed[number - 1].boards if number <= len(self.listed) else ()
        by_match: dict[tuple[int, int], list[Board]] = {
            (home - 1, away - 1): [] for when, home, away in self.forfeits if when == number
        }
        for board in (board for board in listed if board.black):
            if not {*board.players} <= self.team_of.keys():
                raise _Unfit
            one, other = (self.team_of[player] for player in board.players)
            by_match.setdefault((other, one) if (other, one) in by_match else (one, other), []).append(board)
        match_of = {team: match for match in by_match for team in match}
        if not by_match or len(match_of) != 2 * len(by_match):
            raise _Unfit
        for start, player in self.players.items():
            if number in player.rounds and player.rounds[number].mark in (PAIRING_BYE, "F"):
                if match := match_of.get(self.team_of.get(start, -1)):
                    by_match[match].append(Board(0, start))
                elif remarks.POINTS_FOR_A_REST() not in self.notes:
                    self.notes.append(remarks.POINTS_FOR_A_REST())
        return by_match

    def _colors(self, most_boards: int) -> tuple[Side, ...]:
        written: list[Side] = ["w" if letter == "W" else "b" for letter in self._value("352")]
        size = max(len(written), most_boards) or len(League().home_colors)
        if size > MAX_MATCH_BOARDS:
            raise _Unfit
        return tuple(islice(cycle(written or League().home_colors), size))

    def _round(
        self, number: int, by_match: dict[tuple[int, int], list[Board]], colors: Sequence[Side], next_id: int
    ) -> Round:
        found = []
        boards: list[Board] = []
        for teams, games in by_match.items():
            seats = self._in_board_order(number, teams, games, len(colors))
            home, away = teams if self._is_at_home(teams[0], seats, colors) else teams[::-1]
            found.append(Match(home, away, self._line_up(home, seats), self._line_up(away, seats)))
            boards += filter(None, seats)
        numbered = [
            replace(board, id=next_id + index, table=index + 1 if board.black else None)
            for index, board in enumerate(boards)
        ]
        return Round(tuple(numbered), matches=tuple(found))

    def _in_board_order(
        self, number: int, teams: tuple[int, int], games: list[Board], size: int
    ) -> list[Board | None]:
        """As record 300 gives it, and otherwise in the order of the team that fielded more players."""
        board_of = {player: board for board in games for player in board.players}
        seats: list[Board | None] = [None] * size
        for team in teams:
            for place, player in enumerate(self.orders.get((number, team), [])[:size]):
                if player in board_of and seats[place] is None and board_of[player] not in seats:
                    seats[place] = board_of[player]
        fielded = [[one for one in self.teams[team].players if one in board_of] for team in teams]
        for player in (player for own in sorted(fielded, key=len, reverse=True) for player in own):
            if board_of[player] not in seats:
                seats[seats.index(None)] = board_of[player]
        return seats

    def _is_at_home(self, team: int, seats: Sequence[Board | None], colors: Sequence[Side]) -> bool:
        for board, color in zip(seats, colors, strict=True):
            if board and board.black:
                return (self.team_of[board.white] == team) == (color == "w")
        return True

    def _line_up(self, team: int, seats: Sequence[Board | None]) -> tuple[int | None, ...]:
        at_each = [board.players if board else () for board in seats]
        return tuple(next((one for one in pair if self.team_of[one] == team), None) for pair in at_each)

    def _format(self, rounds: Sequence[Round], kind: str) -> Format:
        size, most_meetings = len(self.teams), max(_meetings(rounds).values(), default=0)
        if most_meetings > 2:
            raise _Unfit
        planned = max([len(self.listed), *_numbers(self._value("142"))[:1]])
        if re.search("DOUBLE|_G2", kind) or most_meetings == 2 or planned > size + size % 2 - 1:
            return "double_team_league"
        return "team_match" if size == 2 else "team_league"

    def _match_points(self) -> tuple[float, float]:
        """Any that cannot be used show up as a difference in the table."""
        written = dict(re.findall(r"([WD]) *([0-5](?:\.[05])?)(?![0-9.])", self._value("362")))
        win, draw = float(written.get("W", 2)), float(written.get("D", 1))
        return (win, draw) if win > draw else (2, 1)

    def _compare(self, state: Tournament) -> None:
        times = 2 if state.format == "double_team_league" else 1
        if not fixtures.to_come(state) and not _have_all_met(state, times):
            self.notes.append(_OTHER_FIXTURES())
        here = {row.name: [row.matches.points, row.points] for row in matches.table(state) if row.matches}
        names = [team.name for team in self.teams if any(team.points) and team.points != here[team.name]]
        if names:
            self.notes.append(_OTHER_TABLE(names=names[:5]))
        if state.rounds and len(self.teams) > 2 and self._value("212") != TIE_BREAKS:
            self.notes.append(_OTHER_ORDER())
