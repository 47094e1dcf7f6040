"""Requests and replies about reviews and analysis."""

from typing import Annotated, Literal

from msgspec import Meta, field

from appliance.features.play import GameRequest, PlyNumber, Variant
from appliance.features.review.openings import Opening
from appliance.features.review.verdicts.errors import Theme
from appliance.features.review.verdicts.grading import Grade
from appliance.foundation.core.wire import Reply, Request
from appliance.rules.sides import Side
from appliance.words import Message

MOST_PLIES = 1000
"""Twice the longest game on record."""

Phase = Literal["opening", "middlegame", "endgame"]
ReviewStatus = Literal["queued", "running", "done", "failed"]
Uci = Annotated[str, Meta(max_length=5, description="A move in UCI form.")]
WhiteCp = Annotated[int, Meta(description="Centipawns, from White's view.")]
WhiteMate = Annotated[
    int, Meta(description="Moves to mate, negative if Black gives it. 0 is mate on the board.")
]
WinChance = Annotated[float, Meta(description="White's, from 0 to 100.")]


class ReviewRequest(GameRequest):
    effort: Literal["standard", "deep"] = "standard"
    redo: Annotated[bool, Meta(description="Whether a stale or failed review is made again.")] = True


class TryRequest(GameRequest):
    ply: PlyNumber
    move: Uci


class AnalysisRequest(Request):
    fen: Annotated[str, Meta(max_length=200)]
    variant: Variant = "standard"
    lines: Annotated[int, Meta(ge=1, le=3)] = 1
    effort: Annotated[
        Literal["glance", "quick", "standard", "deep"],
        Meta(description="A glance is very short, and goes ahead of longer searches."),
    ] = "standard"
    gives_way: Annotated[
        bool, Meta(description="Let more urgent searches go first, and end early if others wait long.")
    ] = False


class OpeningRequest(Request):
    moves: Annotated[str, Meta(max_length=6 * MOST_PLIES, description="UCI from the start, with spaces.")] = (
        ""
    )


class Evaluation(Reply, kw_only=True):
    cp: WhiteCp | None = None
    mate: WhiteMate | None = None
    win_chance: WinChance


class ReviewedMove(Evaluation, kw_only=True):
    """The evaluation is that of the position after the move."""

    ply: int
    color: Side
    uci: str
    san: str
    best: str
    best_san: str
    grade: Grade
    loss: Annotated[float, Meta(description="Points of win chance that the move lost.")]
    phase: Phase
    spent_ms: int | None = None
    in_time_trouble: bool = False
    confirmed: Annotated[bool, Meta(description="A deeper search has looked at this move.")] = False
    line: Annotated[list[str], Meta(description="For an error, the better line.")] = field(
        default_factory=list
    )
    reply: Annotated[list[str], Meta(description="For an error, the line that punishes it.")] = field(
        default_factory=list
    )
    theme: Theme | None = None
    comment: str | None = None
    comment_message: Message | None = None
    praise: Annotated[Message, Meta(description="On at most one move of each side.")] | None = None


class Accuracy(Reply):
    white: float | None = None
    black: float | None = None


class Review(Reply, kw_only=True):
    """While it runs, `moves` fills in from the end of the game."""

    game_id: str
    status: ReviewStatus
    progress: Annotated[float, Meta(description="From 0 to 1.")]
    moves: list[ReviewedMove]
    start: Evaluation | None = None
    accuracy: Accuracy | None = None
    opening: Opening | None = None
    engine: str | None = None
    nodes: int | None = None
    is_deep: bool = False
    stale: Annotated[bool, Meta(description="Made with an older engine or less effort than today's.")] = False
    ahead: Annotated[int, Meta(description="How many reviews come first.")] | None = None
    can_cancel: bool = False
    problem: Annotated[str, Meta(description="Why it failed, or what it waits for.")] | None = None
    problem_message: Message | None = None


class EngineLine(Evaluation, kw_only=True):
    moves: list[str]
    san: list[str]


class Analysis(Reply):
    """A position that ends the game has one line with no moves."""

    lines: list[EngineLine]
    depth: Annotated[int, Meta(description="In plies. Left out if it is not known.")] | None = None
    is_cut_short: Annotated[bool, Meta(description="It gave way before its effort was spent.")] = False


class Verdict(Reply, kw_only=True):
    is_good: bool
    is_best: bool
    is_close: Annotated[bool, Meta(description="Short of good, but no mistake.")] = False
    loss: float
    reply: Annotated[list[str], Meta(description="The opponent's best answer.")]
    comment: str | None = None
    comment_message: Message | None = None


class Hint(Reply):
    move: str
    san: str


class OpeningName(Reply):
    opening: Opening | None = None
    ply: Annotated[int, Meta(description="How many plies lead to the named position.")] | None = None
