"""The sums, as docs/reference/tournaments.md states them."""

from collections.abc import Sequence
from statistics import mean

USUAL_SEED = 1500
FLOOR = 100
WIDEST_GAP = 400
GAMES_AS_NEWCOMER = 30
GAMES_AS_PROVISIONAL = 5


def expected_score(rating: int, opponent: int) -> float:
    gap = max(-WIDEST_GAP, min(WIDEST_GAP, opponent - rating))
    return 1 / (1 + 10 ** (gap / 400))


def k_factor(game_number: int) -> int:
    return 40 if game_number <= GAMES_AS_NEWCOMER else 20


def rating_after(rating: int, opponent: int, score: float, game_number: int) -> int:
    return max(FLOOR, rating + round(k_factor(game_number) * (score - expected_score(rating, opponent))))


def performance(opponents: Sequence[int], score: float) -> int:
    wins_less_losses = 2 * score - len(opponents)
    return int(mean(opponents) + 400 * wins_less_losses / len(opponents) + 0.5)
