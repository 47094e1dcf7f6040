"""Whatever an earlier schema version held opens, whole, in this one."""

import gzip
import io
import json
from datetime import UTC, datetime
from pathlib import Path

import msgspec
import pytest
from msgspec.structs import replace

from appliance.features.chat import PHRASES
from appliance.features.tournaments.state import Tournament
from appliance.foundation.core.time_source import SECOND
from appliance.foundation.storage import migrations
from appliance.foundation.storage.backup import replacing
from appliance.foundation.storage.backup.backup_file import BackupFile
from appliance.foundation.storage.backup.dump import Chunk, Dump, dump_of, replace_contents
from appliance.foundation.storage.database import Database, choose_driver
from tests.features.training.test_repertoire import moves_after
from tests.support.client import eventually
from tests.support.features.library import found
from tests.support.full_club import contents, fill

BACKUPS = Path(__file__).with_name("backups")
"""Full clubs, as the versions that they are named for wrote them. Add one with each release."""


def comparable(table, row):
    """An old tournament is saved once more, as its players get their members."""
    if table != "tournaments":
        return row
    state = msgspec.json.decode(row["state"], type=Tournament)
    entrants = tuple(replace(entrant, member_id=None, copied=None) for entrant in state.entrants)
    return row | {"state": replace(state, version=0, entrants=entrants)}


def assert_holds(tables, chunks):
    for chunk in chunks:
        kept = [comparable(chunk.table, dict(row)) for row in tables[chunk.table]]
        for row in chunk.rows:
            old = comparable(chunk.table, dict(zip(chunk.columns, row, strict=True)))
            assert any(old.items() <= new.items() for new in kept), f"{chunk.table} lost {old}"


async def as_streamed(chunks):
    for chunk in chunks:
        yield chunk


async def cut_down_to(version, chunks, database):
    """Puts in the database as much of the chunks as that version had a place for, and gives that much."""
    await replace_contents(database, Dump(version, as_streamed([])))
    older = []
    for chunk in chunks:
        if chunk.table in migrations.data_tables(version):
            columns = [
                row["name"] for row in await database.fetch(database.driver.fragments["columns"], chunk.table)
            ]
            rows = [[row[chunk.columns.index(column)] for column in columns] for row in chunk.rows]
            older.append(Chunk(chunk.table, columns, rows))
    await replace_contents(database, Dump(version, as_streamed(older)))
    return older


@pytest.mark.long
async def test_a_database_of_each_earlier_version_opens_with_everything_in_it(club):
    await fill(club)
    async with dump_of(club.app.database) as dump:
        chunks = [chunk async for chunk in dump.chunks]
    await club.stop()
    saved_before = []

    async def note_backup(version):
        saved_before.append(version)

    for version in range(1, migrations.LATEST_VERSION):
        database = Database(choose_driver(club.settings), club.settings)
        try:
            await database.take()
            older = await cut_down_to(version, chunks, database)
            await database.open(note_backup)
            assert await database.schema_version() == migrations.LATEST_VERSION
            assert_holds(await contents(database), older)
        finally:
            await database.close()
    assert saved_before == list(range(1, migrations.LATEST_VERSION))


async def restored(club, monkeypatch, name, edit=lambda text: text):
    text = edit((BACKUPS / name).read_text("utf-8")).encode()
    backup = BackupFile(io.BytesIO(gzip.compress(text)), "the backup")
    chunks = [chunk async for chunk in backup.dump().chunks]
    await club.stop()
    await replacing.restore(club.settings, backup.dump(), datetime.now(UTC), lambda rows: None)
    # As on the day it was written, or its sessions and guests would rightly have expired.
    monkeypatch.setattr(club.time, "now", lambda: int(backup.heading().made_at.timestamp() + 1) * SECOND)
    await club.start()
    await club.settled()
    return chunks


async def test_a_backup_that_the_first_release_wrote_becomes_a_working_club(club, monkeypatch):
    chunks = await restored(club, monkeypatch, "schema-8.jsonl")
    assert_holds(await contents(club.app.database), chunks)
    root = await club.anyone.login("root")
    assert (await root.get("admin/problems")).ok()["findings"] == []


async def test_stored_chat_phrases_become_ids(club, monkeypatch):
    def say_every_phrase(tables):
        [line] = tables["chat_lines"]
        tables["chat_lines"] += [line | {"id": key, "text": english} for key, english in PHRASES.items()]

    await restored(club, monkeypatch, "schema-8.jsonl", editing(say_every_phrase))
    lines = (await (await club.anyone.login("root")).get("admin/chat")).ok()["lines"]
    assert {line.get("phrase"): line["text"] for line in lines} == {None: "Ouch", **PHRASES}


