"""Finding games, and the players in them."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

import chess

from appliance.features.accounts import Users
from appliance.features.library import shapes
from appliance.features.library.collections.store import CollectionStore
from appliance.features.library.games.aliases import AliasStore
from appliance.features.library.games.store import GameStore
from appliance.features.library.index import reading
from appliance.features.library.index.clauses import (
    Clause,
    all_of,
    collection_member,
    keeper_member,
    side_member,
    with_ids,
)
from appliance.features.library.index.entries import name_number
from appliance.features.library.index.file import RESULTS
from appliance.features.library.index.reading import Found
from appliance.features.library.index.service import GameIndex
from appliance.features.library.reference.searching import ReferenceSearch
from appliance.features.library.reference.terms import REFERENCE_TERMS, Question
from appliance.features.library.search.query import SEARCH_TERMS
from appliance.features.library.search.translating import Translation, Translator
from appliance.features.library.viewers import Viewer, Viewers
from appliance.features.library.words import words_in
from appliance.features.play import FairPlay
from appliance.features.training import ComputerFaced
from appliance.foundation.core import cursors
from appliance.foundation.core.access import Access, Caller, Scope, Tokens
from appliance.foundation.core.errors import Forbidden, InvalidRequest
from appliance.foundation.core.operations import Operations
from appliance.rules.sides import Side
from appliance.words import say, untranslated

MOST_PLAYERS = 200
MOST_SUGGESTIONS = 10


@dataclass
class Asked:
    viewer: Viewer
    translation: Translation

    @property
    def where(self) -> Clause:
        return all_of(self.viewer.visible.games, self.translation.clause)


@dataclass
class Search:
    index: GameIndex
    store: GameStore
    viewers: Viewers
    translator: Translator
    collections: CollectionStore
    aliases: AliasStore
    users: Users
    fair_play: FairPlay
    reference: ReferenceSearch

    async def ask(self, caller: Caller, query: str, *, completely: bool = False) -> Asked:
        """`completely` is for acting on the games found, when none may be missed."""
        await (self.index.settle() if completely else self.index.freshen())
        viewer = await self.viewers.of(caller)
        translation = await self.translator.translate(query, viewer)
        self.require_fair_play(caller, translation.boards)
        return Asked(viewer, translation)

    async def ask_of_reference(self, caller: Caller, query: str) -> Question:
        question = await self.reference.question(caller, query)
        self.require_fair_play(caller, question.boards)
        return question

    def require_fair_play(self, caller: Caller, boards: Iterable[chess.Board]) -> None:
        for board in boards:
            if caller.identity and self.fair_play.is_playing(caller.identity.user_id):
                raise Forbidden(say("You cannot look up positions while you are playing a person."))
            if self.fair_play.is_in_play(board):
                raise Forbidden(
                    say("This position is on the board in a game between people. Look again later.")
                )

    async def selected(self, caller: Caller, selection: shapes.GameSelection, *also: Clause) -> list[str]:
        """The ids of those that the caller may see."""
        if (selection.game_ids is None) == (selection.q is None):
            raise InvalidRequest(untranslated("Say which games, with either gameIds or q."))
        asked = await self.ask(caller, selection.q or "", completely=True)
        listed = [] if selection.game_ids is None else [with_ids(map(str, selection.game_ids))]
        return await self.index.read(reading.ids, all_of(asked.where, *listed, *also))

    async def shared_members(self, asked: Asked) -> set[str]:
        """Of the collection that is searched, if it is one that the viewer shares."""
        folders = asked.translation.folders[:1]
        shared = await self.collections.shared_by(asked.viewer.user_id) if folders else []
        return {collection_member(folder.id) for folder in folders if folder in shared}

    async def summaries(
        self, viewer: Viewer, games: Sequence[Found], shared_members: Collection[str] = ()
    ) -> list[shapes.LibraryGame]:
        """The database has the last word on which games there are."""
        stored = await self.store.columns("stamp", [game.row["id"] for game in games])
        owners = await self.users.by_ids({game.row["owner_id"] for game in games} - {None, viewer.user_id})
        summaries = []
        for game in games:
            if game.row["id"] in stored:
                summaries.append(_summary(game, viewer))
                summaries[-1].withheld = not game.members.issuperset(shared_members)
                if owner := owners.get(game.row["owner_id"]):
                    summaries[-1].owner = owner.name
        await self._mark_computers(summaries)
        return summaries

    async def _mark_computers(self, summaries: list[shapes.LibraryGame]) -> None:
        played = {game.game_id: game for game in summaries if game.source == "played"}
        for seat in await self.store.computers_in(played):
            game = played[seat["game_id"]]
            player = game.white if seat["color"] == "w" else game.black
            player.computer = ComputerFaced(seat["opponent"], seat["level"])


def _summary(game: Found, viewer: Viewer) -> shapes.LibraryGame:
    row, user_id = game.row, viewer.user_id
    readable_notes = game.note_authors & {user_id, *viewer.note_sharers(game.members)}
    sides: dict[str, Side] = {"white": "w", "black": "b"}
    white, black = (
        shapes.LibraryPlayer(
            **{name: row[f"{side}_{name}"] for name in ("name", "rating", "accuracy", "blunders")}
        )
        for side in sides
    )
    own_sides = [letter for side, letter in sides.items() if side_member(side, user_id) in game.members]
    return shapes.LibraryGame(
        **{name: row[name] for name in ("source", "plies", "event", "round", "eco", "opening")},
        game_id=row["id"],
        white=white,
        black=black,
        result=RESULTS[row["result"]],
        date=row["day"],
        is_mine=keeper_member(user_id) in game.members,
        own_side=own_sides[0] if len(own_sides) == 1 else None,
        reviewed=bool(row["reviewed"]),
        annotated=bool(row["is_annotated"] or readable_notes),
        ply=game.ply,
    )


operations = Operations[Search]()


@operations.add("library.search", "GET /library/games", Access.IDENTIFIED, Scope.STUDY_READ)
async def find(search: Search, caller: Caller, request: shapes.LibrarySearchRequest) -> shapes.LibraryPage:
    """The games that match a query, among those that the caller may see. `library.terms` lists the terms."""
    offset, index = cursors.number(request.cursor, at_first=0), search.index
    if request.among == "reference":
        question = await search.ask_of_reference(caller, request.q)
        return await search.reference.page(caller, question, request.sort, offset, request.limit)
    asked = await search.ask(caller, request.q)
    spot = asked.translation.spot
    if spot.key is not None:
        total = await index.read(reading.count_in_position, spot.key, asked.translation.but_for_the_spot)
    else:
        total = await index.read(reading.count, asked.where)
    found = []
    if total > offset:
        found = await index.read(reading.page, asked.where, total, request.sort, offset, request.limit, spot)
    return shapes.LibraryPage(
        games=await search.summaries(asked.viewer, found, await search.shared_members(asked)),
        total=total,
        explanation=asked.translation.explanation,
        next_cursor=str(offset + request.limit) if offset + request.limit < total else None,
        indexing=index.rebuilding,
    )


@operations.add("library.terms", "GET /library/terms", Access.VISITOR, Tokens.ANY)
async def terms(search: Search, caller: Caller, request: shapes.AmongRequest) -> shapes.QueryHelp:
    """An example of each search term. All of a query's must hold; `-` negates one, and `|` parts choices."""
    return shapes.QueryHelp(REFERENCE_TERMS if request.among == "reference" else SEARCH_TERMS)


