"""Gathers a class's term into one table."""

from collections import Counter
from dataclasses import dataclass

from appliance.features.accounts import Users
from appliance.features.classes import Group, Register
from appliance.features.course import STAGES
from appliance.features.homework import Tallies
from appliance.features.term import shapes
from appliance.features.term.achievements import Achievements
from appliance.features.term.attendance import Attendance
from appliance.features.term.days import Span, day_of
from appliance.features.term.notes import Notebook
from appliance.foundation.core.time_source import TimeSource


@dataclass
class ProgressTable:
    register: Register
    users: Users
    attendance: Attendance
    notebook: Notebook
    achievements: Achievements
    homework: Tallies
    time: TimeSource

    async def of(self, group: Group, span: Span, coach_id: str) -> shapes.ClassTerm:
        days, notes = await self.attendance.days(group.id, span), await self.notebook.counts(group.id)
        pupils = await self._pupils(group, span, days, notes)
        for pupil in pupils:
            notes.pop(pupil.user_id, None)
        return shapes.ClassTerm(
            class_name=group.name,
            today=day_of(self.time.now()),
            stages=[shapes.TermStage(stage.id, stage.title) for stage in STAGES],
            pupils=pupils,
            days=days,
            former_pupils=await self._former_pupils(notes, coach_id),
        )

    async def _pupils(
        self, group: Group, span: Span, days: list[shapes.ClassDay], notes: dict[str, int]
    ) -> list[shapes.TermPupil]:
        pupils = [pupil for pupil in await self.register.pupils(group) if pupil.membership.accepted]
        present = Counter(user_id for day in days for user_id in day.present)
        absent = Counter(user_id for day in days for user_id in day.absent)
        stars = await self.achievements.stars(group.id)
        ratings = await self.achievements.puzzle_ratings(group.id)
        puzzles = await self.achievements.puzzles(group.id, span)
        homework = await self.homework.of_class(group.id, [one.user.id for one in pupils], *span.instants)
        mini_games = await self.achievements.mini_games(group.id, span)
        outcomes = await self.achievements.outcomes(group.id, span)
        mistakes = await self.achievements.commonest_mistakes(group.id, span)
        levels = {stage.id: set(stage.level_ids) for stage in STAGES}
        rows = []
        for pupil in pupils:
            user_id = pupil.user.id
            puzzles_solved, puzzles_tried = puzzles.get(user_id, (0, 0))
            row = shapes.TermPupil(
                user_id=user_id,
                username=pupil.user.name,
                real_name=pupil.name,
                language=pupil.user.language or group.language,
                lessons_attended=present[user_id],
                lessons=present[user_id] + absent[user_id],
                stages_done=[stage_id for stage_id, ids in levels.items() if ids <= stars[user_id].keys()],
                stars=sum(stars[user_id].values()),
                puzzle_rating=ratings.get(user_id),
                puzzles_solved=puzzles_solved,
                puzzles_tried=puzzles_tried,
                homework_solved=homework[user_id].solved,
                homework_tasks=homework[user_id].tasks,
                wins=outcomes[user_id, "win"],
                draws=outcomes[user_id, "draw"],
                losses=outcomes[user_id, "loss"],
                mini_games=mini_games[user_id],
                mistake=mistakes.get(user_id),
                notes=notes.get(user_id, 0),
            )
            rows.append(row)
        return rows

    async def _former_pupils(self, notes: dict[str, int], coach_id: str) -> list[shapes.FormerPupil]:
        """A real name leaves with its pupil, so it is known only from another class of this coach's."""
        if not notes:
            return []
        real_names = await self.register.pupil_names(coach_id)
        former = [
            shapes.FormerPupil(user.id, real_names.get(user.id) or user.name, notes[user.id])
            for user in (await self.users.by_ids(list(notes))).values()
        ]
        return sorted(former, key=lambda pupil: pupil.name.casefold())
