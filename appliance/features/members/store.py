"""The SQL of the register."""

from collections import defaultdict

import msgspec
from msgspec.structs import asdict

from appliance.features.members.people import Member, Person
from appliance.foundation.storage import Database, Statement, insert, upsert
from appliance.foundation.storage.belongings import insert_under


def save(member: Member, before: Member | None) -> list[Statement]:
    columns = {
        "version": member.version,
        "user_id": member.user_id,
        "is_shared": member.is_shared,
        "is_automatic": member.is_automatic,
        "other_names": msgspec.json.encode(sorted(member.other_names)).decode(),
        **asdict(member.person),
    }
    old, new = _keepers(before) if before else set(), _keepers(member)
    statements = [upsert("members", {"id": member.id}, columns)]
    for user_id, _ in old - new:
        sql = "DELETE FROM member_keepers WHERE member_id = $1 AND user_id = $2"
        statements.append(Statement(sql, (member.id, user_id)))
    for user_id, tournament_id in new - old:
        row = {"member_id": member.id, "user_id": user_id, "seen_through": tournament_id}
        statements.append(insert_under("users", {"id": user_id}, "member_keepers", row))
    return statements


def _keepers(member: Member) -> set[tuple[str, str]]:
    return {(user_id, member.seen_through.get(user_id, "")) for user_id in member.keeper_ids}


def delete(member_id: str) -> Statement:
    return Statement("DELETE FROM members WHERE id = $1", (member_id,))


def merge(former_id: str, member_id: str) -> list[Statement]:
    return [
        Statement("UPDATE member_merges SET member_id = $2 WHERE member_id = $1", (former_id, member_id)),
        insert("member_merges", {"former_id": former_id, "member_id": member_id}),
        delete(former_id),
    ]


async def everyone(database: Database) -> list[Member]:
    keepers: defaultdict[str, dict[str, str]] = defaultdict(dict)
    for row in await database.fetch("SELECT * FROM member_keepers"):
        keepers[row["member_id"]][row["user_id"]] = row["seen_through"]
    return [
        Member(
            row["id"],
            Person(**{field: row[field] for field in Person.__struct_fields__}),
            row["user_id"],
            bool(row["is_shared"]),
            frozenset(keepers[row["id"]]),
            bool(row["is_automatic"]),
            frozenset(msgspec.json.decode(row["other_names"])),
            row["version"],
            {user_id: through for user_id, through in keepers[row["id"]].items() if through},
        )
        for row in await database.fetch("SELECT * FROM members")
    ]


async def merges(database: Database) -> dict[str, str]:
    rows = await database.fetch("SELECT former_id, member_id FROM member_merges")
    return {row["former_id"]: row["member_id"] for row in rows}
