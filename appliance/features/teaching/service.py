"""The lessons that are on. Each change is committed, then applied, then told."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field
from uuid import UUID

from appliance.features.accounts import Users
from appliance.features.classes import Register
from appliance.features.lobby import Call, Lobby
from appliance.features.teaching import state, store
from appliance.features.teaching.announcer import Announcer
from appliance.features.teaching.live_lesson import LiveLesson
from appliance.features.teaching.shapes import BoardToShow
from appliance.features.teaching.state import Scene
from appliance.features.teaching.store import LiveLessonStore
from appliance.foundation.core.access import Caller, Role, as_the_server
from appliance.foundation.core.errors import Conflict, Forbidden
from appliance.foundation.core.time_source import HOUR, TimeSource
from appliance.foundation.storage import Lock, Locks, Writer
from appliance.words import say

BEAT_SECONDS = 1
ENDS_WHEN_IDLE_FOR = 2 * HOUR


@dataclass
class LiveLessons:
    register: Register
    users: Users
    store: LiveLessonStore
    announcer: Announcer
    lobby: Lobby
    writer: Writer
    locks: Locks
    time: TimeSource
    _on: dict[str, LiveLesson] = field(default_factory=dict)
    _people_to_read: set[str] = field(default_factory=set)
    """The classes whose pupils or coaches may have changed."""
    _reading_people: asyncio.Lock = field(default_factory=asyncio.Lock)

    async def load(self) -> None:
        self._on = {lesson.class_id: lesson for lesson in await self.store.under_way()}
        self.notice_classes()
        await self._catch_up_with_classes()

    def notice_classes(self) -> None:
        self._people_to_read.update(self._on)

    def notice_user(self, user_id: str) -> None:
        self.notice_classes()

    def calls_for(self, user_id: str) -> list[Call]:
        return [
            Call(lesson.scene.call_id, f"/classes/{lesson.class_id}/lesson", say("Back to the lesson"))
            for lesson in self._on.values()
            if lesson.scene and user_id in lesson.pupils
        ]

    async def beat(self) -> None:
        await self._catch_up_with_classes()
        for lesson in list(self._on.values()):
            self.announcer.tell_coaches_any_news(lesson)  # Pupils come and go.
            if self._is_forgotten(lesson):
                async with self._lock(lesson.class_id):
                    if self._is_forgotten(lesson):
                        await self._commit(lesson, None)

    async def coached_by(self, caller: Caller, class_id: UUID) -> LiveLesson:
        group = await self.register.coached_by(caller, class_id)
        if (lesson := self._on.get(group.id)) and not group.is_coached_by(caller):
            self._admit_admin(lesson, caller)
        return await self._current(group.id)

    async def attended_by(self, caller: Caller, class_id: UUID) -> LiveLesson:
        """From memory for a pupil whose lesson is on, as a whole class answers at once."""
        await self._catch_up_with_classes()
        lesson = self._on.get(str(class_id))
        if lesson and caller.user.user_id in lesson.pupils:
            return lesson
        group, part = await self.register.seen_by(caller, class_id)
        if part == "invited":
            raise not_a_pupil()
        return await self._current(group.id)

    async def start(self, caller: Caller, class_id: UUID, board: BoardToShow | None) -> LiveLesson:
        async with self._lock(str(class_id)):
            lesson = await self.coached_by(caller, class_id)
            if lesson.scene is None:
                scene = state.opening(board or BoardToShow())
                if caller.user.role is Role.ADMIN:
                    self._admit_admin(lesson, caller)
                await self._read_people(lesson)
                await self._commit(lesson, scene)
            elif board:
                await self._commit(lesson, state.showing(lesson.scene, board))
        return lesson

    async def end(self, caller: Caller, class_id: UUID) -> LiveLesson:
        async with self._lock(str(class_id)):
            lesson = await self.coached_by(caller, class_id)
            if lesson.scene:
                await self._commit(lesson, None)
        return lesson

    async def change(self, lesson: LiveLesson, action: Callable[[Scene], Scene]) -> None:
        async with self._lock(lesson.class_id):
            if (scene := action(scene_of(lesson))) != lesson.scene:
                await self._commit(lesson, scene)

    async def answer(self, lesson: LiveLesson, user_id: str, question_id: str, uci: str) -> None:
        """Without the lock, so that a class's answers share a commit.

        One that is taken while the reveal is being committed counts: nobody has seen the reveal yet.
        """
        if user_id not in lesson.pupils:
            raise not_a_pupil() if lesson.scene else no_lesson()
        if state.current_question(scene_of(lesson), question_id).is_revealed:
            raise state.question_is_over()
        move, version = lesson.named(uci).move, lesson.take_version()

        def apply() -> None:
            lesson.version = max(lesson.version, version)
            if lesson.is_asking(question_id):
                lesson.answers[user_id] = move
                self.announcer.tell_pupils(lesson, [user_id])
                self.announcer.tell_coaches_soon(lesson)

        answer = store.save_answer(question_id, user_id, move, self.time.now())
        await self.writer.commit([answer, store.save_version(lesson.class_id, version)], then=apply)

    async def _commit(self, lesson: LiveLesson, scene: Scene | None) -> None:
        """Only under the lock. No scene ends the lesson."""
        class_id, before = lesson.class_id, lesson.scene
        version, now = lesson.take_version(), self.time.now()
        statements = [store.save_scene(class_id, scene, version, now)]
        if scene is None:
            statements.append(store.forget_old_questions(class_id))
        elif scene.question:
            statements.append(store.save_question(class_id, scene.fen, scene.question, now))

        def apply() -> None:
            lesson.version, lesson.changed_at = max(lesson.version, version), now
            lesson.show(scene)
            if scene is None:
                self._on.pop(class_id, None)
            elif before is None:
                self._on[class_id] = lesson
                self._people_to_read.add(class_id)  # Nobody was told of changes during the commit.
            if scene:
                self.register.note_meeting(class_id)
            self.announcer.tell_coaches(lesson, lesson.coach_ids)
            self.announcer.tell_pupils(lesson, lesson.pupils)
            if (scene and scene.call_id) != (before and before.call_id):
                self.lobby.feeds.tell(*lesson.pupils)

        await self.writer.commit(statements, then=apply)

    async def _current(self, class_id: str) -> LiveLesson:
        await self._catch_up_with_classes()
        if lesson := self._on.get(class_id):
            return lesson
        with as_the_server():
            at_rest = await self.store.at_rest(class_id)
        return self._on.get(class_id, at_rest)  # One may have begun meanwhile.

    async def _catch_up_with_classes(self) -> None:
        async with self._reading_people:
            while self._people_to_read:
                class_id = self._people_to_read.pop()
                try:
                    if lesson := self._on.get(class_id):
                        await self._follow_class(lesson)
                except BaseException:
                    self._people_to_read.add(class_id)
                    raise

    async def _follow_class(self, lesson: LiveLesson) -> None:
        """Whoever has come is shown the lesson, and whoever has gone is told that it is over."""
        pupil_ids, coach_ids = set(lesson.pupils), lesson.coach_ids
        if not await self._read_people(lesson):
            self._on.pop(lesson.class_id, None)
            lesson.show(None)
        scene = lesson.scene
        if scene and scene.holder_id and scene.holder_id not in lesson.pupils:
            lesson.show(state.taking_back(scene))
            pupil_ids -= lesson.pupils.keys()  # It is news to them all.
        over = LiveLesson(lesson.class_id, lesson.version)
        self.announcer.tell_pupils(over, pupil_ids - lesson.pupils.keys())
        self.announcer.tell_coaches(over, coach_ids - lesson.coach_ids)
        self.announcer.tell_pupils(lesson, lesson.pupils.keys() - pupil_ids)
        self.announcer.tell_coaches(lesson, lesson.coach_ids)
        self.lobby.feeds.tell(*(pupil_ids ^ lesson.pupils.keys()))

    async def _read_people(self, lesson: LiveLesson) -> bool:
        """False if the class has been deleted."""
        with as_the_server():
            group = await self.register.find(lesson.class_id)
            own_coach_ids = group.coach_ids if group else ()
            pupils = await self.register.pupils(group) if group else []
            coaches = await self.users.by_ids([*own_coach_ids, *lesson.visiting_admin_ids])
        lesson.pupils = {pupil.user.id: pupil.name for pupil in pupils if pupil.membership.accepted}
        lesson.coach_ids = {
            user.id
            for user in coaches.values()
            if user.role is Role.ADMIN or (user.role is Role.COACH and user.id in own_coach_ids)
        }
        for coach_id in lesson.coach_ids & set(own_coach_ids):
            lesson.pupils.pop(coach_id, None)  # A member who was made a coach is not called to the board.
        return group is not None

    def _admit_admin(self, lesson: LiveLesson, caller: Caller) -> None:
        if (user_id := caller.user.user_id) and user_id not in lesson.visiting_admin_ids:
            lesson.visiting_admin_ids.add(user_id)
            self._people_to_read.add(lesson.class_id)

    def _is_forgotten(self, lesson: LiveLesson) -> bool:
        return lesson.scene is not None and self.time.now() - lesson.changed_at > ENDS_WHEN_IDLE_FOR

    def _lock(self, class_id: str) -> Lock:
        return self.locks.of("live lesson", class_id)


def scene_of(lesson: LiveLesson) -> Scene:
    if lesson.scene is None:
        raise no_lesson()
    return lesson.scene


def no_lesson() -> Conflict:
    return Conflict(say("The lesson is over."))


def not_a_pupil() -> Forbidden:
    return Forbidden(say("Only the class's pupils can do this."))
