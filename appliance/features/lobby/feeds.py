"""What the lobby tells its followers. Shared feeds are sent on a beat, so that no crowd can slow a move."""

from collections.abc import Collection
from dataclasses import dataclass, field

import msgspec

from appliance.features.lobby import shapes
from appliance.features.lobby.matching import Proposal
from appliance.features.lobby.presence import Presence
from appliance.features.play import Engagements, Origin
from appliance.foundation.core.access import Identity, Role
from appliance.foundation.core.events import Bus, Listener, personal_topic
from appliance.foundation.core.hooks import Hook, Hooks
from appliance.foundation.core.policy import Policy
from appliance.rules.sides import optional_side

LOBBY = "lobby"
MOST_SHOWN = 200

CALLS_FOR = Hook[[str], list[shapes.Call]]()
"""Where the user with this id is wanted now, answered from memory. After a change, `Feeds.tell` them."""


def events_topic(user_id: str) -> str:
    """For that user's event streams."""
    return f"events of {user_id}"


@dataclass
class Feeds:
    presence: Presence
    engagements: Engagements
    proposals: Collection[Proposal]
    policy: Policy
    bus: Bus
    hooks: Hooks
    _last_lobby: bytes = field(default=b"", init=False)

    def follow_lobby(self, listener: Listener) -> None:
        self.bus.subscribe(listener, LOBBY)
        self._last_lobby = b""  # The next beat is news to somebody, whatever it holds.
        listener.put(self._lobby())

    def follow_me(self, listener: Listener, user_id: str) -> None:
        self.bus.subscribe(listener, personal_topic(user_id))
        listener.put(self._me(user_id))

    def tell(self, *user_ids: str) -> None:
        for user_id in set(user_ids):
            if self.bus.is_heard(personal_topic(user_id)):
                self.bus.publish(personal_topic(user_id), self._me(user_id))

    def beat(self) -> None:
        if self.bus.is_heard(LOBBY) and (message := self._lobby()) != self._last_lobby:
            self._last_lobby = message
            self.bus.publish(LOBBY, message)

    def made(self, proposal: Proposal) -> None:
        self.tell(*proposal.user_ids)
        if proposal.target:
            message = msgspec.json.encode(shapes.ChallengeMade(self.offer(proposal)))
            for user_id in proposal.user_ids:
                self.bus.publish(events_topic(user_id), message)

    def ended(self, proposal: Proposal, reason: shapes.DeclineReason | None) -> None:
        """For an offer that leads to no game. A challenge that was declined has a reason."""
        self.tell(*proposal.user_ids)
        if proposal.target:
            message = msgspec.json.encode(shapes.ChallengeEnded(self.offer(proposal), reason))
            for user_id in proposal.user_ids:
                self.bus.publish(events_topic(user_id), message)
            if reason:
                self.bus.publish(personal_topic(proposal.user.user_id), message)

    def challenges_of(self, user_id: str) -> list[shapes.Offer]:
        return [self.offer(each) for each in self.proposals if each.target and each.involves(user_id)]

    def live_game_of(self, user_id: str) -> str | None:
        games = self.engagements.games_of(user_id)
        return next((game.id for game in games if not game.state.is_correspondence), None)

    def offer(self, proposal: Proposal) -> shapes.Offer:
        terms, is_guest = proposal.terms, proposal.user.role is Role.GUEST
        return shapes.Offer(
            offer_id=proposal.id,
            by=_someone(proposal.user),
            to=_someone(proposal.target) if proposal.target else None,
            rating=None if is_guest else proposal.seat.rating,
            provisional=proposal.seat.is_provisional and not is_guest,
            clock=terms.clock,
            speed=terms.time_control.speed if terms.time_control else None,
            rated=terms.rated,
            variant="chess960" if terms.chess960 else "standard",
            color=optional_side(proposal.color),
            final_color=optional_side(proposal.final_color) if proposal.target else None,
            fen=terms.fen,
            is_away=proposal.target is not None and self.presence.find(proposal.target.user_id) is None,
        )

    def _me(self, user_id: str) -> bytes:
        games, joined, playing = [], [], []
        for game in self.engagements.games_of(user_id):
            state, record = game.state, game.state.record
            if not state.is_correspondence:
                playing.append(game.id)
            if record.origin is Origin.SIMUL and record.white.holder == user_id:
                continue  # Its own screen takes the coach from board to board.
            opponent = record.black if record.white.holder == user_id else record.white
            entry = shapes.PairedGame(game.id, opponent.name or "", not state.has_started, opponent.is_bot)
            if record.origin is not Origin.PLAYER:
                games.append(entry)
            elif state.ply_count <= 2:  # An inviter may have moved, and the friend may join by replying.
                joined.append(entry)
        feed = shapes.MeFeed(
            seeks=[self.offer(seek) for seek in self.proposals if not seek.target and seek.involves(user_id)],
            challenges=self.challenges_of(user_id),
            games=games,
            joined=joined,
            playing=playing,
            chat=self.policy.chat,
            calls=[call for calls_for in self.hooks.of(CALLS_FOR) for call in calls_for(user_id)],
        )
        return msgspec.json.encode(feed)

    def _lobby(self) -> bytes:
        everyone = self.presence.everyone()
        everyone.sort(key=lambda user: (user.role is Role.GUEST, user.name.casefold()))
        people = [
            shapes.PersonHere(
                user.user_id, user.name, user.role is Role.GUEST, user.is_bot, self.live_game_of(user.user_id)
            )
            for user in everyone[:MOST_SHOWN]
        ]
        seeks = [
            seek
            for seek in self.proposals
            if not seek.target and self.presence.is_reachable(seek.user.user_id)
        ]
        return msgspec.json.encode(
            shapes.LobbyFeed(people, len(everyone), [self.offer(seek) for seek in seeks[:MOST_SHOWN]])
        )


def _someone(user: Identity) -> shapes.Someone:
    return shapes.Someone(user.user_id, user.name, user.role is Role.GUEST, user.is_bot)
