"""How `term` fits into the server."""

from appliance.features.classes import CLASS_MET
from appliance.features.term import operations, tables
from appliance.features.term.attendance import BEAT_SECONDS, Attendance
from appliance.foundation.feature import SERVING, Every, Feature

FEATURE = Feature(
    operations=[operations.operations],
    tables=tables.TABLES,
    archive=tables.ARCHIVE,
    background=[
        SERVING.calls(Attendance.resume),
        CLASS_MET.calls(Attendance.notice),
        Every(BEAT_SECONDS, "Taking attendance", Attendance.beat, wait_first=True),
    ],
)
