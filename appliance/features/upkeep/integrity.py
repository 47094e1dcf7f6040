"""Checks what is stored: on request for `db verify`, and slowly in the background. It deletes nothing."""

import logging
from collections import Counter
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from enum import StrEnum
from typing import TypeAlias

from appliance.features.accounts import Users
from appliance.features.library import Records
from appliance.features.play import GameLists, GameRequest, LiveGames, StoredGames
from appliance.features.ratings import Ratings
from appliance.features.tournaments import ClubRatings
from appliance.features.upkeep.backups import LONGEST_JOB_SECONDS
from appliance.foundation.core.access import Access, Caller, Tokens
from appliance.foundation.core.cursors import UnknownCursor
from appliance.foundation.core.operations import Operations
from appliance.foundation.core.wire import Cursor, PageSize, Reply, Request
from appliance.foundation.storage import Outbox

log = logging.getLogger(__name__)

SWEEP_SECONDS = 600
SWEEP_SLICE = 300
CLUB_RATINGS = "club ratings"
"""The last part. The sweep leaves it out: it cannot be checked in slices, and is corrected daily."""


class Kind(StrEnum):
    DAMAGED_GAME = "damaged_game"
    DAMAGED_LIBRARY_GAME = "damaged_library_game"
    UNUSABLE_PASSWORD = "unusable_password"
    WRONG_RATING = "wrong_rating"
    OWNERLESS_GAME = "ownerless_game"
    """No fault: its players have all deleted their accounts, so it is in nobody's list."""


class Finding(Reply):
    kind: Kind
    subject: str
    problem: str


class VerifyRequest(Request):
    limit: PageSize = 100
    cursor: Cursor = ""


class Verified(Reply):
    part: str
    checked: int
    findings: list[Finding]
    next_cursor: str | None = None


Check: TypeAlias = Callable[[str, int], Awaitable[Verified]]


@dataclass
class Integrity:
    archive: GameLists
    live: LiveGames
    stored: StoredGames
    users: Users
    ratings: Ratings
    club_ratings: ClubRatings
    library: Records
    outbox: Outbox
    found: Counter[Kind] = field(default_factory=Counter)
    """By the sweep: its last whole pass, or more if this pass has already found more."""
    _this_pass: Counter[Kind] = field(default_factory=Counter)
    _cursor: str = ""

    async def verify(self, cursor: str, limit: int) -> Verified:
        """One page. The cursor runs through each part of the data in turn."""
        checks: dict[str, Check] = {
            "games": self._games,
            "accounts": self._accounts,
            "library games": self._library,
            CLUB_RATINGS: self._club_ratings,
        }
        parts = list(checks)
        part, _, place = (cursor or parts[0]).partition(":")
        if part not in checks:
            raise UnknownCursor
        page = await checks[part](place, limit)
        if page.next_cursor:
            page.next_cursor = f"{part}:{page.next_cursor}"
        elif part != parts[-1]:
            page.next_cursor = parts[parts.index(part) + 1]
        return page

    async def sweep(self) -> None:
        checked = 0
        while checked < SWEEP_SLICE:
            page = await self.verify(self._cursor, SWEEP_SLICE - checked)
            checked += page.checked
            self._cursor = "" if page.next_cursor == CLUB_RATINGS else page.next_cursor or ""
            for finding in page.findings:
                self._report(finding)
            if not self._cursor:
                self.found, self._this_pass = self._this_pass, Counter()
                return

    def _report(self, finding: Finding) -> None:
        self._this_pass[finding.kind] += 1
        is_news = self._this_pass[finding.kind] > self.found[finding.kind]
        self.found |= self._this_pass
        if finding.kind is not Kind.OWNERLESS_GAME:
            log.error("Integrity: %s: %s", finding.subject, finding.problem)
        elif is_news:
            log.info("Integrity: %s: %s", finding.subject, finding.problem)

    async def _games(self, cursor: str, limit: int) -> Verified:
        games, next_cursor = await self.archive.replayed(cursor, limit)
        existing = await self.users.by_ids({holder for game in games for holder in game.holders})
        findings = []
        for game in games:
            if game.damage:
                findings.append(Finding(Kind.DAMAGED_GAME, game.id, game.damage))
            elif game.holders and not game.holders & existing.keys():
                findings.append(Finding(Kind.OWNERLESS_GAME, game.id, "all its players have been deleted"))
        return Verified("games", len(games), findings, next_cursor)

    async def _library(self, cursor: str, limit: int) -> Verified:
        damage = await self.library.replayed(cursor, limit)
        findings = [
            Finding(Kind.DAMAGED_LIBRARY_GAME, game_id, why) for game_id, why in damage.items() if why
        ]
        return Verified("library games", len(damage), findings, max(damage) if len(damage) == limit else None)

    async def _club_ratings(self, cursor: str, limit: int) -> Verified:
        checked, players = await self.club_ratings.check()
        problem = "its club rating does not follow from the tournaments; starting the server corrects it"
        return Verified(CLUB_RATINGS, checked, [Finding(Kind.WRONG_RATING, one, problem) for one in players])

    async def _accounts(self, cursor: str, limit: int) -> Verified:
        accounts = await self.users.accounts_after(cursor, limit)
        findings = [
            Finding(Kind.UNUSABLE_PASSWORD, user.name, "its password hash is unusable; set a new password")
            for user in accounts
            if user.has_unusable_password
        ]
        for user in accounts:
            if problem := await self.ratings.problem_with(user, await self.stored.rated_for(user.id)):
                findings.append(Finding(Kind.WRONG_RATING, user.name, problem))
        return Verified(
            "accounts", len(accounts), findings, accounts[-1].name if len(accounts) == limit else None
        )


operations = Operations[Integrity]()


# A page has few records, but there is no limit to the games behind one account's ratings.
@operations.add(
    "db.verify", "GET /admin/problems", Access.ADMIN, Tokens.NONE, extra_seconds=LONGEST_JOB_SECONDS
)
async def verify(integrity: Integrity, caller: Caller, request: VerifyRequest) -> Verified:
    """Check one page of what is stored. Games are replayed against the rules."""
    return await integrity.verify(request.cursor, request.limit)


@operations.add("games.erase", "DELETE /admin/games/{gameId}", Access.ADMIN, Tokens.NONE)
async def erase(integrity: Integrity, caller: Caller, request: GameRequest) -> None:
    """Erase a game for good, even one too damaged to load."""
    game_id = str(request.game_id)
    await integrity.live.erase(game_id)
    await integrity.outbox.try_again(game_id)
