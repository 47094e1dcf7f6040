"""What a class's pupils have done, by user id. Each count is one query, however large the class."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from appliance.features.review import Theme
from appliance.features.term.days import Span
from appliance.foundation.storage import Database

_OF_THE_CLASS = "user_id IN (SELECT user_id FROM class_members WHERE class_id = $1 AND accepted)"


@dataclass
class Achievements:
    database: Database

    async def stars(self, class_id: str) -> defaultdict[str, dict[str, int]]:
        """For each level that is done. Doing one better moves its date, so these go by no dates."""
        sql = f"SELECT user_id, name, stars FROM course_results WHERE kind = 'level' AND {_OF_THE_CLASS}"
        found: defaultdict[str, dict[str, int]] = defaultdict(dict)
        for user_id, level_id, stars in await self.database.fetch(sql, class_id):
            found[user_id][level_id] = stars
        return found

    async def puzzle_ratings(self, class_id: str) -> dict[str, int]:
        sql = f"SELECT user_id, value FROM puzzle_ratings WHERE {_OF_THE_CLASS}"
        return {user_id: round(value) for user_id, value in await self.database.fetch(sql, class_id)}

    async def puzzles(self, class_id: str, span: Span) -> dict[str, tuple[int, int]]:
        """Solved and tried. One that comes twice counts once."""
        rows = await self.database.fetch(
            f"""SELECT user_id, COUNT(DISTINCT CASE WHEN is_solved THEN puzzle_id END) AS solved,
                    COUNT(DISTINCT puzzle_id) AS tried
                FROM puzzle_turns WHERE {_OF_THE_CLASS} AND given_at >= $2 AND given_at < $3
                    AND is_solved IS NOT NULL GROUP BY user_id""",
            class_id,
            *span.instants,
        )
        return {user_id: (solved, tried) for user_id, solved, tried in rows}

    async def outcomes(self, class_id: str, span: Span) -> Counter[tuple[str, str]]:
        """By user id and `win`, `draw` or `loss`."""
        rows = await self.database.fetch(
            f"""SELECT user_id, outcome, COUNT(*) AS total FROM insight_games
                WHERE {_OF_THE_CLASS} AND played_at >= $2 AND played_at < $3 GROUP BY user_id, outcome""",
            class_id,
            *span.instants,
        )
        return Counter({(user_id, outcome): total for user_id, outcome, total in rows})

    async def commonest_mistakes(self, class_id: str, span: Span) -> dict[str, Theme]:
        """Of two kinds that are as common, the one that was made last."""
        rows = await self.database.fetch(
            f"""SELECT user_id, theme FROM insight_errors JOIN insight_games USING (user_id, game_id)
                WHERE {_OF_THE_CLASS} AND played_at >= $2 AND played_at < $3
                GROUP BY user_id, theme ORDER BY COUNT(*), MAX(played_at), theme""",
            class_id,
            *span.instants,
        )
        themes = {theme.value: theme for theme in Theme}
        return {user_id: themes[name] for user_id, name in rows if name in themes}

    async def mini_games(self, class_id: str, span: Span) -> Counter[str]:
        """Those of this class that were played to an end."""
        rows = await self.database.fetch(
            """SELECT white_id, black_id FROM mini_games
               WHERE class_id = $1 AND started_at >= $2 AND started_at < $3 AND ending <> 'calledOff'""",
            class_id,
            *span.instants,
        )
        return Counter(user_id for row in rows for user_id in row)
