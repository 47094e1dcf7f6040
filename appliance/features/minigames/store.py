"""The table of mini-games."""

from dataclasses import dataclass

from appliance.features.minigames.game import MiniGame
from appliance.features.minigames.rules import Ending
from appliance.foundation.storage import Database, Row, Statement, insert, update


def add(game: MiniGame) -> Statement:
    fixed = {
        "id": game.id,
        "class_id": game.class_id,
        "kind": game.kind,
        "white_id": game.white_id,
        "black_id": game.black_id,
        "started_at": game.started_at,
    }
    return insert("mini_games", fixed | _changing_columns(game))


def save(game: MiniGame) -> Statement:
    return update("mini_games", game.id, _changing_columns(game))


@dataclass
class MiniGameStore:
    database: Database

    async def find(self, game_id: str) -> MiniGame | None:
        return next(iter(await self._games("id = $1", game_id)), None)

    async def unfinished(self) -> list[MiniGame]:
        return await self._games("ending IS NULL")

    async def unfinished_in(self, class_id: str) -> list[MiniGame]:
        return await self._games("class_id = $1 AND ending IS NULL", class_id)

    async def latest_finished_in(self, class_id: str, count: int) -> list[MiniGame]:
        newest_first = "ORDER BY started_at DESC, id LIMIT $2"
        return await self._games(f"class_id = $1 AND ending IS NOT NULL {newest_first}", class_id, count)

    async def _games(self, condition: str, *values: object) -> list[MiniGame]:
        rows = await self.database.fetch(f"SELECT * FROM mini_games WHERE {condition}", *values)
        return [_game(row) for row in rows]


def _changing_columns(game: MiniGame) -> dict[str, object]:
    reason, winner = game.ending or (None, None)
    return {
        "moves": " ".join(game.moves),
        "fen": game.fen,
        "ending": reason,
        "winner": winner,
        "is_paused": game.is_paused,
        "times_resumed": game.times_resumed,
        "version": game.version,
        "changed_at": game.changed_at,
    }


def _game(row: Row) -> MiniGame:
    return MiniGame(
        id=row["id"],
        class_id=row["class_id"],
        kind=row["kind"],
        white_id=row["white_id"],
        black_id=row["black_id"],
        fen=row["fen"],
        started_at=row["started_at"],
        changed_at=row["changed_at"],
        moves=tuple(row["moves"].split()),
        ending=Ending(row["ending"], row["winner"]) if row["ending"] else None,
        is_paused=bool(row["is_paused"]),
        times_resumed=row["times_resumed"],
        version=row["version"],
    )
