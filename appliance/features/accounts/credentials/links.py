"""One-use links: a password reset, or an invitation to register."""

from enum import StrEnum

from appliance.features.accounts.credentials.secret_tokens import digest_of, new_secret
from appliance.foundation.core.errors import Forbidden
from appliance.foundation.core.time_source import DAY, Instant, TimeSource
from appliance.foundation.storage import Database, Statement, Writer, insert
from appliance.words import say


class Purpose(StrEnum):
    """The values are the pages that the links open."""

    RESET = "reset"
    INVITATION = "sign-up"


_LIFETIMES = {Purpose.RESET: DAY, Purpose.INVITATION: 7 * DAY}


def spend(secret: str) -> Statement:
    return Statement("DELETE FROM links WHERE digest = $1", (digest_of(secret),))


def withdraw_all(user_id: str) -> Statement:
    return Statement("DELETE FROM links WHERE user_id = $1", (user_id,))


class Links:
    def __init__(self, database: Database, writer: Writer, time: TimeSource) -> None:
        self._database = database
        self._writer = writer
        self._time = time

    async def make(self, purpose: Purpose, user_id: str | None = None) -> tuple[str, Instant]:
        """The link's path, and when it expires. Its secret is in the fragment, which no log sees."""
        secret = new_secret()
        expires_at = self._time.now() + _LIFETIMES[purpose]
        columns = {
            "digest": digest_of(secret),
            "purpose": purpose.value,
            "user_id": user_id,
            "expires_at": expires_at,
        }
        save = insert("links", columns)
        await self._writer.commit([withdraw_all(user_id), save] if user_id else [save])
        return f"/{purpose}#{secret}", expires_at

    async def check(self, purpose: Purpose, secret: str) -> str | None:
        """Returns the id of the user whom it is for, unless it is for anyone."""
        row = await self._database.fetch_one(
            "SELECT user_id FROM links WHERE digest = $1 AND purpose = $2 AND expires_at > $3",
            digest_of(secret),
            purpose.value,
            self._time.now(),
        )
        if row is None:
            raise Forbidden(say("This link has been used or has expired. Ask an admin for a new one."))
        user_id: str | None = row["user_id"]
        return user_id