@operations.add("library.players", "GET /library/players", Access.IDENTIFIED, Scope.STUDY_READ)
async def players(search: Search, caller: Caller, request: shapes.QueryAmongRequest) -> shapes.PlayerTable:
    """Results, accuracy and errors of the players in the games that match a query."""
    groups = (await search.aliases.of(caller.user.user_id)).groups
    same_person = {name_number(name): name_number(group[0]) for group in groups for name in group}
    chosen_names = {name_number(group[0]): group[0] for group in groups}
    if request.among == "reference":
        question = await search.ask_of_reference(caller, request.q)
        rows = await search.reference.players(caller, question, same_person, MOST_PLAYERS)
    else:
        asked = await search.ask(caller, request.q)
        rows = await search.index.read(reading.players, asked.where, same_person, MOST_PLAYERS)
    counts = ("games", "wins", "draws", "losses", "reviewed", "blunders", "mistakes")
    figures = [
        shapes.PlayerFigures(
            **{name: int(row[name]) for name in counts},
            name=chosen_names.get(row["person"], row["name"]),
            accuracy=round(row["accuracy"] / row["reviewed"], 1) if row["reviewed"] else None,
        )
        for row in rows
    ]
    return shapes.PlayerTable(figures, rows[0]["total"] if rows else 0)


@operations.add("library.names", "GET /library/names", Access.IDENTIFIED, Scope.STUDY_READ)
async def names(search: Search, caller: Caller, request: shapes.NamePrefixRequest) -> shapes.NameSuggestions:
    """Players whose names have words that begin so: one with just that name, and then the commonest."""
    pieces = [f" {word}" for word in words_in(request.prefix)]
    if not pieces:
        return shapes.NameSuggestions([])
    # Or no amount of typing would find Li, Yi behind the many called Liu, Yifan and Lin, Ying.
    as_typed = name_number(request.prefix)
    if request.among == "reference":
        return shapes.NameSuggestions(await search.reference.names(pieces, as_typed, MOST_SUGGESTIONS))
    asked = await search.ask(caller, "")
    rows = await search.index.read(reading.names, asked.where, pieces, as_typed, MOST_SUGGESTIONS)
    return shapes.NameSuggestions([shapes.NameCount(row["name"], row["games"]) for row in rows])
