"""The reports that imports leave."""

import json

import pytest

from appliance.features.library.imports import past_imports, stops
from appliance.features.library.imports.stored_reports import read_message
from appliance.features.library.index.service import GameIndex
from appliance.foundation.core.errors import ResourceLimit
from appliance.foundation.storage import Writer, update
from appliance.rules.pgn import causes
from appliance.words import untranslated
from tests.features.library.games import SHELF, many, pgn
from tests.support.features.library import imported


async def test_the_latest_reports_are_kept_though_an_import_breaks_off(club, anyone, monkeypatch):
    monkeypatch.setattr(past_imports, "MOST_KEPT", 2)
    ann = await anyone.register("ann")
    await imported(ann, SHELF, name="first.pgn")
    done = await imported(ann, SHELF + pgn("A", "B", "1. e5"), name="second.pgn")
    path = f"library/imports/{done['importId']}"
    assert (done["refused"], (await ann.get(path)).ok()) == (1, done)

    async def break_down():
        raise ResourceLimit(untranslated("The index is away."))

    monkeypatch.setattr(club.app[GameIndex], "keep_up", break_down)
    await ann.request("POST", "imports", data=many(501), params={"name": "third.pgn"})
    broken, whole = (await ann.get("library/imports")).ok()["imports"]
    assert (broken["name"], broken["imported"]) == ("third.pgn", 500)
    assert "not finished" in broken["stopped"]["english"]
    assert (whole["name"], "stopped" in whole) == ("second.pgn", False)
    (await ann.delete(path)).ok()
    assert await club.count("library_imports") == 1


async def test_a_report_stores_no_sentence_and_an_older_one_still_opens(club, anyone):
    ann = await anyone.register("ann")
    done = await imported(ann, pgn("A", "B", "1. e5"))
    (problem,) = done["problems"]
    message = problem.pop("message")
    assert (message["id"], message["values"]["written"]) == ("pgn.illegal", "e5")
    (row,) = await club.app.database.fetch("SELECT report FROM library_imports")
    assert "is illegal" not in row["report"]

    cancelled = "The import was cancelled. Repeat it to finish it."
    unknown = problem | {"cause": "the ink has run"}
    older = json.dumps(done | {"problems": [problem, unknown], "stopped": cancelled})
    columns = {"report": older, "stopped": cancelled}
    await club.app[Writer].commit([update("library_imports", done["importId"], columns)])
    report = (await ann.get(f"library/imports/{done['importId']}")).ok()
    assert report["problems"] == [
        problem | {"message": message},
        unknown | {"message": {"id": "", "values": {}, "english": "the ink has run"}},
    ]
    (listed,) = (await ann.get("library/imports")).ok()["imports"]
    assert (report["stopped"], report["stoppedMessage"]) == (cancelled, listed["stopped"])
    assert listed["stopped"]["id"] == "import.cancelled"


@pytest.mark.parametrize(
    "message",
    [
        causes.IN_SIDE_LINE(cause=causes.NO_MOVE(written="Q9", side="black", number=12)),
        causes.AFTER_JUMP(cause=causes.TOO_MANY_MOVES(most=6000), number=3, written="4"),
        causes.MAYBE_MISSING(number=3, written="4"),
        causes.INVALID_FEN(reason=untranslated("expected 8 rows")),
        causes.OPEN_COMMENT(brace="{"),
        stops.LIBRARY_FULL(games=50_000, megabytes=1, line=31),
    ],
    ids=lambda message: message.id,
)
def test_a_stored_sentence_is_recognised(message):
    assert read_message(message.english) == message
