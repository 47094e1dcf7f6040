"""What the players of a game say to each other."""

from appliance.features.chat.following import TableEvent
from appliance.features.chat.operations import ChatLog, ChatSaid
from appliance.features.chat.phrases import PHRASES
