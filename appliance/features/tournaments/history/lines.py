"""A line of the history, and its row."""

from collections.abc import Mapping
from typing import NamedTuple

import msgspec

from appliance.features.tournaments import naming
from appliance.features.tournaments.history import old_lines
from appliance.features.tournaments.naming import Named
from appliance.foundation.core.access import FORMER_MEMBER
from appliance.foundation.storage import Row
from appliance.words import Message, from_stored, to_stored


class Line(NamedTuple):
    message: Message
    by: Named | None
    """None for what the server did by itself. A purged account has no id."""

    @classmethod
    def of(cls, row: Row, favoured_id: str = "") -> "Line":
        """An old line does not say which of two namesakes it means. It is taken for `favoured_id`."""
        named, done_by = named_in(row), row["done_by"]
        if row["message"]:
            message = from_stored(row["message"])
        else:
            named.sort(key=lambda account: account[0] != favoured_id)
            message = old_lines.converted(row["words"], named)
        by = next((account for account in named if account[1] == done_by), ("", done_by))
        return cls(message, by if done_by else None)

    def columns(self) -> dict[str, str | None]:
        """Whoever did it is named first, as a player may go by the same name."""
        doers = [self.by] if self.by and self.by[0] else []
        named = list(dict.fromkeys([*doers, *naming.accounts_in(self.message)]))
        return {
            "done_by": self.by[1] if self.by else None,
            "message": to_stored(self.message),
            "words": "",
            "named": msgspec.json.encode(named).decode(),
        }

    def without(self, user_id: str) -> "Line":
        by = ("", FORMER_MEMBER) if self.by and self.by[0] == user_id else self.by
        return Line(naming.without(self.message, user_id), by)

    def doer(self, real_names: Mapping[str, str]) -> str | None:
        return real_names.get(*self.by) if self.by else None


def named_in(row: Row) -> list[Named]:
    return msgspec.json.decode(row["named"], type=list[Named])
