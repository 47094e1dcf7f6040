"""The task that each person was last at. It is only in memory, and is soon forgotten."""

from collections import OrderedDict
from dataclasses import dataclass, field

from appliance.features.lobby import CALLS_FOR
from appliance.features.play import LiveGame
from appliance.features.training import TaskNews
from appliance.foundation.core.hooks import Hooks
from appliance.foundation.core.time_source import SECOND, Instant, TimeSource

FORGOTTEN_AFTER = 15 * 60 * SECOND
MOST_PEOPLE = 5000
MOST_WRONG_MOVES = 5

_MISSES = ("wrong", "failed", "shown")


@dataclass
class Work:
    news: TaskNews
    """The latest."""
    at: Instant
    misses: int = 0
    """Since the last task that they solved."""
    solved: int = 0
    wrong_moves: list[str] = field(default_factory=list)
    """In this task, in SAN."""

    @property
    def is_finished(self) -> bool:
        return self.news.outcome in ("right", "shown")

    def is_at(self, news: TaskNews) -> bool:
        return (self.news.task.fen, self.news.task.goal) == (news.task.fen, news.task.goal)


@dataclass
class Workbook:
    hooks: Hooks
    time: TimeSource
    _latest: OrderedDict[str, Work] = field(default_factory=OrderedDict)
    """By user id, the latest last."""

    def of(self, user_id: str) -> Work | None:
        work = self._latest.get(user_id)
        return work if work and work.at > self.time.now() - FORGOTTEN_AFTER else None

    def note(self, news: TaskNews) -> None:
        work = self.of(news.user_id) or Work(news, self.time.now())
        if not work.is_at(news):
            work.wrong_moves = []
        if news.outcome == "right":
            work.misses, work.solved = 0, work.solved + 1
        elif news.outcome in _MISSES:
            work.misses += 1
            if news.san:
                work.wrong_moves = [*work.wrong_moves, news.san][-MOST_WRONG_MOVES:]
        work.news, work.at = news, self.time.now()

        self._latest[news.user_id] = work
        self._latest.move_to_end(news.user_id)
        if len(self._latest) > MOST_PEOPLE:
            self._latest.popitem(last=False)

    def notice_game(self, game: LiveGame) -> None:
        """A game takes its players from their tasks, so they are not stuck at them."""
        if not game.state.is_correspondence:
            for user_id in game.state.record.holders:
                self._latest.pop(user_id, None)

    def notice_meeting(self, class_id: str) -> None:
        """So does being called to a lesson or a mini-game."""
        for user_id in list(self._latest):
            if any(calls_for(user_id) for calls_for in self.hooks.of(CALLS_FOR)):
                del self._latest[user_id]

    async def forget_the_old(self) -> None:
        for user_id in [user_id for user_id in self._latest if self.of(user_id) is None]:
            del self._latest[user_id]
