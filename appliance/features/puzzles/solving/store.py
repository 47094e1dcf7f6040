"""The tables of turns, runs and ratings."""

from dataclasses import asdict, dataclass
from typing import NamedTuple

from appliance.features.accounts import Handover
from appliance.features.puzzles.puzzle import Puzzle, having_theme
from appliance.features.puzzles.solving.shapes import RunMode
from appliance.features.puzzles.solving.turn import Run, Turn
from appliance.features.ratings import Standing
from appliance.foundation.core.access import as_the_server
from appliance.foundation.storage import Database, Row, Statement, Writer, insert, update, upsert
from appliance.rules.glicko import Rating

MOST_REMEMBERED = 5000
"""Of the puzzles near one rating, so many of the last are not repeated."""

_HANDING_OVER = (
    """UPDATE puzzle_ratings SET user_id = $2
       WHERE user_id = $1 AND NOT EXISTS (SELECT 1 FROM puzzle_ratings WHERE user_id = $2)""",
    "UPDATE puzzle_turns SET user_id = $2 WHERE user_id = $1",
    "UPDATE puzzle_runs SET user_id = $2 WHERE user_id = $1",
    "UPDATE club_puzzles SET owner_id = $2 WHERE owner_id = $1",
)


class Attempted(NamedTuple):
    themes: str
    is_solved: bool


def add_turn(turn: Turn) -> Statement:
    puzzle = turn.puzzle
    columns = {
        "id": turn.id,
        "user_id": turn.user_id,
        "mode": turn.mode,
        "theme": turn.theme,
        "run_id": turn.run_id,
        "given_at": turn.given_at,
        "puzzle_id": puzzle.id,
        "fen": puzzle.fen,
        "moves": puzzle.moves,
        "rating": puzzle.rating,
        "deviation": puzzle.deviation,
        "themes": puzzle.themes,
    }
    return insert("puzzle_turns", columns)


def save_turn(turn: Turn) -> Statement:
    columns = {
        "played": " ".join(turn.played),
        "is_solved": turn.is_solved,
        "rating_change": turn.rating_change,
    }
    return update("puzzle_turns", turn.id, columns)


def save_run(run: Run) -> Statement:
    columns = asdict(run)
    return upsert("puzzle_runs", {"id": columns.pop("id")}, columns)


def save_rating(user_id: str, standing: Standing) -> Statement:
    columns = {**standing.rating._asdict(), "attempts": standing.games, "rated_at": standing.rated_at}
    return upsert("puzzle_ratings", {"user_id": user_id}, columns)


async def hand_over(writer: Writer, handover: Handover) -> None:
    """An account that has a rating keeps its own."""
    if not handover.is_sign_up:
        await writer.commit([Statement(sql, handover.ids) for sql in _HANDING_OVER])


@dataclass
class SolverStore:
    database: Database

    async def standing(self, user_id: str) -> Standing | None:
        row = await self.database.fetch_one("SELECT * FROM puzzle_ratings WHERE user_id = $1", user_id)
        if row is None:
            return None
        return Standing(
            Rating(row["value"], row["deviation"], row["volatility"]), row["attempts"], row["rated_at"]
        )

    async def turn(self, user_id: str, turn_id: str) -> Turn | None:
        return await self._turn("id = $2", user_id, turn_id)

    async def open_turn(self, user_id: str, theme: str) -> Turn | None:
        return await self._turn("run_id IS NULL AND is_solved IS NULL AND theme = $2", user_id, theme)

    async def open_turn_of(self, run: Run) -> Turn | None:
        return await self._turn("is_solved IS NULL AND run_id = $2", run.user_id, run.id)

    async def missed_in(self, run: Run, most: int) -> list[Turn]:
        sql = """SELECT * FROM puzzle_turns WHERE user_id = $1 AND run_id = $2 AND NOT is_solved
                 ORDER BY given_at LIMIT $3"""
        return [_turn_in(row) for row in await self.database.fetch(sql, run.user_id, run.id, most)]

    async def was_attempted_elsewhere(self, turn: Turn) -> bool:
        condition = "puzzle_id = $2 AND id <> $3 AND is_solved IS NOT NULL"
        return await self._turn(condition, turn.user_id, turn.puzzle.id, turn.id) is not None

    async def given(self, user_id: str, theme: str, lowest: int, highest: int) -> list[str]:
        """The ids of such puzzles that the person has had, the latest first."""
        sql = f"""SELECT puzzle_id FROM puzzle_turns
                  WHERE user_id = $1 AND {having_theme("$2")} AND rating BETWEEN $3 AND $4
                  ORDER BY given_at DESC LIMIT {MOST_REMEMBERED}"""
        return list(dict.fromkeys(await self.database.column(sql, user_id, theme, lowest, highest)))

    async def rated_attempts(self, user_id: str, most: int) -> list[Attempted]:
        sql = """SELECT themes, is_solved FROM puzzle_turns WHERE user_id = $1 AND rating_change IS NOT NULL
                 ORDER BY given_at DESC LIMIT $2"""
        rows = await self.database.fetch(sql, user_id, most)
        return [Attempted(themes, bool(is_solved)) for themes, is_solved in rows]

    async def count_puzzles(self, user_id: str, *, only_solved: bool) -> int:
        settled = "is_solved" if only_solved else "is_solved IS NOT NULL"
        sql = f"SELECT COUNT(DISTINCT puzzle_id) FROM puzzle_turns WHERE user_id = $1 AND {settled}"
        return await self.database.number(sql, user_id)

    async def has_any_to_hand_over(self, handover: Handover) -> bool:
        with as_the_server():
            return await self._turn("is_solved IS NOT NULL", handover.guest.id) is not None

    async def run(self, user_id: str, run_id: str) -> Run | None:
        return await self._run("id = $2", user_id, run_id)

    async def latest_run(self, user_id: str, mode: RunMode) -> Run | None:
        return await self._run("mode = $2", user_id, mode)

    async def best(self, user_id: str, mode: RunMode, but_for: str = "") -> int:
        sql = "SELECT COALESCE(MAX(score), 0) FROM puzzle_runs WHERE user_id = $1 AND mode = $2 AND id <> $3"
        return await self.database.number(sql, user_id, mode, but_for)

    async def _turn(self, condition: str, user_id: str, *values: object) -> Turn | None:
        sql = f"SELECT * FROM puzzle_turns WHERE user_id = $1 AND {condition} LIMIT 1"
        row = await self.database.fetch_one(sql, user_id, *values)
        return _turn_in(row) if row else None

    async def _run(self, condition: str, user_id: str, value: str) -> Run | None:
        sql = f"SELECT * FROM puzzle_runs WHERE user_id = $1 AND {condition} ORDER BY started_at DESC LIMIT 1"
        row = await self.database.fetch_one(sql, user_id, value)
        return Run(**dict(zip(row.keys(), row, strict=True))) if row else None


def _turn_in(row: Row) -> Turn:
    return Turn(
        id=row["id"],
        user_id=row["user_id"],
        puzzle=Puzzle(
            row["puzzle_id"], row["fen"], row["moves"], row["rating"], row["deviation"], themes=row["themes"]
        ),
        mode=row["mode"],
        theme=row["theme"],
        run_id=row["run_id"],
        given_at=row["given_at"],
        played=tuple(row["played"].split()),
        is_solved=None if row["is_solved"] is None else bool(row["is_solved"]),
        rating_change=row["rating_change"],
    )
