"""Downloading one's data, taking it elsewhere, purging an account, and row security."""

import io
import json
import tracemalloc
import zipfile
from pathlib import Path

import asyncpg
import pytest

from appliance.app import FEATURES, who_may_read
from appliance.foundation.core.access import FORMER_MEMBER, current_reader
from appliance.foundation.core.time_source import SECOND
from appliance.foundation.storage import migrations
from appliance.foundation.storage.belongings import Sections
from tests.foundation.core.test_text_files import zipped
from tests.support.client import FOOLS_MATE, PASSWORD
from tests.support.club import Club
from tests.support.features.library import found
from tests.support.features.training import played_out
from tests.support.full_club import contents, fill

NOT_IN_AN_ARCHIVE = {
    "credentials": "sessions personal_tokens links sign_on_links",
    "in the manifest": "users",
    "derived or short-lived": """ratings receipts outbox challenges review_jobs engine_time evaluations
        coach_prompts club_puzzles""",
    "answers, and perhaps of a draft": "homework_puzzles",
    "who sees a member, and which were merged": "member_keepers member_merges",
    "the club's secret": "club_key",
    "about other people": "collection_shares",
    "for a class's coaches alone": "class_days pupil_notes",
    "the club's": """policy classes class_games homework homework_tasks tournaments tournament_events
        tournament_changed_boards club_rating_seeds club_rating_lines
        tournament_history tournament_games seasons club_logo live_lessons class_questions""",
}

NOT_PRIVATE = {
    "read to learn who is calling": "sessions personal_tokens links sign_on_links",
    "shown to other players": "seats ratings rating_history chat_lines challenges seasons tournament_events",
    "what the other tables' rules are made of": "classes class_members collection_shares",
    "read for nobody in particular, to share the engines out": "review_jobs engine_time",
}
"""Tables that name a person, and that row security leaves open."""


async def archive_of(client):
    async with client.http.get(f"{client.url}/api/auth/me/data", headers=client.headers) as reply:
        assert (reply.status, reply.content_type) == (200, "application/zip")
        return await reply.read()


async def upload(client, archive):
    """The last line of the reply."""
    reply = await client.request("POST", "auth/me/data", data=archive)
    return json.loads(reply.text.splitlines()[-1])


def edited(archive, name, change):
    copy = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(archive)) as original, zipfile.ZipFile(copy, "w") as new:
        for member in original.namelist():
            text = original.read(member).decode()
            new.writestr(member, change(text) if member == name else text)
    return copy.getvalue()


def without_ids(value):
    if isinstance(value, list):
        return sorted((without_ids(item) for item in value), key=repr)
    if isinstance(value, dict):
        return {name: without_ids(inner) for name, inner in value.items() if not name.endswith("Id")}
    return value


async def training_of(client):
    paths = ["training/cards", "training/log", "repertoires/w", "repertoires/w/changes", "users/me/practice"]
    seen = {path: (await client.get(path)).ok() for path in paths}
    insights = (await client.get("insights")).ok()
    return without_ids(seen | {name: insights[name] for name in insights.keys() - {"ratings", "name"}})


async def test_every_table_is_in_the_archive_or_left_out_on_purpose(club):
    carried = {table for section in club.app[Sections] for table in section.tables}
    left_out = set(" ".join(NOT_IN_AN_ARCHIVE.values()).split())
    assert carried ^ left_out == set(migrations.data_tables(migrations.LATEST_VERSION))


async def test_an_archive_moves_whole_to_another_rookhall(club, tmp_path):
    await fill(club)
    ann = await club.anyone.login("ann")
    await club.settled()
    archive, before = await archive_of(ann), await contents(club.app.database)
    empty = [each.filename for each in zipfile.ZipFile(io.BytesIO(archive)).infolist() if not each.file_size]
    assert empty == ["class_members.jsonl", "homework_results.jsonl"]

    # Back into its own account, it adds nothing.
    assert (await upload(ann, archive))["event"] == "done"
    await club.settled()
    after = await contents(club.app.database)
    assert {table: len(rows) for table, rows in after.items()} == {
        table: len(rows) for table, rows in before.items()
    }

    (tmp_path / "other").mkdir()
    other = Club(tmp_path / "other", "")
    await other.start()
    try:
        anna = await other.anyone.register("anna")
        counts = [(await upload(anna, archive))["counts"] for _ in range(2)]
        assert counts[0] == counts[1]
        assert await training_of(anna) == await training_of(ann)
        games = await found(anna, "mine")
        assert len(games) == await other.count("library_games") == counts[0]["games"]
        assert len(await found(anna, "comment:note")) == len(await found(anna, "comment:secret")) == 1
        (collection,) = (await anna.get("collections")).ok()["collections"]
        assert (collection["name"], collection["games"], collection["positionCount"]) == ("Endgames ♞", 1, 1)
        assert not collection["sharing"]["club"]
        assert len((await anna.get(f"collections/{collection['collectionId']}")).ok()["origins"]) == 1
        assert len((await anna.get("scoresheets")).ok()["sheets"]) == 1

        card = next(card for card in (await anna.get("training/cards")).json["cards"] if "gameId" in card)
        assert (await anna.get(f"games/{card['gameId']}/review")).ok()["status"] == "done"
        assert len(await found(anna, "blunder")) == await other.count("reviews") == counts[0]["reviews"]
    finally:
        await other.anyone.http.close()
        await other.stop()


