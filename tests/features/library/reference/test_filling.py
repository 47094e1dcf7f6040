"""An admin adds reference games, and takes them away."""

import asyncio
import gzip
import io
import json
import shutil
import zipfile
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from appliance.features.library.imports import import_reading
from appliance.features.library.reference import file, reading
from appliance.features.library.reference.filling import adding, service, undoing
from appliance.features.library.reference.service import ReferenceBase
from appliance.foundation.core.errors import ResourceLimit
from appliance.foundation.host import workers
from appliance.foundation.storage import side_files
from appliance.words import untranslated
from tests.features.library.games import many, pgn
from tests.support.client import eventually
from tests.support.features.library import import_events, imported

IMPORTS = "admin/reference/imports"
BROKEN = pgn("Broken", "B", "e4 e5 Ke3")
on_sqlite = pytest.mark.parametrize("database_url", [""])


@pytest.fixture
async def admin(club, monkeypatch):
    """The helper is a thread here, and a segment has four games. `test_kills.py` has the real process."""
    monkeypatch.setattr(workers, "_start", lambda: ThreadPoolExecutor(1))
    monkeypatch.setattr(adding, "_under_way", {})  # As in a new process.
    monkeypatch.setattr(service, "SEGMENT_GAMES", 4)
    return await club.admin()


@pytest.fixture
def pause(monkeypatch):
    """Holds up the helper's calls of `function` from the one after `calls`, until `go_on` is set."""
    run = workers.Worker.run

    def pause(function, calls):
        pause = SimpleNamespace(is_reached=asyncio.Event(), go_on=asyncio.Event(), calls=0)

        async def run_or_wait(worker, called, *args):
            pause.calls += called is function
            if called is function and pause.calls > calls:
                pause.is_reached.set()
                await pause.go_on.wait()
            return await run(worker, called, *args)

        monkeypatch.setattr(workers.Worker, "run", run_or_wait)
        return pause

    return pause


async def events_of(admin, data, **query):
    reply = await admin.request("POST", IMPORTS, data=data, params=query)
    assert reply.status == 200, reply.text
    return [json.loads(line) for line in reply.text.splitlines()]


async def added(admin, data, **query):
    return (await events_of(admin, data, **query))[-1]


async def status(admin):
    return (await admin.get("admin/reference")).ok()


def counts(event):
    return event["imported"], event["duplicates"], event["refused"]


def spools(club):
    return list(club.settings.data_path.glob("*.upload"))


async def test_weekly_files_are_added_and_undone(club, admin):
    empty = await status(admin)
    assert (empty["games"], empty["sizeBytes"], empty["imports"]) == (0, 0, [])

    events = await events_of(admin, many(10) + BROKEN, name="first.pgn")
    first = events[-1]
    assert sorted({event["imported"] for event in events}) == [0, 4, 8, 10]
    assert [problem for event in events[:-1] for problem in event["problems"]] == first["problems"]
    second = await added(admin, many(8, start=7), name="second.pgn")
    assert (counts(first), counts(second)) == ((10, 0, 1), (5, 3, 0))
    assert (await club.anyone.get("reference")).ok() == {"games": 15}
    listed = [(one["name"], one["imported"], "stopped" in one) for one in (await status(admin))["imports"]]
    assert listed == [("second.pgn", 5, False), ("first.pgn", 10, False)]
    assert (await admin.get(f"{IMPORTS}/{first['importId']}")).ok() == first
    assert (await admin.get("library/usage")).ok()["games"] == 0

    undo = f"{IMPORTS}/{first['importId']}/undo"
    (await admin.post(undo, wait=True)).ok()
    left = await status(admin)
    assert (left["games"], [one["name"] for one in left["imports"]]) == (5, ["second.pgn"])
    assert (await admin.post(undo)).refusal == (404, "NOT_FOUND")
    assert counts(await added(admin, many(8, start=7))) == (3, 5, 0)
    assert not spools(club)
    await eventually(lambda: not adding._under_way)


@on_sqlite
async def test_files_are_read_as_the_library_reads_them(club, admin, monkeypatch):
    cyrillic = (pgn("Таль, Михаил", "Ботвинник, Михаил", "e4 e6") + BROKEN).encode("cp1251")
    zipped = io.BytesIO()
    with zipfile.ZipFile(zipped, "w") as archive:
        archive.writestr("week.pgn", many(2) + BROKEN)
        archive.writestr("notes.txt", "Nothing")
    for data in (cyrillic, zipped.getvalue(), gzip.compress(many(3).encode("utf_16")), BROKEN):
        ours, theirs = await added(admin, data), (await import_events(admin, data))[-1]
        assert ours == theirs | {"importId": ours["importId"], "names": []}

    before = await status(admin)
    for data in (b"", b"Dear Ann", b"\0\1\2\3" * 99, gzip.compress(many(50).encode())[:-20]):
        ours, theirs = [await admin.request("POST", path, data=data) for path in (IMPORTS, "imports")]
        assert (ours.status, ours.text) == (400, theirs.text)
    monkeypatch.setattr(adding, "MAX_BYTES", 1000)
    too_large = await admin.request("POST", IMPORTS, data=gzip.compress(many(50).encode()))
    assert too_large.refusal == (413, "TOO_LARGE")
    assert (await status(admin))["imports"] == before["imports"]
    assert not spools(club)


