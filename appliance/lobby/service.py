"""Seeks and challenges. They live in memory, and each is settled without a wait, so it has one outcome."""

import uuid
from dataclasses import replace

from appliance.core.access import Caller, Identity, Role
from appliance.core.errors import Forbidden, GameConflict, InvalidField, NotFound, TooLarge
from appliance.core.events import Bus
from appliance.core.limits import Allowance, Limits
from appliance.core.time_source import TimeSource
from appliance.lobby import matching
from appliance.lobby.feeds import Feeds
from appliance.lobby.matching import Proposal
from appliance.lobby.presence import Presence
from appliance.lobby.shapes import SeekRequest
from appliance.play.live import LiveGame
from appliance.play.pairing import Pairing, Terms
from appliance.play.state import Origin, color_of

BEAT_SECONDS = 0.5
MAX_SEEKS = 3
MAX_CHALLENGES = 5
CHALLENGE_SECONDS = 300
CHALLENGES = Allowance("challenges", burst=10, per_second=1 / 10)

_GONE = "This offer is no longer open."


class Lobby:
    def __init__(self, pairing: Pairing, bus: Bus, limits: Limits, time: TimeSource) -> None:
        self._pairing = pairing
        self._limits = limits
        self._time = time
        self._proposals: dict[str, Proposal] = {}
        self._engagements = pairing.engagements
        self.presence = Presence(time)
        self.feeds = Feeds(self.presence, self._engagements, self._proposals.values(), bus)

    async def propose(self, caller: Caller, request: SeekRequest, target_id: str | None = None) -> Proposal:
        user, terms = caller.user, Terms.asked_for(request)
        color = None if request.color == "random" else color_of(request.color)
        if terms.time_control and terms.time_control.has_odds and color is None:
            raise InvalidField("color", "must be chosen for a game with time odds")
        if target_id:
            self._limits.charge(CHALLENGES, user.user_id)
        proposal = await self._as_proposal(caller, terms)
        target = self._target(user, target_id, terms) if target_id else None
        proposal = replace(proposal, color=color, target=target)
        self._require_free(user)

        own = [old for old in self._proposals.values() if old.user.user_id == user.user_id]
        alike = [old for old in own if bool(old.target) == bool(target)]
        for old in alike:
            if (old.terms, old.color) == (terms, color) and old.involves(target_id or user.user_id):
                return old  # A second tap, or another tab.
        most, kind = (MAX_CHALLENGES, "challenges") if target else (MAX_SEEKS, "seeks")
        if len(alike) >= most and not self._limits.lifted:
            raise TooLarge(f"You can have {most} {kind} open at once. Withdraw one first.")
        self._proposals[proposal.id] = proposal
        self._tell_about(proposal)
        return proposal

    async def accept(self, caller: Caller, offer_id: str, *, is_challenge: bool) -> str:
        user = caller.user
        reply = await self._as_proposal(caller, self._find(offer_id, user, is_challenge=is_challenge).terms)
        proposal = self._find(offer_id, user, is_challenge=is_challenge)
        if proposal.user.user_id == user.user_id:
            raise GameConflict("You cannot accept your own offer.")
        self._require_free(user)
        if not self._is_ready(proposal.user.user_id):
            raise GameConflict(f"{proposal.user.name} is not ready to play just now.")
        await self._start([(proposal, reply)])
        return proposal.id

    def cancel(self, user: Identity, offer_id: str, *, is_challenge: bool) -> None:
        proposal = self._find(offer_id, user, is_challenge=is_challenge)
        if not proposal.involves(user.user_id):
            raise Forbidden("This seek is someone else's.")
        self._remove(proposal)

    def notice(self, game: LiveGame) -> None:
        """Keeps people's lists of games up to date, and ends the offers of anyone who sits down to play."""
        state, record = game.state, game.state.record
        is_news = self._engagements.note(game)
        has_a_clock = record.time_control is not None and not state.is_correspondence
        is_beginning = (
            (is_news or state.version == 1) and record.is_listed and not (record.ending or state.has_started)
        )
        if is_beginning and (has_a_clock or record.origin is not Origin.PLAYER):
            self._drop_offers_by(*record.holders)
        if is_news:
            self.feeds.tell(*record.holders)

    def drop_offers_involving(self, user_id: str) -> None:
        for proposal in [proposal for proposal in self._proposals.values() if proposal.involves(user_id)]:
            self._remove(proposal)

    async def beat(self) -> None:
        now = self._time.monotonic()
        for user_id in self.presence.forget_the_departed():
            self.drop_offers_involving(user_id)
        for proposal in list(self._proposals.values()):
            if proposal.target and now - proposal.made_at > CHALLENGE_SECONDS:
                self._remove(proposal)
        self.feeds.beat()
        if self._pairing.live.steady.is_stopped:
            return  # No game could be stored, so let the seeks wait.
        seeks = [
            seek for seek in self._proposals.values() if not seek.target and self._is_ready(seek.user.user_id)
        ]
        if pairs := matching.match(seeks, now):
            await self._start(pairs)

    async def _as_proposal(self, caller: Caller, terms: Terms) -> Proposal:
        user = caller.user
        if terms.rated and user.role is Role.GUEST:
            raise Forbidden("Guests play unrated. Make an account to play rated games.")
        await self._pairing.check_room_for_a_game(caller)
        seat = await self._pairing.seat_for(user.user_id, user.name, terms)
        return Proposal(str(uuid.uuid4()), user, seat, terms, None, self._time.monotonic())

    def _target(self, user: Identity, target_id: str, terms: Terms) -> Identity:
        target = self.presence.find(target_id)
        if target_id == user.user_id:
            raise InvalidField("userId", "is your own")
        if target is None:
            raise NotFound("That person is not here now.")
        if terms.rated and target.role is Role.GUEST:
            raise InvalidField("rated", f"{target.name} is a guest, and guests play unrated")
        return target

    def _find(self, offer_id: str, user: Identity, *, is_challenge: bool) -> Proposal:
        proposal = self._proposals.get(offer_id)
        if proposal is None or bool(proposal.target) != is_challenge:
            raise GameConflict(_GONE)
        if is_challenge and not proposal.involves(user.user_id):
            raise GameConflict(_GONE)
        return proposal

    def _require_free(self, user: Identity) -> None:
        if self.presence.find(user.user_id) is None:
            raise GameConflict("You are not connected to the lobby. Wait a moment, and try again.")
        if self._engagements.is_busy(user.user_id):
            raise GameConflict("Finish your game first.")

    def _is_ready(self, user_id: str) -> bool:
        return self.presence.is_reachable(user_id) and not self._engagements.is_busy(user_id)

    async def _start(self, pairs: list[tuple[Proposal, Proposal]]) -> None:
        """Each game gets its first proposal's id."""
        user_ids = [proposal.user.user_id for pair in pairs for proposal in pair]
        games = [
            self._pairing.new_game(matching.in_colour_order(one, other), one.terms, Origin.LOBBY, one.id)
            for one, other in pairs
        ]
        with self._engagements.reserving(user_ids):
            self._drop_offers_by(*user_ids)
            await self._pairing.live.add(games)

    def _drop_offers_by(self, *user_ids: str) -> None:
        for proposal in [
            proposal for proposal in self._proposals.values() if proposal.user.user_id in user_ids
        ]:
            self._remove(proposal)

    def _remove(self, proposal: Proposal) -> None:
        del self._proposals[proposal.id]
        self._tell_about(proposal)

    def _tell_about(self, proposal: Proposal) -> None:
        self.feeds.tell(proposal.user.user_id, (proposal.target or proposal.user).user_id)
