"""How `teaching` fits into the server."""

from appliance.foundation.feature import Feature

FEATURE = Feature()
