from datetime import timedelta, timezone

import pytest

from appliance.features.homework import Tallies, Tally
from appliance.features.training import Examiner
from appliance.foundation.core.access import current_reader
from appliance.foundation.core.time_source import SECOND, as_datetime
from tests.features.homework.classroom import classroom, on_sqlite
from tests.features.training.test_classwork import FORK, LADDER_IN_TWO
from tests.support.features.training import BACK_RANK

TABLES = ["homework", "homework_tasks", "homework_puzzles"]


def standings(results):
    return [result["standing"] for result in results]


@on_sqlite
async def test_a_pupil_meets_a_draft_nowhere_until_it_is_given(club):
    room = await classroom(club, "Ada", isDraft=True)
    (ada,), coach = room.pupils, room.coach
    (task,) = await room.add("tasks", fen=BACK_RANK, move="a1a8")
    at = f"{room.path}/tasks/{task['taskId']}"

    async def is_hidden():
        replies = [await ada.get(room.path), await room.answer(ada, task, "a1a2")]
        replies += [await ada.post(f"{at}/hint"), await ada.post(f"{at}/reveal")]
        tally = (await club.app[Tallies].of_class(room.class_id, [ada.id]))[ada.id]
        seen = (
            {reply.status for reply in replies},
            len((await ada.get("homework")).ok()["homework"]),
            tally.given,
        )
        assert seen in [({404}, 0, 0), ({200}, 1, 1)]
        return not tally.given

    assert await is_hidden()
    assert [one["isDraft"] for one in (await coach.get("homework")).ok()["homework"]] == [True]
    (await coach.put(f"{room.path}/draft", isDraft=False)).ok()
    assert not await is_hidden()
    (await coach.put(f"{room.path}/draft", isDraft=True)).ok()
    assert await is_hidden()
    assert standings(await room.results_of(ada)) == ["shown"]


@pytest.mark.parametrize("database_url", ["postgres"], indirect=True)
async def test_row_security_hides_a_draft_and_a_classmates_puzzles(club):
    room = await classroom(club, "Ada", "Ben", isDraft=True)
    (ada, ben), stranger = room.pupils, await club.anyone.register("stranger")
    await room.add("puzzles", count=2)
    (await room.admin.get(f"{room.path}/pupils/{ada.id}")).ok()

    async def rows_for(reader):
        token = current_reader.set(reader.id)
        try:
            return [await club.count(table) for table in TABLES]
        finally:
            current_reader.reset(token)

    assert await rows_for(room.coach) == await rows_for(room.admin) == [1, 2, 2]
    assert await rows_for(ada) == [0, 0, 0]
    (await room.coach.put(f"{room.path}/draft", isDraft=False)).ok()
    assert [await rows_for(one) for one in (ada, ben, stranger)] == [[1, 2, 2], [1, 2, 0], [0, 0, 0]]


async def test_late_work_counts_and_is_judged_by_the_due_date_as_it_stands(club):
    room = await classroom(club, "Ada", "Ben")
    (ada, ben), coach = room.pupils, room.coach
    (task,) = await room.add("tasks", fen=BACK_RANK, move="a1a8")
    due = as_datetime(club.time.now() + 60 * SECOND).replace(microsecond=0)
    in_auckland = due.astimezone(timezone(timedelta(hours=13))).isoformat()
    (await coach.put(room.path, title=" Week  2", dueAt=in_auckland)).ok()
    (await room.answer(ada, task, "a1a8")).ok()
    club.time.advance(120)
    assert (await room.answer(ben, task, "a1a8")).ok()["result"]["isLate"]
    assert "isLate" not in (await room.answer(ada, task, "a1a8")).ok()["result"]

    (summary,) = (await ben.get("homework")).ok()["homework"]
    assert (summary["title"], summary["isPastDue"]) == ("Week 2", True)
    assert summary["dueAt"] == due.isoformat().replace("+00:00", "Z")
    assert await club.app[Tallies].of_class(room.class_id, [ada.id, ben.id, coach.id]) == {
        ada.id: Tally(given=1, finished=1, late=0, tasks=1, solved=1),
        ben.id: Tally(given=1, finished=1, late=1, tasks=1, solved=1),
        coach.id: Tally(given=1, tasks=1),
    }
    for later in ({"dueAt": (due + timedelta(days=1)).isoformat()}, {}):
        (await coach.put(room.path, title="Week 2", **later)).ok()
        assert "isLate" not in (await room.results_of(ben))[0]
    for unfit in ("2027-01-08T12:00:00", "2027-01-08", "9999-12-31T23:59:59-12:00"):
        assert (await coach.put(room.path, title="Week 2", dueAt=unfit)).status == 400


