"""`rookhall reference`."""

import sys
from typing import IO, Any

import click

from appliance.doors.cli.calling import as_operator
from appliance.doors.cli.commands.importing import import_file, with_encoding, with_files
from appliance.doors.cli.options import with_data
from appliance.doors.cli.tables import print_rows, printable, short_time
from appliance.foundation.core.errors import Fatal
from appliance.foundation.core.settings import Settings

_COLUMNS = {"IMPORT": 36, "STARTED (UTC)": 16, "ADDED": 9, "REFUSED": 7, "STATE": 12, "FILE": 0}

_without_asking = click.option("--yes", "-y", is_flag=True, help="Do not ask first.")


@click.group()
def reference() -> None:
    """Look after the club's reference games, with or without a running server. They are in no backup."""


@reference.command("import")
@with_files
@with_encoding
@with_data
def import_games(settings: Settings, files: tuple[IO[bytes], ...], encoding: str | None) -> None:
    """Add PGN files: plain, or packed with zip, gzip or zstd. Exits 1 if any game was left out."""
    request = {"encoding": encoding} if encoding else {}
    with as_operator(settings) as operator:
        are_whole = [import_file(operator, "reference.import", file, request) for file in files]
    if not all(are_whole):
        sys.exit(1)


@reference.command("list")
@with_data
def list_imports(settings: Settings) -> None:
    """List the imports, newest first."""
    with as_operator(settings) as operator:
        status = operator.call("reference.status")
    if status["imports"] or "problem" not in status:
        print_rows(_COLUMNS, map(_row, status["imports"]), when_empty="There are no imports.")
        click.echo(_amount(status))
    if "problem" in status:
        raise Fatal(f"{status['problem']['english']} To start again, run `rookhall reference clear`.")


@reference.command()
@click.argument("import_id", metavar="IMPORT")
@_without_asking
@with_data
def undo(settings: Settings, import_id: str, yes: bool) -> None:
    """Remove the games that an import added, even those that a later file also held."""
    if not yes and sys.stdin.isatty():
        click.confirm("Remove the games that it added, even those that a later file also held?", abort=True)
    with as_operator(settings) as operator:
        operator.call("reference.undoImport", importId=import_id, wait=True)
        click.echo(f"Undone. {_amount(operator.call('reference.status'))}")


@reference.command()
@_without_asking
@with_data
def clear(settings: Settings, yes: bool) -> None:
    """Remove all reference games, even if their file is damaged."""
    if not yes and sys.stdin.isatty():
        click.confirm("Remove all reference games? No backup has them.", abort=True)
    with as_operator(settings) as operator:
        operator.call("reference.clear")
    click.echo("There are now no reference games.")


def _amount(status: dict[str, Any]) -> str:
    return f"Reference games: {status['games']:,}, in {status['sizeBytes'] / 1e6:,.1f} MB."


def _row(past: dict[str, Any]) -> tuple[object, ...]:
    counts = past["imported"], past["refused"]
    return (
        past["importId"],
        short_time(past["startedAt"]),
        *counts,
        _state(past),
        printable(past.get("name", "")),
    )


def _state(past: dict[str, Any]) -> str:
    if past.get("isBeingUndone"):
        return "being undone"
    if past.get("isRunning"):
        return "running"
    return "not finished" if "stopped" in past else "finished"
