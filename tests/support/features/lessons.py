"""What the tests that span every feature need to know about `lessons`."""

OPEN_TO = {
    "coach": """
        lessons.list lessons.get lessons.create lessons.copy lessons.change lessons.delete lessons.reorder
        lessons.fromPgn lessons.fromCollection lessons.addChapter lessons.copyChapter lessons.changeChapter
        lessons.saveChapter lessons.removeChapter"""
}
ABOUT_THE_CALLER = {"lessons.create", "lessons.fromPgn"}
SECRETS = ["A lesson that is not shared", "A chapter that is not shared"]


async def lesson_of(coach):
    lesson_id = (await coach.post("lessons", name=SECRETS[0])).ok()["lessonId"]
    return (await coach.post(f"lessons/{lesson_id}/chapters", name=SECRETS[1])).ok()


async def someone_elses_things(club, owner, values):
    lesson = await lesson_of(owner)
    (chapter,) = lesson["chapters"]
    return {
        "lessonId": lesson["lessonId"],
        "into": lesson["lessonId"],
        "chapterId": chapter["chapterId"],
        "chapterIds": [chapter["chapterId"]],
        "fen": chapter["nodes"][0]["fen"],
        "variant": "standard",
        "nodes": [{}],
        "upload": b"1. e4 *",
    }


async def fill(club, admin, ann):
    (await admin.put("admin/users/ann/role", role="coach")).ok()
    await lesson_of(ann)
    (await admin.put("admin/users/ann/role", role="player")).ok()
