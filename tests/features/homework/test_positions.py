import asyncio

import chess

from appliance.features.homework import HomeworkStore
from tests.features.training.test_classwork import FORK, LADDER_IN_TWO, coach_with_pupils
from tests.support.features.training import BACK_RANK

QUEEN_MATE = "7k/8/5K2/8/8/8/8/6Q1 w - - 0 1"
LADDER = "4k3/R7/8/8/8/8/8/1R4K1 w - - 0 1"


async def test_a_coach_sets_homework_and_sees_who_solved_what(club):
    _, coach, class_id, (ada, ben, cy) = await coach_with_pupils(club, "Ada", "Ben", "Cy")
    created = (await coach.post("homework", classId=class_id, title="Week 1")).ok()
    path = f"homework/{created['summary']['homeworkId']}"
    (await coach.post(f"{path}/tasks", fen=BACK_RANK)).ok()
    assert (await coach.post(f"{path}/tasks", fen=BACK_RANK)).refusal == (409, "ALREADY_EXISTS")
    tasks = (await coach.post(f"{path}/tasks", fen=FORK, move="d5c7", note="Find the fork")).ok()["tasks"]
    assert [task["answer"]["san"] for task in tasks] == ["Ra8#", "Nc7+"]
    mate, fork = (f"{path}/tasks/{task['taskId']}" for task in tasks)

    seen = (await ada.get(path)).ok()
    assert [(task["prompt"], "answer" in task) for task in seen["tasks"]] == [
        ("Checkmate in 1 move.", False),
        ("Find the fork", False),
    ]
    assert seen["pupils"] == []
    for pupil, task, action, move in [
        (ada, mate, "answer", "a1a8"),
        (ada, mate, "answer", "a1a2"),
        (ada, fork, "answer", "a2a3"),
        (ada, fork, "answer", "d5c7"),
        (ben, mate, "reveal", None),
        (ben, mate, "answer", "a1a8"),
        (ben, fork, "hint", None),
    ]:
        (await pupil.post(f"{task}/{action}", **({"move": move} if move else {}))).ok()

    report = (await coach.get(path)).ok()
    assert {
        row["name"]: [tuple(result.values())[:4] for result in row["results"]] for row in report["pupils"]
    } == {
        "Ada": [("solved", 0, False, ["Ra8#"]), ("solved", 1, False, ["a3", "Nc7+"])],
        "Ben": [("shown", 0, False, []), ("open", 0, True, [])],
        "Cy": [("open", 0, False, [])] * 2,
    }
    assert (report["summary"]["pupilsDone"], report["summary"]["pupilCount"]) == (1, 3)
    assert [one["done"] for one in (await ben.get("homework")).ok()["homework"]] == [1]
    assert (await cy.delete(mate)).status == 403

    (await coach.delete(fork)).ok()
    assert (await coach.get(path)).ok()["summary"]["pupilsDone"] == 2
    (await coach.delete(path)).ok()
    assert (await ada.get(path)).status == 404


async def test_two_coaches_who_add_one_position_at_once_add_it_once(club, monkeypatch):
    club.engine = None
    await club.restart()
    admin, coach, class_id, _ = await coach_with_pupils(club, "Ada")
    (await coach.put(f"classes/{class_id}/coaches", usernames=["coach", "root"])).ok()
    created = (await coach.post("homework", classId=class_id, title="Week 1")).ok()
    path, tasks = f"homework/{created['summary']['homeworkId']}/tasks", HomeworkStore.tasks

    async def slowly(*arguments):
        found = await tasks(*arguments)
        await asyncio.sleep(0.1)
        return found

    monkeypatch.setattr(HomeworkStore, "tasks", slowly)
    replies = await asyncio.gather(*(one.post(path, fen=BACK_RANK, move="a1a8") for one in (coach, admin)))
    assert sorted(reply.status for reply in replies) == [201, 409]


async def test_only_the_coachs_answer_is_right_or_a_mate_that_is_as_quick(club):
    _, coach, class_id, (ada,) = await coach_with_pupils(club, "Ada")

    async def right_among(moves, **task):
        homework = (await coach.post("homework", classId=class_id, title="Mates")).ok()["summary"]
        path = f"homework/{homework['homeworkId']}/tasks"
        (added,) = (await coach.post(path, **task)).ok()["tasks"]
        answer = f"{path}/{added['taskId']}/answer"
        return [move for move in moves if (await ada.post(answer, move=move)).ok()["outcome"] == "right"]

    for options in ({}, {"move": "g1g7"}, {"move": "g1g7", "anyGoodMove": True}):
        assert await right_among(["g1g2", "f6f7", "g1g7"], fen=QUEEN_MATE, **options) == ["g1g7"]
    assert await right_among(["g1g2", "b1b2", "a7a6", "b1b8"], fen=LADDER) == ["b1b8"]
    for options in ({}, {"move": "a6a7"}, {"move": "b1b7"}):
        assert await right_among(["g1g2", "a6a7", "b1b7"], fen=LADDER_IN_TWO, **options) == ["a6a7", "b1b7"]
    # The coach's own answer is a mate in two.
    assert await right_among(["g1g2", "g1g8", "g1g7"], fen=QUEEN_MATE, move="f6f7") == ["g1g2", "g1g7"]

    openings, start = ["e2e4", "d2d4", "g2g4"], chess.STARTING_FEN
    assert await right_among(openings, fen=start, move="d2d4") == ["d2d4"]
    assert await right_among(openings, fen=start, move="d2d4", anyGoodMove=True) == ["e2e4", "d2d4"]
