"""Any game with its comments and variations. A played game's belong to whoever wrote them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import chess
import msgspec

from appliance.features.accounts import Users
from appliance.features.library import shapes
from appliance.features.library.collections.store import CollectionStore
from appliance.features.library.games import played
from appliance.features.library.games.preparing import Prepared
from appliance.features.library.games.records import Records
from appliance.features.library.games.service import LibraryGames, pgn_of, tags_in
from appliance.features.library.games.store import GameStore
from appliance.features.library.viewers import Viewer, Viewers
from appliance.features.play import GameRequest, Score, Scores
from appliance.foundation.core.access import Access, Caller, Scope
from appliance.foundation.core.errors import Forbidden, GameConflict, InvalidField, VersionConflict
from appliance.foundation.core.operations import Operations
from appliance.foundation.helper import Helper
from appliance.foundation.storage import Row, done_earlier, receipt_for
from appliance.rules.endings import UNFINISHED
from appliance.rules.sides import Side
from appliance.words import say

MAX_NOTE_CHARACTERS = 200_000


def _is_study(row: Row) -> bool:
    """A game may lack a result too, but then it says how it ended, or has a review that rests on it."""
    tags = tags_in(row)
    has_ended = tags.get("Result", UNFINISHED) != UNFINISHED or "Termination" in tags
    return not has_ended and row["figures"] is None


@dataclass
class Annotator:
    games: LibraryGames
    records: Records
    scores: Scores
    viewers: Viewers
    store: GameStore
    collections: CollectionStore
    users: Users
    helper: Helper

    async def view(self, caller: Caller, game_id: str) -> shapes.AnnotatedGame:
        user_id = caller.identity.user_id if caller.identity else None
        if row := await self.records.row(game_id, caller):
            is_own = row["owner_id"] == user_id
            return shapes.AnnotatedGame(
                game_id=game_id,
                version=row["version"],
                source=row["source"],
                pgn=pgn_of(row),
                may_save=is_own,
                may_change_moves=is_own,
                own_side=row["own_side"] if is_own else None,
                shared_in=await self._shared_in(user_id, game_id, is_played=False),
                is_study=is_own and _is_study(row),
            )
        score = await self.scores.seen_by(caller, game_id)
        if score.is_reference and score.kept_pgn:
            return shapes.AnnotatedGame(
                game_id=game_id,
                version=0,
                source="reference",
                pgn=score.kept_pgn,
                may_save=False,
                may_change_moves=False,
            )
        notes = await self.store.notes([game_id])
        (text,) = await self._played_texts(await self.viewers.of(caller), [score], notes)
        pgn, *apart = await self._as_pgn([text, *played.each_authors(text)])
        own_notes = notes[game_id].get(user_id or "")
        sides: dict[str | None, Side] = {score.black.user_id: "b", score.white.user_id: "w"}
        return shapes.AnnotatedGame(
            game_id=game_id,
            version=own_notes["version"] if own_notes else 0,
            source="played",
            pgn=pgn,
            may_save=bool(user_id) and score.is_finished,
            may_change_moves=False,
            own_pgn=apart.pop(0) if apart else None,
            shared_notes=[
                shapes.SharedNotes(other.author, theirs)
                for other, theirs in zip(text.shared, apart, strict=True)
            ],
            shared_in=await self._shared_in(user_id, game_id, is_played=True),
            own_side=sides.get(user_id) if user_id else None,
            ending=score.record.ending.message() if score.record and score.record.ending else None,
        )

    async def played_pgns(
        self, viewer: Viewer, scores: Sequence[Score], notes: Mapping[str, Mapping[str, Row]]
    ) -> list[str]:
        """With the viewer's notes, and those that others share with them."""
        return await self._as_pgn(await self._played_texts(viewer, scores, notes))

    async def _played_texts(
        self, viewer: Viewer, scores: Sequence[Score], notes: Mapping[str, Mapping[str, Row]]
    ) -> list[played.PlayedText]:
        sharers = await self.viewers.note_sharers(viewer, [score.id for score in scores if notes[score.id]])
        authors = await self.users.by_ids(set().union(*sharers.values()))
        texts = []
        for score in scores:
            movetexts = {user_id: row["movetext"] for user_id, row in notes[score.id].items()}
            shared = [
                played.SharedText(authors[user_id].name, movetexts[user_id])
                for user_id in sharers.get(score.id, ())
                if user_id in movetexts and user_id in authors
            ]
            texts.append(played.PlayedText(score, movetexts.get(viewer.user_id), sorted(shared)))
        return texts

    async def _as_pgn(self, texts: Sequence[played.PlayedText]) -> list[str]:
        return await self.helper.run(played.size_of(texts), played.as_pgn, texts)

    async def _shared_in(self, user_id: str | None, game_id: str, *, is_played: bool) -> list[str]:
        """A library game's comments are part of it, and go wherever it does."""
        shared = await self.collections.shared_by(user_id) if user_id else []
        folders = [folder for folder in shared if folder.shares_notes or not is_played]
        return [folder.name for folder in await self.viewers.passing_on(game_id, folders)]

    async def adds_nothing(self, user_id: str, game: Prepared) -> bool:
        """Whether it is a game that they played here, with no annotations but those of its export."""
        score = await self.scores.find(game.played_id or "")
        if not (score and score.record and user_id in score.record.holders):
            return False
        if game.trail.ucis.split() != list(score.ucis):
            return False
        notes = await self.store.notes([score.id])
        exports = await self.played_pgns(Viewer(user_id), [score], notes)
        if user_id in notes[score.id]:
            exports += await self.played_pgns(Viewer(), [score], notes)
        return game.is_bare or any(pgn.endswith(f"\n\n{game.movetext}\n\n") for pgn in exports)


