"""Requests and replies about cards. None holds an answer before the card has been tried."""

from datetime import date, datetime
from typing import Annotated, Literal, TypeAlias
from uuid import UUID

from msgspec import Meta

from appliance.features.play import Variant
from appliance.features.training.drills.schedule import Recall
from appliance.features.training.notes import MoveNote
from appliance.features.training.tasks.shapes import Marking, MovesSoFar, NewTaskRequest, Uci
from appliance.foundation.core.wire import Cursor, PageSize, Reply, Request
from appliance.words import Message

CardKind: TypeAlias = Literal["mistake", "repertoire", "own"]
TryOutcome: TypeAlias = Literal["right", "wrong", "other", "hinted", "shown"]
CardState: TypeAlias = Literal["new", "scheduled", "buried", "suspended"]
Practice = Annotated[bool, Meta(description="Leave the schedule alone, even if the card is due.")]


class DrillCardsRequest(Request):
    game_id: UUID | None = None
    kind: CardKind | None = None
    suspended: bool | None = None
    limit: PageSize = 100
    cursor: Cursor | None = None


class DrillQueueRequest(Request):
    extra: Annotated[bool, Meta(description="Cards that are not due, the shakiest first.")] = False
    game_id: Annotated[UUID, Meta(description="The quiz on that game.")] | None = None


class MakeCardRequest(NewTaskRequest):
    game_id: Annotated[UUID, Meta(description="The game that the position is from.")] | None = None
    ply: Annotated[int, Meta(ge=0, le=20_000, description="How many of its plies had been played.")] = 0


class DrillCardRequest(Request):
    card_id: UUID


class DrillHelpRequest(DrillCardRequest):
    moves: MovesSoFar | None = None
    practice: Practice = False


class DrillAnswerRequest(DrillCardRequest):
    move: Uci
    moves: MovesSoFar | None = None
    think_ms: Annotated[int, Meta(ge=0, le=86_400_000)] | None = None
    practice: Practice = False


class DrillLogRequest(Request):
    limit: PageSize = 50
    cursor: Cursor | None = None


class DrillCard(Reply, kw_only=True):
    card_id: str
    fen: str
    variant: Variant
    kind: CardKind
    state: CardState
    due: datetime
    prompt: Annotated[str, Meta(description="The question, in words.")]
    prompt_message: Message
    last_move: Annotated[str, Meta(description="UCI: the move that led here.")] | None = None
    played: Annotated[str, Meta(description="UCI: the mistake that was made here.")] | None = None
    game_id: str | None = None
    ply: Annotated[int, Meta(description="How many of that game's plies had been played.")] | None = None


class DrillCards(Reply):
    cards: list[DrillCard]
    next_cursor: str | None = None


class DrillQueue(Reply):
    cards: Annotated[list[DrillCard], Meta(description="One session: at most 10.")]
    practice: Annotated[bool, Meta(description="Send it with each answer, hint and reveal.")]
    waiting: Annotated[int, Meta(description="Today's cards that are not yet done, these included.")]


class DrillMarking(Marking, kw_only=True):
    recall: Annotated[Recall, Meta(description="Only if this try moved the schedule.")] | None = None
    due: datetime
    due_in_days: int
    note: Annotated[MoveNote, Meta(description="The repertoire's, on a move that was missed.")] | None = None


class DrillLogEntry(Reply, kw_only=True):
    at: datetime
    card_id: str
    fen: str
    outcome: TryOutcome
    san: str | None = None
    think_ms: int | None = None
    recall: Recall | None = None


class DrillLog(Reply):
    tries: list[DrillLogEntry]
    next_cursor: str | None = None


class ForecastDay(Reply):
    day: date
    cards: int


class Retention(Reply):
    """Of the last 30 days' scheduled tries at cards seen before, those that were right first time."""

    target: float
    reviews: int
    remembered: int


class DrillProgress(Reply, kw_only=True):
    cards: int
    due: Annotated[int, Meta(description="Cards seen before that are due today.")]
    new: Annotated[int, Meta(description="New cards for today.")]
    done_today: int
    streak: Annotated[int, Meta(description="Days in a row with a try, up to today or yesterday.")]
    forecast: list[ForecastDay]
    retention: Retention
