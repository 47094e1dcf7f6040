"""Puzzles, stages and endgames as homework."""

import asyncio
import io
import json
import zipfile

import pytest

from tests.features.accounts.test_own_data import archive_of
from tests.features.homework.classroom import classroom, on_sqlite
from tests.features.training.test_stored_sentences import pause_the_tournament
from tests.foundation.storage.test_earlier_versions import editing, restored


def fens(tasks):
    return [task["fen"] for task in tasks]


async def archived_positions(person):
    archive = zipfile.ZipFile(io.BytesIO(await archive_of(person)))
    return fens(map(json.loads, archive.read("homework_results.jsonl").splitlines()))


async def test_each_pupil_gets_puzzles_at_their_level_and_keeps_them(club):
    room = await classroom(club, "Ada", "Ben")
    (ada, ben), coach = room.pupils, room.coach
    sql = "INSERT INTO puzzle_ratings (user_id, value, deviation, volatility, attempts, rated_at)"
    await club.tamper(f"{sql} VALUES ($1, 1400, 80, 0.06, 50, 1)", ben.id)
    await room.add("puzzles", count=4)

    async def work_of(pupil):
        return (await coach.get(f"{room.path}/pupils/{pupil.id}")).ok()["tasks"]

    seen, chosen = await asyncio.gather(room.tasks_of(ada), work_of(ada))
    assert fens(seen) == fens(chosen)
    assert not [task for task in seen if task.keys() & {"answer", "rating"}]
    assert (
        max(task["rating"] for task in chosen)
        < 800
        < 1000
        < min(task["rating"] for task in await work_of(ben))
    )
    assert (await ben.get(f"{room.path}/pupils/{ada.id}")).status == 403

    await club.tamper("UPDATE puzzle_ratings SET user_id = $1", ada.id)
    await room.add("puzzles", theme="mateIn1", count=2)
    longer = await work_of(ada)
    assert fens(longer[:4]) == fens(seen)
    assert len(set(fens(longer))) == 6
    assert (await room.answer(ada, longer[5], longer[5]["answer"]["move"])).ok()["outcome"] == "right"

    # The archive has what she has tried, and no answer that is still to be found.
    assert await archived_positions(ada) == [longer[5]["fen"]]

    assert len(await room.tasks_of(await room.new_pupil(club, "Cy"))) == 6
    assert await club.count("homework_puzzles") == 6 + 4 + 6
    (await coach.delete(room.path)).ok()
    assert await club.count("homework_puzzles") == 0


@on_sqlite
async def test_too_many_or_unknown_things_add_nothing(club):
    room = await classroom(club, "Ada")
    for route, body, status in [
        ("puzzles", {"theme": "enPassant", "count": 30}, 400),
        ("puzzles", {"theme": "noSuchTheme"}, 400),
        ("puzzles", {"count": 51}, 400),
        ("stages", {"stageIds": ["rook", "dragon"]}, 400),
        ("endgames", {"endgameIds": ["outrun", "dragon"]}, 400),
        ("endgames", {"endgameIds": ["lucena"]}, 400),
    ]:
        assert (await room.coach.post(f"{room.path}/{route}", **body)).status == status
    await room.add("stages", stageIds=["rook", "rook"])
    assert len(await room.add("stages", stageIds=["rook"])) == 5
    assert (await room.coach.post(f"{room.path}/puzzles", count=46)).status == 413
    assert len(await room.tasks_of(room.coach)) == 5


@on_sqlite
async def test_a_level_is_done_only_by_moves_that_stood_and_counts_for_the_course(club):
    room = await classroom(club, "Ada")
    (ada,) = room.pupils
    await room.add("stages", stageIds=["careful"])
    # A rook on b2 must get to f7, and a pawn guards f2.
    level = (await room.tasks_of(ada))[0]
    assert (level["board"]["targets"], level["title"]["english"]) == (["f7"], "Watch out!")
    assert (await room.answer(ada, level, "b2f2", moves=[])).ok()["outcome"] == "wrong"
    assert (await room.answer(ada, level, "f2f7", moves=["b2f2"])).status == 400
    assert (await room.answer(ada, level, "b2b7", moves=[])).ok()["outcome"] == "more"
    assert (await room.answer(ada, level, "b7f7")).ok()["outcome"] == "right"

    result = (await room.results_of(ada))[0]
    assert (result["standing"], result["misses"]) == ("solved", 1)
    assert result["wrongMoves"] == [{"fen": level["fen"], "move": "b2f2", "san": "Rf2"}]
    levels = [one for stage in (await ada.get("course")).ok()["stages"] for one in stage["levels"]]
    assert [one for one in levels if one["stars"]] == [{"levelId": "careful-1", "stars": 3}]


