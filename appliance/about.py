"""What a page needs to know about the server before it shows anything."""

from dataclasses import dataclass

from appliance import __version__
from appliance.accounts.own_account import OwnAccount
from appliance.accounts.shapes import Profile
from appliance.core.access import Access, Caller, Tokens
from appliance.core.operations import Operations
from appliance.core.settings import Registration, Settings
from appliance.core.wire import Nothing, Reply
from appliance.engine.pool import EnginePool
from appliance.engine.roster import ROSTER


class RosterEntry(Reply):
    name: str
    description: str


class ServerInfo(Reply):
    version: str
    registration: Registration
    guests: bool
    guest_days: int
    engine: bool
    opponents: list[RosterEntry]
    me: Profile | None = None


@dataclass
class About:
    settings: Settings
    engines: EnginePool
    own_account: OwnAccount


operations = Operations[About]()


@operations.add("server.info", "GET /server", access=Access.PUBLIC, scope=Tokens.ANY)
async def info(about: About, caller: Caller, request: Nothing) -> ServerInfo:
    """What this server offers, its computer opponents from weakest to strongest, and who the caller is."""
    settings = about.settings
    is_welcome = caller.has_account or (caller.identity is not None and settings.guests)
    return ServerInfo(
        version=__version__,
        registration=settings.registration,
        guests=settings.guests,
        guest_days=settings.guest_days,
        engine=about.engines.program is not None,
        opponents=[RosterEntry(opponent.name, opponent.description) for opponent in ROSTER],
        me=Profile.of(await about.own_account.user(caller)) if is_welcome else None,
    )
