"""How `members` fits into the server."""

from appliance.foundation.feature import Feature

FEATURE = Feature()
