"""What `rookhall doctor` looks at."""

import os
import shlex
import shutil
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from enum import StrEnum
from pathlib import Path
from typing import Any, NamedTuple

from appliance.doors.cli import trials
from appliance.doors.cli.calling import TakesNoCommands, as_operator
from appliance.doors.cli.engines import choose_engine
from appliance.features.upkeep import COPY_WITHIN, Evidence
from appliance.foundation.core.errors import Fatal, Refusal
from appliance.foundation.core.settings import Settings
from appliance.foundation.core.time_source import DAY
from appliance.foundation.engine.roster import Roster
from appliance.foundation.host import (
    bundle,
    container,
    installation,
    landlock,
    programs,
    sandbox,
    service_account,
)
from appliance.foundation.host.data_folder import how_to_open_up, is_shut
from appliance.foundation.host.drop_ins import out_of_sight
from appliance.foundation.host.key_file import KEY_FILE, load_key
from appliance.foundation.host.service_account import ROOT
from appliance.foundation.storage.backup.backup_file import BackupFile
from appliance.foundation.storage.backup.backup_folder import BackupFolder
from appliance.foundation.storage.database import choose_driver
from appliance.foundation.storage.running_times import DOUBTED_FOR
from appliance.foundation.storage.sqlite import SqliteDriver
from appliance.rules.pgn import scanning

LOW_DISK_BYTES = 10**9
FULL_DISK_BYTES = 10**8
STALE_BACKUP = timedelta(days=2)

_MINUTE = "%Y-%m-%d %H:%M UTC"
_GENERIC_BUILD = (
    "It is a generic build, and a Stockfish built for this processor is faster. "
    "Name one in the setting `engine`, or give `make` the option ENGINE=FILE when you build Rookhall."
)
_HOW_TO_COPY = (
    "Download one from the admin page on another device, "
    "or copy one away and then run `rookhall call backup.copied`."
)


class Verdict(StrEnum):
    OK = "ok"
    WARNING = "warning"
    FAILED = "FAILED"


class Result(NamedTuple):
    verdict: Verdict
    found: str
    fix: str = ""


class Data(NamedTuple):
    """Asked for once, since with no server running each asking opens the database."""

    status: dict[str, Any]
    """Empty if there is a `failure`."""
    failure: str = ""
    is_known_to_be_empty: bool = False
    reference: dict[str, Any] | None = None


def run_checks(settings: Settings) -> Iterator[tuple[str, Result]]:
    if installation.serves(settings):
        yield "Service", check_service()
    yield "Engine", check_engine(settings)
    yield "Opponents", check_opponents(settings)
    yield "Helper", check_helper(settings)
    yield "Imports", check_imports()
    if is_shut(settings.data_path):
        yield (
            "Data",
            Result(Verdict.FAILED, f"{settings.data_path} is not writable.", how_to_open_up(settings)),
        )
        return
    try:
        data = ask_about_data(settings)
    except TakesNoCommands as error:
        fix = "For the other checks, run this where the active server is, or once this one has started."
        yield "Data", Result(Verdict.WARNING, str(error), fix)
        return
    yield "Database", check_database(settings, data)
    yield "Reference", check_reference(data)
    yield "Work", check_work(data)
    yield "Key", check_key(settings)
    yield "Sandbox", check_sandbox(settings)
    yield "Disk", check_disk(settings, data)
    yield "Date", check_date(data)
    yield "Backup", check_backup(settings, data)


def ask_about_data(settings: Settings) -> Data:
    try:
        with as_operator(settings) as operator:
            status = operator.call("server.status")
            is_empty, reference = False, None
            with suppress(Fatal, Refusal):
                if status["databaseIsUp"] and not operator.call("users.list", limit=1)["users"]:
                    is_empty = not operator.call("games.all", limit=1)["games"]
            with suppress(Fatal, Refusal):
                reference = operator.call("reference.status") if status["databaseIsUp"] else None
            return Data(status, is_known_to_be_empty=is_empty, reference=reference)
    except TakesNoCommands:
        raise
    except (Fatal, Refusal) as error:
        return Data({}, failure=str(error))


