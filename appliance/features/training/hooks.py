"""What the features that are built on tasks ask of each other."""

from collections.abc import Awaitable

from appliance.foundation.core.hooks import Hook

IS_NEW_TO_CHESS = Hook[[str], Awaitable[bool]]()
"""Whether the user of that id came here to learn the moves."""
