"""A coach gives a lesson, and the class follows."""

import asyncio

import chess

from appliance.features.teaching import store
from appliance.features.teaching.service import LiveLessons
from tests.features.classes.room import by_card, new_coach, new_room
from tests.features.teaching.classroom import heard_by, on_sqlite

ARROW = {"orig": "g1", "dest": "f3", "brush": "green"}
LONE_ROOK = "8/8/8/8/8/8/8/R7 w - - 0 1"
TWO_MATES = "6k1/5ppp/8/8/8/8/8/R3R1K1 w - - 0 1"


def is_off(view):
    return view["mode"] == "off" and "board" not in view


@on_sqlite
async def test_pupils_are_called_and_follow_a_board_that_needs_no_lesson(classroom):
    ann, ben, _ = classroom.pupils
    tab = await ann.enter_lobby()
    assert is_off(await classroom.for_pupil(ann))
    assert (await classroom.show()).status == 409

    await classroom.do()
    assert (await tab.until("pupilsLesson"))["board"]["fen"] == chess.STARTING_FEN
    (call,) = (await tab.until("me"))["calls"]
    assert call["path"] == f"/classes/{classroom.room.id}/lesson"

    shown = (await classroom.show(moves=["e2e4", "e7e5"], drawn=[ARROW], orientation="b")).ok()
    (view,) = await heard_by(tab)
    assert shown["sans"] == ["e4", "e5"]
    assert (view["board"]["lastMove"], view["board"]["drawn"], view["board"]["orientation"]) == (
        "e7e5",
        [ARROW],
        "b",
    )

    # A second tap on Start changes nothing, and someone who comes late catches up.
    assert (await classroom.do())["version"] == view["version"]
    assert (await (await ben.socket()).follow("me"))["calls"] == [call]
    assert await classroom.for_pupil(ben) == view

    await classroom.do("end")
    ended = await tab.until("pupilsLesson")
    assert is_off(ended)
    assert "calls" not in await tab.until("me")
    assert view["version"] < ended["version"] < (await classroom.do())["version"]


@on_sqlite
async def test_a_board_may_lack_kings_or_pass_but_not_be_impossible(classroom):
    await classroom.do(board={"startFen": LONE_ROOK})
    assert (await classroom.show(startFen=LONE_ROOK, moves=["a1a8", "a8h8"])).ok()["sans"] == ["Ra8", "Rh8"]
    assert (await classroom.answer(classroom.pupils[0], await classroom.ask(), "h8h1")).ok()["answer"][
        "san"
    ] == "Rh1"
    assert (await classroom.show(moves=["e2e4", "0000", "d2d4"])).ok()["sans"] == ["e4", "--", "d4"]
    castling = {"startFen": "1k6/8/8/8/8/8/8/5KR1 w G - 0 1", "chess960": True, "moves": ["f1g1"]}
    kept = (await classroom.show(**castling)).ok()
    assert kept["sans"] == ["O-O"]

    assert (await classroom.show(startFen="nonsense")).refusal == (400, "INVALID_FEN")
    assert (await classroom.show(moves=["e2e5"])).refusal == (400, "INVALID_MOVE")
    assert (await classroom.show(startFen=TWO_MATES, moves=["a1a8", "0000"])).refusal == (400, "INVALID_MOVE")
    assert (await classroom.show(drawn=[ARROW | {"dest": "z9"}])).refusal == (400, "INVALID_REQUEST")
    assert (await classroom.show(moves=["0000"] * 601)).refusal == (400, "INVALID_REQUEST")
    assert await classroom.for_coach() == kept


