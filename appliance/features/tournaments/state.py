"""A tournament as it is held and stored. Its values never change: a command makes new ones.

These structs are stored as JSON, so a new field needs a default, and none may be renamed.
"""

from collections.abc import Iterator
from datetime import date
from typing import Annotated, Generic, Literal, NamedTuple, TypeAlias, TypeVar

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from appliance.features.members import Person
from appliance.foundation.core.errors import Conflict, NotFound
from appliance.foundation.core.time_source import Instant
from appliance.rules.sides import Side
from appliance.words import Message, say

MAX_ENTRANTS = 500
MAX_ROUND_ROBIN_ENTRANTS = 30
MAX_LADDER_ENTRANTS = 200
MAX_ROUNDS = 60
MAX_TABLES = 500
MAX_TEAMS = 30
MAX_MATCH_BOARDS = 20
MAX_TEAM_NAME = 32
"""The width of its column in TRF."""

Format: TypeAlias = Literal[
    "swiss",
    "round_robin",
    "double_round_robin",
    "knockout",
    "arena",
    "keizer",
    "team_match",
    "team_league",
    "double_team_league",
]
Result: TypeAlias = Literal["1-0", "0-1", "1/2-1/2", "+/-", "-/+", "-/-", "0-0", "1/2-0", "0-1/2"]
ReportedResult: TypeAlias = Literal["1-0", "0-1", "1/2-1/2"]
Absence: TypeAlias = Literal["zero", "half", "full", "duty"]
"""Not being paired, for nothing, for a draw's points or for a win's. Club duty is only in a ladder."""
TieBreak: TypeAlias = Literal[
    "BH/C1", "BH", "BH/M1", "SB", "DE", "WIN", "WON", "BPG", "BWG", "PS", "KS", "AOB", "ARO", "TPR"
]
Settings = TypeVar("Settings")
Points = Annotated[float, Meta(ge=0, le=5, multiple_of=0.5)]

ROUND_ROBINS: tuple[Format, ...] = ("round_robin", "double_round_robin")
INDIVIDUAL_FORMATS: tuple[Format, ...] = ("swiss", *ROUND_ROBINS, "knockout", "arena", "keizer")
"""In these, an entrant's `team` is their club or school."""
WITH_SCHOOLS: tuple[Format, ...] = ("swiss", "arena")
WITHOUT_PLANNED_ROUNDS: tuple[Format, ...] = ("knockout", "arena")
"""Who plays next depends on every result, so nobody can miss a round or postpone a game."""
TEAM_FORMATS: tuple[Format, ...] = ("team_match", "team_league", "double_team_league")
FORFEITS: tuple[Result, ...] = ("+/-", "-/+", "-/-")


class Chosen(msgspec.Struct, frozen=True, rename="camel", forbid_unknown_fields=True):
    """What a director chooses has one shape in requests, in replies and on disk."""


class TournamentClock(Chosen, frozen=True):
    initial: Annotated[int, Meta(ge=15, le=10_800)]
    increment: Annotated[int, Meta(ge=0, le=180)]


class Scoring(Chosen, frozen=True):
    win: Points
    draw: Points
    loss: Annotated[Points, Meta(description="For a game that was played. A forfeit gets nothing.")]
    bye: Annotated[Points, Meta(description="For the player left over in a Swiss.")]


USUAL_SCORING = Scoring(win=1, draw=0.5, loss=0, bye=1)


class SchoolRules(Chosen, frozen=True):
    """What a player's club or school means in a Swiss or an arena."""

    best_scores: Annotated[int, Meta(ge=0, le=50, description="That count for a team. 0 is no table.")] = 0
    keeps_apart: Annotated[bool, Meta(description="Team-mates meet only when they must.")] = False


Sixths = Annotated[int, Meta(ge=0, le=6, description="Sixths of the player's own value.")]


class LadderRules(Chosen, frozen=True):
    away_sixths: Sixths = 2
    bye_sixths: Sixths = 4
    duty_sixths: Sixths = 4
    paid_absences: Annotated[int, Meta(ge=0, le=MAX_ROUNDS, description="Later ones get nothing.")] = 5
    rounds_apart: Annotated[int, Meta(ge=0, le=10, description="Between two games of the same players.")] = 4