@on_sqlite
async def test_one_thing_happens_at_a_time_and_can_be_cancelled(club, admin, pause):
    earlier = await added(admin, many(1, start=99))
    held = pause(adding.take_turn, 4)
    importing = asyncio.create_task(added(admin, many(20)))
    await held.is_reached.wait()

    running, _ = (await status(admin))["imports"]
    assert (running["isRunning"], "stopped" in running) == (True, False)
    for reply in (
        await admin.request("POST", IMPORTS, data=many(1)),
        await admin.post(f"{IMPORTS}/{earlier['importId']}/undo"),
        await admin.delete("admin/reference"),
    ):
        assert (reply.status, reply.json["error"]) == (409, (await status(admin))["refusal"]["english"])
    assert (await imported(admin, many(2)))["imported"] == 2

    cancel = f"{IMPORTS}/{running['importId']}/cancel"
    (await admin.post(cancel)).ok()
    held.go_on.set()
    done = await importing
    assert 0 < done["imported"] == (await status(admin))["games"] - 1 < 20
    assert "cancelled" in (await status(admin))["imports"][0]["stopped"]["english"] == done["stopped"]
    assert (await admin.post(cancel)).refusal == (404, "NOT_FOUND")

    held = pause(undoing.undo_some, 1)
    (await admin.post(f"{IMPORTS}/{running['importId']}/undo")).ok()
    await held.is_reached.wait()
    assert (await status(admin))["imports"][0]["isBeingUndone"]
    assert (await admin.request("POST", IMPORTS, data=many(1))).refusal == (409, "CONFLICT")
    held.go_on.set()


@on_sqlite
async def test_hanging_up_keeps_what_was_stored(club, admin, pause):
    held = pause(adding.take_turn, 4)
    importing = asyncio.create_task(added(admin, many(20)))
    await held.is_reached.wait()
    importing.cancel()

    async def has_ended():
        return "refusal" not in await status(admin) and not spools(club) and not adding._under_way

    await eventually(has_ended)
    (past,) = (await status(admin))["imports"]
    assert "did not finish" in past["stopped"]["english"]
    assert 0 < past["imported"] == (await status(admin))["games"]


@on_sqlite
async def test_an_import_first_finishes_an_undo_that_was_cut_off(club, admin):
    first = await added(admin, many(6))
    undoing.begin(club.settings.data_path / file.FILE_NAME, first["importId"])
    assert counts(await added(admin, many(6))) == (6, 0, 0)
    assert len((await status(admin))["imports"]) == 1


@on_sqlite
async def test_an_undo_that_fails_says_why_and_can_be_repeated(club, admin, monkeypatch):
    def fail(*_):
        raise ResourceLimit(untranslated("The disk failed."))

    undo = f"{IMPORTS}/{(await added(admin, many(6)))['importId']}/undo"
    with monkeypatch.context() as patch:
        patch.setattr(undoing.writing, "remove_segment_of", fail)
        assert (await admin.post(undo, wait=True)).json["error"] == "The disk failed."
        stuck = await status(admin)
    assert (stuck["problem"]["english"], stuck["games"]) == ("The disk failed.", 6)
    (await admin.post(undo, wait=True)).ok()
    left = await status(admin)
    assert ("problem" in left, left["games"], left["imports"]) == (False, 0, [])


@on_sqlite
async def test_room_is_left_on_the_disk(club, admin, pause, monkeypatch):
    disk = SimpleNamespace(free=10**10)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: disk)
    held = pause(adding.take_turn, 4)
    importing = asyncio.create_task(added(admin, many(20)))
    await held.is_reached.wait()
    disk.free = 400_000_000
    held.go_on.set()
    done = await importing
    assert ("nearly full" in done["stopped"], 0 < done["imported"] < 20) == (True, True)

    assert "nearly full" in (await status(admin))["refusal"]["english"]
    assert (await admin.request("POST", IMPORTS, data=many(1))).refusal == (503, "RESOURCE_LIMIT")
    assert (await imported(admin, many(2)))["imported"] == 2
    disk.free = 0
    (await admin.post(f"{IMPORTS}/{done['importId']}/undo", wait=True)).ok()
    assert not spools(club)


@on_sqlite
async def test_long_games_are_stored_before_they_fill_the_memory(admin, monkeypatch):
    monkeypatch.setattr(import_reading, "GAMES_A_BATCH", 1)
    monkeypatch.setattr(adding, "BYTES_A_SEGMENT", 1000)
    games = [pgn(name, "B", "Nf3 Nf6 Ng1 Ng8 " * 20) for name in "ACDE"]
    events = await events_of(admin, "".join(games))
    assert sorted({event["imported"] for event in events}) == [0, 2, 4]


@on_sqlite
async def test_removing_all_leaves_nothing_and_no_reader_sees_it_half_done(club, admin, pause):
    await added(admin, many(3))
    (club.settings.data_path / "reference-of-a-crash.upload").touch()
    held = pause(side_files.remove, 0)
    removing = asyncio.create_task(admin.delete("admin/reference"))
    await held.is_reached.wait()
    looking = asyncio.create_task(club.app[ReferenceBase].read(reading.count))
    await asyncio.wait([looking], timeout=0.05)
    held.go_on.set()
    (await removing).ok()
    assert await looking == 0
    assert not list(club.settings.data_path.glob("reference*"))


@on_sqlite
async def test_a_damaged_file_can_be_removed(club, admin):
    await added(admin, many(3))
    (club.settings.data_path / file.FILE_NAME).write_bytes(b"Not a database. " * 999)
    await club.restart()
    admin = await club.anyone.login("root")

    problem = (await status(admin))["problem"]["english"]
    assert "damaged" in problem == (await admin.request("POST", IMPORTS, data=many(1))).json["error"]
    assert (await imported(admin, many(2)))["imported"] == 2
    (await admin.delete("admin/reference")).ok()
    assert not list(club.settings.data_path.glob("reference*"))
    assert counts(await added(admin, many(3))) == (3, 0, 0)
