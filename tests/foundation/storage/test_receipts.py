"""A request that is sent again with its Idempotency-Key happens once, wherever the first try was cut off."""

import asyncio
import uuid

import aiohttp
import pytest

from appliance.app import OPERATIONS
from appliance.foundation.core.errors import StorageUnavailable
from appliance.foundation.core.wire import Repeatable, Versioned
from appliance.foundation.storage import receipts
from appliance.foundation.storage.locks import Locks
from tests.support.client import Client, eventually, http_session
from tests.support.features.library import START
from tests.support.server_process import ServerProcess, forked_after

REPEATABLE = {one.name: one for one in OPERATIONS if issubclass(one.request, Repeatable)}
# It stores the game first, under the sheet's own id, so a repeat replaces that game and goes on.
IN_STEPS = {"scoresheets.finish"}


def is_receipt(statement):
    return "INTO receipts" in statement.sql


class UnluckyCaller:
    """Each request of theirs fails just after each of its transactions in turn, and is sent again."""

    def __init__(self, club, client):
        self.client, self.tried, self.transactions = client, set(), []
        commit = club.app.writer.commit

        async def commit_and_fail(statements, then=None):
            await commit(statements, then)
            if receipts._current.get() and statements:
                shape = [statement.sql for statement in statements]
                is_new = shape not in [[one.sql for one in earlier] for earlier in self.transactions]
                self.transactions.append(statements)
                if is_new:
                    raise StorageUnavailable

        club.app.writer.commit = commit_and_fail

    async def __call__(self, name, version=None, /, **fields):
        operation, self.transactions = REPEATABLE[name], []
        self.tried.add(name)
        headers = {"Idempotency-Key": str(uuid.uuid4())}
        if issubclass(operation.request, Versioned):
            headers["If-Match"] = str(version)
        body = {field: value for field, value in fields.items() if f"{{{field}}}" not in operation.path}

        async def send():
            return await self.client.request(
                operation.method, operation.path.format(**fields), headers, json=body
            )

        while (reply := await send()).status == 503:
            pass
        assert reply.status < 300, f"{name}: {reply.text}"
        assert (await send()).text == reply.text, name
        changes = [one for one in self.transactions if not all(map(is_receipt, one))]
        assert any(map(is_receipt, changes[-1])), f"{name} must commit `receipt_for` with its change"
        assert len(changes) == 1 or name in IN_STEPS, f"{name} changed something apart from its receipt"
        return reply.json if reply.text else {}


async def study(club, do):
    collection = await do("collections.create", name="Endings")
    kept = await do("collections.addPosition", collectionId=collection["collectionId"], fen=START)
    assert len(kept["positions"]) == 1
    game_id = (await do("library.addGame", pgn="1. e4 *"))["gameId"]
    assert (await do("library.saveGame", 1, gameId=game_id, pgn="1. d4 *"))["version"] == 2
    match = await club.match()
    await match.play("f2f3", "e7e5", "g2g4", "d8h4")
    await club.settled()
    notes = await do("library.saveGame", 0, gameId=match.id, pgn="1. f3 {Oh} e5 2. g4 Qh4# 0-1")
    assert notes["version"] == 1

    sheet_id = (await do("scoresheets.start"))["sheetId"]
    await do("scoresheets.save", 1, sheetId=sheet_id, writing={"tags": {}, "moves": ["e4", "e5"]})
    await do("scoresheets.finish", 2, sheetId=sheet_id)
    await do("scoresheets.discard", 1, sheetId=(await do("scoresheets.start", fen=START))["sheetId"])
    assert (await do.client.get("library/usage")).ok()["games"] == 2
    return game_id


async def teach(do, pupil):
    lesson_id = (await do("lessons.create", name="Forks"))["lessonId"]
    await do("lessons.addChapter", lessonId=lesson_id)
    [chapter] = (await do.client.get(f"lessons/{lesson_id}")).ok()["chapters"]
    which = {"lessonId": lesson_id, "chapterId": chapter["chapterId"]}
    nodes = [{}, {"parent": 0, "uci": "e2e4"}]
    await do("lessons.saveChapter", chapter["version"], **which, fen=START, variant="standard", nodes=nodes)
    await do("lessons.copyChapter", **which, into=lesson_id)
    await do("lessons.copy", lessonId=lesson_id)

    class_id = (await do.client.post("classes", name="Year 4")).ok()["classId"]
    (await do.client.post(f"classes/{class_id}/members", username="pupil")).ok()
    homework_id = (await do("homework.create", classId=class_id, title="Mates"))["summary"]["homeworkId"]
    await do("homework.addPuzzles", homeworkId=homework_id, count=2)
    await do("homework.copy", homeworkId=homework_id, classId=class_id)
    await do("term.addNote", classId=class_id, userId=pupil.id, text="Keen")


async def play_a_match(do):
    made = await do("tournaments.create", settings={"name": "Match", "format": "team_match"})
    one = {"tournamentId": made["tournamentId"]}
    await do("tournaments.setTeams", 1, **one, teams=["Rooks", "Knights"], homeColors=["w"])
    match = {"home": 0, "away": 1, "homePlayers": [{"name": "Ann"}], "awayPlayers": [{}]}
    await do("tournaments.lineUp", 2, **one, round=1, matches=[match])


async def keep_members(do):
    kept, twin = [(await do("members.add", person={"name": "Ava"}))["memberId"] for _ in range(2)]
    await do("members.edit", 1, memberId=kept, person={"name": "Ava Stone"}, isShared=True)
    await do("members.link", 2, memberId=kept, username="root")
    await do("members.merge", 3, memberId=kept, duplicateId=twin)
    await do("members.delete", 4, memberId=kept)


