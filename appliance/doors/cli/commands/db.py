"""`rookhall db`."""

import sys
from collections import Counter, defaultdict
from contextlib import ExitStack
from typing import Any

import click

from appliance.doors.cli.calling import alone_with_the_data, as_operator
from appliance.doors.cli.options import with_data, with_schema, with_settings
from appliance.doors.cli.tables import print_counts, print_rows, row_progress, short_time
from appliance.foundation.core.settings import Settings

_OWNERLESS = "ownerless_game"
_REMOVABLE = {"damaged_game": "damaged games", _OWNERLESS: "games whose players are all deleted"}
_GAME_COLUMNS = {"GAME": 36, "STARTED (UTC)": 16, "WHITE": 18, "BLACK": 18, "PLIES": 5, "RESULT": 0}


@click.group()
def db() -> None:
    """Look after the database, with or without a running server."""


@db.command()
@with_settings("data_dir", "db", "row_security", changes_schema=True)
def init(settings: Settings) -> None:
    """Create the database, or bring its schema up to date. `serve` does the same."""
    with as_operator(settings, may_create=True, sets_row_security=True) as operator:
        # A running server refuses this if it is on some other database than the one named.
        operator.call("server.status")
    click.echo("The database is ready.")


@db.command("list")
@with_data
def list_games(settings: Settings) -> None:
    """List the stored games, newest first."""
    with as_operator(settings) as operator:
        rows = (_game_row(game) for page in operator.pages("games.all") for game in page["games"])
        print_rows(_GAME_COLUMNS, rows, when_empty="There are no games.")


@db.command()
@click.argument("game_id", metavar="ID")
@with_data
def pgn(settings: Settings, game_id: str) -> None:
    """Print a game as PGN."""
    with as_operator(settings) as operator:
        click.echo(operator.call("games.pgn", gameId=game_id)["text"], nl=False)


@db.command()
@click.option(
    "--remove", is_flag=True, help="Offer to erase damaged games, and games whose players are all deleted."
)
@with_data
def verify(settings: Settings, remove: bool) -> None:
    """Replay every stored game against the rules, and check accounts and ratings. Exits 1 on any problem."""
    checked: Counter[str] = Counter()
    found: defaultdict[str, list[str]] = defaultdict(list)
    with as_operator(settings) as operator:
        for page in operator.pages("db.verify"):
            checked[page["part"]] += page["checked"]
            for finding in page["findings"]:
                found[finding["kind"]].append(finding["subject"])
                if finding["kind"] != _OWNERLESS:
                    click.echo(f"{finding['subject']}: {finding['problem']}")
        click.echo("Checked " + ", ".join(f"{part}: {count}" for part, count in checked.items()) + ".")
        if found[_OWNERLESS]:
            click.echo(f"Sound games whose players are all deleted: {len(found[_OWNERLESS])}.")
        for kind, words in _REMOVABLE.items():
            if remove and found[kind] and click.confirm(f"Erase the {words} ({len(found[kind])}) for good?"):
                for game_id in found.pop(kind):
                    operator.call("games.erase", gameId=game_id)
    problems = sum(len(subjects) for kind, subjects in found.items() if kind != _OWNERLESS)
    click.echo(f"Problems: {problems}.")
    if problems:
        sys.exit(1)


@db.command()
@with_data
def reindex(settings: Settings) -> None:
    """Build the library's index of games and positions anew. Searches are incomplete until it is done."""
    with as_operator(settings) as operator, ExitStack() as shown:
        advance, indexed = None, 0
        for step in operator.items("db.reindex"):
            if step["total"] and sys.stderr.isatty():
                advance = advance or shown.enter_context(row_progress("Indexing", step["total"]))
                advance(step["indexed"] - indexed)
            indexed = step["indexed"]
    click.echo(f"Indexed games: {indexed}.")


@db.command()
@with_schema
def vacuum(settings: Settings) -> None:
    """Give unused space back to the disk. Nothing can be stored until it is done."""
    with as_operator(settings) as operator:
        sizes = operator.call("db.vacuum")
    click.echo(f"Compacted from {sizes['bytesBefore'] / 1e6:.1f} MB to {sizes['bytesAfter'] / 1e6:.1f} MB.")


@db.command()
@click.option("--to", "url", metavar="URL", required=True, help="An empty PostgreSQL database.")
@click.option("--dry-run", is_flag=True, help="Check both databases and count the rows, but copy nothing.")
@with_data
def migrate(settings: Settings, url: str, dry_run: bool) -> None:
    """Copy SQLite to PostgreSQL in one transaction. The SQLite file is left as it is."""
    import asyncio

    from appliance.foundation.storage.backup import replacing
    from appliance.foundation.storage.backup.dump import row_counts

    async def run() -> None:
        async with replacing.source_and_target(settings, url) as (source, target):
            counts = await row_counts(source)
            if not dry_run:
                with row_progress("Copying", counts.total()) as progress:
                    await replacing.copy(source, target, progress)
                counts = await row_counts(target)
            print_counts(counts)
            click.echo(
                f"{'Would copy' if dry_run else 'Copied'} {counts.total()} rows to {target.driver.label}."
            )
            if not dry_run:
                click.echo("From now on, give that URL with --db, or as db in rookhall.toml.")

    with alone_with_the_data(settings):
        asyncio.run(run())


def _game_row(game: dict[str, Any]) -> tuple[object, ...]:
    names = (game["players"][color].get("name", "?") for color in ("white", "black"))
    result = f"{game['pgnResult']} {game.get('termination', '')}"
    return (game["gameId"], short_time(game["startTimeUtc"]), *names, game["moveCount"], result)
