"""Keeps slow results between runs."""

import json
import sqlite3
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

Result = TypeVar("Result")


class Cache:
    def __init__(self, file: Path) -> None:
        file.parent.mkdir(parents=True, exist_ok=True)
        self._database = sqlite3.connect(file, isolation_level=None, timeout=60)
        self._database.executescript(
            """
            PRAGMA journal_mode = WAL;
            PRAGMA synchronous = NORMAL;
            CREATE TABLE IF NOT EXISTS results (key TEXT PRIMARY KEY, value TEXT NOT NULL);
            """
        )

    def get(self, key: str, work_out: Callable[[], Result]) -> Result:
        """`work_out` must give something that JSON brings back unchanged."""
        row = self._database.execute("SELECT value FROM results WHERE key = ?", (key,)).fetchone()
        result: Result = json.loads(row[0]) if row else work_out()
        if not row:
            self._database.execute("INSERT OR REPLACE INTO results VALUES (?, ?)", (key, json.dumps(result)))
        return result

    def close(self) -> None:
        self._database.close()
