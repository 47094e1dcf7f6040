"""Puzzles from the club's games. Each goes with its game.

One from a game between two people is for everyone, as that game is. Any other is its owner's alone.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import sha256
from typing import NamedTuple

from appliance.features.accounts import Users
from appliance.features.play import Score
from appliance.features.puzzles.puzzle import ANY_THEME, Puzzle, Wanted, having_theme
from appliance.foundation.core.access import as_the_server
from appliance.foundation.core.time_source import Instant
from appliance.foundation.storage import Database, Row, Statement, Writer
from appliance.foundation.storage.belongings import insert_under

ID_PREFIX = "club-"
_VISIBLE = "(owner_id IS NULL OR owner_id = $1)"


class Find(NamedTuple):
    """A puzzle in a game."""

    ply: int
    """How many of the game's plies had been played when it is the solver's turn."""
    fen: str
    """Before the opponent's move."""
    moves: Sequence[str]
    """In UCI form. The first is the opponent's, and the last is the solver's."""
    rating: int
    themes: Sequence[str]


class Source(NamedTuple):
    game_id: str
    ply: int
    played_at: Instant


@dataclass
class ClubPuzzles:
    database: Database
    writer: Writer
    users: Users

    async def replace(self, score: Score, finds: Sequence[Find]) -> None:
        """These become all of that game's puzzles. It may be called twice."""
        statements = [_forgetting(score.id)]
        is_public = score.record is not None and score.record.is_between_people
        owner_id = None if is_public else await self._owner_of(score)
        if (is_public or owner_id) and not score.chess960:
            statements += [_adding(score, owner_id, find) for find in finds]
        await self.writer.commit(statements)

    async def has_from_another_game(self, score: Score, find: Find) -> bool:
        """Whether those who would be given it have it already, as when a trap catches many."""
        sql = f"""SELECT COUNT(*) FROM club_puzzles WHERE {_VISIBLE} AND rating = $2 AND fen = $3
                  AND moves = $4 AND COALESCE(played_id, library_id) <> $5"""
        values = (await self._owner_of(score), find.rating, find.fen, " ".join(find.moves), score.id)
        return await self.database.number(sql, *values) > 0

    async def forget(self, game_id: str) -> None:
        await self.writer.commit([_forgetting(game_id)])

    async def nearest(self, user_id: str, wanted: Wanted) -> Puzzle | None:
        avoided = sum(puzzle_id.startswith(ID_PREFIX) for puzzle_id in wanted.avoid)
        rows = await self.database.fetch(
            f"""SELECT * FROM club_puzzles
                WHERE {_VISIBLE} AND {having_theme("$2")} AND rating BETWEEN $3 AND $4
                ORDER BY ABS(rating - $5), played_at DESC LIMIT $6""",
            user_id,
            wanted.theme,
            wanted.rating - wanted.reach,
            wanted.rating + wanted.reach,
            wanted.rating,
            avoided + 1,
        )
        return next((_puzzle_in(row) for row in rows if row["id"] not in wanted.avoid), None)

    async def source(self, user_id: str, puzzle_id: str) -> Source | None:
        if not puzzle_id.startswith(ID_PREFIX):
            return None
        sql = f"""SELECT COALESCE(played_id, library_id) AS game_id, ply, played_at FROM club_puzzles
                  WHERE {_VISIBLE} AND id = $2"""
        row = await self.database.fetch_one(sql, user_id, puzzle_id)
        return Source(*row) if row else None

    async def counts(self, user_id: str) -> Counter[str]:
        sql = f"SELECT themes, COUNT(*) AS puzzles FROM club_puzzles WHERE {_VISIBLE} GROUP BY themes"
        counts = Counter[str]()
        for themes, puzzles in await self.database.fetch(sql, user_id):
            counts.update(dict.fromkeys([ANY_THEME, *themes.split()], puzzles))
        return counts

    async def page(self, user_id: str, after_id: str, size: int) -> list[Puzzle]:
        sql = f"SELECT * FROM club_puzzles WHERE {_VISIBLE} AND id > $2 ORDER BY id LIMIT $3"
        return [_puzzle_in(row) for row in await self.database.fetch(sql, user_id, after_id, size)]

    async def ids(self) -> list[str]:
        with as_the_server():
            return await self.database.column("SELECT id FROM club_puzzles")

    async def _owner_of(self, score: Score) -> str | None:
        holders = list(score.record.holders) if score.record else [score.owner_id]
        owner = await self.users.by_id(holders[0]) if len(holders) == 1 and holders[0] else None
        return owner.id if owner else None


def _forgetting(game_id: str) -> Statement:
    return Statement("DELETE FROM club_puzzles WHERE played_id = $1 OR library_id = $1", (game_id,))


def _adding(score: Score, owner_id: str | None, find: Find) -> Statement:
    """Nothing is added if the game has gone meanwhile."""
    moves = " ".join(find.moves)
    parent, column = ("games", "played_id") if score.record else ("library_games", "library_id")
    columns = {
        "id": ID_PREFIX + sha256(f"{score.id} {find.fen} {moves}".encode()).hexdigest()[:16],
        column: score.id,
        "owner_id": owner_id,
        "ply": find.ply,
        "played_at": score.played_at,
        "fen": find.fen,
        "moves": moves,
        "rating": find.rating,
        "themes": " ".join(sorted(find.themes)),
    }
    return insert_under(parent, {"id": score.id}, "club_puzzles", columns)


def _puzzle_in(row: Row) -> Puzzle:
    return Puzzle(row["id"], row["fen"], row["moves"], row["rating"], themes=row["themes"])