@on_sqlite
async def test_results_outlast_a_new_order_and_question_but_not_a_new_answer(club, monkeypatch):
    room = await classroom(club, "Ada")
    (ada,), coach = room.pupils, room.coach
    await room.add("tasks", fen=BACK_RANK, move="a1a8")
    mate, fork = await room.add("tasks", fen=FORK, move="d5c7")
    (await room.answer(ada, fork, "d5c7")).ok()
    at_fork = f"{room.path}/tasks/{fork['taskId']}"

    for unfit in ([fork], [fork, fork], [fork, mate, mate]):
        assert (await coach.put(f"{room.path}/order", taskIds=[one["taskId"] for one in unfit])).status == 409
    (await coach.put(f"{room.path}/order", taskIds=[fork["taskId"], mate["taskId"]])).ok()
    (await coach.put(f"{at_fork}/note", note="Fork them")).ok()
    await room.add("tasks", fen=LADDER_IN_TWO, move="b1b7")
    tasks = await room.tasks_of(ada)
    assert ([task["fen"] for task in tasks], tasks[0]["prompt"]) == (
        [FORK, BACK_RANK, LADDER_IN_TWO],
        "Fork them",
    )
    assert standings(await room.results_of(ada)) == ["solved", "open", "open"]

    assert (await coach.put(at_fork, fen=BACK_RANK, move="a1a8")).status == 409
    tasks = (await coach.put(at_fork, fen=FORK, move="d5f6")).ok()["tasks"]
    assert [task["answer"]["san"] for task in tasks] == ["Nf6+", "Ra8#", "Rb7"]
    assert (await room.answer(ada, fork, "d5c7")).status == 404

    mark = Examiner.mark

    async def while_it_is_replaced(*arguments):
        (await coach.put(f"{room.path}/tasks/{mate['taskId']}", fen=BACK_RANK, move="h2h3")).ok()
        return await mark(*arguments)

    monkeypatch.setattr(Examiner, "mark", while_it_is_replaced)
    (await room.answer(ada, mate, "a1a8")).ok()
    assert standings(await room.results_of(ada)) == ["open"] * 3


@on_sqlite
async def test_a_copy_is_a_draft_of_its_own_in_a_class_of_the_coachs(club):
    room = await classroom(club, "Ada", dueAt="2030-01-01T00:00:00Z")
    (ada,), coach = room.pupils, room.coach
    await room.add("tasks", fen=BACK_RANK, move="a1a8", note="Mate!")
    await room.add("stages", stageIds=["rook"])
    tasks = await room.add("puzzles", theme="fork", count=2)
    (await room.answer(ada, tasks[0], "a1a8")).ok()
    own, anothers = [(await one.post("classes", name="6c")).ok()["classId"] for one in (coach, room.admin)]
    assert (await coach.post(f"{room.path}/copies", classId=anothers)).status == 404

    request = {"json": {"classId": own}, "headers": {"Idempotency-Key": "one tap"}}
    copy, again = [(await coach.request("POST", f"{room.path}/copies", **request)).ok() for _ in range(2)]
    assert copy == again
    assert (copy["summary"]["classId"], copy["summary"]["isDraft"]) == (own, True)
    assert "dueAt" not in copy["summary"]
    assert [task | {"taskId": ""} for task in copy["tasks"]] == [task | {"taskId": ""} for task in tasks]

    path = f"homework/{copy['summary']['homeworkId']}"
    (await coach.delete(f"{path}/sets/{tasks[1]['setId']}")).ok()
    assert [task["kind"] for task in (await coach.get(path)).ok()["tasks"]] == [
        "position",
        "puzzle",
        "puzzle",
    ]
    assert len(await room.tasks_of(ada)) == len(tasks)
    assert await club.count("homework_results") == 1
