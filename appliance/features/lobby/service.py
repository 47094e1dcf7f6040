"""Seeks and challenges. They live in memory, and each is settled without a wait, so it has one outcome."""

import random
import uuid
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace

from appliance.features.accounts import Users, in_readers_words
from appliance.features.lobby import matching, shapes
from appliance.features.lobby.feeds import Feeds
from appliance.features.lobby.matching import Proposal
from appliance.features.lobby.outcomes import Outcome, Outcomes
from appliance.features.lobby.presence import Presence
from appliance.features.lobby.saved_challenges import SavedChallenges
from appliance.features.play import Engagements, Games, LiveGame, LiveGames, Origin, Pairing, Terms
from appliance.foundation.core.access import Caller, Identity, Role
from appliance.foundation.core.errors import (
    Forbidden,
    GameConflict,
    InvalidField,
    NotFound,
    StorageUnavailable,
    TooLarge,
)
from appliance.foundation.core.events import Bus
from appliance.foundation.core.hooks import Hooks
from appliance.foundation.core.limits import Allowance, Limits
from appliance.foundation.core.policy import Policy
from appliance.foundation.core.time_source import TimeSource
from appliance.words import say, untranslated

BEAT_SECONDS = 0.5
MAX_SEEKS = 3
MAX_CHALLENGES = 5
CHALLENGE_SECONDS = 300
CORRESPONDENCE_CHALLENGE_SECONDS = 24 * 3600
CHALLENGES = Allowance("challenges", burst=10, per_second=1 / 10)


class OfferGone(GameConflict):
    def __init__(self) -> None:
        super().__init__(say("This offer is no longer open."))


