"""What an admin can ask about imported puzzles."""

from appliance.features.puzzles.imported import shapes
from appliance.features.puzzles.imported.adding import MAX_BYTES
from appliance.features.puzzles.imported.service import Importer
from appliance.foundation.core.access import Access, Caller, Tokens
from appliance.foundation.core.operations import Operations
from appliance.foundation.core.wire import Nothing, Stream, Upload

LONGEST_REMOVAL_SECONDS = 3600

operations = Operations[Importer]()


@operations.add("puzzles.import", "POST /puzzle-imports", Access.ADMIN, Tokens.NONE, max_body_bytes=MAX_BYTES)
async def add(
    importer: Importer, caller: Caller, request: shapes.PuzzleImportRequest, upload: Upload
) -> Stream[shapes.PuzzleImportEvent]:
    """Add the puzzles of a CSV in Lichess's columns, plain or packed. Hanging up stops it part way."""
    return await Stream.begun(importer.add(request, upload))


@operations.add("puzzles.imports", "GET /puzzle-imports", Access.ADMIN, Tokens.NONE)
async def status(importer: Importer, caller: Caller, request: Nothing) -> shapes.PuzzleImports:
    """How many puzzles were imported, the room that they take, and the imports that they came by."""
    return await importer.status()


@operations.add(
    "puzzles.removeImport",
    "DELETE /puzzle-imports/{importId}",
    Access.ADMIN,
    Tokens.NONE,
    extra_seconds=LONGEST_REMOVAL_SECONDS,
)
async def remove(importer: Importer, caller: Caller, request: shapes.PuzzleImportIdRequest) -> None:
    """Remove the puzzles that an import added, even those that a later file also held."""
    await importer.remove(str(request.import_id))


@operations.add("puzzles.removeImports", "DELETE /puzzle-imports", Access.ADMIN, Tokens.NONE)
async def remove_all(importer: Importer, caller: Caller, request: Nothing) -> None:
    """Remove all imported puzzles. It works on a damaged file too. Ratings and records stay."""
    await importer.remove_all()
