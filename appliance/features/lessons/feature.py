"""How `lessons` fits into the server."""

from appliance.features.lessons import editing, operations, sources, tables
from appliance.foundation.feature import Feature

FEATURE = Feature(
    operations=[operations.operations, sources.operations, editing.operations],
    tables=tables.TABLES,
    archive=tables.ARCHIVE,
)
