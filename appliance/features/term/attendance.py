"""Takes attendance from who is here while a class meets, and keeps the coach's corrections."""

from dataclasses import dataclass, field
from datetime import date, timedelta

from appliance.features.classes import ClassStore
from appliance.features.lobby import Presence
from appliance.features.term.days import Span, day_of
from appliance.features.term.shapes import ClassDay
from appliance.foundation.core.background import attempt
from appliance.foundation.core.errors import InvalidField, NotFound
from appliance.foundation.core.time_source import HOUR, Instant, TimeSource
from appliance.foundation.storage import Database, Lock, Locks, Statement, Writer, upsert
from appliance.words import say

BEAT_SECONDS = 5
OPEN_FOR = HOUR
"""After the coach last paired or taught the class. Whoever comes in that time was at the lesson."""
OLDEST_ADDED = timedelta(days=366)

# Each adds nothing if the class, the day or the pupil has just gone.
_OPEN_DAY = """
    INSERT INTO class_days (class_id, day, open_until) SELECT id, $2, $3 FROM classes WHERE id = $1
    ON CONFLICT (class_id, day) DO UPDATE SET open_until = excluded.open_until"""
_LIST_MEMBERS = """
    INSERT INTO attendance (class_id, day, user_id, is_present, is_corrected)
    SELECT class_id, day, user_id, $3, FALSE FROM class_days JOIN class_members USING (class_id)
    WHERE class_id = $1 AND day = $2 AND accepted ON CONFLICT DO NOTHING"""
_MARK_PRESENT = """
    UPDATE attendance SET is_present = TRUE
    WHERE class_id = $1 AND day = $2 AND user_id = $3 AND NOT is_corrected"""


@dataclass
class _Roll:
    day: str
    open_until: Instant
    seen: set[str] = field(default_factory=set)


@dataclass
class Attendance:
    classes: ClassStore
    presence: Presence
    database: Database
    writer: Writer
    locks: Locks
    time: TimeSource
    _rolls: dict[str, _Roll] = field(default_factory=dict, init=False)
    _just_met: dict[str, Instant] = field(default_factory=dict, init=False)

    def notice(self, class_id: str) -> None:
        """The rest is left to the beat, so that no step of a lesson waits for it."""
        self._just_met[class_id] = self.time.now()

    async def resume(self) -> None:
        sql = "SELECT class_id, day, open_until FROM class_days WHERE open_until > $1 ORDER BY day"
        for class_id, day, open_until in await self.database.fetch(sql, self.time.now()):
            self._rolls[class_id] = _Roll(day, open_until)

    async def beat(self) -> None:
        for class_id in self._just_met.keys() | self._rolls.keys():
            await attempt("Taking attendance", lambda: self._take(class_id))  # noqa: B023

    async def days(self, class_id: str, span: Span) -> list[ClassDay]:
        """With the class's members of today alone."""
        rows = await self.database.fetch(
            """SELECT days.day, user_id, is_present FROM class_days AS days
               LEFT JOIN attendance ON attendance.class_id = days.class_id AND attendance.day = days.day
                   AND user_id IN (SELECT user_id FROM class_members WHERE class_id = $1 AND accepted)
               WHERE days.class_id = $1 AND days.day BETWEEN $2 AND $3 ORDER BY days.day, user_id""",
            class_id,
            *span.days,
        )
        days: dict[str, ClassDay] = {}
        for day, user_id, is_present in rows:
            if day not in days:
                days[day] = ClassDay(date.fromisoformat(day), [], [])
            if user_id:
                (days[day].present if is_present else days[day].absent).append(user_id)
        return list(days.values())

    async def add_day(self, class_id: str, day: date) -> None:
        """Everyone starts as present, since the absent are fewer to mark."""
        today, key = day_of(self.time.now()), (class_id, day.isoformat())
        async with self._lock(class_id):
            if await self._has_day(*key):
                return
            if not today - OLDEST_ADDED <= day <= today:
                raise InvalidField("day", say("Choose today, or a day in the past year."))
            await self.writer.commit(
                [Statement(_OPEN_DAY, (*key, 0)), Statement(_LIST_MEMBERS, (*key, True))]
            )

    async def remove_day(self, class_id: str, day: date) -> None:
        async with self._lock(class_id):
            # Or the beat would bring it back.
            if (met_at := self._just_met.get(class_id)) and day_of(met_at) == day:
                del self._just_met[class_id]
            if (roll := self._rolls.get(class_id)) and roll.day == day.isoformat():
                del self._rolls[class_id]
            sql = "DELETE FROM class_days WHERE class_id = $1 AND day = $2"
            await self.writer.commit([Statement(sql, (class_id, day.isoformat()))])

    async def correct(self, class_id: str, day: date, user_id: str, *, is_present: bool) -> None:
        async with self._lock(class_id):
            if not await self._has_day(class_id, day.isoformat()):
                raise NotFound(say("The class had no lesson on that day."))
            key = {"class_id": class_id, "day": day.isoformat(), "user_id": user_id}
            await self.writer.commit(
                [upsert("attendance", key, {"is_present": is_present, "is_corrected": True})]
            )

    def _lock(self, class_id: str) -> Lock:
        return self.locks.of("attendance", class_id)

    async def _has_day(self, class_id: str, day: str) -> bool:
        sql = "SELECT 1 FROM class_days WHERE class_id = $1 AND day = $2"
        return await self.database.fetch_one(sql, class_id, day) is not None

    async def _take(self, class_id: str) -> None:
        async with self._lock(class_id):
            met_at = self._just_met.get(class_id)
            members = await self.classes.members(class_id)
            here = {one.user_id for one in members if one.accepted and self.presence.find(one.user_id)}
            # A coach who rehearses in an empty room holds no lesson.
            if met_at and here:
                await self._open(class_id, _Roll(day_of(met_at).isoformat(), met_at + OPEN_FOR), here)
            elif (roll := self._rolls.get(class_id)) and roll.open_until < self.time.now():
                del self._rolls[class_id]
            elif roll and (newcomers := here - roll.seen):
                await self.writer.commit(_marking(class_id, roll.day, newcomers))
                roll.seen |= newcomers
            if met_at and self._just_met.get(class_id) == met_at:
                del self._just_met[class_id]

    async def _open(self, class_id: str, roll: _Roll, here: set[str]) -> None:
        if (earlier := self._rolls.get(class_id)) and earlier.day == roll.day:
            roll.seen = earlier.seen
        opening = Statement(_OPEN_DAY, (class_id, roll.day, roll.open_until))
        await self.writer.commit([opening, *_marking(class_id, roll.day, here - roll.seen)])
        roll.seen |= here
        self._rolls[class_id] = roll


def _marking(class_id: str, day: str, user_ids: set[str]) -> list[Statement]:
    """Members who are not yet on that day's list join it as absent."""
    marks = [Statement(_MARK_PRESENT, (class_id, day, user_id)) for user_id in user_ids]
    return [Statement(_LIST_MEMBERS, (class_id, day, False)), *marks]
