"""Requests, replies and socket messages about games."""

from datetime import datetime
from typing import Annotated, Literal
from uuid import UUID

from msgspec import Meta

from appliance.foundation.core.wire import Cursor, PageSize, Reply, Request
from appliance.rules.clock import Speed
from appliance.rules.sides import Side

HUMAN: Literal[1] = 1
COMPUTER: Literal[2] = 2
ASK_THE_COMPUTER = "cccc"
"""Sent in place of a move."""
MIN_SEARCH_MS = 100
MAX_PLIES = 20_000
"""More than the fifty-move rule lets any game have."""

PlayerType = Annotated[Literal[1, 2], Meta(description="1 is a person, 2 the computer.")]
Variant = Literal["standard", "chess960"]
Status = Literal["ongoing", "pending", "stuck", "white wins", "black wins", "stalemate", "draw", "aborted"]
Termination = Literal[
    "checkmate",
    "resignation",
    "stalemate",
    "insufficient_material",
    "threefold_repetition",
    "fifty_move_rule",
    "agreement",
    "timeout",
    "timeout_vs_insufficient_material",
    "abandonment",
]
InitialSeconds = Annotated[int, Meta(ge=0, le=10_800)]
IncrementSeconds = Annotated[int, Meta(ge=0, le=180)]
Result = Literal["white_wins", "black_wins", "draw", "stalemate"]
DrawOutcome = Literal["offered", "accepted", "declined"]
Whereabouts = Literal["here", "away", "suspended", "deleted"]
PlyCount = Annotated[int, Meta(ge=0, le=MAX_PLIES)]
PlyNumber = Annotated[int, Meta(ge=1, le=MAX_PLIES, description="The number that this move will have.")]
MoveText = Annotated[str, Meta(max_length=20, description="UCI, or `cccc` to ask the computer to move.")]


class PlayerConfig(Request):
    type: PlayerType
    level: Annotated[int, Meta(ge=0, le=20)] | None = None
    search_time: Annotated[int, Meta(ge=0, le=10_000, description="100 to 10000 ms; 0 means 100.")] | None = (
        None
    )
    opponent: (
        Annotated[str, Meta(max_length=100, description="A roster name, in place of `level`.")] | None
    ) = None

    @property
    def is_human(self) -> bool:
        return self.type == HUMAN


class ClockConfig(Request):
    """Seconds, with Black's own for time odds; or else days for each move."""

    initial: InitialSeconds | None = None
    increment: IncrementSeconds | None = None
    black_initial: InitialSeconds | None = None
    black_increment: IncrementSeconds | None = None
    days: Annotated[int, Meta(ge=1, le=14)] | None = None


class TermsRequest(Request, kw_only=True):
    clock: ClockConfig | None = None
    rated: bool = False
    variant: Variant = "standard"


class CreateGameRequest(Request):
    white: PlayerConfig
    black: PlayerConfig
    fen: Annotated[str, Meta(max_length=200)] | None = None
    side: Literal["w", "b", "random", "both"] | None = None
    variant: Variant = "standard"
    clock: ClockConfig | None = None
    autoplay: Annotated[bool, Meta(description="The computer moves without being asked.")] = False


class GameRequest(Request):
    game_id: UUID


class GetGameRequest(GameRequest):
    wait: bool = False
    move_count: Annotated[int, Meta(ge=-1, le=MAX_PLIES)] | None = None


class MoveRequest(GameRequest):
    move: MoveText
    ply: PlyNumber | None = None


class SideRequest(GameRequest):
    color: Side | None = None


class DrawRequest(GameRequest):
    action: Literal["offer", "accept", "decline"]
    color: Side | None = None


class TakebackRequest(GameRequest):
    action: Annotated[Literal["offer", "accept", "decline"], Meta(description="`decline` also withdraws.")]


class GiveTimeRequest(GameRequest):
    seconds: Annotated[int, Meta(ge=5, le=60)] = 15


class ClaimRequest(GameRequest):
    outcome: Literal["win", "draw"]


class UndoRequest(GameRequest):
    count: Annotated[int, Meta(ge=1, le=300)] = 1
    ply: Annotated[PlyCount, Meta(description="Refuse unless exactly this many have been played.")] | None = (
        None
    )


