"""How `members` fits into the server."""

from appliance.features.accounts import PURGING
from appliance.features.members import operations, tables
from appliance.features.members.lists import filling, refreshing
from appliance.features.members.service import Members
from appliance.foundation.feature import CLEANING_UP, OPENED, Feature

FEATURE = Feature(
    operations=[operations.operations, filling.operations, refreshing.operations],
    background=[CLEANING_UP.calls(refreshing.RatingLists.remove_leftovers)],
    tables=tables.TABLES,
    archive=tables.ARCHIVE,
    reactions=[OPENED.calls(Members.load), PURGING.calls(Members.purge)],
)
