"""What `accounts` tells and asks the features above it."""

from collections.abc import Awaitable, Iterable

from appliance.features.accounts.shapes import ClassPlace
from appliance.features.accounts.users import Handover
from appliance.foundation.core.access import Identity
from appliance.foundation.core.hooks import Hook
from appliance.foundation.core.time_source import Instant
from appliance.foundation.storage import Statement

CREDENTIALS_CHANGED = Hook[[str], None]()
"""That user's name, role or credentials have changed on disk."""

ERASING_GUEST = Hook[[str], Awaitable[None]](top_down=True)
"""Erase what is that guest's alone. This and the next two may be called twice."""
PURGING = Hook[[str], Awaitable[None]](top_down=True)
"""Take that account's name off what others share. It may have been deleted long ago."""
HANDING_OVER = Hook[[Handover], Awaitable[None]](top_down=True)
"""Pass a guest's things to an account."""

GAMES_ON_OFFER = Hook[[Handover], Awaitable[int]]()
TOURNAMENTS_ON_OFFER = Hook[[Handover], Awaitable[int]]()
LEARNING_ON_OFFER = Hook[[Handover], Awaitable[bool]]()
"""Whether that guest has learned something that is worth an offer, though they may have played no game."""
NAMES_LEFT = Hook[[], Awaitable[Iterable[tuple[str, str]]]]()
"""The ids and names that a feature holds of users who have gone."""

CLASS_PLACES = Hook[[], Awaitable[list[ClassPlace]]]()
ENDING_CARD = Hook[[str], Statement]()
"""What stops that user's sign-in card from working."""

OUTSIDER = Hook[[str], Awaitable[tuple[Identity, Instant | None]]]()
"""Whose a token is that is not one of this server's own, and when it ends."""