@on_sqlite
async def test_a_question_is_answered_counted_and_revealed(classroom):
    ann, ben, cal = classroom.pupils
    await classroom.do(board={"startFen": TWO_MATES})
    desk = await classroom.room.coach.enter_lobby()
    question_id = await classroom.ask(prompt="Find the mate", right=["a1a8"])
    assert (await classroom.answer(ann, question_id, "a1b2")).refusal == (400, "INVALID_MOVE")
    for pupil, move in (ann, "a1a2"), (ben, "e1e8"), (ann, "e1e8"):
        assert (await classroom.answer(pupil, question_id, move)).ok()["answer"]["move"] == move
    assert await classroom.ask() == question_id

    counts = [{"move": "e1e8", "san": "Re8#", "count": 2}]
    view = await desk.until("coachsLesson", lambda view: view.get("counts") == counts)
    assert [pupil["userId"] for pupil in view["pupils"] if "answer" not in pupil] == [cal.id]
    # An arrow is no new position.
    assert (await classroom.show(startFen=TWO_MATES, drawn=[ARROW])).ok()["counts"] == counts

    await classroom.do("reveal", questionId=question_id)
    assert [move["san"] for move in (await classroom.for_pupil(cal))["question"]["right"]] == ["Ra8#", "Re8#"]
    assert (await classroom.for_projector())["counts"] == counts
    assert (await classroom.answer(cal, question_id, "a1a8")).status == 409

    again = await classroom.ask()
    assert again != question_id
    assert "counts" not in await classroom.for_coach()
    assert (await classroom.show(startFen=TWO_MATES, moves=["a1a8"])).ok()["mode"] == "follow"
    assert (await classroom.answer(cal, again, "a1a8")).status == 409
    assert (await classroom.room.coach.post(f"{classroom.path}/question")).status == 409


@on_sqlite
async def test_only_a_ready_chapters_first_note_can_be_asked_by_its_id(classroom):
    await classroom.do()
    for wording, message_id in ("ready.rookTakes.ask", "ready.rookTakes.ask"), ("ready.rookTakes.why", ""):
        question_id = await classroom.ask(prompt="In my words", wording=wording)
        assert (await classroom.for_pupil(classroom.pupils[0]))["question"]["prompt"]["id"] == message_id
        await classroom.do("reveal", questionId=question_id)


async def test_a_restart_loses_nothing_and_answers_are_kept(club, classroom, monkeypatch):
    ann, ben, cal = classroom.pupils
    await classroom.do(board={"moves": ["e2e4"], "drawn": [ARROW]})
    forgotten = await classroom.ask()
    await classroom.do("reveal", questionId=forgotten)
    question_id = await classroom.ask(prompt="What would you play?")
    await asyncio.gather(
        classroom.answer(ann, question_id, "e7e5"), classroom.answer(ben, question_id, "c7c5")
    )
    before = await classroom.for_coach(), await classroom.for_pupil(ann)

    await club.restart()
    assert (await classroom.for_coach(), await classroom.for_pupil(ann)) == before
    assert (await (await cal.socket()).follow("me"))["calls"]
    assert (await classroom.answer(cal, question_id, "e7e6")).ok()["version"] > before[1]["version"]

    # With no prepared answer, the coach names one at the reveal, and may think again.
    await classroom.do("reveal", questionId=question_id, right=["e7e5"])
    await classroom.do("reveal", questionId=question_id, right=["e7e5", "c7c5"])
    await classroom.do("hand", userId=ben.id)
    await club.restart()
    assert (await classroom.for_pupil(ben))["hasBoard"]

    pages = f"{classroom.path}/questions?limit=1"
    first = (await classroom.room.coach.get(pages)).ok()
    last = (await classroom.room.coach.get(f"{pages}&cursor={first['nextCursor']}")).ok()
    assert [each["questionId"] for each in first["questions"] + last["questions"]] == [question_id, forgotten]
    assert "nextCursor" not in last

    monkeypatch.setattr(store, "QUESTIONS_KEPT", 1)
    await classroom.do("end")
    await club.restart()
    assert is_off(await classroom.for_coach())
    (await classroom.room.coach.delete(f"{classroom.room.path}/members/{cal.id}")).ok()
    for reader in classroom.room.coach, classroom.room.admin:
        (kept,) = (await reader.get(f"{classroom.path}/questions")).ok()["questions"]
        assert (kept["right"], kept["answers"]) == (["e7e5", "c7c5"], {ann.id: "e7e5", ben.id: "c7c5"})


