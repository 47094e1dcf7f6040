"""How `room` fits into the server."""

from appliance.features.classes import CLASS_MET
from appliance.features.play import ENGAGEMENT_CHANGED
from appliance.features.room import operations
from appliance.features.room.work import Workbook
from appliance.features.training import AT_A_TASK
from appliance.foundation.feature import CLEANING_UP, Feature

FEATURE = Feature(
    operations=[operations.operations],
    reactions=[
        AT_A_TASK.calls(Workbook.note),
        ENGAGEMENT_CHANGED.calls(Workbook.notice_game),
        CLASS_MET.calls(Workbook.notice_meeting),
    ],
    background=[CLEANING_UP.calls(Workbook.forget_the_old)],
)
