"""The whole operation table. A new group of operations is listed here, and bound to its service in `app`."""

from appliance import about
from appliance.accounts import administration, own_account, sign_in_operations
from appliance.core.operations import Operation
from appliance.play import archive
from appliance.play import operations as games
from appliance.upkeep import backups, integrity, status

OPERATIONS: list[Operation] = [
    *about.operations,
    *sign_in_operations.operations,
    *own_account.operations,
    *administration.operations,
    *games.operations,
    *archive.operations,
    *backups.operations,
    *integrity.operations,
    *status.operations,
]
