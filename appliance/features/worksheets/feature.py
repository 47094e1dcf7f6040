"""How `worksheets` fits into the server."""

from appliance.features.worksheets import operations
from appliance.foundation.feature import Feature

FEATURE = Feature(operations=[operations.operations])
