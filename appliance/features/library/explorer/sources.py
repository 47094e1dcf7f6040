"""The club's games and the reference games, made to answer the same questions."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TypeAlias, TypeVar

from appliance.features.library.explorer.shapes import WhoseGames
from appliance.features.library.games.aliases import Spellings
from appliance.features.library.index import reading
from appliance.features.library.index.clauses import (
    Clause,
    all_of,
    any_of,
    called,
    keeper_member,
    names_with,
    side_member,
)
from appliance.features.library.index.entries import SIDES
from appliance.features.library.index.figures import Explored, FirstMoves, Tally, total_of
from appliance.features.library.index.reading import Among
from appliance.features.library.reference import reading as reference
from appliance.features.library.reference.file import TOP_GAMES
from appliance.features.library.reference.searching import ReferenceSearch
from appliance.features.library.reference.terms import names_listed
from appliance.features.library.search.conditions import MAX_WORDS
from appliance.features.library.search.query import BadValue
from appliance.features.library.search.service import Search
from appliance.features.library.search.translating import NameFinder, player_condition
from appliance.features.library.viewers import Viewer
from appliance.features.library.words import name_key
from appliance.foundation.core.access import Caller
from appliance.foundation.core.errors import InvalidField
from appliance.rules.sides import Side
from appliance.words import say

RECENT_GAMES = 8

Answer = TypeVar("Answer")
Continuations: TypeAlias = Callable[[int], dict[str, Tally]]
"""For a position's key: by the move's UCI, which is empty where the game ended."""

_SIDES_OF = {"w": SIDES[:1], "b": SIDES[1:], None: SIDES}


@dataclass
class ClubGames:
    search: Search
    viewer: Viewer
    among: Among

    @property
    def indexing(self) -> int:
        return self.search.index.rebuilding

    async def ask(self, question: Callable[[Continuations], Answer]) -> Answer:
        """In a thread."""
        return await self.search.index.read(
            lambda index: question(lambda key: reading.continuations(index, key, self.among))
        )

    async def explored(self, key: int) -> Explored:
        read, top, recent = self.search.index.read, [], []
        continuations = await read(reading.continuations, key, self.among)
        total = total_of(continuations.values())
        if total.rated:
            top = await read(reading.top_in_position, key, self.among, total.games, TOP_GAMES)
        if total.games:
            recent = await read(reading.latest_in_position, key, self.among, total.games, RECENT_GAMES)
        return Explored(
            continuations, *[await self.search.summaries(self.viewer, found) for found in (top, recent)]
        )

    async def count(self) -> int:
        return await self.search.index.read(reading.count, self.among.games)

    async def latest_first_moves(self, limit: int) -> list[FirstMoves]:
        return await self.search.index.read(reading.latest_first_moves, self.among.games, limit)


@dataclass
class ReferenceGames:
    search: ReferenceSearch
    caller: Caller
    where: Clause | None
    indexing = 0

    async def ask(self, question: Callable[[Continuations], Answer]) -> Answer:
        """In a thread, and perhaps twice."""
        return await self.search.read(
            self.caller, lambda base: question(lambda key: reference.continuations(base, key, self.where))
        )

    async def explored(self, key: int) -> Explored:
        return await self.search.read(
            self.caller, lambda base: reference.explored(base, key, self.where, RECENT_GAMES)
        )

    async def count(self) -> int:
        return await self.search.read(self.caller, lambda base: reference.count(base, None, self.where))

    async def latest_first_moves(self, limit: int) -> list[FirstMoves]:
        where = self.where or all_of()
        return await self.search.read(
            self.caller, lambda base: reference.latest_first_moves(base, where, limit)
        )


@dataclass
class Sources:
    search: Search
    references: ReferenceSearch

    async def games(
        self,
        caller: Caller,
        among: WhoseGames,
        player: str | None = None,
        color: Side | None = None,
        *,
        exact: bool = False,
    ) -> ClubGames | ReferenceGames:
        """A colour with no player is the caller's own."""
        if among == "reference":
            where = await self._in_reference(caller, player, color, exact)
            return ReferenceGames(self.references, caller, where)
        await self.search.index.freshen()
        viewer = await self.search.viewers.of(caller)
        own_sides = Among.reached_by(*(side_member(side, viewer.user_id) for side in _SIDES_OF[color]))
        if not player and (color or among == "played"):
            return ClubGames(self.search, viewer, own_sides)
        chosen = {
            "all": viewer.visible,
            "mine": Among.reached_by(keeper_member(viewer.user_id)),
            "played": Among.reached_by(*(side_member(side, viewer.user_id) for side in SIDES)),
        }[among]
        if player:
            spellings = await self.search.aliases.of(viewer.user_id)
            theirs = _person(player, color, spellings) if exact else _anyone(player, color, viewer, spellings)
            chosen = Among(all_of(theirs, chosen.games))
        return ClubGames(self.search, viewer, chosen)

    async def _in_reference(
        self, caller: Caller, player: str | None, color: Side | None, exact: bool
    ) -> Clause | None:
        if not (player or color):
            return None
        spellings = await self.search.aliases.of(caller.identity.user_id if caller.identity else "")
        # No account played a reference game, so only names tell whose it is.
        if not player or (player.lower() == "me" and not exact):
            return _called(spellings.aliases.mine, color)
        if exact:
            return _person(player, color, spellings)
        return await self.references.base.read(
            lambda base: _anyone(player, color, Viewer(), spellings, partial(names_listed, base))
        )


def _anyone(
    words: str, color: Side | None, viewer: Viewer, spellings: Spellings, names: NameFinder = names_with
) -> Clause:
    """Whose name has these words."""
    role = "player" if color is None else _SIDES_OF[color][0]
    try:
        return player_condition(role, words, viewer, spellings, names).clause
    except BadValue:
        raise InvalidField(
            "player", say("A player's name needs from 1 to {most} words.", most=MAX_WORDS)
        ) from None


def _person(player: str, color: Side | None, spellings: Spellings) -> Clause:
    """By that whole name, or another that the caller has joined to it."""
    wanted_key = name_key(player)
    if not wanted_key.strip():
        raise InvalidField("player", say("A player's name needs a letter or a digit."))
    groups = [group for group in spellings.groups if wanted_key in map(name_key, group)]
    return _called([player, *(name for group in groups for name in group)], color)


def _called(names: list[str], color: Side | None) -> Clause:
    """By one of these whole names."""
    return any_of(*(called(side, names) for side in _SIDES_OF[color]))
