"""What a page needs to know about the server before it shows anything."""

from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta

from appliance import __version__
from appliance.features.accounts import Invitation, OwnAccount, Profile, invitation_to
from appliance.features.chat import PHRASES
from appliance.features.upkeep.logo import ClubLogo
from appliance.foundation.core.access import Access, Caller, Tokens
from appliance.foundation.core.operations import Operations
from appliance.foundation.core.policy import Policy
from appliance.foundation.core.settings import ChatMode, Registration, Settings
from appliance.foundation.core.wire import Nothing, Reply, Request
from appliance.foundation.engine.pool import EnginePool
from appliance.foundation.engine.roster import Roster
from appliance.foundation.host.network import Addresses


class AddressRequest(Request):
    path: Annotated[str, Meta(pattern="^(/[a-z0-9-]+)*$", max_length=100, description="Of a page.")] = ""


class RosterEntry(Reply):
    name: str
    description: str
    adapts: bool = False
    is_added: bool = False
    """By the operator, so it has no place in the order of strength."""
    lacks_chess960: bool = False


class ServerInfo(Reply):
    version: str
    registration: Registration
    guests: bool
    guest_days: int
    engine: bool
    opponents: list[RosterEntry]
    chat: ChatMode
    chat_phrases: list[str]
    request_seconds: Annotated[float, Meta(description="The setting `request-timeout`.")] | None = None
    me: Profile | None = None
    sign_on_name: Annotated[str, Meta(description="The single sign-on provider, if there is one.")] | None = (
        None
    )
    via_proxy: Annotated[bool, Meta(description="The proxy in front has signed the caller in.")] = False
    club_name: str = ""
    logo: Annotated[str, Meta(description="The path of the club's logo, a PNG file.")] | None = None
    icon: Annotated[str, Meta(description="The same, as home screens show it.")] | None = None


@dataclass
class About:
    settings: Settings
    policy: Policy
    club: ClubLogo
    addresses: Addresses
    engines: EnginePool
    roster: Roster
    own_account: OwnAccount


operations = Operations[About]()


@operations.add("server.info", "GET /server", Access.PUBLIC, Tokens.ANY)
async def info(about: About, caller: Caller, request: Nothing) -> ServerInfo:
    """What this server offers, its computer opponents from weakest to strongest, and who the caller is."""
    policy, club = about.policy, about.club
    is_welcome = caller.has_account or (caller.identity is not None and policy.guests)
    return ServerInfo(
        version=__version__,
        club_name=policy.club_name,
        logo=club.logo.address if club.logo else None,
        icon=club.icon.address if club.icon else None,
        registration=policy.registration,
        guests=policy.guests,
        guest_days=about.settings.guest_days,
        engine=about.engines.program is not None,
        opponents=[
            RosterEntry(
                each.name, each.description, each.adapts, each.program is not None, not each.plays_chess960
            )
            for each in about.roster
        ],
        chat=policy.chat,
        sign_on_name=about.settings.oidc_name if about.settings.oidc_issuer else None,
        via_proxy=caller.identity is not None and caller.identity.from_proxy,
        chat_phrases=list(PHRASES.values()),
        request_seconds=about.settings.request_timeout,
        me=Profile.of(await about.own_account.user(caller)) if is_welcome else None,
    )


@operations.add("server.address", "GET /server/address", Access.VISITOR, Tokens.ANY)
async def address(about: About, caller: Caller, request: AddressRequest) -> Invitation:
    """The address at which other devices can join, or the reason why there is none."""
    return invitation_to(request.path, about.addresses.for_a_friend_of(caller))
