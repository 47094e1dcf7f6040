"""Operations on scoresheets."""

import asyncio
from contextlib import suppress
from dataclasses import replace

import chess
import msgspec

from appliance.features.scoresheets import shapes
from appliance.features.scoresheets.service import Scoresheets
from appliance.features.scoresheets.sheet import blank_writing, reply_with
from appliance.features.scoresheets.transcribing import NO_NOTES, empty_game, notes_on, transcribe
from appliance.foundation.core.access import Access, Caller, Scope
from appliance.foundation.core.boards import requested_board
from appliance.foundation.core.errors import Conflict, GameNotFound
from appliance.foundation.core.operations import Operations
from appliance.foundation.core.wire import Nothing
from appliance.rules.pgn import write_game
from appliance.words import untranslated

operations = Operations[Scoresheets]()

_SHEET = "/scoresheets/{sheetId}"
_MAX_BODY_BYTES = 256 * 1024


@operations.add("scoresheets.list", "GET /scoresheets", Access.ACCOUNT, Scope.STUDY_READ)
async def list_drafts(sheets: Scoresheets, caller: Caller, request: Nothing) -> shapes.SheetList:
    """The caller's unfinished scoresheets, the last changed first."""
    return shapes.SheetList([sheet.summary() for sheet in await sheets.store.drafts_of(caller.user.user_id)])


@operations.add(
    "scoresheets.start",
    "POST /scoresheets",
    Access.ACCOUNT,
    Scope.STUDY_WRITE,
    status=201,
    max_body_bytes=_MAX_BODY_BYTES,
)
async def start(sheets: Scoresheets, caller: Caller, request: shapes.StartSheetRequest) -> shapes.Scoresheet:
    """Start entering a game that was played over the board."""
    board = requested_board(request.fen or chess.STARTING_FEN, chess960=request.variant == "chess960")
    return await sheets.open_new(caller.user.user_id, board, request.writing or blank_writing())


@operations.add("scoresheets.get", f"GET {_SHEET}", Access.ACCOUNT, Scope.STUDY_READ)
async def get(sheets: Scoresheets, caller: Caller, request: shapes.SheetRequest) -> shapes.Scoresheet:
    """A scoresheet, with the first of its moves that cannot be played."""
    return await reply_with(await sheets.own_sheet(caller, str(request.sheet_id)))


@operations.add(
    "scoresheets.save", f"PUT {_SHEET}", Access.ACCOUNT, Scope.STUDY_WRITE, max_body_bytes=_MAX_BODY_BYTES
)
async def save(sheets: Scoresheets, caller: Caller, request: shapes.SaveSheetRequest) -> shapes.Scoresheet:
    """Replace all that a draft says."""
    async with sheets.changing(caller, request) as sheet:
        await sheets.disk.require_for_edit()
        return await sheets.commit(replace(sheet, writing=request.writing))


@operations.add("scoresheets.finish", f"POST {_SHEET}/finish", Access.ACCOUNT, Scope.STUDY_WRITE)
async def finish(
    sheets: Scoresheets, caller: Caller, request: shapes.FinishSheetRequest
) -> shapes.Scoresheet:
    """Put the game in the library, and queue its review.

    If a reopened game would lose notes, this is a CONFLICT whose details count them, until `acceptLosses`.
    """
    # The draft is closed last, so after a crash it is still there, and finishing again is harmless.
    async with sheets.changing(caller, request) as sheet:
        game = empty_game(sheet.start())
        if sheet.is_reopened:
            # If it has been deleted meanwhile, the sheet makes it anew.
            with suppress(GameNotFound):
                game, _ = await sheets.games.own_game(sheet.owner_id, sheet.id)
        lost = await asyncio.to_thread(transcribe, sheet, game)
        if lost != NO_NOTES and not request.accept_losses:
            raise Conflict(
                # The browser asks in its own words, from the details.
                untranslated(
                    "The changed moves, or those after them, have notes. To lose them, send acceptLosses."
                ),
                msgspec.to_builtins(lost),
            )
        pgn = await asyncio.to_thread(write_game, game)
        await sheets.games.keep(sheet.owner_id, sheet.id, pgn, sheet.writing.own_side)
        if score := await sheets.scores.find(sheet.id):
            await sheets.reviews.request_for(sheet.owner_id, score)
        finished = await sheets.commit(replace(sheet, status="finished", writing=blank_writing()))
    await sheets.games.wait_for_training([sheet.id])
    return finished


@operations.add("scoresheets.discard", f"DELETE {_SHEET}", Access.ACCOUNT, Scope.STUDY_WRITE)
async def discard(
    sheets: Scoresheets, caller: Caller, request: shapes.ChangeSheetRequest
) -> shapes.Scoresheet:
    """Throw a draft away. A game that was reopened stays as it was."""
    async with sheets.changing(caller, request) as sheet:
        return await sheets.commit(replace(sheet, status="discarded", writing=blank_writing()))


@operations.add("scoresheets.atStake", "GET /games/{gameId}/reopen", Access.ACCOUNT, Scope.STUDY_READ)
async def at_stake(sheets: Scoresheets, caller: Caller, request: shapes.ReopenRequest) -> shapes.GameNotes:
    """The notes on a game's moves. Correcting a move loses those from that move on."""
    game, _ = await sheets.games.own_game(caller.user.user_id, str(request.game_id))
    return await asyncio.to_thread(notes_on, game.moves)


@operations.add("scoresheets.reopen", "POST /games/{gameId}/reopen", Access.ACCOUNT, Scope.STUDY_WRITE)
async def reopen(sheets: Scoresheets, caller: Caller, request: shapes.ReopenRequest) -> shapes.Scoresheet:
    """A draft of a game that the caller entered or imported. The game changes only when it is finished."""
    return await sheets.reopen(caller.user.user_id, str(request.game_id))
