"""Pawn wars and the like: games for a lesson, with simple goals and no kings."""

from appliance.features.minigames.service import MiniGames
from appliance.features.minigames.shapes import MiniGameState
