"""Making, trying and putting away cards."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from uuid import UUID

import chess
import msgspec

from appliance.features.play import Scores
from appliance.features.training.drills import schedule, shapes, store
from appliance.features.training.drills.card import Card
from appliance.features.training.drills.store import CardStore, Try
from appliance.features.training.notes import MoveNote
from appliance.features.training.repertoire.store import Owner, RepertoireStore
from appliance.features.training.tasks.adviser import Adviser
from appliance.features.training.tasks.examiner import Examiner
from appliance.features.training.tasks.shapes import Marking
from appliance.features.training.tasks.solution import Solution
from appliance.features.training.tasks.task import Task
from appliance.foundation.core.access import Caller
from appliance.foundation.core.errors import AlreadyExists, NotFound, TooLarge
from appliance.foundation.core.time_source import Instant, TimeSource, as_datetime
from appliance.foundation.storage import Locks, Writer
from appliance.rules.position_key import position_key
from appliance.rules.sides import side_of
from appliance.words import say

MOST_CARDS = 50_000


@dataclass
class Drills:
    store: CardStore
    repertoires: RepertoireStore
    adviser: Adviser
    examiner: Examiner
    scores: Scores
    writer: Writer
    locks: Locks
    time: TimeSource

    async def card(self, caller: Caller, card_id: UUID) -> Card:
        if card := await self.store.by_id(caller.user.user_id, str(card_id)):
            return card
        raise NotFound(say("You have no such card."))

    async def make(self, caller: Caller, request: shapes.MakeCardRequest) -> Card:
        card = self._new_card(caller, await self.adviser.set_task(caller, request))
        if request.game_id:
            card = await self._with_source(caller, card, str(request.game_id), request.ply)
        return await self._add(card)

    async def make_from_task(self, caller: Caller, task: Task[Solution]) -> shapes.DrillCard:
        """For a task whose answer is known, such as a missed puzzle. Refuses a position that has a card."""
        return (await self._add(self._new_card(caller, task))).view(self.time.now())

    def _new_card(self, caller: Caller, task: Task[Solution]) -> Card:
        now = self.time.now()
        return Card(
            user_id=caller.user.user_id,
            position_key=position_key(task.board()),
            kind="own",
            task=task,
            created_at=now,
            schedule=schedule.Schedule(now),
            last_move=task.last_move,
        )

    async def _add(self, card: Card) -> Card:
        async with self.locks.of("cards", card.user_id):
            if await self.store.count(card.user_id) >= MOST_CARDS:
                raise TooLarge(say("You can have {most, number} cards. Remove some first.", most=MOST_CARDS))
            older = await self.store.at_position(card.user_id, card.position_key)
            if older and older.is_listed:
                raise AlreadyExists(say("You already have a card for this position."))
            await self.writer.commit([store.overwrite(older.id, card) if older else store.add(card)])
        return replace(card, id=older.id) if older else card

    async def _with_source(self, caller: Caller, card: Card, game_id: str, ply: int) -> Card:
        score = await self.scores.seen_by(caller, game_id)
        board = score.start()
        for uci in score.ucis[:ply]:
            board.push(chess.Move.from_uci(uci))
        is_on_main_line = board.move_stack and position_key(board) == card.position_key
        last_move = board.peek().uci() if is_on_main_line else None
        return replace(card, game_id=game_id, ply=len(board.move_stack), last_move=last_move)

    async def record(
        self, caller: Caller, card_id: UUID, marking: Marking, attempt: Try, *, is_practice: bool
    ) -> shapes.DrillMarking:
        """The first try at a due card grades it. It is then no longer due, so a second is only practice."""
        async with self.locks.of("cards", caller.user.user_id):
            card, now = await self.card(caller, card_id), self.time.now()
            recall = None if is_practice or not card.is_due(now) else _recall(card, attempt)
            statements = [store.log(card, attempt, recall, now)]
            if recall:
                card = replace(card, schedule=schedule.after(card.schedule, recall, now))
                statements.append(store.save(card))
            if attempt.outcome != "more":  # A line counts once it is finished, or missed.
                await self.writer.commit(statements)
        return shapes.DrillMarking(
            **msgspec.structs.asdict(marking),
            recall=recall,
            due=as_datetime(card.due_at),
            due_in_days=max(schedule.day_of(card.due_at) - schedule.day_of(now), 0),
            note=await self._note_on(card) if attempt.outcome in ("wrong", "other", "shown") else None,
        )

    async def _note_on(self, card: Card) -> MoveNote | None:
        if card.kind != "repertoire":
            return None
        owner = Owner(card.user_id, side_of(card.task.board().turn))
        notes = await self.repertoires.notes_at(owner, [card.position_key])
        return MoveNote.of(notes.get((card.position_key, card.task.goal.line[0])))

    async def change(
        self, caller: Caller, card_id: UUID, changed: Callable[[Card, Instant], Card]
    ) -> shapes.DrillCard:
        async with self.locks.of("cards", caller.user.user_id):
            now = self.time.now()
            card = changed(await self.card(caller, card_id), now)
            await self.writer.commit([store.save(card)])
        return card.view(now)


def _recall(card: Card, attempt: Try) -> schedule.Recall | None:
    if attempt.outcome in ("other", "more"):
        return None
    if attempt.outcome == "right":
        return schedule.recall_of_right_answer(card.schedule, attempt.think_ms)
    return "again"
