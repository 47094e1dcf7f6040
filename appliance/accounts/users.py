"""The users table. Guests are users too."""

from collections.abc import Collection
from dataclasses import dataclass

from appliance.core.access import Role
from appliance.core.time_source import Instant
from appliance.storage.database import Database
from appliance.storage.driver import Row, Statement, places


@dataclass(frozen=True, slots=True)
class User:
    id: str
    name: str
    role: Role
    created_at: Instant
    email: str | None = None
    password_hash: str | None = None

    @property
    def is_guest(self) -> bool:
        return self.role is Role.GUEST


def save(user: User) -> Statement:
    name_key = None if user.is_guest else user.name.casefold()
    email_key = user.email and user.email.casefold()
    return Statement(
        """INSERT INTO users (id, name, name_key, email, email_key, role, password_hash, created_at, seen_at)
           VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $8)
           ON CONFLICT (id) DO UPDATE
           SET name = $2, name_key = $3, email = $4, email_key = $5, role = $6, password_hash = $7""",
        (
            user.id,
            user.name,
            name_key,
            user.email,
            email_key,
            user.role.value,
            user.password_hash,
            user.created_at,
        ),
    )


def delete(user_id: str) -> Statement:
    return Statement("DELETE FROM users WHERE id = $1", (user_id,))


def mark_seen(user_id: str, now: Instant) -> Statement:
    return Statement("UPDATE users SET seen_at = $2 WHERE id = $1", (user_id, now))


class Users:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def by_id(self, user_id: str) -> User | None:
        return await self._one("SELECT * FROM users WHERE id = $1", user_id)

    async def by_name(self, name: str) -> User | None:
        return await self._one("SELECT * FROM users WHERE name_key = $1", name.strip().casefold())

    async def by_email(self, email: str) -> User | None:
        return await self._one("SELECT * FROM users WHERE email_key = $1", email.strip().casefold())

    async def accounts_after(self, name: str, limit: int) -> list[User]:
        rows = await self._database.fetch(
            "SELECT * FROM users WHERE name_key > $1 ORDER BY name_key LIMIT $2", name.casefold(), limit
        )
        return [_read(row) for row in rows]

    async def a_guest_unseen_since(self, cutoff: Instant) -> User | None:
        return await self._one("SELECT * FROM users WHERE role = 'guest' AND seen_at < $1 LIMIT 1", cutoff)

    async def existing(self, user_ids: Collection[str]) -> set[str]:
        if not user_ids:
            return set()
        rows = await self._database.fetch(f"SELECT id FROM users WHERE id IN ({places(user_ids)})", *user_ids)
        return {row["id"] for row in rows}

    async def count_accounts(self) -> int:
        rows = await self._database.fetch("SELECT COUNT(*) AS total FROM users WHERE name_key IS NOT NULL")
        return int(rows[0]["total"])

    async def count_admins(self) -> int:
        rows = await self._database.fetch("SELECT COUNT(*) AS total FROM users WHERE role = 'admin'")
        return int(rows[0]["total"])

    async def _one(self, sql: str, key: object) -> User | None:
        row = await self._database.fetch_one(sql, key)
        return _read(row) if row else None


def _read(row: Row) -> User:
    return User(
        row["id"], row["name"], Role(row["role"]), row["created_at"], row["email"], row["password_hash"]
    )
