"""How `minigames` fits into the server."""

from appliance.features.accounts import CREDENTIALS_CHANGED
from appliance.features.classes import CALLING_OFF, OTHER_MEETINGS, PAUSING
from appliance.features.lobby import CALLS_FOR
from appliance.features.minigames import operations, tables
from appliance.features.minigames.service import MiniGames
from appliance.features.play import BUSY_ELSEWHERE
from appliance.foundation.feature import OPENED, Feature

FEATURE = Feature(
    operations=[operations.operations],
    tables=tables.TABLES,
    archive=tables.ARCHIVE,
    reactions=[
        OPENED.calls(MiniGames.restore),
        CREDENTIALS_CHANGED.calls(MiniGames.notice_account),
        OTHER_MEETINGS.calls(MiniGames.meetings),
        PAUSING.calls(MiniGames.set_paused),
        CALLING_OFF.calls(MiniGames.call_off),
        BUSY_ELSEWHERE.calls(MiniGames.is_busy),
        CALLS_FOR.calls(MiniGames.calls_for),
    ],
)