class TournamentSettings(Chosen, frozen=True):
    name: Annotated[str, Meta(max_length=100)]
    format: Format = "swiss"
    day: Annotated[date | None, Meta(description="The day on which it starts. Today, if left out.")] = None
    rounds: Annotated[int, Meta(ge=1, le=MAX_ROUNDS, description="For a Swiss or a ladder.")] = 5
    on_server: Annotated[bool, Meta(description="Two accounts play here, unless put on wood.")] = True
    clock: TournamentClock = TournamentClock(600, 5)
    rated: bool = False
    no_show_minutes: Annotated[int, Meta(ge=2, le=60, description="For a first move on the server.")] = 3
    minutes: Annotated[int, Meta(ge=0, le=600, description="An arena's length, or a round's. 0 is none.")] = 0
    tie_breaks: Annotated[tuple[TieBreak, ...], Meta(max_length=6)] | None = None
    scoring: Scoring = USUAL_SCORING
    play_off_games: Annotated[int, Meta(ge=0, le=4, description="In a knockout, before Armageddon.")] = 2
    play_off_clock: TournamentClock = TournamentClock(180, 2)
    is_public: Annotated[bool, Meta(description="Otherwise only its directors and players see it.")] = True
    is_open_to_join: bool = True
    ladder: Annotated[LadderRules, Meta(description="For a Keizer ladder.")] = LadderRules()
    is_club_rated: Annotated[bool, Meta(description="Its wooden boards count for the club rating.")] = True


class SelfService(Chosen, frozen=True):
    """What players with accounts may send in themselves."""

    absences: bool = False
    half_byes: Annotated[int, Meta(ge=0, le=MAX_ROUNDS, description="For each player of a Swiss.")] = 0
    reports: bool = False


class PrizeBand(Chosen, frozen=True, omit_defaults=True):
    """Who can win one list of prizes. Ages are those reached in the tournament's year."""

    places: Annotated[int, Meta(ge=1, le=50)]
    min_age: Annotated[int, Meta(ge=1, le=120)] | None = None
    max_age: Annotated[int, Meta(ge=1, le=120, description="12 for Under 12.")] | None = None
    rating_from: Annotated[int, Meta(ge=1, le=3999)] | None = None
    rating_below: Annotated[int, Meta(ge=1, le=3999)] | None = None
    sex: Literal["f", "m"] | None = None


class Prizes(Chosen, frozen=True):
    bands: Annotated[tuple[PrizeBand, ...], Meta(max_length=30)] = ()
    is_one_each: Annotated[bool, Meta(description="A list's winners are left out of later ones.")] = False


class Stored(msgspec.Struct, frozen=True, omit_defaults=True):
    pass


class FideDetails(Stored, frozen=True):
    """What the register or a file said of a player. It leaves the server only in a director's TRF."""

    sex: str = ""
    title: str = ""
    federation: str = ""
    fide_id: str = ""
    born: str = ""
    """As YYYY/MM/DD, with zeros for what is not known. An imported file may have another form."""
    national_id: str = ""


class Entrant(Stored, frozen=True):
    id: int
    """Stays the same when a late entry changes the start numbers."""
    name: str
    user_id: str | None = None
    rating: int | None = None
    is_withdrawn: bool = False
    absences: dict[int, Absence] = {}
    """By round. In a round that has been paired, whoever has neither this nor a board scores nothing."""
    details: FideDetails = FideDetails()
    is_bot: bool = False
    left_by_themselves: bool = False
    """Of someone who is withdrawn. Whoever a director took out, only a director brings back."""
    member_id: str | None = None
    team: str = ""
    """Their club or school, or the team that they play for."""
    announced: tuple[int, ...] = ()
    """The rounds whose absences they sent in themselves, and so can take back."""
    copied: Person | None = None
    """What the register last said of them, with no name, so that a change there can be told from one here."""
    is_from_line_up: bool = False
    """A line-up entered them by naming them, so they go if they are replaced in every one."""

    def misses(self, round_number: int) -> bool:
        return self.is_withdrawn or round_number in self.absences

    def with_absence(self, round_number: int, absence: Absence | None) -> "Entrant":
        """As a director's, which the player cannot take back."""
        absences = {number: kind for number, kind in self.absences.items() if number != round_number}
        if absence:
            absences[round_number] = absence
        announced = tuple(number for number in self.announced if number != round_number)
        return replace(self, absences=absences, announced=announced)


