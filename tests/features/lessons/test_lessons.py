"""Making, changing and sharing lessons."""

import pytest

from appliance.features.lessons.reading import GAME, POSITION
from appliance.features.lessons.ready import ready_lessons
from appliance.features.lessons.ready.writing import chapter, lesson
from appliance.features.lessons.sources import NEW_LESSON
from tests.features.accounts.test_own_data import archive_of, edited, upload
from tests.support.client import PASSWORD
from tests.support.features.lessons import BACK_RANK, ROOK, STUDY

on_sqlite = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


async def coaches(club, *names):
    admin = await club.admin()
    for name in names:
        (await admin.post("admin/users", username=name, password=PASSWORD, role="coach")).ok()
    return [admin, *[await club.anyone.login(name) for name in names]]


async def from_pgn(coach, text, **query):
    return await coach.request("POST", "lessons/from-pgn", data=text.encode(), params=query)


async def save(coach, path, version, nodes, fen=ROOK):
    body = {"fen": fen, "variant": "standard", "nodes": nodes}
    return await coach.request("PUT", f"{path}/moves", {"If-Match": str(version)}, json=body)


def names(lesson):
    return [chapter["name"]["english"] for chapter in lesson["chapters"]]


async def test_a_lesson_is_private_until_shared_and_a_copy_is_the_copiers(club):
    admin, owner, other = await coaches(club, "owner", "other")
    made = (await from_pgn(owner, STUDY, name="a file")).ok()["lesson"]
    path = f"lessons/{made['lessonId']}"
    first = f"{path}/chapters/{made['chapters'][0]['chapterId']}"

    async def listed(coach):
        lessons = (await coach.get("lessons")).ok()["lessons"]
        return [
            (one["name"]["english"], one.get("owner"), one["chapterCount"], one["fen"])
            for one in lessons
            if one["kind"] != "ready"
        ]

    assert await listed(owner) == [("Mates", None, 3, BACK_RANK)]
    assert await listed(other) == await listed(admin) == []
    assert (await other.get(path)).status == (await other.post(f"{path}/copies")).status == 404

    (await owner.put(path, isShared=True, about="Ask first.")).ok()
    assert await listed(other) == [("Mates", "owner", 3, BACK_RANK)]
    assert (await other.get(path)).ok()["chapters"] == made["chapters"]
    for refused in (
        await other.put(path, name="Mine"),
        await other.delete(path),
        await other.delete(first),
        await other.put(first, name="Mine"),
        await save(other, first, 1, [{}]),
        await from_pgn(other, STUDY, into=made["lessonId"]),
        await (await club.anyone.register("player")).get(path),
    ):
        assert refused.status == 403

    copy = (await other.post(f"{path}/copies")).ok()
    assert (copy["kind"], copy["about"]["english"], "isShared" in copy) == ("mine", "Ask first.", False)
    (await admin.put("admin/users/owner/role", role="player")).ok()
    assert await listed(other) == [("Mates (copy)", None, 3, BACK_RANK)]
    assert [one["nodes"] for one in copy["chapters"]] == [one["nodes"] for one in made["chapters"]]
    (await other.delete(f"lessons/{copy['lessonId']}")).ok()
    assert await club.count("lesson_chapters") == 3


@on_sqlite
async def test_chapters_are_added_reordered_copied_and_removed(club):
    (coach,) = await coaches(club)
    lesson_id = (await coach.post("lessons", name="  Week   1 ")).ok()["lessonId"]
    path = f"lessons/{lesson_id}"
    (await coach.post(f"{path}/chapters", name="Rook", fen=ROOK)).ok()
    (await coach.post(f"{path}/chapters")).ok()
    read = (await from_pgn(coach, "1. e4 *\n\n1. e5 *", into=lesson_id)).ok()
    assert (read["added"], len(read["problems"])) == (1, 1)
    rook, start, game = (chapter["chapterId"] for chapter in read["lesson"]["chapters"])

    assert names((await coach.put(f"{path}/order", chapterIds=[game, rook])).ok()) == [
        "Game 3",
        "Rook",
        "Position 2",
    ]
    (await coach.put(f"{path}/chapters/{rook}", name="The rook", orientation="b")).ok()
    (await coach.post(f"{path}/chapters/{rook}/copies", into=lesson_id)).ok()
    (await coach.delete(f"{path}/chapters/{start}")).ok()
    await club.restart()
    kept = (await coach.get(path)).ok()
    assert (kept["name"]["english"], names(kept)) == ("Week 1", ["Game 3", "The rook", "The rook"])
    assert [chapter["orientation"] for chapter in kept["chapters"]] == ["w", "b", "b"]

    assert (await from_pgn(coach, "1. e4 *\n\n" * 98, into=lesson_id)).status == 413
    assert "e5 is illegal" in (await from_pgn(coach, "1. e5 *")).json["error"]
    assert (await coach.post(f"{path}/chapters", fen="KK6/8/8/8/8/8/8/8 w - - 0 1")).status == 400
    assert (await club.count("lessons"), await club.count("lesson_chapters")) == (1, 3)


