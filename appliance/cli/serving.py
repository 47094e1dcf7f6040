"""`rookhall serve`: start in order, run until a signal, then drain."""

import asyncio
import logging
import resource
import signal
import socket
from contextlib import AsyncExitStack, ExitStack, suppress
from pathlib import Path

import uvloop

from appliance.app import PID_FILE, App, exclusive_use
from appliance.cli.control import control_socket
from appliance.cli.greeting import greet
from appliance.core import logs
from appliance.core.errors import Fatal
from appliance.core.settings import Settings, split_host_and_port
from appliance.core.time_source import TimeSource
from appliance.engine.pool import find_engine
from appliance.host.key_file import load_key, load_or_create_key
from appliance.host.pid_lock import pid_lock
from appliance.storage.driver import DatabaseAway, DatabaseInUse
from appliance.web.listener import Listener, bind

log = logging.getLogger(__name__)

KEY_FILE = "signing.key"
MAX_OPS_CONNECTIONS = 64
STANDBY_SECONDS = 0.5
_SPARE_FILES = 256


def run_server(settings: Settings) -> None:
    _set_up_logging(settings)
    engine = find_engine(settings.engine)
    with ExitStack() as held:
        held.enter_context(exclusive_use(settings))
        pid_file = Path(settings.pid_file).resolve()
        if settings.pid_file and pid_file != (settings.data_path / PID_FILE).resolve():
            held.enter_context(pid_lock(pid_file))
        if settings.key_file:
            key = load_key(Path(settings.key_file))
        else:
            key = load_or_create_key(settings.data_path / KEY_FILE)
        public = held.enter_context(bind(settings.listen_host, settings.port))
        ops = held.enter_context(bind(*split_host_and_port(settings.ops_addr))) if settings.ops_addr else None
        app = App(settings, key=key, engine=engine, time=TimeSource())
        app.addresses.host, app.addresses.port = public.getsockname()[:2]
        uvloop.run(_serve(app, public, ops))


async def _serve(app: App, public: socket.socket, ops: socket.socket | None) -> None:
    stop = asyncio.Event()
    for stop_signal in (signal.SIGTERM, signal.SIGINT):
        asyncio.get_running_loop().add_signal_handler(stop_signal, stop.set)
    app.writer.when_superseded = stop.set

    site = app.site()
    listeners = [Listener(site.application(), public, _connection_limit(app.settings))]
    if ops:
        listeners.append(Listener(site.ops_application(), ops, MAX_OPS_CONNECTIONS))
    async with AsyncExitStack() as running:
        doors = await running.enter_async_context(AsyncExitStack())
        if app.settings.standby:
            site.probes.is_standing_by = True
            await _listen(listeners, doors)
            if not await _wait_for_database(app, stop):
                return
        await running.enter_async_context(app.opened())
        running.push_async_callback(doors.aclose)  # Requests finish before the database closes.
        admin_link = await app.sign_in.offer_admin_link()
        folder = app.settings.data_path
        await doors.enter_async_context(control_socket(folder, app.dispatcher, app.database.driver.label))
        app.start_upkeep()
        site.probes.is_standing_by = False
        if not app.settings.standby:
            await _listen(listeners, doors)
        greet(app, admin_link)

        await stop.wait()
        log.info("Stopping.")
        for listener in listeners:
            listener.stop_accepting()
        # In this order, so that moves under way are acknowledged before their sockets close.
        await app.writer.drain()
        app.bus.close()
    if app.writer.is_superseded:
        raise Fatal("Another Rookhall used the database while this one was cut off from it. Start again.")


async def _listen(listeners: list[Listener], doors: AsyncExitStack) -> None:
    for listener in listeners:
        await listener.start()
        doors.push_async_callback(listener.close)


async def _wait_for_database(app: App, stop: asyncio.Event) -> bool:
    """False if the server was told to stop first."""
    last_reason = ""
    while not stop.is_set():
        try:
            await app.database.take()
        except DatabaseAway as error:
            reason = "another server is active" if isinstance(error, DatabaseInUse) else error.reason
            if reason != last_reason:
                log.info("Standing by: %s", reason)
            last_reason = reason
            await app.time.sleep(STANDBY_SECONDS)
        else:
            return True
    return False


def _set_up_logging(settings: Settings) -> None:
    # Libraries stay at warnings: at debug, they would log every query with its values.
    handler = logging.StreamHandler()
    handler.addFilter(logs.TraceFilter())
    logging.basicConfig(format=logs.FORMAT, level=logging.WARNING, handlers=[handler])
    logging.getLogger("appliance").setLevel(settings.log_level.upper())


def _connection_limit(settings: Settings) -> int:
    """Raise the open-files limit to fit, and stay under it so that the database can always be opened."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = settings.max_connections + _SPARE_FILES
    if soft != resource.RLIM_INFINITY and soft < wanted:
        with suppress(ValueError, OSError):
            raised = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
            resource.setrlimit(resource.RLIMIT_NOFILE, (raised, hard))
            soft = raised
        return max(soft - _SPARE_FILES, soft // 2)
    return settings.max_connections