async def test_an_archive_of_the_first_release_opens_whole(club):
    archive = Path(__file__).with_name("archive-1.zip")
    anna = await club.anyone.register("anna")
    counts = (await upload(anna, archive.read_bytes()))["counts"]
    await club.settled()
    with zipfile.ZipFile(archive) as files:
        for name in ("games", "reviews", "cards", "collections", "scoresheets", "repertoire_changes"):
            assert counts[name] == len(files.read(f"{name}.jsonl").splitlines())
    assert len((await anna.get("training/cards")).ok()["cards"]) == counts["cards"]
    changes = (await anna.get("repertoires/w/changes")).ok()["changes"]
    assert "repertoire.chose" in [change["summaryMessage"]["id"] for change in changes]


async def test_a_bad_archive_is_refused_with_its_cause_and_reaches_nobody_elses_rows(club):
    await fill(club)
    ann, bob = await club.anyone.login("ann"), await club.anyone.register("bob")
    archive, anns = await archive_of(ann), await training_of(ann)
    cases = [
        (b"1. e4 e5", "not an archive"),
        (archive[: len(archive) // 2], "damaged"),
        (edited(archive, "manifest.json", lambda _: "{}"), "not an archive"),
        (
            edited(
                archive,
                "manifest.json",
                lambda text: text.replace('"formatVersion": 1', '"formatVersion": 9'),
            ),
            "upgrade",
        ),
        (edited(archive, "games.jsonl", lambda text: text.replace("1. f3", "1. Ke5")), "Ke5"),
        (
            edited(archive, "reviews.jsonl", lambda text: text.replace('"ucis":"', '"ucis":"a1a8 ')),
            "a1a8 is not legal",
        ),
        (edited(archive, "cards.jsonl", lambda text: text.replace("6k1/", "8/")), "each side needs a king"),
        (edited(archive, "cards.jsonl", lambda text: text.replace('"own"', '"\\u0000"')), "NUL"),
        (
            edited(archive, "card_tries.jsonl", lambda text: text.replace('"right"', '"great"')),
            "card_tries.jsonl",
        ),
    ]
    for data, cause in cases:
        assert cause in (await upload(bob, data))["error"]
    assert (await upload(bob, archive))["event"] == "done"
    row = {"name": "More", "query": None, "created_at": 0}
    many = "".join(json.dumps(row | {"id": str(number)}) + "\n" for number in range(500))
    assert (
        "200 of what is in collections.jsonl"
        in (await upload(bob, edited(archive, "collections.jsonl", lambda _: many)))["error"]
    )
    assert await training_of(ann) == anns
    assert (await ann.get("collections")).ok()["collections"][0]["games"] == 1


@pytest.mark.parametrize("purge", [False, True])
async def test_deleting_removes_what_is_private_and_purging_also_the_name(club, purge):
    admin = await fill(club)
    (await admin.put("admin/users/ann/name", newName="Annemarie")).ok()
    ann = await club.anyone.login("Annemarie")
    game_id = await played_out(club, admin, ann, FOOLS_MATE)
    tournament_id = (await admin.post("tournaments", settings={"name": "Cup"})).ok()["tournamentId"]
    (await ann.post(f"tournaments/{tournament_id}/join")).ok()
    await club.settled()
    assert await found(admin, "player:annemarie")

    assert (await ann.delete("auth/me", password=PASSWORD, purge=purge)).status == 204
    await club.settled()
    tables = await contents(club.app.database)

    def tables_with(text):
        return {table for table, rows in tables.items() if text in repr(rows)}

    # A claim, an entry and a deleted class's records outlive their account, under its bare id.
    outliving = {"seats", "tournaments", "tournament_history"}
    assert tables_with(ann.id) <= (outliving if purge else outliving | {"members"})
    assert not any(
        map(tables_with, ["Secretname", "secret comment", "A note", "Endgames", "Ouch", "private sheet"])
    )
    assert tables_with("Annemarie") == (
        set() if purge else {"seats", "insight_games", "tournaments", "tournament_history"}
    )
    assert bool(await found(admin, "player:annemarie")) != purge
    assert (await admin.game(game_id))["players"]["black"]["name"] == (
        FORMER_MEMBER if purge else "Annemarie"
    )
    kinds = {finding["kind"] for finding in (await admin.get("admin/problems")).ok()["findings"]}
    assert kinds == (set() if purge else {"ownerless_game"})


@pytest.mark.parametrize("database_url", [""])
async def test_each_table_is_one_features_and_is_private_if_it_names_a_person(club):
    tables = migrations.data_tables(migrations.LATEST_VERSION)
    assert sorted(table for feature in FEATURES for table in feature.tables) == sorted(tables)
    rows = await club.app.database.fetch(
        """SELECT tables.name FROM sqlite_master AS tables, pragma_foreign_key_list(tables.name) AS keys
           WHERE keys."table" = 'users'
           UNION SELECT tables.name FROM sqlite_master AS tables, pragma_table_info(tables.name) AS columns
           WHERE columns.name LIKE '%user_id' OR columns.name IN ('owner_id', 'holder')"""
    )
    assert {row["name"] for row in rows} - who_may_read().keys() == set(
        " ".join(NOT_PRIVATE.values()).split()
    )


@pytest.mark.parametrize("database_url", ["postgres"], indirect=True)
async def test_row_security_hides_private_rows_from_other_readers(club):
    await fill(club)
    ann, bob = await club.anyone.login("ann"), await club.anyone.register("bob")
    (collection,) = (await ann.get("collections")).ok()["collections"]

    async def readable_by(reader):
        token = current_reader.set(reader)
        try:
            partly_public = ["library_games", "reviews", "club_puzzles"]
            private = dict.fromkeys(partly_public, "WHERE owner_id IS NOT NULL")
            return {
                table for table in who_may_read() if await club.count(f"{table} {private.get(table, '')}")
            }
        finally:
            current_reader.reset(token)

    of_a_class = {table for table in who_may_read() if table.startswith("homework")} | {"live_lessons"}
    of_a_class |= {"class_days", "pupil_notes", "member_keepers"}
    assert await readable_by(ann.id) == who_may_read().keys() - of_a_class - {"reviews", "club_key"}
    assert {"collections", "collection_games", "library_games"} <= await readable_by(bob.id)
    assert "cards" not in await readable_by(bob.id)
    (await ann.put(f"collections/{collection['collectionId']}/sharing")).ok()
    assert await readable_by(bob.id) == await readable_by("") == set()

    link = await asyncpg.connect(club.settings.db)
    try:
        assert await link.fetchval("SELECT COUNT(*) FROM cards") == 0
        await club.restart(row_security=False)
        assert await link.fetchval("SELECT COUNT(*) FROM cards") > 0
    finally:
        await link.close()


@pytest.mark.parametrize("database_url", [""])
async def test_a_small_archive_cannot_take_much_memory(anyone):
    ann = await anyone.register("ann")
    with zipfile.ZipFile(io.BytesIO(await archive_of(ann))) as own:
        files = {name: own.read(name) for name in own.namelist()}
    assert (await upload(ann, zipped(files, zipfile.ZIP_BZIP2)))["counts"]["names"] == 1

    bloated = files["manifest.json"].replace(
        b'"profile": {', b'"profile": {"a": [' + b"[]," * 300_000 + b"0],"
    )
    for archive, outcome in (
        (zipped({"manifest.json": b" " * 16_000_000}, zipfile.ZIP_BZIP2), "INVALID_REQUEST"),
        (zipped(files | {"games.pgn": b" " * 16_000_000}, zipfile.ZIP_BZIP2), "done"),
        (zipped({"manifest.json": bloated}), "INVALID_REQUEST"),
        (zipped({f"{number:0200}": "" for number in range(2000)}), "TOO_LARGE"),
    ):
        tracemalloc.start()
        try:
            last = await upload(ann, archive)
            assert tracemalloc.get_traced_memory()[1] < 8_000_000
        finally:
            tracemalloc.stop()
        assert last.get("code", last.get("event")) == outcome


@pytest.mark.parametrize("database_url", [""])
@pytest.mark.parametrize("year", [1970, 2110])
async def test_an_archive_is_made_whatever_the_date(club, year):
    club.time.advance(-club.time.now() / SECOND, days=(year - 1970) * 366 + 1)
    await club.restart()
    ann = await club.anyone.register("ann")
    assert (await upload(ann, await archive_of(ann)))["event"] == "done"