def check_service() -> Result:
    try:
        with service_account.as_invoker():
            state = programs.run("systemctl", "show", installation.SERVICE, "-p", "ActiveState", "--value")
        stored = installation.read_settings()
        is_applied = installation.is_applied(stored)
    except Fatal as error:
        return Result(Verdict.FAILED, str(error), "Run `sudo rookhall setup`.")
    if not is_applied:
        found = f"{installation.SETTINGS_FILE} has changes that the service does not follow yet."
        return Result(Verdict.FAILED, found, "Run `sudo rookhall setup`.")
    if state.strip() == "active":
        return Result(Verdict.OK, "It is running.")
    if state.strip() == "inactive":
        return Result(Verdict.WARNING, "It is stopped.", "Run `sudo systemctl start rookhall`.")
    fix = " ".join(["`journalctl -e -u rookhall` says why.", *out_of_sight(stored)])
    return Result(Verdict.FAILED, "It has not managed to start.", fix)


def check_engine(settings: Settings) -> Result:
    fix = "Install Stockfish (on Debian: sudo apt install stockfish), or set `engine` to one that runs here."
    if settings.container:
        fix = "Unset `engine` for the built-in one, or mount a Stockfish that needs no library of its own."
    try:
        program = choose_engine(settings)
    except Fatal as error:
        return Result(Verdict.FAILED, str(error), fix)
    if program is None:
        return Result(Verdict.WARNING, "None was found, so only people can play.", fix)
    try:
        engine = trials.try_engine(settings, program)
    except Fatal as error:
        return _not_tried(error)
    except Refusal:
        return Result(Verdict.FAILED, f"{program} does not play.", fix)
    found = f"{engine.name} ({'built in' if program == bundle.ENGINE else program})"
    if engine.positions_per_second:
        found += f", {engine.positions_per_second:,} positions a second"
    return Result(Verdict.OK, found, _GENERIC_BUILD if engine.is_generic else "")


def check_opponents(settings: Settings) -> Result:
    fix = "Check each one's `command` and `options`, and name every file that it reads in `readable`."
    playing, failing = [], []
    try:
        roster = Roster(settings.opponents)
        roster.require_programs()
        for opponent in roster:
            if opponent.program:
                try:
                    engine_name = trials.try_opponent(settings, opponent.program, opponent)
                    playing.append(f"{opponent.name} ({engine_name})")
                except Refusal:
                    failing.append(opponent.name)
    except Fatal as error:
        return Result(Verdict.FAILED, str(error), fix)
    if failing:
        return Result(Verdict.FAILED, f"These do not play: {', '.join(failing)}.", fix)
    return Result(Verdict.OK, ", ".join(playing) or "None has been added.")


def check_helper(settings: Settings) -> Result:
    try:
        trials.try_helper(settings)
    except Fatal as error:
        return _not_tried(error)
    except (Refusal, OSError, ImportError) as error:
        found = f"Imports and pairings will fail, as their process does not run: {error}"
        fix = "It needs a writable /dev/shm, and a Python that this user may run. Failing that, reinstall."
        return Result(Verdict.FAILED, found, fix)
    return Result(Verdict.OK, "A process for imports and pairings starts, and does a job.")


def check_imports() -> Result:
    if scanning.HAS_EXTENSION:
        return Result(Verdict.OK, "Games are read by the C extension.")
    found = "They work, but are slower: the C extension is missing, or older than its source."
    fix = "Build Rookhall again (`make run` or `make wheel`) with a C compiler and Python's headers at hand."
    return Result(Verdict.WARNING, found, fix)


def _not_tried(bad_setting: Fatal) -> Result:
    return Result(Verdict.FAILED, f"It could not be tried. {bad_setting}", "Correct that setting first.")


