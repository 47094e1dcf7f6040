"""The users table. Guests are users too."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from appliance.features.accounts.credentials.passwords import is_usable_hash
from appliance.foundation.core.access import Identity, Role
from appliance.foundation.core.errors import NotFound
from appliance.foundation.core.time_source import Instant
from appliance.foundation.storage import Database, Row, Statement, places, upsert
from appliance.words import Message, say

GUEST_PREFIX = "Guest-"
"""No account's name has a hyphen, so a guest cannot be taken for one."""


def in_readers_words(name: str) -> str | Message:
    """A user's name as a message's value. Only a guest's, which the server made up, is translated."""
    number = name.removeprefix(GUEST_PREFIX)
    if not (name.startswith(GUEST_PREFIX) and number.isdigit()):
        return name
    return say("Guest-{number}", context="a guest's name: keep it short", number=number)


@dataclass(frozen=True, slots=True)
class User:
    id: str
    name: str
    role: Role
    created_at: Instant
    email: str | None = None
    password_hash: str | None = None
    is_suspended: bool = False
    home_class: str | None = None
    is_bot: bool = False
    language: str | None = None

    @property
    def is_guest(self) -> bool:
        return self.role is Role.GUEST

    @property
    def identity(self) -> Identity:
        return Identity(self.id, self.name, self.role, is_bot=self.is_bot)

    @property
    def has_unusable_password(self) -> bool:
        return self.password_hash is not None and not is_usable_hash(self.password_hash)

    def save(self) -> Statement:
        columns = {
            "name": self.name,
            "name_key": None if self.is_guest else self.name.casefold(),
            "email": self.email,
            "email_key": self.email and self.email.casefold(),
            "role": self.role.value,
            "password_hash": self.password_hash,
            "suspended": self.is_suspended,
            "home_class": self.home_class,
            "bot": self.is_bot,
            "language": self.language,
            "created_at": self.created_at,
            # Only a guest's last visit matters, and a guest is saved just once.
            "seen_at": self.created_at,
        }
        return upsert("users", {"id": self.id}, columns)


class Handover(NamedTuple):
    """What was the guest's becomes the account's."""

    guest: User
    account: User

    @property
    def ids(self) -> tuple[str, str]:
        return self.guest.id, self.account.id

    @property
    def is_sign_up(self) -> bool:
        """The guest has become the account, so only the name changes."""
        return self.guest.id == self.account.id


def mark_seen(user_id: str, now: Instant) -> Statement:
    return Statement("UPDATE users SET seen_at = $2 WHERE id = $1", (user_id, now))


class Users:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def by_id(self, user_id: str) -> User | None:
        return await self._one("SELECT * FROM users WHERE id = $1", user_id)

    async def by_name(self, name: str) -> User | None:
        return await self._one("SELECT * FROM users WHERE name_key = $1", name.strip().casefold())

    async def named(self, name: str) -> User:
        user = await self.by_name(name)
        if user is None:
            raise NotFound(say("There is no account named {name}.", name=name))
        return user

    async def by_email(self, email: str) -> User | None:
        return await self._one("SELECT * FROM users WHERE email_key = $1", email.strip().casefold())

    async def accounts_after(
        self, name: str, limit: int, containing: str = "", also: Collection[str] = ()
    ) -> list[User]:
        """Those whose name holds the text, and those whose ids are in `also`."""
        pattern = "%" + re.sub(r"([%_\\])", r"\\\1", containing.strip().casefold()) + "%"
        ids = ", ".join(f"${number}" for number, _ in enumerate(also, 4)) or "NULL"
        rows = await self._database.fetch(
            rf"SELECT * FROM users WHERE name_key > $1 AND (name_key LIKE $3 ESCAPE '\' OR id IN ({ids})) "
            "ORDER BY name_key LIMIT $2",
            name.casefold(),
            limit,
            pattern,
            *also,
        )
        return [_read(row) for row in rows]

    async def a_guest_unseen_since(self, cutoff: Instant) -> User | None:
        return await self._one("SELECT * FROM users WHERE role = 'guest' AND seen_at < $1 LIMIT 1", cutoff)

    async def by_ids(self, user_ids: Collection[str]) -> dict[str, User]:
        """Those that exist."""
        if not user_ids:
            return {}
        rows = await self._database.fetch(f"SELECT * FROM users WHERE id IN ({places(user_ids)})", *user_ids)
        return {row["id"]: _read(row) for row in rows}

    async def count_accounts(self) -> int:
        return await self._database.number("SELECT COUNT(*) FROM users WHERE name_key IS NOT NULL")

    async def count_admins(self) -> int:
        return await self._database.number(
            "SELECT COUNT(*) FROM users WHERE role = 'admin' AND NOT suspended"
        )

    async def _one(self, sql: str, key: object) -> User | None:
        row = await self._database.fetch_one(sql, key)
        return _read(row) if row else None


def _read(row: Row) -> User:
    return User(
        id=row["id"],
        name=row["name"],
        role=Role(row["role"]),
        created_at=row["created_at"],
        email=row["email"],
        password_hash=row["password_hash"],
        is_suspended=bool(row["suspended"]),
        home_class=row["home_class"],
        is_bot=bool(row["bot"]),
        language=row["language"],
    )