def notes_in(game: Prepared, score: Score) -> str:
    start = msgspec.json.decode(game.tags).get("FEN", chess.STARTING_FEN)
    if game.trail.ucis.split() != list(score.ucis) or start.split()[:2] != score.initial_fen.split()[:2]:
        raise InvalidField("pgn", say("A played game's moves cannot be changed. Add a variation instead."))
    if len(game.movetext) > MAX_NOTE_CHARACTERS:
        raise InvalidField(
            "pgn", say("Notes on a played game can take {most, number} characters.", most=MAX_NOTE_CHARACTERS)
        )
    # Without the result, which is the game's to give.
    return " ".join([*game.movetext.split()[:-1], "*"])


operations = Operations[Annotator]()


@operations.add("library.game", "GET /library/games/{gameId}", Access.VISITOR, Scope.STUDY_READ)
async def get(annotator: Annotator, caller: Caller, request: GameRequest) -> shapes.AnnotatedGame:
    """Any game that the caller may see, wherever it is from, as PGN with its comments and variations."""
    return await annotator.view(caller, str(request.game_id))


@operations.add(
    "library.saveGame",
    "PUT /library/games/{gameId}",
    Access.IDENTIFIED,
    Scope.STUDY_WRITE,
    max_body_bytes=shapes.MAX_PGN_BODY_BYTES,
)
async def save(annotator: Annotator, caller: Caller, request: shapes.SaveGameRequest) -> shapes.AnnotatedGame:
    """Replace a game of the caller's own, or their own notes on a played game."""
    if game_id := done_earlier():
        return await annotator.view(caller, game_id)
    games, user_id = annotator.games, caller.user.user_id
    score = await annotator.scores.seen_by(caller, str(request.game_id))
    if score.is_reference:
        raise Forbidden(
            say("A reference game cannot be changed. Save it to your library, and change that copy.")
        )
    if score.owner_id not in (None, user_id):
        raise Forbidden(say("Only its owner can change this game. Save a copy instead."))
    if not score.is_finished:
        raise GameConflict(say("A game can be annotated once it is over."))
    game = await games.prepare(request.pgn)
    if score.owner_id:
        is_saved = await games.save(user_id, score.id, request.if_match, game)
    else:
        is_saved = await games.save_notes(user_id, score.id, request.if_match, notes_in(game, score))
    fresh = await annotator.view(caller, score.id)
    if not is_saved:
        raise VersionConflict(fresh)
    return fresh


@operations.add(
    "library.addGame",
    "POST /library/games",
    Access.ACCOUNT,
    Scope.STUDY_WRITE,
    status=201,
    max_body_bytes=shapes.MAX_PGN_BODY_BYTES,
)
async def add(annotator: Annotator, caller: Caller, request: shapes.AddGameRequest) -> shapes.AnnotatedGame:
    """Keep one game or analysis as a new game in the caller's library."""
    if (game_id := done_earlier()) is None:
        owner_id, game_id = caller.user.user_id, annotator.store.new_id()
        await annotator.games.keep(owner_id, game_id, request.pgn, request.own_side, *receipt_for(game_id))
    return await annotator.view(caller, game_id)


@operations.add(
    "library.importGame",
    "POST /library/imported-games",
    Access.ACCOUNT,
    Scope.STUDY_WRITE,
    max_body_bytes=shapes.MAX_PGN_BODY_BYTES,
)
async def import_one(
    annotator: Annotator, caller: Caller, request: shapes.ImportGameRequest
) -> shapes.ImportedGame:
    """Import one game as a file's would be. A duplicate gives the id that it already has."""
    return await annotator.games.import_one(caller.user.user_id, request.pgn)
