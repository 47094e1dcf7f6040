"""How `teaching` fits into the server."""

from appliance.features.accounts import CREDENTIALS_CHANGED
from appliance.features.classes import CLASSES_CHANGED
from appliance.features.lobby import CALLS_FOR
from appliance.features.teaching import operations, tables
from appliance.features.teaching.service import BEAT_SECONDS, LiveLessons
from appliance.foundation.feature import OPENED, Every, Feature

FEATURE = Feature(
    operations=[operations.operations],
    tables=tables.TABLES,
    archive=tables.ARCHIVE,
    reactions=[
        OPENED.calls(LiveLessons.load),
        CLASSES_CHANGED.calls(LiveLessons.notice_classes),
        CREDENTIALS_CHANGED.calls(LiveLessons.notice_user),
        CALLS_FOR.calls(LiveLessons.calls_for),
    ],
    background=[Every(BEAT_SECONDS, "Keeping live lessons up to date", LiveLessons.beat, wait_first=True)],
)
