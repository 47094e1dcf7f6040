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


ROOK = "8/8/8/8/8/8/8/R7 w - - 0 1"
BACK_RANK = "6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1"
STUDY = f"""[Event "Mates: Back rank: the idea"]
[Site "https://lichess.org/study/aaaaaaaa/bbbbbbbb"]
[Result "*"]
[Variant "Standard"]
[ECO "?"]
[Opening "?"]
[StudyName "Mates"]
[ChapterName "Back rank: the idea"]
[FEN "{BACK_RANK}"]
[SetUp "1"]
[ChapterMode "gamebook"]

{{ The king is shut in.

Find the mate. }} {{ [%csl Rg8][%cal Ga1a8,Bf7f6] }}
1. Ra8#! {{ [%anno "a coach", a_coach] Well done. }} (1. Ra7? {{ Too slow. }} 1... h6 $10) *


[Event "Club night"]
[White "White player"]
[Black "Black player"]
[Result "0-1"]
[StudyName "Mates"]
[ChapterName "The fool's mate, à la carte"]
[Orientation "black"]

1. f3 {{ [%eval -0.3] [%clk 0:05:00] }} 1... e5 2. g4?? Qh4# 0-1


[Event "Mates: Nothing yet"]
[Result "*"]
[StudyName "Mates"]
[ChapterName "Nothing yet"]

 *


"""
"""Laid out as Lichess exports a study."""
