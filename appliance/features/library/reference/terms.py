"""Turns a query into a question to the reference games."""

import sqlite3
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

import chess

from appliance.features.library.games.aliases import Spellings
from appliance.features.library.index.clauses import (
    LISTED,
    Clause,
    all_of,
    any_of,
    as_json,
    called,
    names_with,
)
from appliance.features.library.index.entries import SIDES
from appliance.features.library.index.reading import Spot
from appliance.features.library.reference import phrases, places, reading
from appliance.features.library.reference.service import ReferenceBase
from appliance.features.library.search.conditions import WITH_A_VALUE, Condition, words_wanted
from appliance.features.library.search.query import (
    PLAIN,
    SEARCH_TERMS,
    BadTerm,
    BadValue,
    Term,
    explained,
    parse,
)
from appliance.features.library.search.translating import (
    IN_POSITION,
    in_role,
    plain_condition,
    player_condition,
    position_wanted,
    read_terms,
)
from appliance.features.library.shapes import TermMeaning
from appliance.features.library.viewers import Viewer
from appliance.rules.pgn.sorting import MOVE_BITS
from appliance.words import Message, say

MOST_IN_OTHER_POSITIONS = 100_000
"""One position leads a search. The games of any others have to be listed, and this bounds them together."""
FEW_NAMES = 2000

_ANY_GAME = all_of()
_KEYS_THAT_CANNOT_APPLY = {
    "reviews": ("blunder", "mistake", "inaccuracy", "error", "accuracy", "reviewed"),
    "notes": ("comment", "annotated"),
    "likeness": ("material", "structure"),
    "library": ("mine", "pupils", "owner", "source", "import"),
    "collection": ("collection",),
}
_REASONS = {key: reason for reason, keys in _KEYS_THAT_CANNOT_APPLY.items() for key in keys}
_OWN_MEANINGS = {"all": say("Every reference game")}

REFERENCE_TERMS = [
    explained(entry.term, _OWN_MEANINGS.get(entry.term, entry.message))
    for entry in SEARCH_TERMS
    if entry.term.partition(":")[0] not in _REASONS
]


class Question(NamedTuple):
    key: int | None
    where: Clause | None
    explanation: list[TermMeaning]
    boards: list[chess.Board]


async def translate(base: ReferenceBase, query: str, spellings: Spellings) -> Question:
    translating = _Translating(base, spellings)
    read = await read_terms(parse(query), translating.condition)
    # With no condition at all, no game need be read.
    narrowing = [clause for clause in read.but_for_the_spot.values() if clause != any_of(_ANY_GAME)]
    return Question(
        read.spot.key, all_of(*narrowing) if narrowing else None, read.explanation, translating.boards
    )


@dataclass
class _Translating:
    base: ReferenceBase
    spellings: Spellings
    boards: list[chess.Board] = field(default_factory=list)
    has_leading_position: bool = False
    games_listed: int = 0

    async def condition(self, term: Term, value: str) -> Condition:
        key = term.key
        if key in _REASONS:
            raise BadTerm(term.text, _cannot_apply(term))
        if key == "all":
            if term.values:
                raise BadValue(say("It needs no value: write all."))
            return Condition(_ANY_GAME, say("any reference game"))
        if key == PLAIN:
            return await self.base.read(self._plain, value)
        if not value:
            raise BadValue(say("It needs a value, after {key}:", key=key))
        if key == "fen":
            return await self._position(term, value)
        if key in ("event", "opening"):
            return await self.base.read(_in_heading, key, value)
        if key in WITH_A_VALUE:
            return WITH_A_VALUE[key](value)
        if value.lower() == "me":
            return self._own_names(key)
        return await self.base.read(self._player, key, value)

    def _plain(self, base: sqlite3.Connection, text: str) -> Condition:
        in_headings = phrases.games_with(base, words_wanted(text))
        return plain_condition(text, Viewer(), self.spellings, partial(names_listed, base), in_headings)

    def _player(self, base: sqlite3.Connection, role: str, name: str) -> Condition:
        return player_condition(role, name, Viewer(), self.spellings, partial(names_listed, base))

    def _own_names(self, role: str) -> Condition:
        """Not the username, which among millions of games is as likely a stranger's."""
        names = self.spellings.aliases.mine
        if not names:
            raise BadValue(
                say("It needs your name as reference games spell it. Type that name in place of me.")
            )
        sides = {side: called(side, names) for side in SIDES}
        meaning = say(
            "{role, select, white {White} black {Black} winner {the winner} loser {the loser} "
            "other {either player}} "
            "is called {names, or}",
            role=role,
            names=names,
        )
        return Condition(in_role(role, sides), meaning)

    async def _position(self, term: Term, fen: str) -> Condition:
        board, keys = position_wanted(fen)
        self.boards.append(board)
        if len(keys) > 1:
            keys = {key for key in keys if await self.base.read(reading.count, key)} or {min(keys)}
        if len(keys) == len(term.values) == 1 and not (term.is_negated or self.has_leading_position):
            self.has_leading_position = True
            return Condition(_ANY_GAME, IN_POSITION, Spot(*keys))
        numbers = await self.base.read(_games_in_positions, keys, MOST_IN_OTHER_POSITIONS - self.games_listed)
        if numbers is None:
            raise BadValue(
                say(
                    "It needs a rarer position. Positions that are left out, are choices or follow the first "
                    "may arise in {most, number} reference games in all.",
                    most=MOST_IN_OTHER_POSITIONS,
                )
            )
        self.games_listed += len(numbers)
        return Condition(Clause(f"g.no IN {LISTED}", (as_json(numbers),)), IN_POSITION)


def _cannot_apply(term: Term) -> Message:
    return say(
        'The search term "{term}" cannot be used here, as {reason, select, '
        "reviews {reference games have no reviews} "
        "notes {reference games have no comments or variations} "
        "likeness {reference games can be searched only for an exact position} "
        "library {reference games are in nobody's library} "
        "other {reference games are in no collection}}.",
        term=term.text,
        reason=_REASONS[term.key],
    )


def _in_heading(base: sqlite3.Connection, heading: str, text: str) -> Condition:
    """The phrases lead to its games, but cannot tell an event from an opening."""
    condition = WITH_A_VALUE[heading](text)
    in_either = phrases.games_with(base, words_wanted(text))
    return condition._replace(clause=all_of(in_either, condition.clause)) if in_either else condition


def names_listed(base: sqlite3.Connection, spellings: Sequence[Sequence[str]]) -> Clause:
    """Reading all the names is most of a search for a player, so it is done once, unless many match."""
    names = names_with(spellings)
    numbers = [no for (no,) in base.execute(f"{names.sql} LIMIT {FEW_NAMES + 1}", names.values)]
    return (
        names if len(numbers) > FEW_NAMES else Clause("SELECT value FROM json_each(?)", (as_json(numbers),))
    )


def _games_in_positions(base: sqlite3.Connection, keys: set[int], most: int) -> list[int] | None:
    """None if there are more than the most."""
    if sum(reading.count(base, key) for key in keys) > most:
        return None
    return [place >> MOVE_BITS for key in keys for place in places.places_in(places.hits_of(base, key))]
