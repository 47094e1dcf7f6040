"""Puzzles: the stock, and each person's rating, streaks and races."""

from appliance.features.puzzles.puzzle import ANY_THEME, MOST_RATING, Puzzle, Theme, Wanted
from appliance.features.puzzles.solving.rating import BEGINNER
from appliance.features.puzzles.solving.store import SolverStore
from appliance.features.puzzles.solving.turn import task_of
from appliance.features.puzzles.stock.service import Stock