@on_sqlite
async def test_an_endgame_is_not_ticked_for_made_up_replies(club):
    room = await classroom(club, "Ada")
    (ada,) = room.pupils
    (task,) = await room.add("endgames", endgameIds=["outrun"])
    made_up = ["a2a4", "g3h3", "a4a5", "h3g3", "a5a6", "g3h3", "a6a7", "h3g3"]
    assert (await room.answer(ada, task, "a7a8q", moves=made_up)).status == 400
    # Nor by leaving off in the course, which does take them.
    assert (await ada.post("endgames/outrun/answer", move="a6a7", moves=made_up[:6])).ok()[
        "outcome"
    ] == "more"
    assert (await room.answer(ada, task, "a7a8q")).status == 400

    first = (await room.answer(ada, task, "a2a4", moves=[])).ok()
    second = (await room.answer(ada, task, "a4a5", moves=first["moves"])).ok()
    # She takes a move back and spoils it, and then the server restarts.
    assert (await room.answer(ada, task, "a1b1", moves=first["moves"])).ok()["outcome"] == "failed"
    await club.restart()
    moves = second["moves"]
    for move in ("a5a6", "a6a7", "a7a8q"):
        moves = (await room.answer(ada, task, move, moves=moves)).ok()["moves"]
    (result,) = await room.results_of(ada)
    assert (result["standing"], result["misses"]) == ("solved", 1)
    assert result["wrongMoves"] == [{"fen": first["fen"], "move": "a1b1", "san": "Kb1"}]


@pytest.mark.parametrize("database_url", ["postgres"], indirect=True)
async def test_homework_stays_behind_a_pupil_who_moves_and_goes_with_one_who_is_purged(club):
    room = await classroom(club, "Ada", "Ben")
    (ada, ben), coach = room.pupils, room.coach
    (task,) = await room.add("puzzles", count=1)
    (hers,) = await room.tasks_of(ada)
    for pupil in room.pupils:
        (await pupil.post(f"{room.path}/tasks/{task['taskId']}/reveal")).ok()

    other_id = (await coach.post("classes", name="6c")).ok()["classId"]
    (await coach.post(f"classes/{room.class_id}/move", toClassId=other_id, userIds=[ada.id])).ok()
    assert (
        (await ada.get(room.path)).status == (await coach.get(f"{room.path}/pupils/{ada.id}")).status == 404
    )
    assert [row["name"] for row in (await coach.get(room.path)).ok()["pupils"]] == ["Ben"]
    assert await archived_positions(ada) == [hers["fen"]]

    (await room.admin.delete(f"admin/users/{ben.auth['username']}")).ok()
    await club.settled()
    assert [await club.count(table) for table in ("homework_puzzles", "homework_results")] == [1, 1]


@on_sqlite
async def test_the_first_releases_homework_is_given_and_keeps_its_results(club, monkeypatch):
    await restored(club, monkeypatch, "schema-8.jsonl", editing(pause_the_tournament))
    root = await club.anyone.login("root")
    (summary,) = (await root.get("homework")).ok()["homework"]
    assert not summary.keys() & {"isDraft", "dueAt"}
    tasks = (await root.post(f"homework/{summary['homeworkId']}/stages", stageIds=["rook"])).ok()["tasks"]
    assert (tasks[0]["kind"], tasks[0]["answer"]["san"], tasks[0]["result"]["hinted"]) == (
        "position",
        "Ra8#",
        True,
    )
    assert await archived_positions(root) == [tasks[0]["fen"]]


@on_sqlite
async def test_a_lessons_questions_stay_messages_until_the_coach_rewords_them(club):
    room = await classroom(club, "Ada")
    (ada,) = room.pupils
    assert (await room.coach.post(f"{room.path}/lessons", lessonId="lines")).status == 400
    tasks = await room.add("lessons", lessonId="mate")
    assert await room.add("lessons", lessonId="mate") == tasks
    task = next(task for task in tasks if task["note"]["id"] == "ready.giveMate")
    place = tasks.index(task)
    assert "ready.giveMate" in str((await room.tasks_of(ada))[place]["promptMessage"])
    assert (await room.answer(ada, task, task["answer"]["move"])).ok()["outcome"] == "right"
    (await room.coach.put(f"{room.path}/tasks/{task['taskId']}/note", note="")).ok()
    assert (await room.tasks_of(ada))[place]["prompt"] == "Checkmate in 1 move."
