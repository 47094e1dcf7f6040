"""What each person has done of the course."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from appliance.features.accounts import Handover
from appliance.foundation.core.access import as_the_server
from appliance.foundation.core.time_source import TimeSource
from appliance.foundation.storage import Database, Statement, Writer

Kind: TypeAlias = Literal["level", "endgame"]
MOST_STARS = 3

_INSERT = "INSERT INTO course_results (user_id, kind, name, stars, done_at)"
_KEEPING_THE_BEST = """ON CONFLICT (user_id, kind, name) DO UPDATE
    SET stars = excluded.stars, done_at = excluded.done_at WHERE excluded.stars > course_results.stars"""


def keeping_the_best(user_id: str, kind: Kind, name: str, stars: int, done_at: int) -> Statement:
    sql = f"{_INSERT} VALUES ($1, $2, $3, $4, $5) {_KEEPING_THE_BEST}"
    return Statement(sql, (user_id, kind, name, stars, done_at))


@dataclass
class Results:
    database: Database
    writer: Writer
    time: TimeSource

    async def stars(self, user_id: str, kind: Kind) -> dict[str, int]:
        """By name, for those that are done."""
        sql = "SELECT name, stars FROM course_results WHERE user_id = $1 AND kind = $2"
        return {row["name"]: row["stars"] for row in await self.database.fetch(sql, user_id, kind)}

    async def record(self, user_id: str, kind: Kind, name: str, stars: int = MOST_STARS) -> None:
        """Doing something again, less well, takes no star away."""
        await self.writer.commit([keeping_the_best(user_id, kind, name, stars, self.time.now())])

    async def has_done_a_level(self, user_id: str) -> bool:
        return bool(await self.stars(user_id, "level"))

    async def has_any_to_hand_over(self, handover: Handover) -> bool:
        sql = "SELECT 1 FROM course_results WHERE user_id = $1 LIMIT 1"
        with as_the_server():
            return await self.database.fetch_one(sql, handover.guest.id) is not None

    async def hand_over(self, handover: Handover) -> None:
        if not handover.is_sign_up:
            guests = "SELECT $2, kind, name, stars, done_at FROM course_results WHERE user_id = $1"
            await self.writer.commit([Statement(f"{_INSERT} {guests} {_KEEPING_THE_BEST}", handover.ids)])
