"""This feature's part of the operation table."""

from appliance.core.operations import Operation
from appliance.scoresheets.operations import operations

OPERATIONS: list[Operation] = [*operations]
