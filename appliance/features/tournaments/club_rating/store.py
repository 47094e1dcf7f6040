"""The tables of the club rating. They have no names: those are read from the tournaments."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass

from appliance.features.tournaments.club_rating.changes import RATE
from appliance.features.tournaments.club_rating.ledger import RatingLine, Records
from appliance.foundation.core.access import Caller, Role
from appliance.foundation.storage import Database, Row, Statement, insert, upsert

_COLUMNS = ", ".join(RatingLine._fields)
_TOURNAMENTS = """SELECT id, 0 AS version, state FROM tournaments
                  UNION ALL SELECT tournament_id, version, board FROM tournament_changed_boards
                  ORDER BY version"""


def save_line(line: RatingLine) -> Statement:
    columns = line._asdict()
    key = {name: columns.pop(name) for name in ("player", "game_number")}
    return upsert("club_rating_lines", key, columns)


def delete_line(line: RatingLine) -> Statement:
    sql = "DELETE FROM club_rating_lines WHERE player = $1 AND game_number = $2"
    return Statement(sql, (line.player, line.game_number))


def add_seed(player: str, rating: int) -> Statement:
    return insert("club_rating_seeds", {"player": player, "rating": rating})


def change_seed(player: str, rating: int) -> Statement:
    return upsert("club_rating_seeds", {"player": player}, {"rating": rating})


def delete_seed(player: str) -> Statement:
    return Statement("DELETE FROM club_rating_seeds WHERE player = $1", (player,))


@dataclass
class ClubRatingStore:
    database: Database

    async def everything(self) -> tuple[Records, list[str]]:
        """With the subjects that were still to be rated at that moment."""
        async with self.database.snapshot() as reader:
            tournaments = await reader.fetch(_TOURNAMENTS)
            lines = await reader.fetch(f"SELECT {_COLUMNS} FROM club_rating_lines")
            seeds = await reader.fetch("SELECT player, rating FROM club_rating_seeds")
            due = await reader.fetch("SELECT subject FROM outbox WHERE job = $1", RATE)

        def plain() -> Records:
            by_player = {row["player"]: row["rating"] for row in seeds}
            return Records([*map(tuple, tournaments)], [*map(tuple, lines)], by_player)

        return await asyncio.to_thread(plain), [row["subject"] for row in due]

    async def seed(self, player: str) -> int | None:
        sql = "SELECT rating FROM club_rating_seeds WHERE player = $1"
        return next(iter(await self.database.column(sql, player)), None)

    async def newest_lines(self, player: str, limit: int) -> list[RatingLine]:
        return await self._lines("player = $1 ORDER BY game_number DESC LIMIT $2", player, limit)

    async def lines_in(self, tournament_id: str) -> list[RatingLine]:
        return await self._lines("tournament_id = $1", tournament_id)

    async def first_tournament_id(self, player: str) -> str | None:
        lines = await self._lines("player = $1 AND game_number = 1", player)
        return lines[0].tournament_id if lines else None

    async def best_seen_by(self, caller: Caller, limit: int) -> Sequence[Row]:
        """Each player's latest line, with their latest entry in a tournament that the caller may be in."""
        user = caller.identity
        return await self.database.fetch(
            """WITH numbers AS (
                   SELECT player, MAX(game_number) AS latest,
                          MAX(CASE WHEN $1 OR is_public OR people LIKE $2 THEN game_number END) AS latest_seen
                   FROM club_rating_lines JOIN tournaments ON id = tournament_id GROUP BY player
               )
               SELECT latest, own.rating_after, seen.tournament_id, seen.entrant_id
               FROM numbers
               JOIN club_rating_lines AS own ON own.player = numbers.player AND own.game_number = latest
               JOIN club_rating_lines AS seen
                   ON seen.player = numbers.player AND seen.game_number = latest_seen
               ORDER BY own.rating_after DESC, numbers.player LIMIT $3""",
            user is not None and user.role is Role.ADMIN,
            f"%{(user and user.user_id) or 'nobody'}%",
            limit,
        )

    async def _lines(self, where: str, *values: object) -> list[RatingLine]:
        rows = await self.database.fetch(f"SELECT {_COLUMNS} FROM club_rating_lines WHERE {where}", *values)
        return [RatingLine(*row) for row in rows]