class SetPlayersRequest(GameRequest):
    white: PlayerConfig
    black: PlayerConfig


class RematchRequest(GameRequest):
    action: Literal["offer", "decline"] = "offer"


class PgnRequest(GameRequest):
    ply: Annotated[PlyCount, Meta(description="Stop after this many plies.")] | None = None


class GamePageRequest(Request):
    limit: PageSize = 50
    cursor: Cursor | None = None


class MyGamesRequest(GamePageRequest):
    status: Literal["ongoing", "finished"] | None = None
    color: Literal["w", "b", "white", "black"] | None = None


class Player(Reply, kw_only=True):
    id: str
    color: Annotated[Literal[1, 2], Meta(description="1 is White, 2 Black.")]
    type: PlayerType
    level: int | None = None
    search_time: int | None = None
    opponent: str | None = None
    claimed_by: str | None = None
    name: str | None = None
    bot: bool = False
    rating: int | None = None
    provisional: bool = False
    rating_change: int | None = None
    claim_in_ms: Annotated[int, Meta(description="Set while away. At 0, the opponent may claim.")] | None = (
        None
    )


class Players(Reply):
    white: Player
    black: Player


class ClockTerms(Reply):
    initial: int
    increment: int
    black_initial: int | None = None
    black_increment: int | None = None
    days: int | None = None


class Clock(ClockTerms, kw_only=True):
    white_ms: int
    black_ms: int
    running: Side | None = None


class LastMove(Reply):
    move: str
    player_color: Side


class Game(Reply, kw_only=True):
    game_id: str
    version: Annotated[int, Meta(description="Rises with every change.")]
    variant: Variant
    autoplay: bool
    initial_fen: str
    fen: str
    turn: Side
    state: Status
    moves: list[str]
    san: list[str]
    players: Players
    last_move: LastMove | None = None
    termination: Termination | None = None
    draw_offer: Side | None = None
    draw_outcome: Annotated[DrawOutcome, Meta(description="Only in the reply to a draw action.")] | None = (
        None
    )
    clock: Clock | None = None
    rated: bool
    speed: Speed | None = None
    paused: bool = False
    in_tournament: bool = False
    in_simul: Annotated[bool, Meta(description="White is a coach, who plays many at once.")] = False
    abort_in_ms: int | None = None
    first_move_ms: Annotated[int, Meta(description="What `abortInMs` counts down from.")] | None = None
    takeback_offer: Side | None = None
    rematch_offer: Side | None = None
    rematch_id: str | None = None


class OpponentState(Reply):
    whereabouts: Whereabouts
    call_off_in_ms: Annotated[int, Meta(description="With no clock. At 0, the caller may abort.")] | None = (
        None
    )


class BoardDiagram(Reply):
    fen: str
    board: str


class HistoryMove(Reply):
    move_number: int
    move_uci: str
    san: str
    fen_after_move: str
    player_color: Side
    move_time_utc: datetime
    clock_ms: int | None = None


class GameHeading(Reply, kw_only=True):
    game_id: str
    variant: Variant
    initial_fen: str
    result: Result | None = None
    pgn_result: str
    termination: Termination | None = None
    aborted: bool = False
    rated: bool
    speed: Speed | None = None
    time_control: ClockTerms | None = None
    start_time_utc: datetime
    end_time_utc: datetime | None = None
    players: Players


class History(GameHeading, kw_only=True):
    moves: list[HistoryMove]
    is_reference: Annotated[bool, Meta(description="It is one of the club's reference games.")] = False


class GameSummary(GameHeading, kw_only=True):
    final_fen: str
    move_count: int


class GamePage(Reply):
    games: list[GameSummary]
    next_cursor: str | None = None


class Preview(Reply, kw_only=True):
    """Enough of a game for a small board."""

    game_id: str
    state: Status
    fen: str
    ply_count: int
    last_move: str | None = None
    players: Players
    clock: Clock | None = None
    rated: bool
    paused: bool = False
    in_simul: bool = False
    termination: Termination | None = None


class MovePlayed(Reply, tag_field="t", tag="move"):
    game_id: str
    ply: int
    move: str
    version: int
    white_ms: int | None = None
    black_ms: int | None = None
    abort_in_ms: int | None = None


class GameChanged(Reply, tag_field="t", tag="game"):
    game: Game
