"""Operations on the caller's own cards."""

from dataclasses import replace

from appliance.features.training.drills import shapes
from appliance.features.training.drills.queue import Queue
from appliance.features.training.drills.schedule import day_of, start_of
from appliance.features.training.drills.service import Drills
from appliance.features.training.drills.store import Try
from appliance.foundation.core import cursors
from appliance.foundation.core.access import Access, Caller, Scope
from appliance.foundation.core.operations import Operations
from appliance.foundation.core.time_source import as_datetime
from appliance.foundation.core.wire import Nothing

reading = Operations[Queue]()
operations = Operations[Drills]()

_CARD = "/training/cards/{cardId}"


@reading.add("training.cards", "GET /training/cards", Access.IDENTIFIED, Scope.STUDY_READ)
async def cards(queue: Queue, caller: Caller, request: shapes.DrillCardsRequest) -> shapes.DrillCards:
    """The caller's cards, newest first, without their answers."""
    found, cursor = await queue.store.page(caller.user.user_id, request)
    now = queue.time.now()
    return shapes.DrillCards([card.view(now) for card in found], cursor)


@reading.add("training.queue", "GET /training/queue", Access.IDENTIFIED, Scope.STUDY_READ)
async def session(queue: Queue, caller: Caller, request: shapes.DrillQueueRequest) -> shapes.DrillQueue:
    """The next session of cards: today's, extra practice, or the quiz on one game."""
    return await queue.session(caller, request)


@reading.add("training.progress", "GET /training/progress", Access.IDENTIFIED, Scope.STUDY_READ)
async def progress(queue: Queue, caller: Caller, request: Nothing) -> shapes.DrillProgress:
    """What is due today, the forecast for two weeks, and measured retention."""
    return await queue.progress(caller.user.user_id)


@reading.add("training.log", "GET /training/log", Access.IDENTIFIED, Scope.STUDY_READ)
async def log(queue: Queue, caller: Caller, request: shapes.DrillLogRequest) -> shapes.DrillLog:
    """Every try at a card, newest first."""
    rows = await queue.store.tries(caller.user.user_id, request)
    tries = [
        shapes.DrillLogEntry(
            at=as_datetime(row["tried_at"]),
            card_id=row["card_id"],
            fen=row["fen"],
            outcome=row["outcome"],
            san=row["san"],
            think_ms=row["think_ms"],
            recall=row["recall"],
        )
        for row in rows[: request.limit]
    ]
    return shapes.DrillLog(tries, cursors.next_cursor(rows, request.limit, "tried_at"))


@operations.add("training.makeCard", "POST /training/cards", Access.IDENTIFIED, Scope.STUDY_WRITE, status=201)
async def make_card(drills: Drills, caller: Caller, request: shapes.MakeCardRequest) -> shapes.DrillCard:
    """Turn any position into a card."""
    return (await drills.make(caller, request)).view(drills.time.now())


@operations.add("training.answer", f"POST {_CARD}/answer", Access.IDENTIFIED, Scope.STUDY_WRITE)
async def answer(drills: Drills, caller: Caller, request: shapes.DrillAnswerRequest) -> shapes.DrillMarking:
    """Play a move on a card, and have it marked. The first try at a due card sets when it comes back."""
    card = await drills.card(caller, request.card_id)
    marking = await drills.examiner.mark(
        caller, card.task, request.move, request.moves, old_mistake=card.played
    )
    attempt = Try(marking.outcome, marking.san, request.think_ms)
    return await drills.record(caller, request.card_id, marking, attempt, is_practice=request.practice)


@operations.add("training.hint", f"POST {_CARD}/hint", Access.IDENTIFIED, Scope.STUDY_WRITE)
async def hint(drills: Drills, caller: Caller, request: shapes.DrillHelpRequest) -> shapes.DrillMarking:
    """Which piece to move. A due card then comes back tomorrow."""
    card = await drills.card(caller, request.card_id)
    marking = await drills.examiner.hint(caller, card.task, request.moves)
    return await drills.record(caller, request.card_id, marking, Try("hinted"), is_practice=request.practice)


@operations.add("training.reveal", f"POST {_CARD}/reveal", Access.IDENTIFIED, Scope.STUDY_WRITE)
async def reveal(drills: Drills, caller: Caller, request: shapes.DrillHelpRequest) -> shapes.DrillMarking:
    """Give up, and see the answer. A due card then comes back tomorrow."""
    card = await drills.card(caller, request.card_id)
    marking = await drills.examiner.reveal(caller, card.task, request.moves)
    return await drills.record(caller, request.card_id, marking, Try("shown"), is_practice=request.practice)


@operations.add("training.suspend", f"POST {_CARD}/suspend", Access.IDENTIFIED, Scope.STUDY_WRITE)
async def suspend(drills: Drills, caller: Caller, request: shapes.DrillCardRequest) -> shapes.DrillCard:
    """Keep a card out of all drills until it is restored."""
    return await drills.change(caller, request.card_id, lambda card, _: replace(card, keeping="suspended"))


@operations.add("training.bury", f"POST {_CARD}/bury", Access.IDENTIFIED, Scope.STUDY_WRITE)
async def bury(drills: Drills, caller: Caller, request: shapes.DrillCardRequest) -> shapes.DrillCard:
    """Keep a card out of drills until tomorrow."""
    return await drills.change(
        caller, request.card_id, lambda card, now: replace(card, buried_until=start_of(day_of(now) + 1))
    )


@operations.add("training.restore", f"POST {_CARD}/restore", Access.IDENTIFIED, Scope.STUDY_WRITE)
async def restore(drills: Drills, caller: Caller, request: shapes.DrillCardRequest) -> shapes.DrillCard:
    """Bring back a suspended or buried card."""
    return await drills.change(
        caller, request.card_id, lambda card, _: replace(card, keeping="active", buried_until=0)
    )


@operations.add("training.remove", f"DELETE {_CARD}", Access.IDENTIFIED, Scope.STUDY_WRITE)
async def remove(drills: Drills, caller: Caller, request: shapes.DrillCardRequest) -> None:
    """Remove a card. Its position becomes a card again only if the caller makes one by hand."""
    await drills.change(caller, request.card_id, lambda card, _: replace(card, keeping="removed"))
