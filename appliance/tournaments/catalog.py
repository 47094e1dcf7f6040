"""This feature's part of the operation table."""

from appliance.core.operations import Operation
from appliance.tournaments import (
    events,
    files,
    news,
    operations,
    people_operations,
    round_operations,
    seasons,
)

OPERATIONS: list[Operation] = [
    *operations.operations,
    *people_operations.operations,
    *round_operations.operations,
    *files.operations,
    *events.operations,
    *seasons.operations,
    *news.operations,
]
