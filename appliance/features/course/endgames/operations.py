"""Listing the endgames, and playing one."""

from dataclasses import dataclass
from typing import Annotated, Literal

from msgspec import Meta

from appliance.features.course.endgames.positions import ENDGAMES, GROUPS, Endgame
from appliance.features.course.results import Results
from appliance.features.review import Analyst
from appliance.features.training import Examiner, Marking, MovesSoFar, ShownTask, Uci
from appliance.foundation.core.access import Access, Caller, Scope
from appliance.foundation.core.errors import NotFound
from appliance.foundation.core.operations import Operations
from appliance.foundation.core.wire import Nothing, Reply, Request
from appliance.rules.king_and_pawn import is_king_and_pawn
from appliance.words import Message, say


class ShownEndgame(Reply):
    endgame_id: str
    title: Message
    method: Message
    aim: Literal["mate", "promote", "hold"]
    within: Annotated[int, Meta(description="How many moves the solver has, or must last.")]
    task: ShownTask
    is_done: bool
    lacks_engine: Annotated[bool, Meta(description="It needs an engine, and the server has none.")]


class EndgameGroup(Reply):
    title: Message
    endgames: list[ShownEndgame]


class EndgameList(Reply):
    groups: list[EndgameGroup]


class EndgamePlace(Request, kw_only=True):
    endgame_id: Annotated[str, Meta(max_length=60)]
    moves: MovesSoFar | None = None


class EndgameMove(EndgamePlace, kw_only=True):
    move: Uci


@dataclass
class Endgames:
    examiner: Examiner
    results: Results
    analyst: Analyst


def _endgame(request: EndgamePlace) -> Endgame:
    if request.endgame_id not in ENDGAMES:
        raise NotFound(say("There is no such endgame."))
    return ENDGAMES[request.endgame_id]


operations = Operations[Endgames]()


@operations.add("endgames.list", "GET /endgames", Access.IDENTIFIED, Scope.STUDY_READ)
async def list_all(endgames: Endgames, caller: Caller, request: Nothing) -> EndgameList:
    """Every endgame with its method, and which of them the caller has done."""
    done = await endgames.results.stars(caller.user.user_id, "endgame")

    def shown(endgame: Endgame) -> ShownEndgame:
        return ShownEndgame(
            endgame_id=endgame.id,
            title=endgame.title,
            method=endgame.method,
            aim=endgame.aim,
            within=endgame.within,
            task=endgame.task.view(),
            is_done=endgame.id in done,
            lacks_engine=not (endgames.analyst.has_engine or is_king_and_pawn(endgame.task.board())),
        )

    return EndgameList([EndgameGroup(group.title, list(map(shown, group.endgames))) for group in GROUPS])


@operations.add("endgames.answer", "POST /endgames/{endgameId}/answer", Access.IDENTIFIED, Scope.STUDY_WRITE)
async def answer(endgames: Endgames, caller: Caller, request: EndgameMove) -> Marking:
    """Play a move, and get the computer's reply. To take a move back, send fewer `moves`."""
    endgame = _endgame(request)
    marking = await endgames.examiner.mark(caller, endgame.task, request.move, request.moves)
    if marking.outcome == "right":
        await endgames.results.record(caller.user.user_id, "endgame", endgame.id)
    return marking


@operations.add("endgames.hint", "POST /endgames/{endgameId}/hint", Access.IDENTIFIED, Scope.STUDY_WRITE)
async def hint(endgames: Endgames, caller: Caller, request: EndgamePlace) -> Marking:
    """A good move to play next."""
    return await endgames.examiner.hint(caller, _endgame(request).task, request.moves)
