"""Keeps the stored club rating in step with the tournaments.

A new result adds two lines. Anything else replays every game, away from the event loop.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from appliance.features.tournaments.club_rating import games, ledger, store
from appliance.features.tournaments.club_rating.changes import EVERYTHING, RATE
from appliance.features.tournaments.club_rating.games import Game
from appliance.features.tournaments.club_rating.ledger import Corrections, Ledger, Records
from appliance.features.tournaments.club_rating.store import ClubRatingStore
from appliance.features.tournaments.service import Tournaments
from appliance.foundation.core.slices import slices
from appliance.foundation.helper import Helper
from appliance.foundation.storage import Lock, Locks, Outbox, Statement, Writer

DAILY_SECONDS = 24 * 3600
TRIES_TO_CHECK = 3


@dataclass
class ClubRatings:
    tournaments: Tournaments
    store: ClubRatingStore
    writer: Writer
    outbox: Outbox
    helper: Helper
    locks: Locks
    _rated_versions: dict[str, int] = field(default_factory=dict)
    """Of the tournaments whose new results can simply be added."""

    @property
    def _lock(self) -> Lock:
        return self.locks.of("club rating")

    async def rate(self, subject: str) -> None:
        async with self._lock:
            if not await self._add_new_results(subject):
                await self._correct_everything()

    async def rate_everything(self) -> None:
        await self.rate(EVERYTHING)

    async def change_seed(self, player: str, rating: int) -> None:
        async with self._lock:
            await self.writer.commit([store.change_seed(player, rating), *self.outbox.add(RATE, EVERYTHING)])
        await self.catch_up()

    async def catch_up(self, *tournament_ids: str) -> None:
        for subject in (EVERYTHING, *tournament_ids):
            if self.outbox.is_due(RATE, subject):
                await self.outbox.finish(RATE, subject)

    async def check(self) -> tuple[int, list[str]]:
        """How many players were checked, and those whose stored lines do not follow from the tournaments.

        Nobody is checked if results keep coming in, as the lines are then rightly behind.
        """
        for _ in range(TRIES_TO_CHECK):
            async with self._lock:
                records, due = await self.store.everything()
            if not due:
                found = await self._replay(records)
                wrong = {line.player for line in (*found.lines, *found.surplus_lines)}
                return found.player_count, sorted(wrong.union(found.seeds, found.surplus_seeds))
            for subject in due:
                await self.outbox.finish(RATE, subject)
        return 0, []

    async def _add_new_results(self, tournament_id: str) -> bool:
        """False if that is not enough."""
        version = self._rated_versions.pop(tournament_id, None)
        if version is None or (state := await self.tournaments.find(tournament_id)) is None:
            return False
        changed = (pair for pair in games.numbered_boards(state) if pair[1].changed_in > version)
        new_games = ledger.in_order(games.games_on(state, changed))
        book = await self._ledger_for(new_games)
        statements = []
        for game in new_games:
            players = [ledger.player_of(state.id, entrant) for entrant in (game.white, game.black)]
            if any(book.latest[player].place >= game.place for player in players if player in book.latest):
                return False
            statements += [store.save_line(line) for line in book.rate(game)]
        if statements:
            await self.writer.commit([*(store.add_seed(*seed) for seed in book.seeds.items()), *statements])
        self._rated_versions[state.id] = state.version
        return True

    async def _ledger_for(self, new_games: Sequence[Game]) -> Ledger:
        """With only what is stored of their players."""
        book = Ledger()
        for game in new_games:
            for entrant in (game.white, game.black):
                player = ledger.player_of(game.place.tournament_id, entrant)
                if lines := await self.store.newest_lines(player, 1):
                    book.latest[player] = lines[0]
                elif seed := await self.store.seed(player):
                    book.seeds[player] = seed
        return book

    async def _correct_everything(self) -> None:
        self._rated_versions = {}
        records, _ = await self.store.everything()
        found = await self._replay(records)
        for statements in slices(_statements(found)):
            await self.writer.commit(statements)
        self._rated_versions = found.versions

    async def _replay(self, records: Records) -> Corrections:
        characters = sum(len(text) for _, _, text in records.tournaments)
        return await self.helper.run(characters, ledger.replay, records)


def _statements(found: Corrections) -> Iterator[Statement]:
    """Seeds come first and go last, so that a crash in between loses none."""
    yield from (store.add_seed(*seed) for seed in found.seeds.items())
    yield from map(store.save_line, found.lines)
    yield from map(store.delete_line, found.surplus_lines)
    yield from map(store.delete_seed, found.surplus_seeds)