class Board(Stored, frozen=True):
    id: int
    """Never used again, even after a round is unpaired."""
    white: int
    black: int | None = None
    """Without one, White has the bye."""
    result: Result | None = None
    table: int | None = None
    game_id: str | None = None
    """Its game on the server."""
    scoresheet_id: str | None = None
    slot: int = 0
    """In a knockout, the match's place in the bracket, from 0."""
    is_unrated: bool = False
    """An imported file marked the game as played, but not to be rated."""
    changed_in: int = 0
    """The tournament's version."""
    ended_at: Instant = 0
    is_postponed: bool = False
    """It stays so once it has a result."""
    postponed_to: date | None = None
    reports: dict[int, ReportedResult] = {}
    """What its players say, by entrant id, while it has no result."""

    @property
    def players(self) -> tuple[int, ...]:
        return (self.white,) if self.black is None else (self.white, self.black)

    @property
    def is_pending(self) -> bool:
        """It is being played now, so the next round must wait for it."""
        return self.black is not None and self.result is None and not self.is_postponed

    @property
    def is_outstanding(self) -> bool:
        """It was postponed, and is still to be played. It gives no points, and is paired as a draw."""
        return self.is_postponed and self.result is None

    @property
    def was_played(self) -> bool:
        return self.result is not None and self.result not in FORFEITS


class Match(Stored, frozen=True):
    """Two of a league's teams, by their places in it. Each player is on one of the round's boards."""

    home: int
    away: int
    home_players: tuple[int | None, ...] = ()
    """Entrants' ids, from board 1. Whoever faces an empty board has a `Board` with no Black."""
    away_players: tuple[int | None, ...] = ()

    @property
    def line_ups(self) -> list[tuple[int, tuple[int | None, ...]]]:
        return [(self.home, self.home_players), (self.away, self.away_players)]


class League(Stored, frozen=True):
    """The teams and rules of a team league, or of a single match."""

    teams: tuple[str, ...] = ()
    """In the order of the draw."""
    home_colors: tuple[Side, ...] = ("w", "b", "w", "b")
    """One for each board of a match."""
    win: float = 2
    """In match points."""
    draw: float = 1


class Round(Stored, frozen=True):
    """An arena has one, which grows. Each set of a knockout's tie-break games is one too."""

    boards: tuple[Board, ...]
    started_at: Instant = 0
    stage: int = 0
    """In a knockout, from 0."""
    play_off: int = 0
    """Which tie-break game of its stage this is, from 1."""
    stopped_at: Instant = 0
    """When a director ended an arena's pairing ahead of its time."""
    matches: tuple[Match, ...] = ()

    @property
    def has_just_begun(self) -> bool:
        """Games are under way, and none has been played out."""
        return any(one.is_pending for one in self.boards) and not any(one.was_played for one in self.boards)


class ForbiddenGroup(Stored, frozen=True):
    """No two of these entrants are to meet in these rounds."""

    players: tuple[int, ...]
    first_round: int = 1
    last_round: int = MAX_ROUNDS


class Note(Stored, frozen=True):
    id: int
    text: str
    break_until: Instant | None = None


