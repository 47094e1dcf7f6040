"""Turns a query into a condition on the index, for one person."""

import re
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import chess

from appliance.features.accounts import Users
from appliance.features.library.collections.store import CollectionStore, Folder
from appliance.features.library.games.aliases import AliasStore, Spellings
from appliance.features.library.index import reading
from appliance.features.library.index.clauses import (
    Clause,
    all_of,
    any_of,
    collection_member,
    having_side,
    in_position,
    keeper_member,
    names_with,
    reached_by,
    side_member,
    with_ids,
)
from appliance.features.library.index.entries import SIDES
from appliance.features.library.index.reading import Among, Spot
from appliance.features.library.index.service import GameIndex
from appliance.features.library.search.conditions import WITH_A_VALUE, Condition, words_wanted
from appliance.features.library.search.query import PLAIN, BadTerm, BadValue, Term, explained, parse
from appliance.features.library.shapes import TermMeaning
from appliance.features.library.viewers import Viewer
from appliance.features.library.words import words_in
from appliance.rules.pgn.tags import BadTag, settle_start
from appliance.rules.position_key import position_key
from appliance.rules.positions import read_position
from appliance.words import Message, say

MAX_SPELLINGS = 20
MAX_VALUES = 2000
IN_POSITION = say("this exact position arises in the main line")

_ERRORS = {"blunder": "blunders", "mistake": "mistakes", "inaccuracy": "inaccuracies"}
_PLAIN_FORMS = {"year": r"(1[4-9]|20)[0-9]{2}", "eco": r"[A-Ea-e][0-9]{2}", "result": r"1-0|0-1"}
"""What a list of games shows beside the names, and so people type with no key."""
_FLAGS = ("all", "reviewed", "annotated", "mine", "pupils")
# The sides that may be meant, and the result that each must then have.
ROLES: dict[str, dict[str, int | None]] = {
    "player": {"white": None, "black": None},
    "white": {"white": None},
    "black": {"black": None},
    "winner": {"white": 1, "black": 3},
    "loser": {"white": 3, "black": 1},
}

NameFinder = Callable[[Sequence[Sequence[str]]], Clause]
"""It answers as `names_with` does."""


class Translation(NamedTuple):
    clause: Clause
    """It does not yet keep to what the viewer may see."""
    explanation: list[TermMeaning]
    spot: Spot
    but_for_the_spot: Among
    """Those of the viewer's games that meet every other term."""
    boards: list[chess.Board]
    folders: list[Folder]
    """The collections that it asks for."""


class ReadTerms(NamedTuple):
    clause: Clause
    explanation: list[TermMeaning]
    spot: Spot
    but_for_the_spot: dict[str, Clause]
    """Every other term's clause, by its text."""


async def read_terms(
    terms: list[Term], condition_of: Callable[[Term, str], Awaitable[Condition]]
) -> ReadTerms:
    """`condition_of` says what one of a term's choices means."""
    clauses, explanation, spot = [], [], None
    others: dict[str, Clause] = {}
    for term in terms:
        try:
            choices = [await condition_of(term, value) for value in term.values or [""]]
        except BadValue as wanted:
            message = say(
                'The search term "{term}" cannot be used. {reason}', term=term.text, reason=wanted.message
            )
            raise BadTerm(term.text, message) from None
        clause = any_of(*(choice.clause for choice in choices))
        meaning = _any_of_these([choice.meaning for choice in choices])
        if term.is_negated:
            clause = clause.negated()
            meaning = say(
                "leave out games where {meaning}",
                context="meaning is a main clause, which may follow a colon",
                meaning=meaning,
            )
        if spot is None and not term.is_negated and len(choices) == 1 and choices[0].spot:
            spot = choices[0].spot
        else:
            others[term.text] = clause
        clauses.append(clause)
        if sum(len(clause.values) for clause in clauses) > MAX_VALUES:
            raise BadTerm(
                term.text,
                say(
                    'The search term "{term}" makes the search too long, with all its other spellings.',
                    term=term.text,
                ),
            )
        explanation.append(explained(term.text, meaning))
    return ReadTerms(all_of(*clauses), explanation, spot or Spot(), others)


def _any_of_these(meanings: Sequence[Message]) -> Message:
    if len(meanings) == 1:
        return meanings[0]
    half = len(meanings) // 2
    first, second = _any_of_these(meanings[:half]), _any_of_these(meanings[half:])
    return say("{first}, or {second}", context="two main clauses", first=first, second=second)


def in_role(role: str, sides: Mapping[str, Clause]) -> Clause:
    """`sides` says, for white and for black, that the person had that side."""
    clauses = [
        all_of(sides[side], Clause(f"g.result = {result}")) if result else sides[side]
        for side, result in ROLES[role].items()
    ]
    return any_of(*clauses)


