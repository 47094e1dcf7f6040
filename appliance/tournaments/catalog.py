"""This feature's part of the operation table."""

from appliance.core.operations import Operation
from appliance.tournaments import (
    events,
    files,
    news,
    operations,
    people_operations,
    round_operations,
    scoresheets,
    seasons,
)

OPERATIONS: list[Operation] = [
    *operations.operations,
    *people_operations.operations,
    *round_operations.operations,
    *files.operations,
    *scoresheets.operations,
    *events.operations,
    *seasons.operations,
    *news.operations,
]
