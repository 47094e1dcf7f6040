"""The one place where the parts are built and wired together."""

from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, ExitStack, asynccontextmanager, contextmanager
from typing import TYPE_CHECKING

from appliance import about
from appliance.accounts import administration, own_account, sessions, sign_in_operations
from appliance.accounts.authenticator import Authenticator
from appliance.accounts.directory import Directory
from appliance.accounts.links import Links
from appliance.accounts.passwords import Passwords
from appliance.accounts.sign_in import SignIn
from appliance.core.background import Background
from appliance.core.events import Bus
from appliance.core.limits import Limits
from appliance.core.operations import Dispatcher
from appliance.core.settings import Settings
from appliance.core.time_source import TimeSource
from appliance.engine.pool import EnginePool
from appliance.host.data_folder import prepare_data_folder
from appliance.host.network import Addresses
from appliance.host.pid_lock import pid_lock
from appliance.play import archive
from appliance.play import operations as game_operations
from appliance.play.cleanup import GameCleanup
from appliance.play.computer import ComputerPlayer
from appliance.play.live import LiveGames
from appliance.play.reads import StoredGames
from appliance.play.service import Games
from appliance.storage.backup_folder import BackupFolder
from appliance.storage.database import Database, choose_driver
from appliance.storage.sqlite import SqliteDriver
from appliance.storage.writer import Writer
from appliance.upkeep import backups, integrity, status

if TYPE_CHECKING:
    from appliance.web.site import Site

PID_FILE = "rookhall.pid"
TIDY_SECONDS = 30
CLEANUP_SECONDS = 3600
BACKUP_CHECK_SECONDS = 300


@contextmanager
def exclusive_use(settings: Settings) -> Iterator[None]:
    """Keep other processes off the data. A PostgreSQL database has its own lock, taken as it is opened."""
    driver = choose_driver(settings)
    prepare_data_folder(settings.data_path)
    with ExitStack() as locks:
        locks.enter_context(pid_lock(settings.data_path / PID_FILE))
        if isinstance(driver, SqliteDriver):
            # `--db` can point two data directories at one file.
            locks.enter_context(pid_lock(driver.path.with_name(f"{driver.path.name}.lock")))
        yield


class App:
    def __init__(self, settings: Settings, *, key: bytes, engine: str | None, time: TimeSource) -> None:
        self.settings = settings
        self.time = time
        self.background = Background(time)
        self.bus = Bus()
        self.limits = Limits(settings.rate_limit, time)
        self.dispatcher = Dispatcher(settings, self.limits, time)
        self.addresses = Addresses(settings)
        self.database = Database(choose_driver(settings), settings)
        self.writer = Writer(self.database, time, patience=settings.db_timeout)
        self.engines = EnginePool(engine, settings.engine_processes, time)
        self._wire_accounts(key)
        self._wire_play()
        self._wire_upkeep()

    def _wire_accounts(self, key: bytes) -> None:
        settings, time, database, writer = self.settings, self.time, self.database, self.writer
        tokens = sessions.SessionTokens(key, settings, time)
        self.authenticator = Authenticator(tokens, database, writer, self.background, time)
        self.directory = Directory(database, writer, self.authenticator, settings, time)
        self.passwords = Passwords(time)
        self.links = Links(database, writer, time)
        self.sign_in = SignIn(
            self.directory, self.passwords, tokens, self.links, writer, self.limits, settings, time
        )
        own = own_account.OwnAccount(self.directory, self.sign_in, self.passwords, database, time)
        admin = administration.Administration(
            self.directory, self.passwords, self.links, self.addresses, time
        )
        self.dispatcher.bind(about.operations, about.About(settings, self.engines, own))
        self.dispatcher.bind(sign_in_operations.operations, self.sign_in)
        self.dispatcher.bind(own_account.operations, own)
        self.dispatcher.bind(administration.operations, admin)

    def _wire_play(self) -> None:
        self.stored_games = StoredGames(self.database)
        live = LiveGames(self.stored_games, self.writer, self.bus, self.time)
        computer = ComputerPlayer(live, self.engines, self.background, self.time)
        live.when_computer_must_move = computer.attend
        self.games = Games(live, computer, self.engines, self.bus, self.addresses, self.limits, self.time)
        self.game_cleanup = GameCleanup(live, self.stored_games, self.directory, self.settings, self.time)
        self.directory.before_erasing_guest.append(self.game_cleanup.erase_games_of_guest)
        self.dispatcher.bind(game_operations.operations, self.games)
        self.archive = archive.Archive(self.stored_games)
        self.dispatcher.bind(archive.operations, self.archive)

    def _wire_upkeep(self) -> None:
        live, folder = self.games.live, BackupFolder(self.settings)
        self.backups = backups.Backups(self.database, folder, self.time)
        self.integrity = integrity.Integrity(self.archive, live, self.directory)
        self.status = status.Status(
            self.database, self.writer, live, self.engines, folder, self.integrity, self.time
        )
        self.dispatcher.bind(backups.operations, self.backups)
        self.dispatcher.bind(integrity.operations, self.integrity)
        self.dispatcher.bind(status.operations, self.status)

    def site(self) -> "Site":
        # Imported here so that the commands that serve nothing start quickly.
        from appliance.web import callers, game_socket, headers, metrics, pages, probes, site

        who = callers.Callers(self.authenticator, self.limits, self.settings, self.time)
        sockets = game_socket.GameSockets(self.games, self.dispatcher, who)
        return site.Site(
            self.dispatcher,
            who,
            sockets,
            probes.Probes(self.database, self.writer, self.time),
            metrics.Metrics(self.status, sockets, who),
            pages.Pages(),
            headers.CommonHeaders(self.settings.cors_origins),
        )

    @asynccontextmanager
    async def opened(self) -> AsyncIterator[None]:
        """Operations can be called inside this."""
        async with AsyncExitStack() as closing:
            closing.callback(self.passwords.close)
            closing.push_async_callback(self.database.close)
            await self.database.open(self.backups.save_before_upgrade)
            self.writer.start()
            closing.push_async_callback(self.writer.close)
            closing.push_async_callback(self.engines.close)
            closing.push_async_callback(self.background.close)
            yield

    def start_upkeep(self) -> None:
        """For a server, not for a command that only passes through."""
        self.background.every(TIDY_SECONDS, "Freeing memory", self._tidy)
        self.background.every(CLEANUP_SECONDS, "Resuming the computer's games", self._resume_computer)
        self.background.every(CLEANUP_SECONDS, "The hourly cleanup", self.clean_up)
        self.background.every(
            integrity.SWEEP_SECONDS, "The integrity sweep", self.integrity.sweep, wait_first=True
        )
        if self.settings.daily_backup:
            self.background.every(
                BACKUP_CHECK_SECONDS, "The daily backup", self.backups.save_if_due, wait_first=True
            )

    async def _tidy(self) -> None:
        self.games.live.unload_unused()
        self.engines.stop_idle()
        self.limits.forget_rested()

    async def _resume_computer(self) -> None:
        await self.games.computer.resume(await self.stored_games.awaiting_engine())

    async def clean_up(self) -> None:
        await self.writer.commit([sessions.remove_expired(self.time.now())])
        await self.links.remove_expired()
        await self.directory.erase_old_guests()
        await self.game_cleanup.erase_unclaimed()
