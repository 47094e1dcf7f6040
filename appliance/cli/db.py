"""`rookhall db`."""

import sys
from typing import Any

import click

from appliance.cli.calling import as_operator
from appliance.cli.options import with_data
from appliance.cli.tables import Column, print_rows, short_time
from appliance.core.settings import Settings

_GAME_COLUMNS = [
    Column("GAME", 36),
    Column("STARTED (UTC)", 16),
    Column("WHITE", 18),
    Column("BLACK", 18),
    Column("PLIES", 5),
    Column("RESULT", 0),
]


@click.group()
def db() -> None:
    """Look after the database, with or without a running server."""


@db.command()
@with_data
def init(settings: Settings) -> None:
    """Create the database, or bring its schema up to date. `serve` does the same."""
    with as_operator(settings, may_create=True) as operator:
        # A running server refuses this if it is on some other database than the one named.
        operator.call("games.all", limit=1)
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
@with_data
def verify(settings: Settings) -> None:
    """Replay every stored game against the rules. Exits 1 on any problem."""
    checked = damaged = 0
    with as_operator(settings) as operator:
        for page in operator.pages("games.verify"):
            checked += page["checked"]
            damaged += len(page["problems"])
            for problem in page["problems"]:
                click.echo(f"{problem['gameId']}: {problem['problem']}")
    click.echo(f"Games checked: {checked}. With problems: {damaged}.")
    if damaged:
        sys.exit(1)


def _game_row(game: dict[str, Any]) -> tuple[object, ...]:
    names = (game["players"][color].get("name", "?") for color in ("white", "black"))
    result = f"{game['pgnResult']} {game.get('termination', '')}"
    return (game["gameId"], short_time(game["startTimeUtc"]), *names, game["moveCount"], result)
