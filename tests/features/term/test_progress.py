"""The table of a class's progress, and its spreadsheet."""

import csv
import io
from datetime import timedelta

import pytest

from appliance.features.course import STAGES
from appliance.features.course.results import Results
from appliance.features.term.days import day_of
from appliance.foundation.core.access import current_reader
from tests.features.classes.room import by_card
from tests.support.client import FOOLS_MATE
from tests.support.features.puzzles import add_club_puzzle
from tests.support.features.training import BACK_RANK, played_out

on_sqlite = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


async def solve_a_puzzle(club, pupil, game_id):
    await add_club_puzzle(club, game_id, "ourTheme")
    turn_id = (await pupil.post("puzzles/next", theme="ourTheme")).ok()["turnId"]
    (await pupil.post(f"puzzles/turns/{turn_id}/answer", move="e1e8")).ok()


async def do_half_the_homework(room, pupil):
    homework = (await room.coach.post("homework", classId=room.id, title="Mates")).ok()["summary"]
    path = f"homework/{homework['homeworkId']}/tasks"
    for fen in (BACK_RANK, BACK_RANK.replace("5PPP", "6PP")):
        tasks = (await room.coach.post(path, fen=fen, move="a1a8")).ok()["tasks"]
    (await pupil.post(f"{path}/{tasks[0]['taskId']}/answer", move="a1a8")).ok()
    (await pupil.post(f"{path}/{tasks[1]['taskId']}/reveal")).ok()


async def test_the_table_counts_what_each_pupil_did_within_the_dates(club, room):
    bob, ann = [await by_card(room.coach, card) for card in await room.enrol("=1+1 Bob", "Ann")]
    today = day_of(club.time.now())
    (await room.coach.put(f"{room.path}/attendance/{today}")).ok()
    (await room.coach.put(f"{room.path}/attendance/{today}/{bob.id}", isPresent=False)).ok()
    (await room.coach.post(f"{room.path}/members/{bob.id}/notes", text="Fidgets")).ok()
    (await room.coach.put(f"{room.path}/members/{ann.id}/language", language="de")).ok()
    for level_id in (*STAGES[0].level_ids, STAGES[1].level_ids[0]):
        await club.app[Results].record(ann.id, "level", level_id, 2)
    game_id = await played_out(club, bob, ann, FOOLS_MATE)
    for ply, theme in enumerate(["other"] * 3 + ["hangingPiece"] * 2 + ["allowedMate"]):
        sql = "INSERT INTO insight_errors VALUES ($1, $2, $3, '', 'blunder', 'opening', $4, FALSE)"
        await club.tamper(sql, bob.id, game_id, ply, theme)
    await solve_a_puzzle(club, ann, game_id)
    await do_half_the_homework(room, ann)
    for is_played_out in (True, False):
        paired = await room.coach.post(f"{room.path}/minigames", kind="pawnWars", userIds=[ann.id, bob.id])
        if is_played_out:
            (await bob.post(f"minigames/{paired.ok()['miniGameIds'][0]}/resign")).ok()
    (await room.coach.post(f"{room.path}/abort")).ok()

    async def table(**dates):
        pupils = (await room.coach.get(f"{room.path}/term", **dates)).ok()["pupils"]
        left_out = {"userId", "username", "realName", "puzzleRating"}
        return [{name: one[name] for name in one.keys() - left_out if one[name]} for one in pupils]

    undated = [{"notes": 1}, {"language": "de", "stagesDone": ["rook"], "stars": 12}]
    both = {"lessons": 1, "homeworkTasks": 2, "miniGames": 1}
    anns = {"lessonsAttended": 1, "puzzlesSolved": 1, "puzzlesTried": 1, "homeworkSolved": 1, "wins": 1}
    assert await table(first=str(today), last=str(today)) == [
        undated[0] | both | {"losses": 1, "mistake": "hangingPiece"},
        undated[1] | both | anns,
    ]
    assert await table(first=str(today + timedelta(1))) == undated
    assert await table(last=str(today - timedelta(1))) == undated

    text = (await room.coach.get(f"{room.path}/term/export")).text
    first, second = csv.DictReader(io.StringIO(text.removeprefix("\ufeff")))
    assert (first["Name"], first["Commonest mistake"]) == ("'=1+1 Bob", "Hanging piece")
    assert (first[str(today)], second[str(today)], second["Stages done"]) == ("0", "1", "1")
    assert (first["Puzzle rating"], int(second["Puzzle rating"]) > 0) == ("", True)
    assert "Fidgets" not in text


@on_sqlite
async def test_a_larger_class_takes_no_more_queries(club, room, monkeypatch):
    fetch, queries = club.app.database.fetch, []

    async def counting(sql, *values):
        if current_reader.get() == room.coach.id:
            queries.append(sql)
        return await fetch(sql, *values)

    counts = []
    for names in (["Ann"], [f"Pupil {number}" for number in range(20)]):
        await room.enrol(*names)
        with monkeypatch.context() as patch:
            patch.setattr(club.app.database, "fetch", counting)
            (await room.coach.get(f"{room.path}/term")).ok()
        counts.append(len(queries))
        queries.clear()
    assert counts[0] == counts[1] > 0
