"""How much of a class's homework each pupil has done."""

from collections.abc import Sequence
from dataclasses import dataclass

from appliance.features.homework.store import HomeworkStore, Progress
from appliance.foundation.core.time_source import Instant


@dataclass
class Tally:
    given: int = 0
    """Pieces of homework. A draft is none, and nor is one with no tasks."""
    finished: int = 0
    """Of those: every task is solved or given up."""
    late: int = 0
    """Of those that are finished."""
    tasks: int = 0
    solved: int = 0
    """Of the tasks, with or without help."""


@dataclass
class Tallies:
    store: HomeworkStore

    async def of_class(
        self, class_id: str, pupil_ids: Sequence[str], since: Instant = 0, until: Instant = 2**62
    ) -> dict[str, Tally]:
        """By pupil, for what was open between those times. The caller has checked who asks."""
        progress = await self.store.progress(class_id)
        tallies = {pupil_id: Tally() for pupil_id in pupil_ids}
        for homework in await self.store.of_class(class_id):
            if homework.is_draft or not homework.task_count:
                continue
            if max(homework.created_at, homework.due_at or 0) < since or homework.created_at >= until:
                continue
            for pupil_id, tally in tallies.items():
                done, solved, finished_at = progress.get((pupil_id, homework.id), Progress())
                is_finished = done == homework.task_count
                tally.given += 1
                tally.finished += is_finished
                tally.late += is_finished and homework.is_late(finished_at)
                tally.tasks += homework.task_count
                tally.solved += solved
        return tallies
