"""What a coach sees of the room."""

import pytest

from tests.features.classes.room import new_coach, new_room
from tests.features.puzzles.stock import on_sqlite

BACK_RANK = "6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1"


@pytest.fixture
async def room(club):
    admin = await club.admin()
    return await new_room(admin, await new_coach(admin, "coach"), "5b")


async def desks(room, reader=None):
    glance = (await (reader or room.coach).get(f"{room.path}/room")).ok()
    return {
        desk.pop("userId"): {name: part for name, part in desk.items() if part} for desk in glance["desks"]
    }


async def task_of(room, pupil):
    return (await desks(room))[pupil.id]["task"]


@on_sqlite
async def test_a_pupil_is_followed_through_a_level_and_is_stuck_only_while_it_is_unsolved(club, room):
    club.time.freeze()
    ann, absent = await room.pupils(2)
    tab = await ann.enter_lobby()
    (await absent.get("course/levels/rook-1")).ok()
    assert await desks(room) == {ann.id: {}}

    start = (await ann.get("course/levels/rook-1")).ok()["task"]["fen"]
    task = await task_of(room, ann)
    assert (task["heading"]["english"], task["fen"], task["targets"]) == ("The rook", start, ["d7"])
    (await ann.post("course/levels/rook-1/answer", move="d2d3")).ok()
    club.time.advance(119)
    task = await task_of(room, ann)
    assert (task["lastMove"], task["quietSeconds"], task["isStuck"]) == ("d2d3", 119, False)
    club.time.advance(1)
    assert (await task_of(room, ann))["isStuck"]

    (await ann.post("course/levels/rook-1/answer", move="d3d7")).ok()
    club.time.advance(300)
    task = await task_of(room, ann)
    assert (task["isSolved"], task["solved"], task["isStuck"]) == (True, 1, False)
    club.time.advance(600)
    assert await desks(room) == {ann.id: {}}
    tab.drop()


@on_sqlite
async def test_three_misses_show_with_their_moves_and_only_to_the_classs_own_coach(room):
    ann, bob = await room.pupils(2)
    tab = await ann.enter_lobby()
    homework = (await room.coach.post("homework", classId=room.id, title="Mates")).ok()
    path = f"homework/{homework['summary']['homeworkId']}"
    (await room.coach.post(f"{path}/tasks", fen=BACK_RANK, move="a1a8")).ok()
    (set_task,) = (await ann.get(path)).ok()["tasks"]
    assert (await task_of(room, ann))["heading"]["english"] == "Homework"

    for move, is_stuck in (("a1a2", False), ("a1a3", False), ("a1a4", True)):
        (await ann.post(f"{path}/tasks/{set_task['taskId']}/answer", move=move)).ok()
        task = await task_of(room, ann)
        assert (task["fen"], task["isStuck"]) == (BACK_RANK, is_stuck)
    assert task["wrongMoves"] == ["Ra2", "Ra3", "Ra4"]

    assert await desks(room, room.admin) == {ann.id: {}}
    assert (await bob.get(f"{room.path}/room")).status == 403
    assert (await (await new_coach(room.admin, "other")).get(f"{room.path}/room")).status == 404
    (await room.coach.delete(f"{room.path}/members/{ann.id}")).ok()
    assert await desks(room) == {}
    tab.drop()


@on_sqlite
async def test_a_game_or_a_mini_game_takes_a_pupil_from_their_puzzle(room):
    pupils = ann, bob, cat, dan, eve = await room.pupils(5)
    tabs = [await pupil.enter_lobby() for pupil in pupils]
    for pupil in pupils:
        (await pupil.get("course/levels/rook-1")).ok()
    puzzle = (await eve.post("puzzles/next")).ok()
    (game_id,) = (await room.pair([ann, bob])).ok()["gameIds"]
    paired = await room.coach.post(f"{room.path}/minigames", kind="pawnWars", userIds=[cat.id, dan.id])

    seen = await desks(room)
    assert seen[ann.id]["game"]["gameId"] == game_id
    assert [seen[cat.id]["miniGameId"]] == paired.ok()["miniGameIds"]
    assert (seen[eve.id]["task"]["heading"]["english"], seen[eve.id]["task"]["fen"]) == (
        "Puzzles",
        puzzle["fen"],
    )
    (await room.coach.post(f"{room.path}/abort")).ok()
    assert [user_id for user_id, desk in (await desks(room)).items() if desk] == [eve.id]
    for tab in tabs:
        tab.drop()
