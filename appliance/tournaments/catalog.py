"""This feature's part of the operation table."""

from appliance.core.operations import Operation

OPERATIONS: list[Operation] = []
