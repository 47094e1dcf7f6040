"""The tables of classes, their members and their games."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest

from appliance.features.accounts import ClassPlace
from appliance.foundation.core.access import Caller, Role
from appliance.foundation.core.time_source import Instant
from appliance.foundation.storage import Database, Row, Statement, insert, update, upsert

MOST_CLASSES_LISTED = 1000

_COACH_COLUMNS = ("coach_id", "second_coach_id")
_COACHED = "(coach_id = $1 OR second_coach_id = $1)"
_CLASSES = """
    SELECT classes.*,
        (SELECT COUNT(*) FROM class_members WHERE class_id = classes.id AND accepted) AS member_count
    FROM classes"""


@dataclass(frozen=True, slots=True)
class Group:
    """A class. The word itself is Python's."""

    id: str
    name: str
    coach_ids: tuple[str, ...]
    member_count: int = 0
    language: str | None = None
    """What its new pupils start with."""

    def is_coached_by(self, caller: Caller) -> bool:
        """As one of its own coaches. An admin may also manage the classes of others."""
        return caller.user.role in (Role.COACH, Role.ADMIN) and caller.user.user_id in self.coach_ids


@dataclass(frozen=True, slots=True)
class Membership:
    class_id: str
    user_id: str
    real_name: str
    accepted: bool
    card_digest: str | None = None


def create(group: Group, now: Instant) -> Statement:
    columns = {"id": group.id, "name": group.name, "language": group.language, "created_at": now}
    return insert("classes", columns | _coach_columns(group.coach_ids))


def set_coaches(class_id: str, coach_ids: Sequence[str]) -> Statement:
    return update("classes", class_id, _coach_columns(coach_ids))


def rename(class_id: str, name: str) -> Statement:
    return update("classes", class_id, {"name": name})


def set_language(class_id: str, language: str | None) -> Statement:
    return update("classes", class_id, {"language": language})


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
        own = f"{_COACHED} OR id IN (SELECT class_id FROM class_members WHERE user_id = $1)"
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

    async def pupil_names(self, coach_id: str) -> dict[str, str]:
        """Each of the coach's pupils, by user id. A real name is empty only if no class of theirs has one."""
        rows = await self._database.fetch(
            f"""SELECT user_id, MAX(real_name) AS real_name FROM class_members
               JOIN classes ON classes.id = class_id WHERE {_COACHED} AND accepted GROUP BY user_id""",
            coach_id,
        )
        return {row["user_id"]: row["real_name"] for row in rows}

    async def also_in_another_class(self, class_id: str) -> set[str]:
        sql = """SELECT user_id FROM class_members WHERE class_id <> $1 AND accepted
                 AND user_id IN (SELECT user_id FROM class_members WHERE class_id = $1)"""
        return set(await self._database.column(sql, class_id))

    async def places(self) -> list[ClassPlace]:
        rows = await self._database.fetch(
            """SELECT user_id, class_id, name, real_name FROM class_members
               JOIN classes ON classes.id = class_id WHERE accepted ORDER BY created_at"""
        )
        return [ClassPlace(*row) for row in rows]

    def end_card(self, user_id: str) -> Statement:
        return Statement("UPDATE class_members SET card_digest = NULL WHERE user_id = $1", (user_id,))

    async def card_holder(self, digest: str) -> Membership | None:
        return next(iter(await self._memberships("card_digest", digest)), None)

    async def latest_game_ids(self, class_id: str, limit: int) -> list[str]:
        return await self._database.column(
            "SELECT game_id FROM class_games WHERE class_id = $1 ORDER BY added_at DESC, game_id LIMIT $2",
            class_id,
            limit,
        )

    async def _memberships(self, column: str, value: str) -> list[Membership]:
        rows = await self._database.fetch(f"SELECT * FROM class_members WHERE {column} = $1", value)
        return [
            Membership(
                row["class_id"], row["user_id"], row["real_name"], bool(row["accepted"]), row["card_digest"]
            )
            for row in rows
        ]


def _group(row: Row) -> Group:
    coach_ids = tuple(row[column] for column in _COACH_COLUMNS if row[column])
    return Group(row["id"], row["name"], coach_ids, row["member_count"], row["language"])


def _coach_columns(coach_ids: Sequence[str]) -> dict[str, str | None]:
    return dict(zip_longest(_COACH_COLUMNS, coach_ids))
