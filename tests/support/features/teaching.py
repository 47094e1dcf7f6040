"""What the tests that span every feature need to know about `teaching`."""

import chess

OPEN_TO = {
    "player": "teaching.attend teaching.answer teaching.move",
    "coach": """teaching.get teaching.projector teaching.start teaching.end teaching.show teaching.ask
        teaching.reveal teaching.hand teaching.explore teaching.callBack teaching.questions""",
}
ABOUT_THE_CALLER = set()
SECRETS = ["Secret question"]


async def ask(coach, class_id, **fields):
    (await coach.post(f"classes/{class_id}/teaching")).ok()
    lesson = (await coach.post(f"classes/{class_id}/teaching/question", **fields)).ok()
    return lesson["question"]["questionId"]


async def someone_elses_things(club, owner, values):
    question_id = await ask(owner, values["classId"], prompt=SECRETS[0])
    # Or a classmate could rightly answer it.
    (await owner.post(f"classes/{values['classId']}/teaching/reveal", questionId=question_id)).ok()
    return {"questionId": question_id, "board": {}, "fen": chess.STARTING_FEN}


async def fill(club, admin, ann):
    class_id = (await admin.post("classes", name="Listeners")).ok()["classId"]
    (await admin.post(f"classes/{class_id}/members", username="ann")).ok()
    question_id = await ask(admin, class_id, right=["e2e4"])
    (await ann.put(f"classes/{class_id}/teaching/answer", questionId=question_id, move="d2d4")).ok()
    (await ann.delete(f"classes/{class_id}/members/{ann.id}")).ok()