@dataclass
class Lobby:
    games: Games
    live: LiveGames
    pairing: Pairing
    engagements: Engagements
    users: Users
    policy: Policy
    bus: Bus
    hooks: Hooks
    presence: Presence
    saved: SavedChallenges
    outcomes: Outcomes
    limits: Limits
    time: TimeSource
    _proposals: dict[str, Proposal] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.feeds = Feeds(
            self.presence, self.engagements, self._proposals.values(), self.policy, self.bus, self.hooks
        )

    async def restore_challenges(self) -> None:
        for challenge in await self.saved.load():
            if not _has_lapsed(challenge, self.time.monotonic()):
                self._proposals[challenge.id] = challenge

    async def seek(self, caller: Caller, request: shapes.SeekRequest) -> Proposal:
        seek = await self._as_asked(caller, request, Terms.asked_for(request))
        self._require_connected(caller.user)
        return self._post(replace(seek, lowest=request.min_rating, highest=request.max_rating))

    async def challenge(self, caller: Caller, request: shapes.ChallengeRequest) -> Proposal:
        user, terms = caller.user, Terms.asked_for(request, request.fen)
        self.limits.charge(CHALLENGES, user.user_id)
        challenge = await self._as_asked(caller, request, terms)
        challenge = replace(
            challenge,
            target=await self._target(user, str(request.user_id), terms),
            drawn_color=random.random() < 0.5,
            is_attended=self.presence.find(user.user_id) is not None and not terms.is_correspondence,
        )
        if twin := self._check_may_post(challenge):
            return twin
        await self.saved.add(challenge, request)
        return self._post(challenge)

    async def accept(self, caller: Caller, offer_id: str, *, is_challenge: bool) -> str:
        user, offer = caller.user, self._find(offer_id, caller.user, is_challenge=is_challenge)
        reply = await self._as_proposal(caller, offer.terms)
        # A challenge may have waited for a day, so its maker is looked up again.
        maker = await self.users.by_id(offer.user.user_id)
        if maker is None or maker.is_suspended:
            self._drop(lambda proposal: proposal.id == offer_id)
            raise OfferGone
        offer = replace(offer, seat=await self.pairing.seat_for(maker.id, maker.name, offer.terms))
        self._find(offer_id, user, is_challenge=is_challenge)
        if maker.id == user.user_id:
            raise GameConflict(say("You cannot accept your own offer."))
        if not is_challenge:
            self._require_connected(user)
            _require_welcome(offer, reply)
        self._require_free(user)
        if not self._is_ready(offer):
            raise GameConflict(
                say("{name} is not ready to play just now.", name=in_readers_words(maker.name))
            )
        await self._start([(offer, reply)])
        await self._forget_ended_challenges()
        return offer.id

    async def cancel(
        self, user: Identity, offer_id: str, *, is_challenge: bool, reason: shapes.DeclineReason = "generic"
    ) -> None:
        proposal = self._find(offer_id, user, is_challenge=is_challenge)
        if not proposal.involves(user.user_id):
            raise Forbidden(say("This seek is someone else's."))
        self._end(proposal, None if proposal.user.user_id == user.user_id else reason)
        await self._forget_ended_challenges()

    def state_of_challenge(self, user: Identity, offer_id: str) -> Outcome:
        waiting = self._proposals.get(offer_id)
        found = Outcome(waiting, "open") if waiting else self.outcomes.find(offer_id)
        if found is None or not (found.challenge.target and found.challenge.involves(user.user_id)):
            raise NotFound(untranslated("You have no challenge with that id."))
        return found

    def notice_engagement(self, game: LiveGame) -> None:
        self._clear_the_way_if_beginning(game)
        self.feeds.tell(*game.state.record.holders)

    def notice(self, game: LiveGame) -> None:
        if game.state.version == 1:
            self._clear_the_way_if_beginning(game)

    def _clear_the_way_if_beginning(self, game: LiveGame) -> None:
        """Ends the offers of anyone who sits down to play."""
        state, record = game.state, game.state.record
        has_a_clock = record.time_control is not None and not state.is_correspondence
        is_beginning = record.is_listed and not (record.ending or state.has_started)
        if is_beginning and (has_a_clock or record.origin is not Origin.PLAYER):
            self._clear_the_way_for(*record.holders)

    def notice_policy(self) -> None:
        self.feeds.tell(*(user.user_id for user in self.presence.everyone()))

    def drop_offers_involving(self, user_id: str) -> None:
        self._drop(lambda proposal: proposal.involves(user_id))

    async def beat(self) -> None:
        now, departed = self.time.monotonic(), set(self.presence.forget_the_departed())
        self._drop(
            lambda offer: _has_lapsed(offer, now) or (offer.is_attended and offer.user.user_id in departed)
        )
        self.outcomes.forget_old()
        self.feeds.beat()
        if self.live.steady.is_stopped:
            return  # No game could be stored, so let the seeks wait.
        seeks = [seek for seek in self._proposals.values() if not seek.target and self._is_ready(seek)]
        if pairs := matching.match(seeks, now):
            await self._start(pairs)
        await self._forget_ended_challenges()

    async def _forget_ended_challenges(self) -> None:
        with suppress(StorageUnavailable):  # A later beat does it.
            await self.saved.keep_only(self._proposals)

    async def _as_asked(self, caller: Caller, request: shapes.OfferTerms, terms: Terms) -> Proposal:
        color = request.wanted_color
        if terms.time_control and terms.time_control.has_odds and color is None:
            raise InvalidField("color", untranslated("must be chosen for a game with time odds"))
        return replace(await self._as_proposal(caller, terms), color=color)

    async def _as_proposal(self, caller: Caller, terms: Terms) -> Proposal:
        user = caller.user
        if terms.rated and user.role is Role.GUEST:
            raise Forbidden(say("Guests play unrated. Make an account to play rated games."))
        await self.pairing.check_room_for_a_game(caller)
        seat = await self.pairing.seat_for(user.user_id, user.name, terms)
        return Proposal(str(uuid.uuid4()), user, seat, terms, None, self.time.monotonic())

    async def _target(self, user: Identity, target_id: str, terms: Terms) -> Identity:
        if target_id == user.user_id:
            raise InvalidField("userId", untranslated("is your own"))
        target = await self.users.by_id(target_id)
        if target is None or target.is_suspended or (target.is_guest and not self.presence.find(target_id)):
            raise NotFound(say("That person is not here now."))
        if terms.rated and target.is_guest:
            raise InvalidField(
                "rated",
                say("{name} is a guest, and guests play unrated.", name=in_readers_words(target.name)),
            )
        return target.identity

    def _post(self, proposal: Proposal) -> Proposal:
        if twin := self._check_may_post(proposal):
            return twin
        self._proposals[proposal.id] = proposal
        self.feeds.made(proposal)
        return proposal

    def _check_may_post(self, proposal: Proposal) -> Proposal | None:
        """Returns the open offer that it would repeat, as after a second tap or from another tab."""
        self._require_free(proposal.user)
        own = [old for old in self._proposals.values() if old.user.user_id == proposal.user.user_id]
        alike = [old for old in own if bool(old.target) == bool(proposal.target)]
        for old in alike:
            if old.asks_the_same_as(proposal):
                return old
        most, kind = (MAX_CHALLENGES, "challenges") if proposal.target else (MAX_SEEKS, "seeks")
        if len(alike) >= most and not self.limits.lifted:
            raise TooLarge(
                say(
                    "{kind, select, challenges {You can have {most} challenges open at once.} "
                    "other {You can have {most} seeks open at once.}} Withdraw one first.",
                    kind=kind,
                    most=most,
                )
            )
        return None

    def _find(self, offer_id: str, user: Identity, *, is_challenge: bool) -> Proposal:
        proposal = self._proposals.get(offer_id)
        if proposal is None or bool(proposal.target) != is_challenge:
            raise OfferGone
        if is_challenge and not proposal.involves(user.user_id):
            raise OfferGone
        return proposal

    def _require_connected(self, user: Identity) -> None:
        if self.presence.find(user.user_id) is None:
            raise GameConflict(say("You are not connected to the lobby. Wait a moment, and try again."))

    def _require_free(self, user: Identity) -> None:
        """A bot decides for itself how many games it can play at once."""
        if not user.is_bot and self.engagements.is_busy(user.user_id):
            raise GameConflict(say("Finish your game first."))

    def _is_ready(self, offer: Proposal) -> bool:
        has_left = offer.is_attended and not self.presence.is_reachable(offer.user.user_id)
        is_playing = not offer.user.is_bot and self.games.has_a_clock_to_mind(offer.user.user_id)
        return not (has_left or is_playing)

    async def _start(self, pairs: list[tuple[Proposal, Proposal]]) -> None:
        """Each game gets its first proposal's id."""
        user_ids = [proposal.user.user_id for pair in pairs for proposal in pair]
        games = [
            self.pairing.new_game(matching.in_colour_order(one, other), one.terms, Origin.LOBBY, one.id)
            for one, other in pairs
        ]

        def note(status: shapes.ChallengeStatus) -> None:
            for taken, _ in pairs:
                self.outcomes.note(taken, status)

        with self.engagements.reserving(user_ids):
            for taken, _ in pairs:
                del self._proposals[taken.id]
                self.feeds.tell(*taken.user_ids)
            self._clear_the_way_for(*user_ids)
            note("open")  # Until its game is stored.
            try:
                await self.live.add(games, then=lambda: note("accepted"))
            except StorageUnavailable:
                note("canceled")
                raise

    def _clear_the_way_for(self, *user_ids: str) -> None:
        self._drop(lambda offer: offer.user.user_id in user_ids and not offer.can_wait_for_a_game)

    def _drop(self, is_unwanted: Callable[[Proposal], bool]) -> None:
        for proposal in list(filter(is_unwanted, self._proposals.values())):
            self._end(proposal, None)

    def _end(self, proposal: Proposal, reason: shapes.DeclineReason | None) -> None:
        del self._proposals[proposal.id]
        self.outcomes.note(proposal, "declined" if reason else "canceled", reason)
        self.feeds.ended(proposal, reason)


def _require_welcome(seek: Proposal, reply: Proposal) -> None:
    if reply.user.is_bot and not seek.user.is_bot:
        raise Forbidden(untranslated("A bot cannot take a person's seek. It can challenge them."))
    if not seek.takes_rating(reply.rating):
        raise Forbidden(
            say("{name} is looking for someone with another rating.", name=in_readers_words(seek.user.name))
        )


def _has_lapsed(offer: Proposal, now: float) -> bool:
    seconds = CORRESPONDENCE_CHALLENGE_SECONDS if offer.terms.is_correspondence else CHALLENGE_SECONDS
    return offer.target is not None and now - offer.made_at > seconds
