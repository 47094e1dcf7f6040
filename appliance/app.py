"""The list of features, what follows from what, and the server that is put together from them."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

from appliance.features.accounts import SigningKey
from appliance.features.accounts import feature as accounts
from appliance.features.chat import feature as chat
from appliance.features.classes import feature as classes
from appliance.features.course import feature as course
from appliance.features.homework import feature as homework
from appliance.features.lessons import feature as lessons
from appliance.features.library import REVIEWED_GAME_CHANGED
from appliance.features.library import feature as library
from appliance.features.lobby import feature as lobby
from appliance.features.members import MEMBER_DELETED, MEMBER_MERGED, MEMBER_RELINKED, MEMBERS_EDITED
from appliance.features.members import feature as members
from appliance.features.minigames import feature as minigames
from appliance.features.play import GAME_ENDED
from appliance.features.play import feature as play
from appliance.features.puzzles import feature as puzzles
from appliance.features.ratings import feature as ratings
from appliance.features.review import GAME_REVIEWED
from appliance.features.review import feature as review
from appliance.features.room import feature as room
from appliance.features.scoresheets import feature as scoresheets
from appliance.features.teaching import feature as teaching
from appliance.features.term import feature as term
from appliance.features.tournaments import feature as tournaments
from appliance.features.training import feature as training
from appliance.features.upkeep import Backups
from appliance.features.upkeep import feature as upkeep
from appliance.features.worksheets import feature as worksheets
from appliance.foundation.core.background import Background, Done, attempt, do
from appliance.foundation.core.hooks import Hook, Hooks, Reaction
from appliance.foundation.core.limits import Limits
from appliance.foundation.core.operations import Dispatcher, Operation, Receipts
from appliance.foundation.core.parts import Parts
from appliance.foundation.core.policy import Policy
from appliance.foundation.core.settings import Settings
from appliance.foundation.core.time_source import TimeSource
from appliance.foundation.engine.pool import EnginePool
from appliance.foundation.engine.roster import Roster
from appliance.foundation.feature import CLEANING_UP, CLOSING, HOURLY_SECONDS, OPENED, SERVING, Every, Feature
from appliance.foundation.host.network import Addresses
from appliance.foundation.host.workers import Workers
from appliance.foundation.storage import Database, Outbox, RunningTimes, Writer
from appliance.foundation.storage.belongings import Sections
from appliance.foundation.storage.database import choose_driver
from appliance.foundation.storage.receipts import StoredReceipts
from appliance.foundation.storage.row_security import ANYONE

FEATURES: list[Feature] = [
    module.FEATURE
    for module in (
        accounts,
        ratings,
        play,
        lobby,
        chat,
        classes,
        review,
        training,
        library,
        scoresheets,
        course,
        puzzles,
        lessons,
        homework,
        minigames,
        teaching,
        room,
        members,
        tournaments,
        term,
        worksheets,
        upkeep,
    )
]
"""Each may import those before it."""

WHAT_FOLLOWS = {
    GAME_ENDED: [
        "play.rate",
        "tournaments.enterResult",
        "play.ratePractice",
        "review.followEnding",
        "training.countGame",
        "training.startAfresh",
        "library.listGame",
        "puzzles.followGame",
    ],
    MEMBERS_EDITED: ["tournaments.refreshEntrants"],
    MEMBER_MERGED: ["tournaments.followMember"],
    MEMBER_DELETED: ["tournaments.followMember"],
    MEMBER_RELINKED: ["tournaments.followMember"],
    GAME_REVIEWED: ["training.learnFromReview", "library.noteFigures", "puzzles.followGame"],
    REVIEWED_GAME_CHANGED: ["training.startAfresh", "puzzles.followGame"],
}
"""The jobs that each fact puts in the outbox. They start in this order, and none waits for another."""

OPERATIONS: list[Operation] = [
    operation for feature in FEATURES for group in feature.operations for operation in group
]


def who_may_read() -> dict[str, str]:
    """Row security's condition for each private table."""
    conditions = {
        table: rule for feature in FEATURES for table, rule in feature.tables.items() if rule != ANYONE
    }
    for feature in FEATURES:
        for table, rule in feature.also_reads.items():
            conditions[table] += f" OR {rule}"
    return conditions


class App(Parts):
    """`app[Service]` is the one instance of that service."""

    def __init__(self, settings: Settings, *, key: bytes, engine: str | None, time: TimeSource) -> None:
        self.settings = settings
        self.time = time
        self.database = Database(choose_driver(settings), settings)
        self.writer = Writer(self.database, time, patience=settings.db_timeout)
        self.engines = EnginePool(engine, settings.engine_processes, time)
        super().__init__(
            {
                Settings: settings,
                TimeSource: time,
                Database: self.database,
                Writer: self.writer,
                EnginePool: self.engines,
                SigningKey: key,
                Limits: Limits(settings.rate_limit, time),
                Policy: Policy(settings.registration, settings.guests, settings.chat, settings.club_name),
                Roster: Roster(settings.opponents),
                Sections: Sections(),
            }
        )
        self._made[Receipts] = self[StoredReceipts]
        self.addresses = self[Addresses]
        self.dispatcher = self[Dispatcher]
        for feature in FEATURES:
            for group in feature.operations:
                self.dispatcher.bind(group, self[group.service])
            for reaction in feature.reactions:
                self.react(reaction)
            self[Sections].extend(self[section] for section in feature.archive)
        self[Sections].sort(key=lambda section: not section.comes_first)
        self[Outbox].declare([job for feature in FEATURES for job in feature.jobs], WHAT_FOLLOWS, self)

    def react(self, reaction: Reaction) -> None:
        self[Hooks].add(reaction.hook, self.bound(reaction.handler))

    @asynccontextmanager
    async def opened(self, *, may_create: bool = True) -> AsyncIterator[None]:
        """Operations can be called inside this."""
        async with AsyncExitStack() as closing:
            closing.push_async_callback(self.database.close)
            await self.database.open(self[Backups].save_before_upgrade, may_create=may_create)
            await self[RunningTimes].load()
            await self[Outbox].open()
            self.writer.start()
            closing.push_async_callback(self.writer.close)
            closing.push_async_callback(self.engines.close)
            closing.callback(self[Workers].close)
            closing.push_async_callback(self._do_all, CLOSING)
            closing.push_async_callback(self[Background].close)
            await self._do_all(OPENED)
            yield

    async def apply_row_security(self) -> None:
        await self.database.apply_row_security(who_may_read())

    async def start_upkeep(self) -> None:
        """What only a server does."""
        declared = [each for feature in FEATURES for each in feature.background]
        for each in declared:
            if isinstance(each, Reaction):
                self.react(each)
        await self._do_all(SERVING)
        self[Outbox].start()
        for each in declared:
            if isinstance(each, Every):
                self[Background].every(
                    each.seconds, each.name, self.bound(each.handler), wait_first=each.wait_first
                )
        self[Background].every(HOURLY_SECONDS, "The hourly cleanup", self.clean_up)

    async def clean_up(self) -> None:
        """Each part is tried even if nothing can be stored, as one of them may make room on the disk."""
        for chore in (self[RunningTimes].save, *self[Hooks].of(CLEANING_UP)):
            await attempt("A part of the hourly cleanup", chore)

    async def _do_all(self, hook: Hook[[], Done]) -> None:
        for chore in self[Hooks].of(hook):
            await do(chore)
