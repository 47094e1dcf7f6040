"""Sends each person their own view of a live lesson, on the `me` feed of their sessions."""

import asyncio
from collections.abc import Iterable
from dataclasses import dataclass, field
from weakref import WeakKeyDictionary

import msgspec

from appliance.features.lobby import Presence
from appliance.features.teaching.live_lesson import LiveLesson
from appliance.foundation.core.events import Bus, signed_in_topic

GATHERING_SECONDS = 0.03
"""Answers that come within this of each other reach the coach in one message."""


@dataclass
class Announcer:
    bus: Bus
    presence: Presence
    _gathering: set[LiveLesson] = field(default_factory=set)
    _last_for_coaches: WeakKeyDictionary[LiveLesson, bytes] = field(default_factory=WeakKeyDictionary)

    def tell_pupils(self, lesson: LiveLesson, user_ids: Iterable[str]) -> None:
        holder_id = lesson.scene and lesson.scene.holder_id
        messages: dict[tuple[str | None, bool], bytes] = {}
        for user_id in user_ids:
            audience = (lesson.answers.get(user_id), user_id == holder_id)
            if audience not in messages:
                messages[audience] = msgspec.json.encode(lesson.for_pupil(user_id))
            self.bus.publish(signed_in_topic(user_id), messages[audience])

    def tell_coaches(self, lesson: LiveLesson, user_ids: Iterable[str]) -> None:
        """A projector is one of a coach's pages, so both views go to each."""
        for_coach = msgspec.json.encode(lesson.for_coach(self.presence))
        for_projector = msgspec.json.encode(lesson.for_projector(self.presence))
        self._last_for_coaches[lesson] = for_coach
        for user_id in user_ids:
            self.bus.publish(signed_in_topic(user_id), for_projector)
            self.bus.publish(signed_in_topic(user_id), for_coach)

    def tell_coaches_any_news(self, lesson: LiveLesson) -> None:
        if msgspec.json.encode(lesson.for_coach(self.presence)) != self._last_for_coaches.get(lesson):
            self.tell_coaches(lesson, lesson.coach_ids)

    def tell_coaches_soon(self, lesson: LiveLesson) -> None:
        def tell() -> None:
            self._gathering.remove(lesson)
            self.tell_coaches_any_news(lesson)

        if lesson not in self._gathering:
            self._gathering.add(lesson)
            asyncio.get_running_loop().call_later(GATHERING_SECONDS, tell)