def check_database(settings: Settings, data: Data) -> Result:
    status = data.status
    if not status:
        return Result(Verdict.FAILED, data.failure, _database_fix(settings))
    if not status["databaseIsUp"]:
        return Result(Verdict.FAILED, f"{status['database']} is not answering.", "The server's log says why.")
    if problems := status["integrityProblems"]:
        return Result(Verdict.WARNING, f"Damaged games or accounts: {problems}.", "Run `rookhall db verify`.")
    size = status["databaseBytes"] / 1e6
    return Result(Verdict.OK, f"{status['database']}, {size:.1f} MB, schema {status['schemaVersion']}")


def check_reference(data: Data) -> Result:
    if data.reference is None:
        return Result(Verdict.WARNING, "The reference games cannot be looked at without the database.")
    if problem := data.reference.get("problem"):
        return Result(Verdict.WARNING, problem["english"], "To start again, run `rookhall reference clear`.")
    games, size = data.reference["games"], data.reference["sizeBytes"] / 1e6
    if not games:
        return Result(Verdict.OK, "No reference games have been added.")
    return Result(Verdict.OK, f"Reference games: {games:,}, in {size:,.1f} MB. They are in no backup.")


def check_work(data: Data) -> Result:
    if not data.status.get("databaseIsUp"):
        return Result(Verdict.WARNING, "It cannot be looked at without the database.")
    failing = [
        f"{work['job']} fails for {work['example']} ({work['subjects']} in all): {work['problem']}"
        for work in data.status["failingWork"]
    ]
    if not failing:
        return Result(Verdict.OK, "No background work is failing.")
    fix = (
        "A server tries again as it starts, and at least every hour. Its log says more. "
        "To erase a damaged game, run `rookhall db verify --remove`."
    )
    return Result(Verdict.WARNING, " ".join(failing), fix)


def check_key(settings: Settings) -> Result:
    path = Path(settings.key_file) if settings.key_file else settings.data_path / KEY_FILE
    is_credential = not settings.key_file and service_account.is_borrowed() and installation.serves(settings)
    if is_credential and not installation.KEY.exists():
        fix = "Put it back, or run `sudo rookhall setup` for a new one, which signs everyone out."
        return Result(Verdict.FAILED, f"There is no {installation.KEY}.", fix)
    try:
        if is_credential:
            path = installation.KEY
            with service_account.as_invoker():
                load_key(path)
        elif settings.key_file or path.exists():
            load_key(path)
        else:
            return Result(Verdict.WARNING, f"There is no {path} yet.", "The server makes it when it starts.")
    except (Fatal, OSError) as error:
        fix = f"For a new key, which signs everyone out: (umask 077; openssl rand -hex 32 >{path})"
        if settings.container:
            fix = "Mend the file from the host. Or delete it and unset `key_file`, which signs everyone out."
        return Result(Verdict.FAILED, str(error), fix)
    return Result(Verdict.OK, str(path))


def check_sandbox(settings: Settings) -> Result:
    if not settings.sandbox:
        return Result(Verdict.WARNING, "It is turned off.", "Remove `sandbox = false` or --no-sandbox.")
    if shortfall := sandbox.shortfall():
        return Result(Verdict.WARNING, *shortfall)
    return Result(Verdict.OK, f"Landlock version {landlock.version()}, and seccomp for engines")


def check_disk(settings: Settings, data: Data) -> Result:
    try:
        free = shutil.disk_usage(settings.data_path).free
    except OSError as error:
        return Result(Verdict.FAILED, f"{settings.data_path}: {error.strerror}.", "Check `data_dir`.")
    found = f"{free / 1e9:.2f} GB free in {settings.data_path}"
    if data.status.get("diskIsLow"):
        found += ". Imports are refused, to keep room for moves and backups."
    elif free >= LOW_DISK_BYTES:
        return Result(Verdict.OK, found)
    fix = "Free some space, keep fewer backups with `backup_keep`, or run `rookhall db vacuum`."
    return Result(Verdict.FAILED if free < FULL_DISK_BYTES else Verdict.WARNING, found, fix)


