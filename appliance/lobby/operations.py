"""Operations on seeks and challenges."""

from appliance.core.access import Access, Caller, Scope
from appliance.core.operations import Operations
from appliance.lobby.feeds import offer
from appliance.lobby.service import Lobby
from appliance.lobby.shapes import ChallengeRequest, Offer, OfferRequest, Paired, SeekRequest

operations = Operations[Lobby]()


@operations.add("lobby.seek", "POST /seeks", access=Access.IDENTIFIED, scope=Scope.PLAY, status=201)
async def seek(lobby: Lobby, caller: Caller, request: SeekRequest) -> Offer:
    """Look for a game. Anyone may accept, and seeks with the same terms pair by themselves."""
    return offer(await lobby.propose(caller, request))


@operations.add("lobby.withdrawSeek", "DELETE /seeks/{offerId}", access=Access.IDENTIFIED, scope=Scope.PLAY)
async def withdraw_seek(lobby: Lobby, caller: Caller, request: OfferRequest) -> None:
    """Withdraw a seek. It is a conflict if the seek has just been taken."""
    lobby.cancel(caller.user, str(request.offer_id), is_challenge=False)


@operations.add(
    "lobby.acceptSeek", "POST /seeks/{offerId}/accept", access=Access.IDENTIFIED, scope=Scope.PLAY
)
async def accept_seek(lobby: Lobby, caller: Caller, request: OfferRequest) -> Paired:
    """Play the maker of a seek."""
    return Paired(await lobby.accept(caller, str(request.offer_id), is_challenge=False))


@operations.add("lobby.challenge", "POST /challenges", access=Access.IDENTIFIED, scope=Scope.PLAY, status=201)
async def challenge(lobby: Lobby, caller: Caller, request: ChallengeRequest) -> Offer:
    """Ask someone who is here for a game. The challenge lapses after five minutes."""
    return offer(await lobby.propose(caller, request, str(request.user_id)))


@operations.add(
    "lobby.cancelChallenge", "DELETE /challenges/{offerId}", access=Access.IDENTIFIED, scope=Scope.PLAY
)
async def cancel_challenge(lobby: Lobby, caller: Caller, request: OfferRequest) -> None:
    """Withdraw or decline a challenge. It is a conflict if the challenge has just been accepted."""
    lobby.cancel(caller.user, str(request.offer_id), is_challenge=True)


@operations.add(
    "lobby.acceptChallenge", "POST /challenges/{offerId}/accept", access=Access.IDENTIFIED, scope=Scope.PLAY
)
async def accept_challenge(lobby: Lobby, caller: Caller, request: OfferRequest) -> Paired:
    """Accept a challenge. The game gets the challenge's id."""
    return Paired(await lobby.accept(caller, str(request.offer_id), is_challenge=True))
