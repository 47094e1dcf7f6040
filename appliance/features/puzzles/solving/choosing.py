"""Which puzzle comes next."""

import random
from dataclasses import dataclass

from appliance.features.puzzles.puzzle import ANY_THEME, MOST_RATING, Puzzle, Wanted
from appliance.features.puzzles.solving.store import SolverStore
from appliance.features.puzzles.stock.service import Stock
from appliance.foundation.core.errors import NotFound
from appliance.words import say

EASIER_BY = (0, 150)
"""A little under one's rating, so that more are solved than missed."""
RATED_REACH = 400
RUN_REACH = 150
"""A run repeats a puzzle sooner: it must keep rising, and should leave new ones to be rated."""
FEWEST_BETWEEN_REPEATS = 20


@dataclass
class Chooser:
    stock: Stock
    store: SolverStore

    async def suiting(self, user_id: str, rating: float, theme: str) -> Puzzle:
        return await self._near(user_id, round(rating) - random.randint(*EASIER_BY), RATED_REACH, theme)

    async def for_a_run(self, user_id: str, rating: int) -> Puzzle:
        return await self._near(user_id, rating, RUN_REACH, ANY_THEME)

    async def _near(self, user_id: str, rating: int, reach: int, theme: str) -> Puzzle:
        """A new one nearby, else an old one nearby, else a new one farther off, else an old one."""
        rating = min(max(rating, 0), MOST_RATING)
        for within, fewest_between in ((reach, FEWEST_BETWEEN_REPEATS), (MOST_RATING, 0)):
            given = await self.store.given(user_id, theme, rating - within, rating + within)
            lately = given[: max(len(given) // 2, fewest_between)]
            for avoid in dict.fromkeys([frozenset(given), frozenset(lately)]):
                if puzzle := await self.stock.nearest(user_id, Wanted(theme, rating, within, avoid)):
                    return puzzle
        # Those that were given longest ago have left the stock.
        if puzzle := await self.stock.nearest(user_id, Wanted(theme, rating, MOST_RATING, frozenset())):
            return puzzle
        raise NotFound(say("There are no puzzles of this kind yet."))
