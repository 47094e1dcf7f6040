"""Requests and replies about one tournament. Boards and standings name players by start number, from 1."""

from datetime import date, datetime
from typing import Annotated
from uuid import UUID

from msgspec import Meta

from appliance.features.classes import MAX_NAME, ListColumn, ListedPerson
from appliance.features.play import Preview
from appliance.features.tournaments.events.room import TableNumber
from appliance.features.tournaments.formats.schedule import Phase
from appliance.features.tournaments.state import (
    MAX_ENTRANTS,
    MAX_ROUNDS,
    Absence,
    Format,
    ReportedResult,
    Result,
    SelfService,
    TieBreak,
    TournamentSettings,
)
from appliance.features.tournaments.teams.shapes import LeagueDetails, TeamMatch, TeamRow
from appliance.foundation.core.text_files import Encoding
from appliance.foundation.core.wire import (
    Cursor,
    PageSize,
    Repeatable,
    Reply,
    Request,
    Versioned,
    VersionedReply,
)
from appliance.rules.sides import Side
from appliance.words import Message

Name = Annotated[str, Meta(max_length=MAX_NAME)]
Rating = Annotated[int, Meta(ge=1, le=3999)]
StartNumber = Annotated[int, Meta(ge=1, le=MAX_ENTRANTS)]


class TournamentsRequest(Request):
    limit: PageSize = 30
    cursor: Cursor | None = None


class CreateTournamentRequest(Repeatable):
    settings: TournamentSettings


class TournamentRequest(Request):
    tournament_id: UUID


class TournamentHistoryRequest(TournamentRequest):
    limit: PageSize = 50
    cursor: Cursor | None = None


class ProposalRequest(TournamentRequest):
    by_hand: Annotated[bool, Meta(description="A rough start, for when the rules allow no pairing.")] = False


class TournamentSinceRequest(TournamentRequest):
    since: Annotated[int, Meta(ge=0, description="A version that you have. Rounds may then be left out.")] = 0


class TournamentChange(Versioned):
    tournament_id: UUID


class ConfigureTournamentRequest(TournamentChange):
    settings: TournamentSettings


class TournamentDirectorsRequest(TournamentChange):
    usernames: Annotated[list[Name], Meta(min_length=1, max_length=20)]


class TournamentEventChoice(TournamentChange):
    event_id: UUID | None = None


class TournamentNoteRequest(TournamentChange):
    text: Annotated[str, Meta(max_length=200)]
    break_minutes: Annotated[int, Meta(ge=1, le=600)] | None = None


class RemoveTournamentNoteRequest(TournamentChange):
    note_id: int


class NewEntrant(ListedPerson):
    """Someone with no account."""


class EnterPlayersRequest(TournamentChange):
    players: Annotated[tuple[NewEntrant, ...], Meta(max_length=MAX_ENTRANTS)] = ()
    usernames: Annotated[tuple[Name, ...], Meta(max_length=MAX_ENTRANTS)] = ()
    member_ids: Annotated[tuple[UUID, ...], Meta(max_length=MAX_ENTRANTS)] = ()
    class_id: UUID | None = None
    from_tournament_id: Annotated[UUID, Meta(description="Everyone who was entered in that one.")] | None = (
        None
    )


class EntrantChange(TournamentChange):
    entrant_id: int


class EditEntrantRequest(EntrantChange):
    name: Name
    rating: Rating | None = None
    start_number: StartNumber | None = None


class EntrantByeRequest(EntrantChange):
    round: Annotated[int, Meta(ge=1, le=MAX_ROUNDS)]
    bye: Annotated[Absence, Meta(description="Leave it out to take the bye away.")] | None = None


class ConfirmedBoard(Request):
    white: StartNumber
    black: StartNumber | None = None
    on_server: Annotated[bool, Meta(description="If left out, as the settings say.")] | None = None


class StartRoundRequest(TournamentChange):
    boards: Annotated[list[ConfirmedBoard], Meta(max_length=MAX_ENTRANTS)]
    despite_rules: Annotated[bool, Meta(description="Allow a repeated opponent, or a second bye.")] = False
    despite_other_games: Annotated[bool, Meta(description="Start even if someone is in a game.")] = False


class TournamentBoardRequest(TournamentRequest):
    board_id: int


class BoardChange(TournamentChange):
    board_id: int


class BoardResultRequest(BoardChange):
    result: Annotated[Result, Meta(description="Leave it out to take the result away.")] | None = None


class BoardTableRequest(BoardChange):
    table: TableNumber


class BoardScoresheetRequest(BoardChange):
    game_id: Annotated[UUID, Meta(description="From your library. Else a new sheet is begun.")] | None = None


class EntrantListRequest(Request):
    text: Annotated[str, Meta(max_length=200_000)] | None = None
    file: Annotated[bytes, Meta(description="In place of `text`: a file's bytes, in base64.")] | None = None
    encoding: Encoding | None = None


class EntrantList(Reply):
    players: list[NewEntrant]
    notes: Annotated[list[str], Meta(description="`noteMessages`, in English.")]
    note_messages: list[Message]
    columns: list[ListColumn]
    encoding: Encoding | None = None


class EnteredMembers(Reply):
    member_ids: Annotated[dict[int, str], Meta(description="By entrant id. Guests and bots have none.")]


class TournamentSaved(VersionedReply):
    tournament_id: str


class TournamentImported(TournamentSaved):
    notes: Annotated[list[str], Meta(description="`noteMessages`, in English.")]
    note_messages: Annotated[list[Message], Meta(description="What could not be kept, or had to be chosen.")]


class ScoresheetAttached(TournamentSaved):
    scoresheet_id: str
    is_finished: Annotated[bool, Meta(description="It is a game in your library, under the same id.")]


