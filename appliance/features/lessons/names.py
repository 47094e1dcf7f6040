"""The names that people give to lessons and chapters."""

from appliance.foundation.core.errors import InvalidField
from appliance.words import Message, say, untranslated


def named(name: str) -> Message:
    if not name.split():
        raise InvalidField("name", say("The name is blank."))
    return untranslated(" ".join(name.split()))