async def direct(do, game_id):
    await play_a_match(do)
    year = {"name": "Year", "firstDay": "2026-01-01", "lastDay": "2026-12-31"}
    season_id = (await do("seasons.create", settings=year))["seasonId"]
    await do("seasons.configure", 1, seasonId=season_id, settings=year | {"bestOf": 3})
    await do("seasons.delete", 2, seasonId=season_id)
    event_id = (await do("tournamentEvents.create", settings={"name": "Hall", "tables": 4}))["eventId"]
    await do("tournamentEvents.configure", 1, eventId=event_id, settings={"name": "Hall", "tables": 9})

    arena = {"name": "Arena", "format": "arena", "minutes": 30}
    tournament_id = (await do("tournaments.create", settings=arena))["tournamentId"]

    async def read(route=""):
        return (await do.client.get(f"tournaments/{tournament_id}{route}")).ok()

    async def change(name, /, **fields):
        await do(f"tournaments.{name}", (await read())["version"], tournamentId=tournament_id, **fields)

    await change("enter", players=[{"name": name} for name in "ABCDE"])
    await change("configure", settings={"name": "Swiss"})
    await change("setDirectors", usernames=["root"])
    await change("setEvent", eventId=event_id)
    await change("addNote", text="Quiet, please")
    await change("removeNote", noteId=(await read())["notes"][0]["noteId"])
    await change("editEntrant", entrantId=5, name="F")
    await change("setSchoolRules", rules={"bestScores": 2})
    await change("setSchool", entrantId=5, school="Hill")
    await change("setReport", details={"city": "Bergen"})
    await change("setBye", entrantId=5, round=2, bye="half")
    for name in ("withdraw", "bringBack", "removeEntrant"):
        await change(name, entrantId=5)
    await change("startRound", boards=[{"white": 1, "black": 2}, {"white": 3, "black": 4}])
    first, second = (board["boardId"] for board in (await read())["rounds"][0]["boards"])
    await change("setRoundDays", days=[{"round": 1, "day": "2026-10-01"}])
    await change("setSelfService", selfService={"reports": True})
    await change("postpone", boardId=first)
    await change("playNow", boardId=first)
    await change("moveBoard", boardId=first, table=7)
    await change("attachScoresheet", boardId=first)
    await change("attachScoresheet", boardId=second, gameId=game_id)
    await change("setResult", boardId=first, result="1-0")
    await change("setResult", boardId=second, result="0-1")
    await do("tournamentEvents.delete", 2, eventId=event_id)
    for name in ("close", "reopen", "unpair"):
        await change(name)
    await change("configure", settings={"name": "Ladder", "format": "keizer"})
    await change("setPrizes", prizes={"bands": [{"places": 1}]})
    await change("takeAttendance", round=1, present=[1, 2])
    await change("startRound", boards=[{"white": 1, "black": 2}])
    await change("seatLatecomer", entrantId=3, opponentId=4)
    await change("takeBackBoard", boardId=(await read())["rounds"][0]["boards"][1]["boardId"])
    await change("unpair")
    await change("configure", settings=arena)
    await change("startRound", boards=(await read("/proposal"))["boards"])
    await change("stopPairing")
    await change("delete")


async def test_every_repeatable_operation_commits_its_receipt_with_its_change(club, anyone):
    do = UnluckyCaller(club, await club.admin())
    await teach(do, await anyone.register("pupil"))
    await keep_members(do)
    await direct(do, await study(club, do))
    assert do.tried == set(REPEATABLE), "Add each new operation to this test."


async def test_hanging_up_during_the_commit_and_trying_again(club, anyone, monkeypatch):
    ann = await anyone.register("ann")
    commit, is_reached, may_go_on = club.app.database.commit, asyncio.Event(), asyncio.Event()

    async def slow_commit(statements):
        if any("INTO collections" in statement.sql for statement in statements):
            is_reached.set()
            await may_go_on.wait()
        await commit(statements)

    def create():
        return asyncio.create_task(
            ann.request("POST", "collections", {"Idempotency-Key": "k"}, json={"name": "A"})
        )

    monkeypatch.setattr(club.app.database, "commit", slow_commit)
    first = create()
    await is_reached.wait()
    first.cancel()
    await eventually(lambda: club.app.writer._abandoned)
    second = create()
    await eventually(lambda: any(lock._waiting for lock in club.app[Locks]._in_use.values()))
    may_go_on.set()
    made = (await second).ok()
    listed = (await ann.get("collections")).ok()["collections"]
    assert [one["collectionId"] for one in listed] == [made["collectionId"]]


DIES_AFTER_A_CREATE = """
import os
from appliance.foundation.storage.database import Database
commit = Database.commit
async def commit_and_die(self, statements):
    await commit(self, statements)
    if any("INTO collections" in statement.sql for statement in statements):
        os.kill(os.getpid(), 9)
Database.commit = commit_and_die
"""


async def test_a_crash_between_the_commit_and_the_reply(tmp_path, database_flags):
    program = forked_after(DIES_AFTER_A_CREATE)
    async with http_session(force_close=True) as http:
        with ServerProcess(tmp_path / "data", *database_flags, program=program) as server:
            ann = await Client(http, server.url).register("ann")

            async def create():
                return await ann.request("POST", "collections", {"Idempotency-Key": "k"}, json={"name": "A"})

            with pytest.raises(aiohttp.ClientError):
                await create()
            server.kill()
            await asyncio.to_thread(server.start)
            assert (await create()).ok()["name"] == "A"
            assert len((await ann.get("collections")).ok()["collections"]) == 1
