"""How `homework` fits into the server."""

from appliance.features.homework import adding, editing, reports, solving, tables
from appliance.foundation.feature import Feature

FEATURE = Feature(
    operations=[reports.operations, editing.operations, adding.operations, solving.operations],
    tables=tables.TABLES,
    archive=tables.ARCHIVE,
)
