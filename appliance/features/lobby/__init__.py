"""Finding people to play, and games to watch."""

from appliance.features.lobby.feeds import CALLS_FOR, LOBBY
from appliance.features.lobby.presence import Device, Presence
from appliance.features.lobby.service import Lobby, OfferGone
from appliance.features.lobby.shapes import (
    BoardsFeed,
    Call,
    ChallengeEnded,
    ChallengeList,
    ChallengeMade,
    ChallengeState,
    DeclineReason,
    GameBegan,
    GameEnded,
    GamesUnderWay,
    LobbyFeed,
    MeFeed,
    Offer,
    OwnEvent,
    OwnSituation,
    PlayerCard,
    PlayerCards,
    Someone,
)
from appliance.features.lobby.showcase import BOARDS, Showcase
