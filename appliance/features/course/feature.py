"""How `course` fits into the server."""

from appliance.features.accounts import HANDING_OVER
from appliance.features.course import progress, tables
from appliance.features.course.results import Results
from appliance.foundation.feature import Feature

FEATURE = Feature(
    operations=[progress.operations],
    tables=tables.TABLES,
    archive=tables.ARCHIVE,
    reactions=[HANDING_OVER.calls(Results.hand_over)],
)
