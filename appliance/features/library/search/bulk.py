"""What is done to all the games that a search finds: exporting, reviewing and deleting."""

from collections.abc import AsyncGenerator, AsyncIterator, Sequence
from dataclasses import dataclass, field

from appliance.features.library import shapes
from appliance.features.library.collections.store import CollectionStore
from appliance.features.library.games.annotating import Annotator
from appliance.features.library.games.records import PGN_TYPE, SCORE_COLUMNS, score_of
from appliance.features.library.games.service import LibraryGames, pgn_of
from appliance.features.library.games.store import GameStore
from appliance.features.library.index import reading
from appliance.features.library.index.clauses import Clause, keeper_member, reached_by
from appliance.features.library.index.feed import readable_scores
from appliance.features.library.index.service import GameIndex
from appliance.features.library.search.service import Search
from appliance.features.library.viewers import Viewer
from appliance.features.play import Scores
from appliance.features.review import Reviews
from appliance.foundation.core.access import Access, Caller, Scope
from appliance.foundation.core.operations import Operations
from appliance.foundation.core.slices import slices
from appliance.foundation.core.wire import Download, Nothing
from appliance.foundation.storage import DiskSpace, Row
from appliance.rules.pgn import PgnGame, write_game

LONG_SECONDS = 600


@dataclass
class _Job:
    total: int = 0
    is_cancelled: bool = False


@dataclass
class Bulk:
    search: Search
    games: LibraryGames
    store: GameStore
    index: GameIndex
    collections: CollectionStore
    annotator: Annotator
    scores: Scores
    reviews: Reviews
    disk: DiskSpace
    jobs: dict[str, _Job] = field(default_factory=dict)

    async def export(self, caller: Caller, query: str) -> AsyncGenerator[bytes, None]:
        asked = await self.search.ask(caller, query, completely=True)
        game_ids = await self.index.read(reading.ids, asked.where)
        async for pgns in self.pgns(asked.viewer, game_ids):
            yield "".join(pgns.values()).encode()
        if len(asked.translation.explanation) == 1:
            for folder in asked.translation.folders:
                positions = await self.collections.positions(folder.id)
                yield "".join(position_as_pgn(folder.name, row) for row in positions).encode()

    async def pgns(self, viewer: Viewer, game_ids: Sequence[str]) -> AsyncIterator[dict[str, str]]:
        """By id and in that order, a portion at a time, with the notes that the viewer may read."""
        async for rows in self.store.texts(game_ids):
            pgns = await self._played_pgns(viewer, [row["id"] for row in rows if not row["owner_id"]])
            pgns |= {row["id"]: pgn_of(row) for row in rows if row["owner_id"]}
            yield {row["id"]: pgns[row["id"]] for row in rows if row["id"] in pgns}

    async def _played_pgns(self, viewer: Viewer, game_ids: Sequence[str]) -> dict[str, str]:
        scores = await readable_scores(self.scores, game_ids)
        pgns = await self.annotator.played_pgns(viewer, scores, await self.store.notes(game_ids))
        return {score.id: pgn for score, pgn in zip(scores, pgns, strict=True)}

    async def progress(self, user_id: str) -> shapes.BulkReview:
        waiting = await self.reviews.waiting_in_bulk(user_id)
        # The total does not outlast a restart, though the job does.
        job = self.jobs.setdefault(user_id, _Job())
        job.total = max(job.total, waiting) if waiting else 0
        return shapes.BulkReview(waiting, job.total)


def position_as_pgn(event: str, row: Row) -> str:
    tags = {"Event": event, "SetUp": "1", "FEN": row["fen"]}
    if row["chess960"]:
        tags["Variant"] = "Chess960"
    return write_game(PgnGame(tags, comments=[row["note"]]))


operations = Operations[Bulk]()


@operations.add("library.export", "GET /library/pgn", Access.IDENTIFIED, Scope.STUDY_READ)
async def export(bulk: Bulk, caller: Caller, request: shapes.ExportRequest) -> Download:
    """The caller's games as PGN, or what `q` finds, such as `all`. `collection:ID` alone adds positions."""
    if request.among == "reference":
        question = await bulk.search.ask_of_reference(caller, request.q)
        pieces = await bulk.search.reference.export(caller, question)
        return Download("rookhall-reference.pgn", PGN_TYPE, pieces)
    return Download("rookhall-library.pgn", PGN_TYPE, bulk.export(caller, request.q))


@operations.add(
    "library.deleteGames",
    "POST /library/deletions",
    Access.ACCOUNT,
    Scope.STUDY_WRITE,
    extra_seconds=LONG_SECONDS,
)
async def delete(bulk: Bulk, caller: Caller, request: shapes.GameSelection) -> shapes.GameCount:
    """Delete those of these games that the caller imported or entered. Played games stay."""
    user_id = caller.user.user_id
    if request.game_ids is not None and request.q is None:
        # Not by way of the index, which lacks a game that is damaged.
        game_ids = list(map(str, request.game_ids))
    else:
        own = reached_by(keeper_member(user_id)), Clause("g.source <> 'played'")
        game_ids = await bulk.search.selected(caller, request, *own)
    return shapes.GameCount(await bulk.games.delete(user_id, game_ids))


@operations.add(
    "library.reviewAll",
    "POST /library/review",
    Access.ACCOUNT,
    Scope.STUDY_WRITE,
    status=202,
    extra_seconds=LONG_SECONDS,
)
async def review_all(bulk: Bulk, caller: Caller, request: shapes.QueryRequest) -> shapes.BulkReview:
    """Queue a review of each game that the query finds and that is unreviewed or stale."""
    user_id = caller.user.user_id
    await bulk.progress(user_id)
    job = bulk.jobs.setdefault(user_id, _Job())
    game_ids = await bulk.search.selected(caller, shapes.GameSelection(q=request.q))
    is_partial = False
    for some in slices(game_ids[::-1]):
        rows = (await bulk.store.columns(SCORE_COLUMNS, some)).values()
        scores = [score_of(row) for row in rows if row["owner_id"]]
        scores += await readable_scores(bulk.scores, [row["id"] for row in rows if not row["owner_id"]])
        is_partial = not await bulk.reviews.has_room_in_bulk(user_id, len(scores))
        if is_partial or job.is_cancelled:
            break
        await bulk.disk.require_for_bulk()
        job.total += await bulk.reviews.request_in_bulk(user_id, scores)
    if job.is_cancelled:
        await bulk.reviews.cancel_in_bulk(user_id)
    waiting = await bulk.reviews.waiting_in_bulk(user_id)
    return shapes.BulkReview(waiting, max(job.total, waiting), is_partial)


@operations.add("library.reviewProgress", "GET /library/review", Access.ACCOUNT, Scope.STUDY_READ)
async def review_progress(bulk: Bulk, caller: Caller, request: Nothing) -> shapes.BulkReview:
    """How many of the games that the caller asked to have reviewed together are still waiting."""
    return await bulk.progress(caller.user.user_id)


@operations.add("library.cancelReview", "DELETE /library/review", Access.ACCOUNT, Scope.STUDY_WRITE)
async def cancel_review(bulk: Bulk, caller: Caller, request: Nothing) -> None:
    """Drop those reviews. The finished ones stay."""
    bulk.jobs.pop(caller.user.user_id, _Job()).is_cancelled = True
    await bulk.reviews.cancel_in_bulk(caller.user.user_id)
