"""An admin imports puzzles and removes them, and a coach exports them."""

import asyncio
from contextlib import aclosing

import pytest

from appliance.features.puzzles.imported import writing
from appliance.features.puzzles.imported.base import ImportedPuzzles
from appliance.features.puzzles.imported.service import Importer
from appliance.features.puzzles.imported.shapes import PuzzleImportRequest
from appliance.foundation.core.text_files import zstd
from tests.features.puzzles.stock import HEADING, admin_of_empty_stock, import_events, on_sqlite, row, send
from tests.support.features.puzzles import add_club_puzzle

pytestmark = on_sqlite
TEN = [row(f"p{number}", 500 + 100 * number) for number in range(10)]


@pytest.fixture
async def admin(club, monkeypatch):
    return await admin_of_empty_stock(club, monkeypatch)


async def in_stock(client):
    themes = (await client.get("puzzles/themes")).ok()
    return themes["puzzles"], {each["theme"]: each["puzzles"] for each in themes["themes"]}


async def listed(admin):
    return [(each["imported"], each["state"]) for each in (await admin.get("puzzle-imports")).ok()["imports"]]


async def test_a_packed_file_is_imported_once_with_progress_and_its_bad_rows(club, admin):
    lines = [HEADING, *TEN[:5], row("bad", moves="b8b7 e1d2"), *TEN[5:]]
    commits = club.app.writer.commits
    *progress, done = await import_events(admin, zstd.compress("\r\n".join(lines).encode()))
    assert [each["imported"] for each in progress] == [3, 6, 10]
    assert 0 < progress[0]["progress"] < progress[1]["progress"] < progress[2]["progress"] <= 1
    assert (done["event"], done["imported"], done["refused"]) == ("done", 10, 1)
    assert [problem["line"] for problem in done["problems"]] == [7]
    assert club.app.writer.commits == commits

    await add_club_puzzle(club, (await club.match()).id)
    exported = (await admin.get("puzzle-export")).text.splitlines()
    assert [exported[0], *exported[2:]] == [HEADING, *TEN]
    again = (await import_events(admin, exported))[-1]
    assert (again["imported"], again["duplicates"], again["refused"]) == (0, 11, 0)
    assert await listed(admin) == [(10, "whole")]

    reordered = [HEADING.replace("Rating,RatingDeviation", "RatingDeviation,Rating"), row("new")]
    for data in (reordered, b"", b'[Event "A game"]\n\n1. e4 *', zstd.compress(b"x" * 1000)[:-3]):
        assert (await send(admin, data)).refusal == (400, "INVALID_REQUEST")
    assert not list(club.settings.data_path.glob("*.upload"))


async def test_an_import_that_is_broken_off_keeps_its_part_and_each_can_be_removed(club, admin, monkeypatch):
    async def upload():
        yield "\n".join(TEN).encode()

    async with aclosing(club.app[Importer].add(PuzzleImportRequest(), upload())) as events:
        first = await anext(events)
        assert await listed(admin) == [(4, "running")]
        for refused in await asyncio.gather(send(admin, TEN), admin.delete("puzzle-imports")):
            assert refused.status == 409
    done = (await import_events(admin, [*TEN, row("rare", 3000, "fork")]))[-1]
    assert (done["imported"], done["duplicates"]) == (7, 4)
    assert await listed(admin) == [(7, "whole"), (4, "partial")]
    turn = (await admin.post("puzzles/next", theme="fork")).ok()

    monkeypatch.setattr(writing, "REMOVED_AT_ONCE", 3)
    (await admin.delete(f"puzzle-imports/{done['importId']}")).ok()
    assert await in_stock(admin) == (4, {"mate": 4, "mateIn1": 4})
    assert (await admin.post(f"puzzles/turns/{turn['turnId']}/reveal")).ok()["result"]["puzzleId"] == "rare"
    assert (await import_events(admin, TEN))[-1]["imported"] == 6
    assert (await admin.post("puzzles/next", theme="fork")).refusal == (404, "NOT_FOUND")
    (await admin.delete(f"puzzle-imports/{first.import_id}")).ok()
    assert (await admin.get("puzzle-export")).text.splitlines()[1:] == TEN[4:]

    await add_club_puzzle(club, (await club.match()).id)
    club.app[ImportedPuzzles].path.write_bytes(b"damaged" * 1000)
    assert "damaged" in (await admin.get("puzzle-imports")).ok()["problem"]["english"]
    assert (await admin.post("puzzles/next")).ok()["playedAt"]
    (await admin.delete("puzzle-imports")).ok()
    assert (await import_events(admin, TEN))[-1]["imported"] == 10
