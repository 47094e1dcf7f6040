"""The tables that hold each game, and its errors, from its player's side."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

import chess

from appliance.features.play import Score
from appliance.features.review import LONGEST_PLIES, Grade, Review, ReviewedMove, opening_of
from appliance.features.training.insights.shapes import InsightGamesRequest
from appliance.foundation.core import cursors
from appliance.foundation.core.time_source import Instant
from appliance.foundation.storage import Database, Row, Statement, insert, places, upsert
from appliance.rules.endings import PGN_RESULTS
from appliance.rules.position_key import position_key
from appliance.rules.sides import side_of

_GAMES = "insight_games AS games WHERE games.user_id = $1 AND played_at >= $2"


async def save_game(user_id: str, color: chess.Color, score: Score, review: Review | None) -> list[Statement]:
    """Without a review, whatever an earlier one gave is left as it is."""
    key = {"user_id": user_id, "game_id": score.id}
    outcomes = {PGN_RESULTS[color]: "win", PGN_RESULTS[not color]: "loss"}
    columns: dict[str, object] = {
        "color": side_of(color),
        "outcome": outcomes.get(score.result, "draw"),
        "played_at": score.played_at,
        "opponent": score.player(not color).name,
        "opening": await asyncio.to_thread(_opening_family, score),
    }
    if review is None:
        return [upsert("insight_games", key, columns)]
    columns["accuracy"] = review.accuracy and (review.accuracy.white if color else review.accuracy.black)
    first_ply = score.start().ply()
    return [
        upsert("insight_games", key, columns),
        Statement("DELETE FROM insight_errors WHERE user_id = $1 AND game_id = $2", (user_id, score.id)),
        *(
            insert("insight_errors", key | _error_columns(move, first_ply))
            for move in review.moves
            if move.color == side_of(color) and move.grade in (Grade.MISTAKE, Grade.BLUNDER)
        ),
    ]


def forget_game(game_id: str) -> Statement:
    return Statement("DELETE FROM insight_games WHERE game_id = $1", (game_id,))


def _opening_family(score: Score) -> str | None:
    """Without the variation, or hardly two games would share a name."""
    board, keys = score.start(), []
    for uci in islice(score.ucis, LONGEST_PLIES):
        board.push(chess.Move.from_uci(uci))
        keys.append(position_key(board))
    opening = opening_of(keys)
    return opening.name.partition(":")[0] if opening else None


def _error_columns(move: ReviewedMove, first_ply: int) -> dict[str, object]:
    number = (first_ply + move.ply + 1) // 2
    return {
        "ply": move.ply,
        "move": f"{number}{'.' if move.color == 'w' else '...'} {move.san}",
        "grade": move.grade.value,
        "phase": move.phase,
        "theme": move.theme.value if move.theme else "other",
        "time_trouble": move.in_time_trouble,
    }


@dataclass
class InsightStore:
    database: Database

    async def has(self, game_id: str) -> bool:
        return bool(await self.database.fetch("SELECT 1 FROM insight_games WHERE game_id = $1", game_id))

    async def results(self, user_id: str, since: Instant) -> Sequence[Row]:
        return await self.database.fetch(
            f"""SELECT color, opening, outcome, COUNT(*) AS total, COUNT(accuracy) AS reviewed FROM {_GAMES}
                GROUP BY color, opening, outcome""",
            user_id,
            since,
        )

    async def accuracies(self, user_id: str, since: Instant, limit: int) -> Sequence[Row]:
        """The latest so many, oldest first."""
        rows = await self.database.fetch(
            f"SELECT * FROM {_GAMES} AND accuracy IS NOT NULL ORDER BY played_at DESC, game_id LIMIT $3",
            user_id,
            since,
            limit,
        )
        return rows[::-1]

    async def error_counts(self, user_id: str, since: Instant) -> Sequence[Row]:
        return await self.database.fetch(
            """SELECT phase, theme, time_trouble, COUNT(*) AS total
               FROM insight_errors JOIN insight_games USING (user_id, game_id)
               WHERE user_id = $1 AND played_at >= $2 GROUP BY phase, theme, time_trouble""",
            user_id,
            since,
        )

    async def games(self, user_id: str, since: Instant, request: InsightGamesRequest) -> Sequence[Row]:
        values: list[object] = [user_id, since, *cursors.bookmark(request.cursor), request.limit + 1]
        of_game = _conditions({"color": request.color, "opening": request.opening}, values)
        if of_error := _conditions(_error_filters(request), values):
            of_game += f""" AND EXISTS (SELECT 1 FROM insight_errors
                WHERE user_id = games.user_id AND game_id = games.game_id {of_error})"""
        return await self.database.fetch(
            f"""SELECT * FROM {_GAMES} AND (played_at, game_id) < ($3, $4) {of_game}
                ORDER BY played_at DESC, game_id DESC LIMIT $5""",
            *values,
        )

    async def computers_in(self, game_ids: list[str]) -> Sequence[Row]:
        """An opponent's name does not tell: a person may be called Robin too."""
        if not game_ids:
            return []
        return await self.database.fetch(
            f"""SELECT game_id, opponent, level FROM seats
                WHERE game_id IN ({places(game_ids)}) AND search_ms IS NOT NULL""",
            *game_ids,
        )

    async def errors_in(
        self, user_id: str, game_ids: list[str], request: InsightGamesRequest
    ) -> Sequence[Row]:
        if not game_ids:
            return []
        values: list[object] = [*game_ids]
        conditions = _conditions({"user_id": user_id} | _error_filters(request), values)
        return await self.database.fetch(
            f"SELECT * FROM insight_errors WHERE game_id IN ({places(game_ids)}) {conditions} ORDER BY ply",
            *values,
        )


def _error_filters(request: InsightGamesRequest) -> dict[str, object]:
    return {"phase": request.phase, "theme": request.theme, "time_trouble": request.time_trouble}


def _conditions(wanted: dict[str, object], values: list[object]) -> str:
    """One for each column that has a wanted value, which is appended to `values`."""
    conditions = ""
    for column, value in wanted.items():
        if value is not None:
            values.append(value)
            conditions += f" AND {column} = ${len(values)}"
    return conditions
