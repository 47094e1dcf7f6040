"""The table of imports. It is in the same file as their games, so one transaction changes both."""

import sqlite3

from appliance.features.library.imports.report import Report
from appliance.features.library.imports.stored_reports import read_message, read_report
from appliance.features.library.reference.filling.shapes import ReferenceImport
from appliance.features.library.shapes import ImportDone
from appliance.foundation.core.time_source import as_datetime
from appliance.words import Message


def keep(
    base: sqlite3.Connection, name: str | None, started_at: int, report: Report, stopped: Message | None
) -> None:
    base.execute(
        """INSERT INTO imports (id, name, started_at, imported, refused, stopped, report)
            VALUES (:id, :name, :started_at, :imported, :refused, :stopped, :report)
            ON CONFLICT DO UPDATE
            SET imported = :imported, refused = :refused, stopped = :stopped, report = :report""",
        {"id": report.id, "name": name, "started_at": started_at, **report.as_row(stopped)},
    )


def newest_first(base: sqlite3.Connection, running_id: str | None) -> list[ReferenceImport]:
    sql = "SELECT id, name, started_at, imported, refused, stopped, is_undone FROM imports ORDER BY no DESC"
    return [
        ReferenceImport(
            **{name: row[name] for name in ("name", "imported", "refused")},
            import_id=row["id"],
            started_at=as_datetime(row["started_at"]),
            stopped=read_message(row["stopped"]) if row["stopped"] and row["id"] != running_id else None,
            is_running=row["id"] == running_id,
            is_being_undone=bool(row["is_undone"]),
        )
        for row in base.execute(sql)
    ]


def report(base: sqlite3.Connection, import_id: str) -> ImportDone | None:
    row = base.execute("SELECT report FROM imports WHERE id = ?", (import_id,)).fetchone()
    return read_report(row["report"]) if row else None


def mark_undone(base: sqlite3.Connection, import_id: str) -> None:
    base.execute("UPDATE imports SET is_undone = 1 WHERE id = ?", (import_id,))


def next_to_remove(base: sqlite3.Connection) -> str | None:
    row = base.execute("SELECT id FROM imports WHERE is_undone ORDER BY no DESC").fetchone()
    return row["id"] if row else None


def forget(base: sqlite3.Connection, import_id: str) -> None:
    base.execute("DELETE FROM imports WHERE id = ?", (import_id,))
