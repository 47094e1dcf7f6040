"""The tables of classes, their members and their games."""

from dataclasses import dataclass

from appliance.core.time_source import Instant
from appliance.storage.database import Database
from appliance.storage.driver import Row, Statement, insert, update, upsert

MOST_CLASSES_LISTED = 1000

_CLASSES = """
    SELECT classes.*,
        (SELECT COUNT(*) FROM class_members WHERE class_id = classes.id AND accepted) AS member_count
    FROM classes"""


@dataclass(frozen=True, slots=True)
class Group:
    """A class. The word itself is Python's."""

    id: str
    name: str
    coach_id: str | None
    member_count: int = 0


@dataclass(frozen=True, slots=True)
class Membership:
    class_id: str
    user_id: str
    real_name: str
    accepted: bool
    card_digest: str | None = None


def create(group: Group, now: Instant) -> Statement:
    return insert(
        "classes", {"id": group.id, "name": group.name, "coach_id": group.coach_id, "created_at": now}
    )


def rename(class_id: str, name: str) -> Statement:
    return update("classes", class_id, {"name": name})


def delete(class_id: str) -> Statement:
    return Statement("DELETE FROM classes WHERE id = $1", (class_id,))


def save_member(member: Membership) -> Statement:
    columns = {"real_name": member.real_name, "accepted": member.accepted, "card_digest": member.card_digest}
    return upsert("class_members", {"class_id": member.class_id, "user_id": member.user_id}, columns)


def remove_member(member: Membership) -> Statement:
    return Statement(
        "DELETE FROM class_members WHERE class_id = $1 AND user_id = $2", (member.class_id, member.user_id)
    )


def add_game(class_id: str, game_id: str, now: Instant) -> Statement:
    return upsert("class_games", {"class_id": class_id, "game_id": game_id}, {"added_at": now})


class ClassStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def group(self, class_id: str) -> Group | None:
        row = await self._database.fetch_one(f"{_CLASSES} WHERE id = $1", class_id)
        return _group(row) if row else None

    async def groups(self, user_id: str, *, everything: bool) -> list[Group]:
        own = "coach_id = $1 OR id IN (SELECT class_id FROM class_members WHERE user_id = $1)"
        rows = await self._database.fetch(
            f"{_CLASSES} WHERE $2 OR {own} ORDER BY created_at LIMIT $3",
            user_id,
            everything,
            MOST_CLASSES_LISTED,
        )
        return [_group(row) for row in rows]

    async def members(self, class_id: str) -> list[Membership]:
        return await self._memberships("class_id", class_id)

    async def memberships_of(self, user_id: str) -> list[Membership]:
        return await self._memberships("user_id", user_id)

    async def pupil_ids(self, coach_id: str) -> list[str]:
        rows = await self._database.fetch(
            """SELECT DISTINCT user_id FROM class_members JOIN classes ON classes.id = class_id
               WHERE coach_id = $1 AND accepted""",
            coach_id,
        )
        return [row["user_id"] for row in rows]

    async def card_holder(self, digest: str) -> Membership | None:
        return next(iter(await self._memberships("card_digest", digest)), None)

    async def latest_game_ids(self, class_id: str, limit: int) -> list[str]:
        rows = await self._database.fetch(
            "SELECT game_id FROM class_games WHERE class_id = $1 ORDER BY added_at DESC, game_id LIMIT $2",
            class_id,
            limit,
        )
        return [row["game_id"] for row in rows]

    async def _memberships(self, column: str, value: str) -> list[Membership]:
        rows = await self._database.fetch(f"SELECT * FROM class_members WHERE {column} = $1", value)
        return [
            Membership(
                row["class_id"], row["user_id"], row["real_name"], bool(row["accepted"]), row["card_digest"]
            )
            for row in rows
        ]


def _group(row: Row) -> Group:
    return Group(row["id"], row["name"], row["coach_id"], row["member_count"])
