"""The tables of games and notes."""

import secrets
from collections.abc import AsyncIterator, Collection, Sequence
from operator import itemgetter
from typing import NamedTuple
from uuid import UUID

from appliance.features.library.games.preparing import Prepared, new_stamp
from appliance.features.play import Score
from appliance.foundation.core.slices import ITEMS_AT_ONCE, portions, slices
from appliance.foundation.core.time_source import TimeSource
from appliance.foundation.storage import Database, Row, Statement, insert, places, update, upsert
from appliance.rules.sides import Side

IDS_A_READ = 500
CHARACTERS_A_READ = 1_000_000

_HEAD = "owner_id, source, import_id, added_at, stamp, figures, own_side, version, edition, size, tags"
_TEXT = "owner_id, source, own_side, size, tags, movetext, ucis"


class Amount(NamedTuple):
    games: int
    characters: int


def _text_columns(game: Prepared) -> dict[str, object]:
    return {
        "stamp": new_stamp(),
        "edition": game.edition,
        "identity": game.identity,
        "annotations": game.annotations,
        "size": game.size,
        "tags": game.tags,
        "ucis": game.trail.ucis,
        "clocks": game.clocks,
        "movetext": game.movetext,
    }


def replace_text(game_id: str, game: Prepared, version: int, own_side: Side | None) -> Statement:
    return update("library_games", game_id, {**_text_columns(game), "version": version, "own_side": own_side})


def change(game_id: str, **columns: object) -> Statement:
    """Also tells the index, should the server stop before it has been told otherwise."""
    return update("library_games", game_id, {**columns, "stamp": new_stamp()})


def list_played(score: Score) -> Statement:
    columns = {"played_id": score.id, "source": "played", "added_at": score.played_at, "stamp": new_stamp()}
    return upsert("library_games", {"id": score.id}, columns)


def delete(game_id: str) -> Statement:
    return Statement("DELETE FROM library_games WHERE id = $1", (game_id,))


def save_notes(user_id: str, game_id: str, version: int, movetext: str) -> Statement:
    key = {"user_id": user_id, "game_id": game_id}
    return upsert("library_notes", key, {"version": version, "movetext": movetext})


def pass_notes(user_id: str, game_id: str, heir_id: str) -> Statement:
    sql = "UPDATE library_notes SET user_id = $3 WHERE user_id = $1 AND game_id = $2"
    return Statement(sql, (user_id, game_id, heir_id))


def erase_notes(user_id: str, game_id: str) -> Statement:
    return Statement("DELETE FROM library_notes WHERE user_id = $1 AND game_id = $2", (user_id, game_id))


