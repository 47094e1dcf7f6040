"""What the server says once it is listening."""

import logging
import sys

import click

from appliance import __version__
from appliance.app import App

log = logging.getLogger(__name__)


def greet(app: App, admin_link: str | None) -> None:
    here = app.addresses.on_this_machine()
    elsewhere = [url for url in app.addresses.on_the_network() if url != here]
    click.echo(f"\nRookhall {__version__} is running. Open {click.style(here, bold=True)}\n")
    for url in elsewhere:
        click.echo(f"  Other devices: {click.style(url, bold=True)}")
    if not app.addresses.on_the_network():
        is_offline = app.addresses.listens_everywhere()
        advice = "this computer is on no network" if is_offline else "to let them in, start with --lan"
        click.echo(f"  Other devices: none; {advice}.")
    click.echo(f"  Data: {app.database.driver.label}\n")

    if app.engines.program is None:
        log.warning("Stockfish was not found, so only people can play. Install it, or give --engine.")
    if admin_link is None:
        return
    # Whoever reads the link can become admin, and anything but a terminal may end up in a log.
    if sys.stdout.isatty():
        click.echo("There is no admin yet. This link makes one; it works once, for an hour:")
        click.echo(f"  {here}{admin_link}\n")
    else:
        log.warning("There is no admin yet. Make one with: rookhall user add NAME --role admin")
