"""Nothing about one pupil reaches another, or the projector, by any door."""

import io
import json
import re
import zipfile

import msgspec

from appliance.app import OPERATIONS
from appliance.foundation.core.access import Scope
from tests.features.classes.room import new_coach, new_room
from tests.features.teaching.classroom import heard_by, on_sqlite

ANNS_ANSWER = ("g1h3", "Nh3")
RIGHT_ANSWER = ("g1f3", "Nf3")
BOOKMARK = "the-coachs-chapter"


def leaks(text, *secrets):
    text = text if isinstance(text, str) else json.dumps(text)
    return [secret for secret in secrets if re.search(rf"\b{re.escape(secret)}\b", text)]


async def archive_of(client):
    async with client.http.get(f"{client.url}/api/auth/me/data", headers=client.headers) as reply:
        files = zipfile.ZipFile(io.BytesIO(await reply.read()))
    return "".join(files.read(name).decode() for name in files.namelist())


async def all_that_can_be_read(client, **values):
    """The reply of every operation that reads, and needs no more than these values."""
    replies = {}
    for operation in OPERATIONS:
        required = {
            field.encode_name for field in msgspec.structs.fields(operation.request) if field.required
        }
        if (
            not operation.writes
            and operation.json_response
            and not operation.stream_kind
            and required <= values.keys()
        ):
            query = {name: values[name] for name in required if f"{{{name}}}" not in operation.path}
            replies[operation.name] = (await client.get(operation.path.format(**values), **query)).text
    return replies


async def test_a_pupil_learns_nothing_of_a_classmates_answer_or_of_the_right_one(classroom):
    ann, ben, _ = classroom.pupils
    tab, desk = await ben.enter_lobby(), await classroom.room.coach.enter_lobby()
    await classroom.do(board={"chapterId": BOOKMARK})
    question_id = await classroom.ask(right=[RIGHT_ANSWER[0]])
    (await classroom.answer(ann, question_id, ANNS_ANSWER[0])).ok()
    reply = (await classroom.answer(ben, question_id, "e2e4")).text
    anns = (ann.id, ann.auth["username"], "Pupil 0", *ANNS_ANSWER)

    heard = await heard_by(tab)
    assert heard[-1]["answer"]["move"] == "e2e4"
    assert not leaks([heard, reply, await archive_of(ben)], *anns, *RIGHT_ANSWER, BOOKMARK)
    assert leaks(await archive_of(ann), ANNS_ANSWER[0], *RIGHT_ANSWER) == [ANNS_ANSWER[0]]
    asked = {"classId": classroom.room.id, "userId": ann.id, "questionId": question_id}
    replies = await all_that_can_be_read(ben, **asked)
    assert "e2e4" in replies["teaching.attend"]
    assert not [name for name, text in replies.items() if leaks(text, *ANNS_ANSWER, BOOKMARK)]
    assert not leaks(
        [replies[name] for name in replies if name.startswith("teaching.")], *anns, *RIGHT_ANSWER
    )
    assert not leaks(await classroom.for_projector(), *anns, *RIGHT_ANSWER, BOOKMARK)

    revealed = await classroom.do("reveal", questionId=question_id)
    assert leaks(revealed, ann.id, *ANNS_ANSWER) == [ann.id, *ANNS_ANSWER]
    await classroom.do("hand", userId=ann.id)
    heard = await heard_by(tab)
    assert leaks(heard, *anns, *RIGHT_ANSWER) == list(RIGHT_ANSWER)
    assert not [view for view in heard if view.get("hasBoard")]
    projected = [view for view in await heard_by(desk) if view["t"] == "projectedLesson"]
    assert leaks(projected, *anns, ben.id, "Pupil 1") == list(ANNS_ANSWER)


@on_sqlite
async def test_nobody_outside_the_class_hears_of_it_nor_does_a_personal_token(anyone, classroom):
    room = classroom.room
    invited = await anyone.register("invited")
    (await room.coach.post(f"{room.path}/members", username="invited")).ok()
    next_door = await new_room(room.admin, await new_coach(room.admin, "other"), "6b")
    token = anyone.signed_in((await room.coach.post("auth/tokens", name="all", scopes=list(Scope))).ok())
    outsiders = [invited, next_door.coach, *await next_door.pupils(1), token]
    tabs = [await outsider.enter_lobby() for outsider in outsiders]

    await classroom.do()
    question_id = await classroom.ask()
    (await classroom.answer(classroom.pupils[0], question_id, "e2e4")).ok()
    assert (await room.coach.post(f"{classroom.path}/hand", userId=invited.id)).status == 404
    assert (await classroom.answer(room.coach, question_id, "e2e4")).status == 403
    for outsider in outsiders:
        assert (await classroom.answer(outsider, question_id, "e2e4")).status in (403, 404)
        for view in "", "/pupil", "/projector", "/questions":
            assert (await outsider.get(classroom.path + view)).status in (403, 404)
    await classroom.do("reveal", questionId=question_id)
    assert [await heard_by(tab) for tab in tabs] == [[]] * len(tabs)


@on_sqlite
async def test_a_lesson_is_no_way_to_the_engine_for_someone_in_a_game(club, classroom):
    coach, ann = classroom.room.coach, classroom.pupils[0]
    await (await club.paired(coach, ann, clock={"initial": 600})).play("e2e4", "e7e5")
    fen = (await classroom.do(board={"moves": ["e2e4", "e7e5"]}))["board"]["fen"]
    revealed = await classroom.do("reveal", questionId=await classroom.ask())
    assert revealed["question"]["right"] == []
    for player in coach, ann:
        assert (await player.get("analysis", fen=fen)).status == 403