class GameStore:
    def __init__(self, database: Database, time: TimeSource) -> None:
        self.database = database
        self._time = time
        self._last_tick = 0

    def new_id(self) -> str:
        """A version 7 UUID. They ascend, which keeps a file's order and makes inserts cheap."""
        self._last_tick = tick = max(self._last_tick + 1, self._time.now() // 1000 << 12)
        return str(
            UUID(int=tick >> 12 << 80 | 7 << 76 | (tick & 0xFFF) << 64 | 2 << 62 | secrets.randbits(62))
        )

    def adding(
        self, game_id: str, owner_id: str, game: Prepared, own_side: Side | None, import_id: str | None = None
    ) -> Statement:
        columns = {
            "id": game_id,
            "owner_id": owner_id,
            "source": "imported" if import_id else "entered",
            "import_id": import_id,
            "added_at": self._time.now(),
            "own_side": own_side,
            "version": 1,
            "first_annotations": game.annotations,
        }
        return insert("library_games", columns | _text_columns(game))

    async def whole(self, game_id: str) -> Row | None:
        return await self.database.fetch_one("SELECT * FROM library_games WHERE id = $1", game_id)

    async def columns(self, names: str, game_ids: Collection[str]) -> dict[str, Row]:
        if not game_ids:
            return {}
        sql = f"SELECT id, {names} FROM library_games WHERE id IN ({places(game_ids)})"
        return {row["id"]: row for row in await self.database.fetch(sql, *game_ids)}

    async def computers_in(self, game_ids: Collection[str]) -> Sequence[Row]:
        """A player's name does not tell: a person may be called Robin too."""
        if not game_ids:
            return []
        sql = f"""SELECT game_id, color, opponent, level FROM seats
                  WHERE game_id IN ({places(game_ids)}) AND search_ms IS NOT NULL"""
        return await self.database.fetch(sql, *game_ids)

    async def heads(self, game_ids: Sequence[str]) -> AsyncIterator[list[Row]]:
        """Rows without their moves, in that order, and in portions whose moves fit in memory."""
        for some_ids in slices(game_ids, IDS_A_READ):
            found = await self.columns(_HEAD, some_ids)
            heads = [found[game_id] for game_id in some_ids if game_id in found]
            for portion in portions(heads, itemgetter("size"), CHARACTERS_A_READ):
                yield portion

    async def texts(self, game_ids: Sequence[str]) -> AsyncIterator[list[Row]]:
        """With their moves, in the same order and portions."""
        async for heads in self.heads(game_ids):
            found = await self.columns(_TEXT, [head["id"] for head in heads])
            yield [found[head["id"]] for head in heads if head["id"] in found]

    async def amount(self, owner_id: str) -> Amount:
        sql = "SELECT COUNT(*) AS games, SUM(size) AS characters FROM library_games WHERE owner_id = $1"
        (row,) = await self.database.fetch(sql, owner_id)
        return Amount(row["games"], row["characters"] or 0)

    async def ids_of(self, owner_id: str, after_id: str) -> list[str]:
        sql = (
            f"SELECT id FROM library_games WHERE owner_id = $1 AND id > $2 ORDER BY id LIMIT {ITEMS_AT_ONCE}"
        )
        return await self.database.column(sql, owner_id, after_id)

    async def noted_by(self, user_id: str) -> list[str]:
        sql = "SELECT game_id FROM library_notes WHERE user_id = $1"
        return await self.database.column(sql, user_id)

    async def stamps(self, after_id: str, limit: int) -> dict[str, int]:
        sql = "SELECT id, stamp FROM library_games WHERE id > $1 ORDER BY id LIMIT $2"
        return {row["id"]: row["stamp"] for row in await self.database.fetch(sql, after_id, limit)}

    async def owned_ids(self, after_id: str, limit: int) -> list[str]:
        sql = "SELECT id FROM library_games WHERE id > $1 AND owner_id IS NOT NULL ORDER BY id LIMIT $2"
        return await self.database.column(sql, after_id, limit)

    async def imported_by(self, owner_id: str, after_id: str) -> Sequence[Row]:
        return await self.database.fetch(
            f"""SELECT id, {_HEAD} FROM library_games
                WHERE owner_id = $1 AND id > $2 AND source = 'imported' ORDER BY id LIMIT {IDS_A_READ}""",
            owner_id,
            after_id,
        )

    async def namesakes(self, owner_id: str, identities: Collection[int]) -> list[Row]:
        if not identities:
            return []
        # With the owner in the query, a planner may choose to read all of their games instead.
        rows = await self.database.fetch(
            f"""SELECT id, owner_id, import_id, identity, annotations, first_annotations FROM library_games
                WHERE identity IN ({places(identities)})""",
            *identities,
        )
        return [row for row in rows if row["owner_id"] == owner_id]

    async def notes(self, game_ids: Collection[str]) -> dict[str, dict[str, Row]]:
        """By game, then by author."""
        notes: dict[str, dict[str, Row]] = {game_id: {} for game_id in game_ids}
        if game_ids:
            sql = f"SELECT * FROM library_notes WHERE game_id IN ({places(game_ids)}) ORDER BY user_id"
            for row in await self.database.fetch(sql, *game_ids):
                notes[row["game_id"]][row["user_id"]] = row
        return notes