@on_sqlite
async def test_saving_checks_the_moves_and_the_version_and_keeps_a_ready_lessons_messages(club, monkeypatch):
    ready = lesson(
        "tried", NEW_LESSON, NEW_LESSON, chapter(NEW_LESSON, ROOK, "{ first } 1. Ra8", first=NEW_LESSON)
    )
    monkeypatch.setitem(ready_lessons(), "tried", ready)
    (coach,) = await coaches(club)
    assert (await save(coach, "lessons/tried/chapters/tried-1", 1, [{}])).status == 403
    copy = (await coach.post("lessons/tried/copies")).ok()
    assert copy["name"]["values"]["name"]["id"] == NEW_LESSON.id
    path = f"lessons/{copy['lessonId']}/chapters/{copy['chapters'][0]['chapterId']}"

    nodes = [
        {"wording": NEW_LESSON.id, "marks": [{"brush": "red", "orig": "a8"}]},
        {"parent": 0, "uci": "a1a4", "comment": "<b>Up</b>", "wording": GAME.id, "nags": [1]},
        {"parent": 1, "uci": "a4h4"},
    ]
    saved = (await save(coach, path, 1, nodes)).ok()
    start, up, across = saved["nodes"]
    assert (saved["version"], start["comment"]["id"], start["marks"]) == (2, NEW_LESSON.id, nodes[0]["marks"])
    assert (up["comment"], across["san"]) == ({"id": "", "values": {}, "english": "<b>Up</b>"}, "Rh4")

    stale = await save(coach, path, 1, [{}])
    assert (stale.refusal, stale.json["details"]) == ((409, "VERSION_CONFLICT"), saved)
    for node in ({"parent": 0, "uci": "a1b2"}, {"parent": 1, "uci": "a1a2"}, {"uci": "a1a2"}):
        assert (await save(coach, path, 2, [{}, node])).status == 400
    assert (await save(coach, path, 2, [{"comment": "x" * 900_000}])).status == 413
    assert (await coach.get(f"lessons/{copy['lessonId']}")).ok()["chapters"] == [saved]


@on_sqlite
async def test_a_collection_gives_its_games_in_the_order_of_their_arrival_and_then_its_positions(club):
    admin, other = await coaches(club, "other")
    collection_id = (await admin.post("collections", name="Openings")).ok()["collectionId"]
    path = f"collections/{collection_id}"
    assert (await admin.post("lessons/from-collection", collectionId=collection_id)).status == 400
    (await admin.post(f"{path}/positions", fen=BACK_RANK, note="Mate in one")).ok()
    for event in ("First", "Second"):
        game = (await admin.post("library/games", pgn=f'[Event "{event}"]\n\n1. e4 {{ {event} }} *')).ok()
        (await admin.post(f"{path}/games", gameIds=[game["gameId"]])).ok()

    made = (await admin.post("lessons/from-collection", collectionId=collection_id)).ok()["lesson"]
    assert (made["name"]["english"], names(made)) == (
        "Openings",
        ["First", "Second", POSITION(number=3).english],
    )
    comments = [chapter["nodes"][-1]["comment"]["english"] for chapter in made["chapters"]]
    assert comments == ["First", "Second", "Mate in one"]
    assert (await other.post("lessons/from-collection", collectionId=collection_id)).status == 404


@on_sqlite
async def test_an_archives_chapters_are_played_again_on_their_way_in(club):
    admin, owner = await coaches(club, "owner")
    made = (await from_pgn(owner, STUDY)).ok()["lesson"]
    (await owner.put(f"lessons/{made['lessonId']}", isShared=True)).ok()
    archive = await archive_of(owner)
    (await admin.delete("admin/users/owner")).ok()
    await club.settled()
    assert await club.count("lesson_chapters") == 0

    illegal = edited(archive, "lesson_chapters.jsonl", lambda text: text.replace("a1a8", "a1b8"))
    assert "moves or notes cannot be read" in (await upload(admin, illegal))["error"]
    untrue = edited(archive, "lesson_chapters.jsonl", lambda text: text.replace("Ra8#", "Qh1"))
    for _ in range(2):
        assert "error" not in await upload(admin, untrue)
    (kept,) = [one for one in (await admin.get("lessons")).ok()["lessons"] if one["kind"] != "ready"]
    chapters = (await admin.get(f"lessons/{kept['lessonId']}")).ok()["chapters"]
    assert "isShared" not in kept
    assert [one["nodes"] for one in chapters] == [one["nodes"] for one in made["chapters"]]
