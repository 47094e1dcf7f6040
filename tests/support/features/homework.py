"""What the tests that span every feature need to know about `homework`."""

from tests.support.features.training import BACK_RANK, STALEMATE

OPEN_TO = {
    "player": "homework.list homework.get homework.answer homework.hint homework.reveal",
    "coach": """
        homework.create homework.copy homework.edit homework.setDraft homework.delete homework.pupil
        homework.addTask homework.addPgn homework.addPuzzles homework.addStages homework.addEndgames
        homework.addLesson
        homework.reorder homework.rewordTask homework.replaceTask homework.removeTask homework.removeSet""",
}
ABOUT_THE_CALLER = set()
SECRETS = ["secret homework"]


async def someone_elses_things(club, owner, values):
    # Of a class of its own, since a pupil rightly does the homework of theirs.
    class_id = (await owner.post("classes", name="6c")).ok()["classId"]
    homework = (await owner.post("homework", classId=class_id, title="secret homework")).ok()["summary"]
    path = f"homework/{homework['homeworkId']}"
    (await owner.post(f"{path}/tasks", fen=BACK_RANK)).ok()
    tasks = (await owner.post(f"{path}/puzzles", count=1)).ok()["tasks"]
    return {
        "homeworkId": homework["homeworkId"],
        "taskId": tasks[0]["taskId"],
        "taskIds": [task["taskId"] for task in reversed(tasks)],
        "setId": tasks[1]["setId"],
        "homework.addLesson": {"lessonId": "lines"},
        "title": "Mine",
        "note": "Mine",
        "isDraft": True,
        "stageIds": ["rook"],
        "endgameIds": ["queen"],
        "fen": STALEMATE,
        "upload": b"",
    }


async def fill(club, admin, ann):
    class_id = (await admin.post("classes", name="6c")).ok()["classId"]
    (card,) = (await admin.post(f"classes/{class_id}/pupils", names=["Ada"])).ok()["cards"]
    homework = (await admin.post("homework", classId=class_id, title="Mates")).ok()["summary"]
    path = f"homework/{homework['homeworkId']}"
    (task,) = (await admin.post(f"{path}/tasks", fen=BACK_RANK)).ok()["tasks"]
    (await admin.post(f"{path}/tasks/{task['taskId']}/hint")).ok()
    (await admin.post(f"{path}/tasks/{task['taskId']}/answer", move="a1a8")).ok()
    (await admin.post(f"{path}/puzzles", count=1)).ok()
    (await admin.get(f"{path}/pupils/{card['userId']}")).ok()