@pytest.mark.parametrize(("query", "shares_notes"), [("null", True), ('"mine"', False)])
async def test_a_shared_search_stops_sharing_notes(club, monkeypatch, query, shares_notes):
    def with_query(text):
        return text.replace('"Endgames ♞",null', f'"Endgames ♞",{query}')

    await restored(club, monkeypatch, "schema-8.jsonl", with_query)
    ann = await club.anyone.login("ann")
    (collection,) = (await ann.get("collections")).ok()["collections"]
    assert (collection["sharing"]["club"], collection["sharing"]["notes"]) == (True, shares_notes)


async def test_a_backup_that_the_first_version_wrote_becomes_a_working_club(club, monkeypatch):
    chunks = await restored(club, monkeypatch, "schema-1.jsonl")
    assert_holds(await contents(club.app.database), chunks)
    root, ann = await club.anyone.login("root"), await club.anyone.login("ann")
    assert (await root.get("admin/problems")).ok()["findings"] == []
    # What later versions derive from a game's ending has been caught up on.
    assert [game["result"] for game in await found(ann, "mine")] == ["0-1"]


def editing(change):
    """An edit of a backup's text, made by changing its tables' rows."""

    def edit(text):
        lines = [json.loads(line) for line in text.splitlines()]
        chunks = {line["table"]: line for line in lines if line["type"] == "rows"}
        tables = {
            name: [dict(zip(chunk["columns"], row, strict=True)) for row in chunk["rows"]]
            for name, chunk in chunks.items()
        }
        change(tables)
        for name, rows in tables.items():
            chunks[name]["rows"] = [list(row.values()) for row in rows]
            lines[-1]["counts"][name] = len(rows)
        return "".join(f"{json.dumps(line)}\n" for line in lines)

    return edit


def leave_moves_unchecked(tables):
    for move in tables["repertoire_moves"]:
        move["loss"] = None
    for game in tables["games"]:  # Or fair play would put the check off.
        game["paused"] = int(game["origin"] == "tournament")


def leave_everything_due(tables):
    """As if the first release had been killed before it followed anything up."""
    leave_moves_unchecked(tables)
    for game in tables["games"]:
        game |= {"rating_due": game["rated"], "aftermath_due": int(game["ended_at"] is not None)}
    for seat in tables["seats"]:
        seat["rating_change"] = None
    (job,) = tables["review_jobs"]
    tables["review_jobs"] = [
        job | review | {"status": "finished", "lease": review["game_id"]} for review in tables["reviews"]
    ]
    for change in tables["repertoire_changes"]:
        change["settled"] = int(change["summary"] is None)
    for move in tables["repertoire_moves"]:
        if move["chosen"]:
            move |= {"standing": "absent", "chosen": 0}
    for name in ("ratings", "rating_history", "reviews", "practice_games", "insight_errors"):
        tables[name] = []


@pytest.mark.parametrize("change", [leave_moves_unchecked, leave_everything_due])
async def test_work_that_the_first_release_left_due_is_done(club, monkeypatch, change):
    await restored(club, monkeypatch, "schema-8.jsonl", editing(change))
    await eventually(lambda: club.count("insight_errors"))
    await club.settled()
    tables = ("rating_history", "practice_games", "reviews", "insight_errors", "outbox")
    assert [await club.count(table) for table in tables] == [2, 1, 2, 1, 0]
    root, ann = await club.anyone.login("root"), await club.anyone.login("ann")
    assert (await root.get("admin/problems")).ok()["findings"] == []
    assert await moves_after(ann) == {"e4": "main"}
    assert await club.count("repertoire_moves WHERE chosen AND loss IS NOT NULL") == 1


async def test_an_import_that_was_killed_in_the_first_release_owns_up(club, monkeypatch):
    def as_imports(tables):
        whole, killed, *_ = tables["repertoire_changes"]  # Each has the four moves of a fool's mate.
        whole["summary"], killed["summary"] = (
            f"Imported {moves} moves from a file." for moves in (4, "3,078")
        )

    await restored(club, monkeypatch, "schema-8.jsonl", editing(as_imports))
    rows = await club.app.database.fetch("SELECT summary FROM repertoire_changes WHERE summary LIKE 'Imp%'")
    assert sorted(row["summary"] for row in rows) == [
        "Imported 4 moves from a file.",
        "Imported part of a file. Import it again for the rest.",
    ]
