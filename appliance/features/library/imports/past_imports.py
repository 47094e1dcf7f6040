"""The reports of a person's latest imports."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from appliance.features.library import shapes
from appliance.features.library.imports.stored_reports import read_message, read_report
from appliance.foundation.core.access import Access, Caller, Scope
from appliance.foundation.core.errors import NotFound
from appliance.foundation.core.operations import Operations
from appliance.foundation.core.time_source import as_datetime
from appliance.foundation.core.wire import Nothing
from appliance.foundation.storage import Database, Statement, Writer, upsert
from appliance.words import say

MOST_KEPT = 50

_LATEST = "FROM library_imports WHERE user_id = $1 ORDER BY started_at DESC, id LIMIT $2"


def forgetting(user_id: str, import_id: str) -> Statement:
    return Statement("DELETE FROM library_imports WHERE id = $1 AND user_id = $2", (import_id, user_id))


@dataclass
class PastImports:
    database: Database
    writer: Writer

    async def keep(
        self, import_id: str, user_id: str, name: str | None, started_at: int, row: Mapping[str, Any]
    ) -> None:
        """`row` is from `Report.as_row`."""
        columns = {"user_id": user_id, "name": name, "started_at": started_at, **row}
        drop_oldest = f"DELETE FROM library_imports WHERE user_id = $1 AND id NOT IN (SELECT id {_LATEST})"
        saving = upsert("library_imports", {"id": import_id}, columns)
        await self.writer.commit([saving, Statement(drop_oldest, (user_id, MOST_KEPT))])


operations = Operations[PastImports]()


@operations.add("library.pastImports", "GET /library/imports", Access.ACCOUNT, Scope.STUDY_READ)
async def list_all(past: PastImports, caller: Caller, request: Nothing) -> shapes.PastImportList:
    """The caller's latest 50 imports, newest first."""
    sql = f"SELECT id, name, started_at, imported, refused, stopped {_LATEST}"
    return shapes.PastImportList(
        [
            shapes.PastImport(
                **{name: row[name] for name in ("name", "imported", "refused")},
                import_id=row["id"],
                started_at=as_datetime(row["started_at"]),
                stopped=row["stopped"] and read_message(row["stopped"]),
            )
            for row in await past.database.fetch(sql, caller.user.user_id, MOST_KEPT)
        ]
    )


@operations.add("library.importReport", "GET /library/imports/{importId}", Access.ACCOUNT, Scope.STUDY_READ)
async def report(past: PastImports, caller: Caller, request: shapes.ImportIdRequest) -> shapes.ImportDone:
    """An import's last line again, or how far it came."""
    sql = "SELECT report FROM library_imports WHERE id = $1 AND user_id = $2"
    row = await past.database.fetch_one(sql, str(request.import_id), caller.user.user_id)
    if row is None:
        raise NotFound(say("There is no report of such an import."))
    return read_report(row["report"])


@operations.add(
    "library.forgetImport", "DELETE /library/imports/{importId}", Access.ACCOUNT, Scope.STUDY_WRITE
)
async def forget(past: PastImports, caller: Caller, request: shapes.ImportIdRequest) -> None:
    """Delete an import's report. Its games stay."""
    await past.writer.commit([forgetting(caller.user.user_id, str(request.import_id))])