def player_condition(
    role: str, name: str, viewer: Viewer, spellings: Spellings, find_names: NameFinder = names_with
) -> Condition:
    if name.lower() == "me":
        sides = {side: reached_by(side_member(side, viewer.user_id)) for side in SIDES}
        meaning = say(
            "{role, select, white {you are White} black {you are Black} winner {you are the winner} "
            "loser {you are the loser} other {you are either player}}",
            role=role,
        )
    else:
        words = words_wanted(name)
        pieces = [f" {word} " for word in words]
        if name.endswith("*"):
            pieces[-1] = pieces[-1].rstrip()
        others = [other for other in spellings.others_for(name)[:MAX_SPELLINGS] if words_in(other)]
        meaning = _named(role, " ".join(words), "any" if name.endswith("*") else "fixed", others)
        wanted = [pieces, *([f" {word} " for word in words_in(other)] for other in others)]
        names = find_names(wanted)
        sides = {side: having_side(side, names) for side in SIDES}
        # A coach is shown real names, which the index never holds.
        if pupil_ids := viewer.pupils_named(pieces):
            for side in SIDES:
                as_pupil = reached_by(*(side_member(side, pupil_id) for pupil_id in pupil_ids))
                sides[side] = any_of(sides[side], as_pupil)
    return Condition(in_role(role, sides), meaning)


def _named(role: str, words: str, ending: str, others: list[str]) -> Message:
    if not others:
        return say(
            "{role, select, white {White} black {Black} winner {the winner} loser {the loser} "
            "other {either player}} "
            'has "{words}" in their name{ending, select, any {, with any ending} other {}}',
            role=role,
            words=words,
            ending=ending,
        )
    return say(
        "{role, select, white {White} black {Black} winner {the winner} loser {the loser} "
        "other {either player}} "
        'has "{words}" in their name{ending, select, any {, with any ending} other {}}, '
        "or is also called {names, or}",
        role=role,
        words=words,
        ending=ending,
        names=others,
    )


def position_wanted(fen: str) -> tuple[chess.Board, set[int]]:
    """With the keys that it may have."""
    if len(fen.split()) < 3 or "?" in fen:
        raise BadValue(say("It needs a whole FEN in quotes, with the side to move and castling rights."))
    try:
        board = settle_start({"FEN": fen})
    except BadTag as reason:
        raise BadValue(say("It needs a possible position ({reason}).", reason=reason.message)) from None
    # In a middlegame, KQkq may be Chess960's rights or carelessness.
    return board, {position_key(board), position_key(read_position(fen, chess960=True))}


def plain_condition(
    text: str,
    viewer: Viewer,
    spellings: Spellings,
    find_names: NameFinder = names_with,
    in_headings: Clause | None = None,
) -> Condition:
    """`in_headings` is a quicker way to the games whose event or opening has the words, if there is one."""
    words = " ".join(words_wanted(text))
    places = [
        player_condition("player", f"{words}*", viewer, spellings, find_names).clause,
        in_headings or any_of(*(WITH_A_VALUE[key](words).clause for key in ("event", "opening"))),
    ]
    meaning = say('a player\'s name, the event or the opening has "{words}"', words=words)
    for key, form in _PLAIN_FORMS.items():
        if re.fullmatch(form, text):
            also = WITH_A_VALUE[key](text)
            places.append(also.clause)
            meaning = _any_of_these([also.meaning, meaning])
    return Condition(any_of(*places), meaning)


@dataclass
class Translator:
    users: Users
    aliases: AliasStore
    collections: CollectionStore
    index: GameIndex

    async def translate(self, query: str, viewer: Viewer, *, is_saved: bool = False) -> Translation:
        return await _Reading(self, viewer, is_saved).of(parse(query))

    async def games_in(self, folder: Folder, viewer: Viewer) -> Clause:
        return await _Reading(self, viewer, is_saved=False).games_in(folder)


