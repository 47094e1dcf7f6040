"""The tables of tournaments, events and seasons."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any

import msgspec
from msgspec.structs import replace

from appliance.features.tournaments import changed_boards
from appliance.features.tournaments.events.room import EventSettings
from appliance.features.tournaments.history.lines import Line, named_in
from appliance.features.tournaments.state import Board, Grouping, Settings, Tournament
from appliance.foundation.core.time_source import Instant
from appliance.foundation.storage import Database, Row, Statement, insert, update, upsert

MOST_LISTED = 200


def save(state: Tournament) -> list[Statement]:
    settings = state.settings
    columns = {
        "created_at": state.created_at,
        "day": str(settings.day),
        "format": settings.format,
        "is_public": settings.is_public,
        "is_closed": state.is_closed,
        "event_id": state.event_id,
        "people": " ".join(sorted(state.people)),
        "members": " ".join(sorted(state.member_ids)),
        "state": _as_json(state),
    }
    taken_in = Statement(
        "DELETE FROM tournament_changed_boards WHERE tournament_id = $1 AND version <= $2",
        (state.id, state.version),
    )
    return [upsert("tournaments", {"id": state.id}, columns), taken_in]


def save_board(state: Tournament, board: Board) -> Statement:
    key = {"tournament_id": state.id, "board_id": board.id}
    return upsert("tournament_changed_boards", key, {"version": state.version, "board": _as_json(board)})


def add_line(state: Tournament, line: Line, now: Instant) -> Statement:
    row = {"tournament_id": state.id, "version": state.version, "done_at": now, **line.columns()}
    return insert("tournament_history", row)


def replace_line(row: Row, line: Line) -> Statement:
    columns = line.columns()
    changes = ", ".join(f"{name} = ${number}" for number, name in enumerate(columns, start=3))
    return Statement(
        f"UPDATE tournament_history SET {changes} WHERE tournament_id = $1 AND version = $2",
        (row["tournament_id"], row["version"], *columns.values()),
    )


def save_grouping(table: str, grouping: Grouping[Settings], now: Instant) -> Statement:
    state = {"state": _as_json(replace(grouping, director_id=None))}
    if grouping.version > 1:
        return update(table, grouping.id, state)
    return insert(table, {"id": grouping.id, "director_id": grouping.director_id, "created_at": now, **state})


def add_game(tournament_id: str, game_id: str) -> Statement:
    return insert("tournament_games", {"game_id": game_id, "tournament_id": tournament_id})


def delete(table: str, row_id: str) -> Statement:
    return Statement(f"DELETE FROM {table} WHERE id = $1", (row_id,))


@dataclass
class TournamentStore:
    database: Database

    async def tournament(self, tournament_id: str) -> Tournament | None:
        return next(iter(await self._tournaments("id = $1", tournament_id)), None)

    async def newest(
        self, user_id: str, before: Instant, limit: int, *, everything: bool
    ) -> list[Tournament]:
        """The public ones, and those that the user is in."""
        found = await self._tournaments(
            """created_at < $1 AND ($2 OR is_public OR people LIKE $3)
               ORDER BY created_at DESC LIMIT $4""",
            before,
            everything,
            f"%{user_id or 'nobody'}%",
            limit,
        )
        return sorted(found, key=lambda state: -state.created_at)

    async def between(self, first: date, last: date) -> list[Tournament]:
        return await self._tournaments("day >= $1 AND day <= $2", str(first), str(last))

    async def section_ids(self, event_id: str) -> list[str]:
        return await self.database.column(
            "SELECT id FROM tournaments WHERE event_id = $1 ORDER BY created_at", event_id
        )

    async def open_arena_ids(self) -> list[str]:
        return await self.database.column(
            "SELECT id FROM tournaments WHERE format = 'arena' AND NOT is_closed"
        )

    async def ids_with_game(self, game_id: str) -> list[str]:
        sql = "SELECT tournament_id FROM tournament_games WHERE game_id = $1"
        return await self.database.column(sql, game_id)

    async def ids_with_person(self, user_id: str) -> list[str]:
        return await self.database.column("SELECT id FROM tournaments WHERE people LIKE $1", f"%{user_id}%")

    async def lines_naming(self, user_id: str, limit: int) -> Sequence[Row]:
        sql = "SELECT * FROM tournament_history WHERE named LIKE $1 LIMIT $2"
        return await self.database.fetch(sql, f'%["{user_id}",%', limit)

    async def history(self, tournament_id: str, before: int, limit: int) -> Sequence[Row]:
        return await self.database.fetch(
            """SELECT * FROM tournament_history WHERE tournament_id = $1 AND version < $2
               ORDER BY version DESC LIMIT $3""",
            tournament_id,
            before,
            limit,
        )

    async def everyone_named(self) -> list[tuple[str, str]]:
        """In the histories: each account's id, and what it is called there."""
        rows = await self.database.fetch("SELECT DISTINCT named FROM tournament_history")
        return [pair for row in rows for pair in named_in(row)]

    async def people_by_tournament(self) -> dict[str, list[str]]:
        rows = await self.database.fetch("SELECT id, people FROM tournaments")
        return {row["id"]: row["people"].split() for row in rows}

    async def event(self, event_id: str) -> Grouping[EventSettings] | None:
        return next(iter(await self.groupings("tournament_events", Grouping[EventSettings], event_id)), None)

    async def groupings(
        self, table: str, shape: type[Grouping[Settings]], *only_id: str
    ) -> list[Grouping[Settings]]:
        which = "WHERE id = $1" if only_id else f"ORDER BY created_at DESC LIMIT {MOST_LISTED}"
        rows = await self.database.fetch(f"SELECT state, director_id FROM {table} {which}", *only_id)
        return [replace(msgspec.json.decode(state, type=shape), director_id=by) for state, by in rows]

    async def _tournaments(self, where: str, *values: object) -> list[Tournament]:
        """By day, then as they were made. In one query, as a commit could fall between two."""
        rows = await self.database.fetch(
            f"""WITH chosen AS (SELECT id, state FROM tournaments WHERE {where})
                SELECT id, 0 AS version, state FROM chosen
                UNION ALL
                SELECT id, version, board FROM chosen JOIN tournament_changed_boards ON tournament_id = id
                ORDER BY version""",
            *values,
        )
        return sorted(assembled(rows), key=lambda state: (str(state.settings.day), state.created_at))


def assembled(rows: Iterable[Iterable[Any]]) -> list[Tournament]:
    """From rows of an id, a version and JSON: tournaments, as version 0, and then their changed boards."""
    states: dict[str, Tournament] = {}
    boards: defaultdict[str, dict[int, Board]] = defaultdict(dict)
    versions: dict[str, int] = {}
    for tournament_id, version, text in rows:
        if version:
            board = msgspec.json.decode(text, type=Board)
            boards[tournament_id][board.id], versions[tournament_id] = board, version
        else:
            states[tournament_id] = msgspec.json.decode(text, type=Tournament)
    for tournament_id, version in versions.items():
        states[tournament_id] = changed_boards.applied(states[tournament_id], boards[tournament_id], version)
    return list(states.values())


def _as_json(thing: object) -> str:
    return msgspec.json.encode(thing).decode()