class Tournament(Stored, frozen=True):
    id: str
    settings: TournamentSettings
    director_ids: tuple[str, ...]
    created_at: Instant
    version: int = 0
    arranged_in: int = 0
    """The version of the last change that a director made to anything but a single board."""
    entrants: tuple[Entrant, ...] = ()
    """In the order of their start numbers."""
    rounds: tuple[Round, ...] = ()
    notes: tuple[Note, ...] = ()
    event_id: str | None = None
    is_closed: bool = False
    next_id: int = 1
    """For entrants, boards and notes alike."""
    first_color: Side | None = None
    """The top seed's colour in round 1, if an imported file named it."""
    trf_headers: tuple[str, ...] = ()
    """The report's lines about the place, the arbiters and the time control, from a director or a file."""
    origin_id: str | None = None
    """The tournament that an imported file was exported from."""
    imported_schedule: tuple[tuple[tuple[int, int], ...], ...] = ()
    """White's and Black's ids in each round that a round robin's file listed."""
    schools: SchoolRules = SchoolRules()
    forbidden: tuple[ForbiddenGroup, ...] = ()
    is_baku: bool = False
    """Its first rounds are accelerated by FIDE's method."""
    virtual_points: dict[int, tuple[float, ...]] = {}
    """An imported file's own acceleration: for each entrant that it had, what is added to pair each round."""
    is_plain_berger: bool = False
    """A double round robin's file named Berger's order of rounds, not FIDE's."""
    prizes: Prizes = Prizes()
    attendance_taken_for: int = 0
    """In a ladder, the latest round for which a director ticked who came."""
    league: League = League()
    round_days: dict[int, date] = {}
    """By round, where a director or an imported file has given one."""
    self_service: SelfService = SelfService()

    @property
    def format(self) -> Format:
        return self.settings.format

    @property
    def start_numbers(self) -> dict[int, int]:
        return {entrant.id: number for number, entrant in enumerate(self.entrants, start=1)}

    @property
    def people(self) -> set[str]:
        return {*self.director_ids, *(entrant.user_id for entrant in self.entrants if entrant.user_id)}

    @property
    def member_ids(self) -> set[str]:
        return {entrant.member_id for entrant in self.entrants if entrant.member_id}

    @property
    def pending_boards(self) -> list[Board]:
        return [board for board in self.boards() if board.is_pending]

    @property
    def outstanding_boards(self) -> list[Board]:
        return [board for board in self.boards() if board.is_outstanding]

    def as_for_pairing(self) -> "Tournament":
        """With a draw in each outstanding game, as in FIDE's C.04.2, 3.1. Never store this."""
        state = self
        for board in self.outstanding_boards:
            state = state.with_board(replace(board, result="1/2-1/2"))
        return state

    def boards(self) -> Iterator[Board]:
        return (board for played in self.rounds for board in played.boards)

    def entrant(self, entrant_id: int) -> Entrant:
        for entrant in self.entrants:
            if entrant.id == entrant_id:
                return entrant
        raise NotFound(say("There is no such player in this tournament."))

    def entrant_of(self, user_id: str) -> Entrant | None:
        return next((entrant for entrant in self.entrants if entrant.user_id == user_id), None)

    def find_board(self, board_id: int) -> tuple[int, Board]:
        """With the number of its round."""
        for number in range(len(self.rounds), 0, -1):  # It is nearly always in the last.
            for board in self.rounds[number - 1].boards:
                if board.id == board_id:
                    return number, board
        raise NotFound(say("There is no such board. Its round may have been unpaired."))

    def with_entrant(self, changed: Entrant) -> "Tournament":
        entrants = tuple(changed if entrant.id == changed.id else entrant for entrant in self.entrants)
        return replace(self, entrants=entrants)

    def with_board(self, changed: Board) -> "Tournament":
        number, _ = self.find_board(changed.id)
        changed = replace(changed, changed_in=self.version + 1)
        rounds = list(self.rounds)
        boards = tuple(changed if board.id == changed.id else board for board in rounds[number - 1].boards)
        rounds[number - 1] = replace(rounds[number - 1], boards=boards)
        return replace(self, rounds=tuple(rounds))

    def require_open(self) -> None:
        if self.is_closed:
            raise Conflict(say("This tournament is closed. A director can reopen it."))


class Grouping(Stored, Generic[Settings], frozen=True):
    """An event or a season."""

    id: str
    settings: Settings
    version: int = 1
    director_id: str | None = None
    """It is kept in a column of its own, which a purge clears."""


class Step(NamedTuple):
    """What a command gives: the new state, and a line for the history."""

    state: Tournament
    message: Message