class TournamentBoardGame(Reply):
    pgn: str


class RoundStage(Reply):
    """What a round's English name says, for a client that words it in another language."""

    number: int
    is_arena: bool = False
    matches: Annotated[int, Meta(description="In a knockout: 1 in the final, 2 before it.")] | None = None
    play_off: Annotated[int, Meta(description="Which tie-break game of its stage, from 1.")] = 0
    is_armageddon: bool = False


class TournamentSummary(Reply):
    tournament_id: str
    name: str
    format: Format
    day: date | None
    phase: Phase
    player_count: int
    is_public: bool
    round_name: str | None = None
    stage: RoundStage | None = None
    can_direct: bool = False
    is_entered: bool = False


class TournamentPage(Reply):
    tournaments: list[TournamentSummary]
    next_cursor: str | None = None


class TournamentEntrant(Reply):
    entrant_id: int
    start_number: int
    name: str
    points: float
    byes: Annotated[dict[int, Absence], Meta(description="By round.")]
    school: Annotated[str, Meta(description="Where schools are ranked, or kept apart.")] | None = None
    user_id: str | None = None
    rating: int | None = None
    withdrawn: bool = False
    may_come_back: Annotated[bool, Meta(description="They are withdrawn, and can join again.")] = False
    announced: Annotated[tuple[int, ...], Meta(description="Rounds whose byes they sent in.")] = ()
    bot: bool = False


class TournamentBoard(Reply):
    board_id: int
    white: int
    black: int | None = None
    result: Result | None = None
    table: int | None = None
    game_id: str | None = None
    scoresheet_id: str | None = None
    is_postponed: Annotated[bool, Meta(description="It stays so once it has a result.")] = False
    postponed_to: date | None = None
    white_reports: Annotated[ReportedResult, Meta(description="It does not count yet.")] | None = None
    black_reports: ReportedResult | None = None


class TournamentRound(Reply):
    round: int
    name: str
    stage: RoundStage
    boards: list[TournamentBoard]
    started_at: datetime | None = None
    ends_at: datetime | None = None
    matches: Annotated[list[TeamMatch], Meta(description="Between teams.")] | None = None
    is_unchanged: Annotated[bool, Meta(description="Its boards are left out: they are as at `since`.")] = (
        False
    )


class BracketMatch(Reply):
    slot: Annotated[int, Meta(description="From 0. The winners of 0 and 1 meet in the next stage's 0.")]
    games: list[TournamentBoard]
    winner: int | None = None


class BracketStage(Reply):
    name: str
    size: int
    matches: list[BracketMatch]


class TournamentNote(Reply):
    note_id: int
    text: str
    break_until: datetime | None = None


class TournamentDetails(VersionedReply, kw_only=True):
    tournament_id: str
    settings: TournamentSettings
    phase: Phase
    round_count: int
    next_round_name: str | None = None
    next_stage: RoundStage | None = None
    takes_entries: bool
    has_your_name: Annotated[bool, Meta(description="Joining gives you that entry.")] = False
    has_prizes: bool = False
    attendance_taken_for: Annotated[int, Meta(description="In a Keizer ladder: the latest such round.")] = 0
    event_id: str | None = None
    entrants: list[TournamentEntrant]
    rounds: list[TournamentRound]
    bracket: list[BracketStage] | None = None
    league: Annotated[LeagueDetails, Meta(description="Of a team match or a team league.")] | None = None
    notes: list[TournamentNote]
    round_days: Annotated[dict[int, date], Meta(description="By round.")]
    self_service: SelfService
    now: Annotated[datetime, Meta(description="On the server, whose clock times rounds and breaks.")]
    directors: Annotated[list[str], Meta(description="Only for a director.")] | None = None
    real_names: Annotated[dict[str, str], Meta(description="By user id: your pupils and classmates.")]


class ProposedBoard(Reply):
    white: int
    black: int | None = None
    on_server: bool = False


class RoundProposal(VersionedReply):
    round: int
    name: str
    boards: list[ProposedBoard]
    points: Annotated[list[float], Meta(description="From start number 1. A postponed game is a draw.")]
    offline: Annotated[list[int], Meta(description="Accounts that do not have Rookhall open.")]
    busy: Annotated[list[int], Meta(description="Accounts that are in another game.")]
    not_kept_apart: Annotated[list[ProposedBoard], Meta(description="Who could not be kept apart.")]


class CrosstableCell(Reply):
    mark: Annotated[str, Meta(description="As in TRF: 1 = 0, + and - for forfeits, U H F Z for byes.")]
    opponent: int | None = None
    color: Side | None = None


class StandingsRow(Reply):
    rank: int
    start_number: int
    name: str
    points: float
    tie_breaks: list[float | None]
    rounds: list[CrosstableCell]
    ladder_value: Annotated[int, Meta(description="In a Keizer ladder: what they are worth.")] | None = None
    user_id: str | None = None
    rating: int | None = None
    withdrawn: bool = False
    bot: bool = False


class TournamentStandings(VersionedReply):
    name: str
    rounds_counted: int
    is_provisional: Annotated[bool, Meta(description="A round that counts is still being played.")]
    tie_breaks: list[TieBreak]
    rows: list[StandingsRow]
    rules: Annotated[str, Meta(description="The edition of FIDE's tie-break rules.")] | None = None
    teams: Annotated[list[TeamRow], Meta(description="Where teams are ranked.")] | None = None


class TournamentHistoryItem(Reply):
    version: int
    at: datetime
    text: str
    message: Message
    by: Annotated[str, Meta(description="Left out for what the server did by itself.")] | None = None


class TournamentHistoryPage(Reply):
    lines: list[TournamentHistoryItem]
    next_cursor: str | None = None


class TournamentLiveBoards(Reply):
    games: list[Preview]