@dataclass
class _Reading:
    translator: Translator
    viewer: Viewer
    is_saved: bool
    spellings: Spellings | None = None
    boards: list[chess.Board] = field(default_factory=list)
    folders: list[Folder] = field(default_factory=list)

    async def of(self, terms: list[Term]) -> Translation:
        read = await read_terms(terms, self._condition)
        among = self._among(read.but_for_the_spot)
        return Translation(read.clause, read.explanation, read.spot, among, self.boards, self.folders)

    def _among(self, clauses_by_term: dict[str, Clause]) -> Among:
        """The two usual scopes are whole circles, which are tallied."""
        if not clauses_by_term:
            return self.viewer.visible
        if clauses_by_term.keys() == {"mine"}:
            return Among.reached_by(keeper_member(self.viewer.user_id))
        return Among(all_of(self.viewer.visible.games, *clauses_by_term.values()))

    async def games_in(self, folder: Folder) -> Clause:
        if folder.owner_id != self.viewer.user_id:
            return reached_by(collection_member(folder.id))
        if folder.query is None:
            return with_ids(await self.translator.collections.game_ids(folder.id))
        saved = await self.translator.translate(folder.query, self.viewer, is_saved=True)
        self.boards += saved.boards
        return saved.clause

    async def _condition(self, term: Term, value: str) -> Condition:
        key = term.key
        if key in _FLAGS:
            if term.values:
                raise BadValue(say("It needs no value: write {key} or -{key}.", key=key))
            return self._flag(key)
        if key in _ERRORS:
            return self._error(key, value.lower())
        if key == PLAIN:
            return plain_condition(value, self.viewer, await self._spellings())
        if not value:
            raise BadValue(say("It needs a value, after {key}:", key=key))
        if key in WITH_A_VALUE:
            return WITH_A_VALUE[key](value)
        if key in ROLES:
            return player_condition(key, value, self.viewer, await self._spellings())
        if key == "collection":
            return await self._collection(value, term.is_negated)
        return await {"fen": self._position, "comment": self._comment, "owner": self._owner}[key](value)

    async def _spellings(self) -> Spellings:
        self.spellings = self.spellings or await self.translator.aliases.of(self.viewer.user_id)
        return self.spellings

    def _with_notes(self, holding: Clause) -> Clause:
        """The games on which the viewer may read notes whose row in `comments` meets that condition."""

        def by(author: str) -> Clause:
            sql = f"g.no IN (SELECT no FROM comments WHERE author = ? AND {holding.sql})"
            return Clause(sql, (author, *holding.values))

        shared = [
            all_of(reached_by(*members), by(author))
            for author, members in self.viewer.members_with_notes.items()
        ]
        return any_of(by(self.viewer.user_id), *shared)

    def _flag(self, key: str) -> Condition:
        user_id = self.viewer.user_id
        has_notes = self._with_notes(all_of())
        return {
            "all": Condition(all_of(), say("any game that you may see")),
            "reviewed": Condition(Clause("g.reviewed"), say("it has a review")),
            "annotated": Condition(
                any_of(Clause("g.is_annotated"), has_notes), say("it has comments or variations")
            ),
            "mine": Condition(reached_by(keeper_member(user_id)), say("you own it or played it")),
            "pupils": Condition(
                reached_by(*map(keeper_member, self.viewer.pupil_ids)),
                say("a pupil of yours owns it or played it"),
            ),
        }[key]

    def _error(self, grade: str, who: str) -> Condition:
        erred = {side: Clause(f"g.{side}_{_ERRORS[grade]} > 0") for side in SIDES}
        meaning = say(
            "its review found "
            "{grade, select, blunder {a blunder} mistake {a mistake} other {an inaccuracy}} "
            "{who, select, me {of yours} white {by White} black {by Black} other {by either player}}",
            grade=grade,
            who=who or "either",
        )
        if who == "me":
            own = [all_of(erred[side], reached_by(side_member(side, self.viewer.user_id))) for side in SIDES]
            return Condition(any_of(*own), meaning)
        if who in SIDES:
            return Condition(erred[who], meaning)
        if who:
            raise BadValue(say("It needs white, black, me, or no value."))
        return Condition(any_of(*erred.values()), meaning)

    async def _position(self, fen: str) -> Condition:
        board, keys = position_wanted(fen)
        self.boards.append(board)
        clauses = [
            in_position(key, is_common=await self.translator.index.read(reading.is_common, key))
            for key in keys
        ]
        spot = Spot(*keys) if len(keys) == 1 else None
        return Condition(any_of(*clauses), IN_POSITION, spot)

    async def _comment(self, text: str) -> Condition:
        words = " ".join(words_wanted(text))
        in_the_game = Clause(
            "g.no IN (SELECT no FROM comments WHERE author = '' AND instr(words, ?))", (words,)
        )
        in_notes = self._with_notes(Clause("instr(words, ?)", (words,)))
        return Condition(any_of(in_the_game, in_notes), say('a comment contains "{words}"', words=words))

    async def _owner(self, name: str) -> Condition:
        user = await self.translator.users.by_name(name)
        if user is None:
            raise BadValue(say("It needs the name of an account."))
        return Condition(
            reached_by(keeper_member(user.id)), say("{name} owns it or played it", name=user.name)
        )

    async def _collection(self, name: str, is_negated: bool) -> Condition:
        if self.is_saved:
            raise BadValue(say("It needs to be left out of a saved search, which cannot name a collection."))
        own = await self.translator.collections.owned_by(self.viewer.user_id)
        for folders in (own, self.viewer.shared.values()):
            found = [one for one in folders if name.casefold() in (one.id, one.name.casefold())]
            if len(found) > 1:
                raise BadValue(say("It needs the collection's id, as several have that name."))
            if found:
                if not is_negated:
                    self.folders += found
                clause = await self.games_in(found[0])
                return Condition(clause, say('it is in the collection "{name}"', name=found[0].name))
        raise BadValue(say("It needs a collection that is yours, or shared with you."))