@on_sqlite
async def test_the_board_is_handed_over_explored_and_called_back(classroom):
    ann, ben, _ = classroom.pupils
    await classroom.do(board={"drawn": [ARROW]})
    tab = await ben.enter_lobby()
    assert (await classroom.move(ann, "e2e4")).status == 403

    await classroom.do("hand", userId=ann.id)
    assert (await classroom.move(ben, "e2e4")).status == 403
    assert (await classroom.move(ann, "0000")).refusal == (400, "INVALID_MOVE")
    assert (await classroom.move(ann, "e2e4")).ok()["hasBoard"]
    assert (await ann.post(f"{classroom.path}/moves", fen=chess.STARTING_FEN, move="e7e5")).status == 409
    view = await tab.until("pupilsLesson", lambda view: "lastMove" in view["board"])
    assert (view["mode"], view["board"]["lastSan"], view["board"]["drawn"]) == ("handed", "e4", [])
    assert (await classroom.show()).ok()["holderId"] == ann.id  # The coach takes the move back.

    await classroom.do("explore")
    assert (await classroom.move(ann, "e2e4")).status == 403
    assert (await heard_by(tab))[-1]["mode"] == "explore"
    await classroom.do("call")
    view, feed = await heard_by(tab)
    assert (view["mode"], len(feed["calls"])) == ("follow", 1)


@on_sqlite
async def test_a_lesson_that_is_deleted_while_it_is_taught_goes_on(club, classroom):
    coach = classroom.room.coach
    lesson_id = (await coach.post("lessons", name="Openings")).ok()["lessonId"]
    await classroom.do(board={"lessonId": lesson_id, "moves": ["e2e4"]})
    question_id = await classroom.ask(right=["e7e5"])
    (await coach.delete(f"lessons/{lesson_id}")).ok()
    await club.restart()
    (await classroom.answer(classroom.pupils[0], question_id, "e7e5")).ok()
    assert (await classroom.do("reveal", questionId=question_id))["question"]["right"][0]["san"] == "e5"
    (await classroom.show(lessonId=lesson_id, moves=["e2e4", "e7e5"])).ok()


@on_sqlite
async def test_the_lesson_follows_who_is_in_the_class(club, classroom):
    room, ann, lessons = classroom.room, classroom.pupils[0], club.app[LiveLessons]
    await classroom.do()
    question_id = await classroom.ask()
    (await classroom.answer(ann, question_id, "e2e4")).ok()
    moved = await ann.enter_lobby()

    other = await new_room(room.admin, room.coach, "6b")
    (await room.coach.post(f"{room.path}/move", toClassId=other.id, userIds=[ann.id])).ok()
    assert (await classroom.answer(ann, question_id, "d2d4")).status == 404
    assert "counts" not in (await classroom.show(drawn=[ARROW])).ok()
    view, feed = await heard_by(moved)
    assert is_off(view)
    assert "calls" not in feed

    newcomer = await by_card(room.coach, *await room.enrol("Dee"))
    (await classroom.answer(newcomer, question_id, "d2d4")).ok()
    await classroom.do("hand", userId=newcomer.id)
    (await room.coach.delete(f"{room.path}/members/{newcomer.id}", eraseAccount=True)).ok()
    assert (await classroom.show(moves=["e2e4"])).ok()["mode"] == "follow"

    # The class is handed over in the middle of the lesson.
    second = await new_coach(room.admin, "second")
    old_desk, new_desk = await room.coach.enter_lobby(), await second.enter_lobby()
    (await room.coach.put(f"{room.path}/coaches", usernames=["second"])).ok()
    (await second.post(f"{classroom.path}/explore")).ok()
    assert (await heard_by(new_desk))[-1]["mode"] == "explore"
    assert is_off((await heard_by(old_desk))[-1])

    (await second.delete(room.path)).ok()
    await lessons.beat()
    assert is_off((await heard_by(new_desk))[-1])
    assert await club.count("live_lessons") == await club.count("class_answers") == 0


@on_sqlite
async def test_the_coach_sees_who_comes_and_a_forgotten_lesson_ends(club, classroom):
    await classroom.do()
    desk, lessons = await classroom.room.admin.enter_lobby(), club.app[LiveLessons]
    (await classroom.room.admin.get(classroom.path)).ok()
    await classroom.pupils[0].enter_lobby()
    await lessons.beat()
    await desk.until("projectedLesson", lambda view: view.get("expected") == 1)

    club.time.advance(hours=1.5)
    (await classroom.show(moves=["e2e4"])).ok()
    club.time.advance(hours=1.5)
    await lessons.beat()
    assert (await classroom.for_coach())["mode"] == "follow"
    club.time.advance(hours=1)
    await lessons.beat()
    assert is_off(await classroom.for_coach())
