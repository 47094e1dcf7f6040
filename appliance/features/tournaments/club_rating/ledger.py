"""Works the club rating out, game by game. It touches nothing, so that it can run in a worker."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from appliance.features.tournaments import store
from appliance.features.tournaments.club_rating import elo, games
from appliance.features.tournaments.club_rating.games import Game, Place
from appliance.features.tournaments.seasons import counting
from appliance.features.tournaments.state import Entrant
from appliance.foundation.core.time_source import Instant


class RatingLine(NamedTuple):
    """One player's side of one game: a row of `club_rating_lines`."""

    player: str
    game_number: int
    counted_at: Instant
    tournament_id: str
    round_number: int
    board_id: int
    entrant_id: int
    half_points: int
    opponent_rating: int
    rating_before: int
    rating_after: int

    @property
    def place(self) -> Place:
        return Place(self.counted_at, self.tournament_id, self.round_number, self.board_id)


def player_of(tournament_id: str, entrant: Entrant) -> str:
    """A guest has no member, and is a new player in each tournament."""
    return entrant.member_id or f"{tournament_id}:{entrant.id}"


def seed_for(entrant: Entrant) -> int:
    # An account's entry may have its rating on screens, which is kept apart.
    entered_with = None if entrant.user_id else entrant.rating
    in_the_register = entrant.copied.rating if entrant.copied else None
    return max(elo.FLOOR, entered_with or in_the_register or elo.USUAL_SEED)


@dataclass
class Ledger:
    seeds: dict[str, int] = field(default_factory=dict)
    latest: dict[str, RatingLine] = field(default_factory=dict)

    def rate(self, game: Game) -> list[RatingLine]:
        white, black = (self._rating(game.place.tournament_id, one) for one in (game.white, game.black))
        return [
            self._add(game.place, game.white, white, black, game.whites_half_points),
            self._add(game.place, game.black, black, white, 2 - game.whites_half_points),
        ]

    def _add(
        self, place: Place, entrant: Entrant, rating: int, opponent: int, half_points: int
    ) -> RatingLine:
        player = player_of(place.tournament_id, entrant)
        number = self.latest[player].game_number + 1 if player in self.latest else 1
        after = elo.rating_after(rating, opponent, half_points / 2, number)
        line = RatingLine(player, number, *place, entrant.id, half_points, opponent, rating, after)
        self.latest[player] = line
        return line

    def _rating(self, tournament_id: str, entrant: Entrant) -> int:
        player = player_of(tournament_id, entrant)
        if player in self.latest:
            return self.latest[player].rating_after
        return self.seeds.setdefault(player, seed_for(entrant))


class Records(NamedTuple):
    """All that is stored, as plain rows."""

    tournaments: Sequence[tuple[Any, ...]]
    lines: Sequence[tuple[Any, ...]]
    seeds: dict[str, int]


class Corrections(NamedTuple):
    """What would make the stored ratings agree with the tournaments."""

    lines: list[RatingLine]
    surplus_lines: list[RatingLine]
    seeds: dict[str, int]
    surplus_seeds: list[str]
    player_count: int
    versions: dict[str, int]
    """Of the tournaments that were read, but for those that have or are copies."""


def replay(records: Records) -> Corrections:
    stored = {(line.player, line.game_number): line for line in map(RatingLine._make, records.lines)}
    ledger = Ledger(dict(records.seeds))
    states = sorted(store.assembled(records.tournaments), key=lambda state: (state.created_at, state.id))
    groups = counting.with_their_copies([state for state in states if state.rounds])
    wrong = []
    for game in in_order(game for alike in groups for game in games.games_counted_once(alike)):
        for line in ledger.rate(game):
            if stored.pop((line.player, line.game_number), None) != line:
                wrong.append(line)
    return Corrections(
        lines=wrong,
        surplus_lines=list(stored.values()),
        seeds={player: seed for player, seed in ledger.seeds.items() if player not in records.seeds},
        surplus_seeds=[player for player in records.seeds if player not in ledger.latest],
        player_count=len(ledger.latest),
        versions={alike[0].id: alike[0].version for alike in groups if len(alike) == 1},
    )


def in_order(unordered: Iterable[Game]) -> list[Game]:
    return sorted(unordered, key=lambda game: game.place)
