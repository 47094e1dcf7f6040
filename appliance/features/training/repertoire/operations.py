"""Operations on the caller's own repertoires."""

import asyncio
from functools import partial

from appliance.features.training.repertoire import gaps, shapes
from appliance.features.training.repertoire.coach import Coach
from appliance.features.training.repertoire.pgn import write_repertoire
from appliance.features.training.repertoire.service import Repertoires, owner_of
from appliance.features.training.repertoire.store import Change
from appliance.features.training.stored_sentences import message_in
from appliance.foundation.core.access import Access, Caller, Scope
from appliance.foundation.core.operations import Operations
from appliance.foundation.core.time_source import as_datetime
from appliance.foundation.core.wire import Attachment, Upload
from appliance.rules.positions import side_name
from appliance.rules.sides import color_of
from appliance.words import say

MOST_UPLOAD_BYTES = 10_000_000

operations = Operations[Repertoires]()
coaching = Operations[Coach]()


@operations.add("repertoire.tree", "GET /repertoires/{color}", Access.ACCOUNT, Scope.STUDY_READ)
async def tree(
    repertoires: Repertoires, caller: Caller, request: shapes.RepertoireTreeRequest
) -> shapes.RepertoireTree:
    """The moves that follow a line in the caller's repertoire for one colour."""
    return await repertoires.tree(caller, request)


@operations.add("repertoire.edit", "POST /repertoires/{color}/edits", Access.ACCOUNT, Scope.STUDY_WRITE)
async def edit(repertoires: Repertoires, caller: Caller, request: shapes.RepertoireEditRequest) -> None:
    """Add a line, choose a main move or remove a move. What the engine doubts is kept, and flagged."""
    await repertoires.edit(caller, request)


@operations.add("repertoire.log", "GET /repertoires/{color}/changes", Access.ACCOUNT, Scope.STUDY_READ)
async def log(
    repertoires: Repertoires, caller: Caller, request: shapes.RepertoireLogRequest
) -> shapes.RepertoireLog:
    """What games, edits and imports have changed, newest first."""
    owner = owner_of(caller, request.color)
    found, cursor = await repertoires.store.log(owner, request.cursor, request.limit)
    return shapes.RepertoireLog([_change_view(change) for change in found], cursor)


def _change_view(change: Change) -> shapes.RepertoireChange:
    summary = message_in(change.summary or "") or say("Changed your repertoire.")
    return shapes.RepertoireChange(
        change_id=change.id,
        at=as_datetime(change.made_at),
        summary=summary.english,
        summary_message=summary,
        undone=change.undone,
        game_id=change.game_id,
    )


@operations.add(
    "repertoire.undo",
    "POST /repertoire-changes/{changeId}/undo",
    Access.ACCOUNT,
    Scope.STUDY_WRITE,
    extra_seconds=60,
)
async def undo(repertoires: Repertoires, caller: Caller, request: shapes.RepertoireUndoRequest) -> None:
    """Make the repertoire what it would be without one change, however old."""
    await repertoires.undo(caller.user.user_id, str(request.change_id), undone=request.undone)


@operations.add("repertoire.pgn", "GET /repertoires/{color}/pgn", Access.ACCOUNT, Scope.STUDY_READ)
async def pgn(repertoires: Repertoires, caller: Caller, request: shapes.RepertoireRequest) -> Attachment:
    """The repertoire as one game with variations."""
    owner = owner_of(caller, request.color)
    book = await repertoires.store.book(owner)
    notes = await repertoires.store.notes_at(owner, book.way_into)
    side = side_name(color_of(request.color))
    tags = {"Event": f"Repertoire for {side}", side: caller.user.name}
    text = await asyncio.to_thread(write_repertoire, book, notes, tags)
    return Attachment(f"repertoire-{side.lower()}.pgn", "application/x-chess-pgn", text)


@operations.add(
    "repertoire.import",
    "POST /repertoires/{color}/pgn",
    Access.ACCOUNT,
    Scope.STUDY_WRITE,
    max_body_bytes=MOST_UPLOAD_BYTES,
)
async def import_pgn(
    repertoires: Repertoires, caller: Caller, request: shapes.RepertoireRequest, upload: Upload
) -> shapes.RepertoireImport:
    """Add every line of a PGN file, as one change. A position's first move becomes the main one."""
    return await repertoires.import_file(caller, request.color, upload)


@operations.add("repertoire.gaps", "GET /repertoires/{color}/gaps", Access.ACCOUNT, Scope.STUDY_READ)
async def list_gaps(
    repertoires: Repertoires, caller: Caller, request: shapes.RepertoireGapsRequest
) -> shapes.RepertoireGaps:
    """Common replies, in the club's games or the reference games, for which the repertoire has no move."""
    book = await repertoires.store.book(owner_of(caller, request.color))
    finder = partial(gaps.find_gaps, book, request.color)
    [found] = await repertoires.hooks.ask(gaps.WITH_REPLIES, caller, request.among, finder)
    return found


@coaching.add("repertoire.coach", "POST /games/{gameId}/coach", Access.ACCOUNT, Scope.PLAY)
async def ask_coach(coach: Coach, caller: Caller, request: shapes.CoachCheckRequest) -> shapes.CoachVerdict:
    """Show a move to the coach before playing it against the computer. This does not play it."""
    return shapes.CoachVerdict(await coach.check(caller, request))
