"""Sessions, and the signed tokens that name them."""

import uuid
from dataclasses import dataclass
from typing import NewType

from appliance.foundation.core.access import Role
from appliance.foundation.core.errors import Unauthenticated
from appliance.foundation.core.settings import Settings
from appliance.foundation.core.time_source import DAY, HOUR, SECOND, Instant, TimeSource
from appliance.foundation.storage import RunningTimes, Statement, insert
from appliance.words import say

LIFETIME = 7 * DAY
CARD_IDLE_LIMIT = 2 * HOUR
ISSUER = "rookhall"
AUDIENCE = "rookhall-api"
ALGORITHM = "HS256"

SigningKey = NewType("SigningKey", bytes)


class BadToken(Unauthenticated):
    def __init__(self) -> None:
        super().__init__(say("This sign-in is not valid any more. Sign in again."))


@dataclass(frozen=True, slots=True)
class Session:
    id: str
    user_id: str
    issued_at: Instant
    expires_at: Instant

    def insert(self, *, from_card: bool = False, guest_id: str | None = None) -> Statement:
        """A card's session is stored as ending long before its token does, and is extended with use."""
        expires_at = self.issued_at + CARD_IDLE_LIMIT if from_card else self.expires_at
        columns = {"id": self.id, "user_id": self.user_id, "expires_at": expires_at, "from_card": from_card}
        return insert("sessions", columns | {"guest_id": guest_id})


def forget_guest(session_id: str) -> Statement:
    return Statement("UPDATE sessions SET guest_id = NULL WHERE id = $1", (session_id,))


def extend(session_id: str, expires_at: Instant) -> Statement:
    # Never an insert: a session that has just been revoked must stay so.
    return Statement("UPDATE sessions SET expires_at = $2 WHERE id = $1", (session_id, expires_at))


def revoke(session_id: str) -> Statement:
    return Statement("DELETE FROM sessions WHERE id = $1", (session_id,))


def revoke_all(user_id: str, *, but: str | None = None) -> Statement:
    return Statement("DELETE FROM sessions WHERE user_id = $1 AND id <> $2", (user_id, but or ""))


def revoke_guests(guest_id: str) -> Statement:
    """Nothing, if the guest has signed up since."""
    sql = "DELETE FROM sessions WHERE user_id IN (SELECT id FROM users WHERE id = $1 AND role = 'guest')"
    return Statement(sql, (guest_id,))


def remove_expired(running_times: RunningTimes) -> Statement:
    """A guest's one session goes when the guest does."""
    is_a_guests = "EXISTS (SELECT 1 FROM users WHERE users.id = sessions.user_id AND role = 'guest')"
    return running_times.removing_expired("sessions", unless=is_a_guests)


class SessionTokens:
    def __init__(self, key: SigningKey, settings: Settings, time: TimeSource) -> None:
        self._key = key
        self._guest_lifetime = settings.guest_days * DAY
        self._time = time

    def begin(self, user_id: str, role: Role, *, in_browser: bool, session_id: str | None = None) -> Session:
        # A guest has no password to come back with, so the cookie lasts as long as the guest is kept.
        lifetime = self._guest_lifetime if in_browser and role is Role.GUEST else LIFETIME
        now = self._time.now() // SECOND * SECOND
        return Session(session_id or str(uuid.uuid4()), user_id, now, now + lifetime)

    def is_a_guests_cookie(self, session: Session, role: Role) -> bool:
        return role is Role.GUEST and session.expires_at - session.issued_at == self._guest_lifetime

    def sign(self, session: Session) -> str:
        import jwt  # Not at start-up: it loads all of `cryptography`.

        claims = {
            "iss": ISSUER,
            "aud": AUDIENCE,
            "sub": session.user_id,
            "sid": session.id,
            "iat": session.issued_at // SECOND,
            "exp": session.expires_at // SECOND,
        }
        return jwt.encode(claims, self._key, ALGORITHM)

    def verify(self, token: str) -> Session:
        """Checks all but the expiry, which the caller judges by the injected time."""
        import jwt

        try:
            claims = jwt.decode(
                token,
                self._key,
                algorithms=[ALGORITHM],
                issuer=ISSUER,
                audience=AUDIENCE,
                options={"require": ["sub", "sid", "iat", "exp"], "verify_exp": False, "verify_iat": False},
            )
        except jwt.InvalidTokenError:
            raise BadToken from None
        return Session(claims["sid"], claims["sub"], claims["iat"] * SECOND, claims["exp"] * SECOND)
