"""Which cards come up today, which will in the days ahead, and how well they are remembered."""

from collections import Counter
from dataclasses import dataclass
from itertools import count

from appliance.features.training.drills import shapes
from appliance.features.training.drills.card import Card
from appliance.features.training.drills.schedule import TARGET_RETENTION, date_of, day_of, start_of
from appliance.features.training.drills.store import CardStore
from appliance.features.training.tasks.examiner import Examiner
from appliance.foundation.core.access import Caller
from appliance.foundation.core.time_source import Instant, TimeSource

SESSION_CARDS = 10
NEW_CARDS_A_DAY = 10
FORECAST_DAYS = 14
RETENTION_DAYS = 30


@dataclass
class Queue:
    store: CardStore
    examiner: Examiner
    time: TimeSource

    async def session(self, caller: Caller, request: shapes.DrillQueueRequest) -> shapes.DrillQueue:
        user_id, now = caller.user.user_id, self.time.now()
        due, new = (await self._forecast(user_id, now))[0], await self._new_for_today(user_id, now)
        if request.game_id:
            from_game = await self.store.from_game(user_id, str(request.game_id))
            cards = [card for card in from_game if card.keeping == "active"][:SESSION_CARDS]
        elif request.extra:
            cards = await self._extra(user_id, now, new)
        else:
            cards = await self.store.due(user_id, now, SESSION_CARDS)
            cards += await self.store.unseen(user_id, now, min(new, SESSION_CARDS - len(cards)))
        if cards:
            self.examiner.hand_out(caller, cards[0].task)
        is_practice = bool(request.game_id or request.extra)
        return shapes.DrillQueue([card.view(now) for card in cards], is_practice, due + new)

    async def progress(self, user_id: str) -> shapes.DrillProgress:
        now = self.time.now()
        today, forecast = day_of(now), await self._forecast(user_id, now)
        return shapes.DrillProgress(
            cards=await self.store.count(user_id),
            due=forecast[0],
            new=await self._new_for_today(user_id, now),
            done_today=sum(row["total"] for row in await self.store.graded_since(user_id, start_of(today))),
            streak=_streak(await self.store.days_with_a_try(user_id), today),
            forecast=[
                shapes.ForecastDay(date_of(today + ahead), forecast[ahead]) for ahead in range(FORECAST_DAYS)
            ],
            retention=await self._retention(user_id, today),
        )

    async def _extra(self, user_id: str, now: Instant, new_for_today: int) -> list[Card]:
        """Never one of today's, or its real try would be no test of memory."""
        cards = await self.store.shakiest(user_id, now, SESSION_CARDS)
        return cards + await self.store.unseen(user_id, now, SESSION_CARDS - len(cards), new_for_today)

    async def _new_for_today(self, user_id: str, now: Instant) -> int:
        graded = await self.store.graded_since(user_id, start_of(day_of(now)))
        begun: int = sum(row["total"] for row in graded if row["was_new"])
        return min(max(NEW_CARDS_A_DAY - begun, 0), await self.store.count_unseen(user_id, now))

    async def _forecast(self, user_id: str, now: Instant) -> Counter[int]:
        """By days from now. What is overdue counts as today's."""
        today = day_of(now)
        forecast: Counter[int] = Counter()
        for due_at, cards in await self.store.counts_by_due_time(user_id, start_of(today + FORECAST_DAYS)):
            forecast[max(day_of(due_at) - today, 0)] += cards
        return forecast

    async def _retention(self, user_id: str, today: int) -> shapes.Retention:
        graded = await self.store.graded_since(user_id, start_of(today + 1 - RETENTION_DAYS))
        repeats = {row["recall"]: row["total"] for row in graded if not row["was_new"]}
        reviews = sum(repeats.values())
        return shapes.Retention(TARGET_RETENTION, reviews, reviews - repeats.get("again", 0))


def _streak(days: set[int], today: int) -> int:
    last = today if today in days else today - 1
    return next(length for length in count() if last - length not in days)
