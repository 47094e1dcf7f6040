"""How `members` fits into the server."""

from appliance.features.accounts import PURGING
from appliance.features.members import operations, tables
from appliance.features.members.service import Members
from appliance.foundation.feature import OPENED, Feature

FEATURE = Feature(
    operations=[operations.operations],
    tables=tables.TABLES,
    archive=tables.ARCHIVE,
    reactions=[OPENED.calls(Members.load), PURGING.calls(Members.purge)],
)
