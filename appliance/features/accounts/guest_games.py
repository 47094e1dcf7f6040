"""Offers a guest's games to the account that signs in after them.

Devices are shared, so it is only an offer. It is kept with the session, and so follows every way of signing
in, and stands until it is answered or the session ends.
"""

from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta

from appliance.features.accounts.credentials import sessions
from appliance.features.accounts.directory import Directory
from appliance.features.accounts.erasing import DELETING_SECONDS
from appliance.features.accounts.hooks import GAMES_ON_OFFER, LEARNING_ON_OFFER, TOURNAMENTS_ON_OFFER
from appliance.features.accounts.users import Handover, Users
from appliance.foundation.core.access import Access, Caller, Tokens
from appliance.foundation.core.hooks import Hooks
from appliance.foundation.core.operations import Operations
from appliance.foundation.core.wire import Nothing, Reply, Request
from appliance.foundation.storage import Database, Writer


class GuestOffer(Reply):
    guest_name: str
    games: Annotated[int, Meta(description="Without those against the caller, which stay the guest's.")]
    tournaments: Annotated[int, Meta(description="Without those that the caller is in too.")]


class GuestGamesOnOffer(Reply):
    offer: GuestOffer | None = None


class GuestGamesAnswer(Request):
    keep: bool


@dataclass
class GuestGames:
    directory: Directory
    users: Users
    database: Database
    writer: Writer
    hooks: Hooks

    async def offered_to(self, caller: Caller) -> Handover | None:
        row = await self.database.fetch_one(
            "SELECT guest_id FROM sessions WHERE id = $1", caller.user.session_id or ""
        )
        if row is None or row["guest_id"] is None:
            return None
        found = await self.users.by_ids([row["guest_id"], caller.user.user_id])
        guest, account = found.get(row["guest_id"]), found.get(caller.user.user_id)
        # A program's guest keeps its own session, and may have signed up since.
        if guest and account and guest.is_guest and not account.is_bot:
            return Handover(guest, account)
        return None


operations = Operations[GuestGames]()


@operations.add("auth.guestGames", "GET /auth/guest-games", Access.ACCOUNT, Tokens.NONE)
async def on_offer(guest_games: GuestGames, caller: Caller, request: Nothing) -> GuestGamesOnOffer:
    """What the caller can bring along, if they were a guest when they signed in."""
    if handover := await guest_games.offered_to(caller):
        [games] = await guest_games.hooks.ask(GAMES_ON_OFFER, handover)
        [tournaments] = await guest_games.hooks.ask(TOURNAMENTS_ON_OFFER, handover)
        if games or tournaments or any(await guest_games.hooks.ask(LEARNING_ON_OFFER, handover)):
            return GuestGamesOnOffer(GuestOffer(handover.guest.name, games, tournaments))
    return GuestGamesOnOffer()


@operations.add(
    "auth.answerGuestGames",
    "POST /auth/guest-games",
    Access.ACCOUNT,
    Tokens.NONE,
    extra_seconds=DELETING_SECONDS,
)
async def answer(guest_games: GuestGames, caller: Caller, request: GuestGamesAnswer) -> None:
    """Take that guest's games and seats, or leave them for good. Asking twice is harmless."""
    if handover := await guest_games.offered_to(caller):
        if request.keep:
            await guest_games.directory.hand_over(handover)
        # Last, so that whatever is cut short is offered again.
        await guest_games.writer.commit([sessions.forget_guest(caller.user.session_id or "")])