def check_date(data: Data) -> Result:
    now = f"{datetime.now(UTC):{_MINUTE}}"
    if not data.status:
        return Result(Verdict.WARNING, f"{now} cannot be compared with the stored data.")
    later = data.status.get("dataDatedUntil")
    if later is None:
        return Result(Verdict.OK, now)
    found = f"{now} is earlier than the stored data, which reaches {datetime.fromisoformat(later):{_MINUTE}}."
    fix = (
        f"Set the clock. If it is right, this warning ends once the server has run {DOUBTED_FOR // DAY} days."
    )
    return Result(Verdict.WARNING, found, fix)


def check_backup(settings: Settings, data: Data) -> Result:
    verdict, found, fix = _check_backups_here(settings, data)
    last_copy = _about_last_copy(data)
    if not data.status.get("copyIsOverdue"):
        return Result(verdict, found, fix or last_copy)
    overdue = f"No backup of the last {COPY_WITHIN.days} days is known to have left this machine."
    if verdict is Verdict.OK:
        return Result(Verdict.WARNING, f"{overdue} {last_copy}".strip(), _HOW_TO_COPY)
    return Result(verdict, f"{found} {overdue}", f"{fix} {_HOW_TO_COPY}")


def _about_last_copy(data: Data) -> str:
    copy = data.status.get("lastCopy")
    if copy is None:
        return ""
    day = f"{datetime.fromisoformat(copy['at']):%Y-%m-%d}"
    if copy["evidence"] == Evidence.DOWNLOADED:
        return f"A backup of {day} was downloaded to another device."
    return f"An admin said on {day} that a backup had been copied elsewhere."


def _check_backups_here(settings: Settings, data: Data) -> Result:
    folder, now = BackupFolder(settings), datetime.now(UTC)
    newest, later = folder.newest(now), folder.dated_after(now)
    command = container.command_line("backup") if settings.container else "rookhall backup"
    maker = installation.TIMER if installation.serves(settings) else "the server"
    fix = f"Run `{command}`. One is made each day by {maker}."
    if newest is None and not later:
        if data.is_known_to_be_empty:
            return Result(Verdict.OK, "There is nothing to back up yet.")
        return Result(Verdict.WARNING, f"There is none in {folder.path} yet.", fix)
    if newest and (age := now - newest.made_at) > STALE_BACKUP:
        return Result(Verdict.WARNING, f"The last one is {age.days} days old.", fix)
    if newest and (problem := _problem_with_backup(newest.path)):
        return Result(Verdict.FAILED, problem, fix)
    if newest and not later:
        return Result(Verdict.OK, str(newest.path))
    found = f"{later[-1].path} is dated in the future, so it is never rotated."
    return Result(Verdict.WARNING, found, "If the clock is right, move or delete that file.")


def _database_fix(settings: Settings) -> str:
    with suppress(Fatal, OSError):
        driver = choose_driver(settings)
        if isinstance(driver, SqliteDriver) and os.geteuid() not in (ROOT, driver.path.stat().st_uid):
            if settings.container:
                return f"It belongs to another user. {container.ownership_advice()}"
            file = shlex.quote(str(driver.path))
            return f"It belongs to another user. Run: sudo chown {os.geteuid()}:{os.getegid()} {file}*"
    return "Check `data_dir` and `db`, and that PostgreSQL runs if you use it. For damage, restore a backup."


def _problem_with_backup(path: Path) -> str | None:
    try:
        with path.open("rb") as file:
            BackupFile(file, str(path)).check()
    except OSError as error:
        return f"Cannot read {path}: {error.strerror}."
    except Fatal as error:
        return str(error)
    return None
