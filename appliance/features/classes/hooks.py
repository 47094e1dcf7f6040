"""How higher features take part in a class's games and meetings. Each hook is given the class's id."""

from collections.abc import Awaitable

from appliance.features.classes.draw import Meeting
from appliance.foundation.core.hooks import Hook

OTHER_MEETINGS = Hook[[str], Awaitable[list[Meeting]]]()
"""The class's unfinished games, paused ones too, and those of its last few rounds."""
PAUSING = Hook[[str, bool], Awaitable[None]]()
"""Pause them all, or with False resume them. Asked under `ClassGames.lock`."""
CALLING_OFF = Hook[[str], Awaitable[None]]()
"""End them all with no winner, also just before the class is deleted. Asked under `ClassGames.lock`."""

CLASS_MET = Hook[[str], None]()
"""A coach has just paired the class, or taken a step in teaching it."""

CLASSES_CHANGED = Hook[[], None]()
"""Some class's members, names or coaches have changed on disk, or it has gone. No id is given."""
