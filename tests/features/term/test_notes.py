"""Who reads a note on a pupil, and what becomes of it."""

import io
import zipfile

import pytest

from appliance.features.term import notes
from appliance.features.term.days import day_of
from tests.features.accounts.test_own_data import archive_of
from tests.features.classes.room import new_coach, new_room

on_sqlite = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


async def texts(coach, path):
    return [note["text"] for note in (await coach.get(path)).ok()["notes"]]


async def test_notes_stay_with_the_class_and_only_its_coaches_read_them(club, room):
    (pupil,) = await room.pupils(1)
    path = f"{room.path}/members/{pupil.id}/notes"
    (await room.coach.put(f"{room.path}/attendance/{day_of(club.time.now())}")).ok()
    for _ in range(2):
        (await room.coach.request("POST", path, {"Idempotency-Key": "a"}, json={"text": " Shy "})).ok()
    (note,) = (await room.coach.get(path)).ok()["notes"]
    (await room.coach.put(f"{room.path}/notes/{note['noteId']}", text="Needs glasses")).ok()
    for reader in (pupil, room.admin):
        for page in (path, f"{room.path}/term", f"{room.path}/term/export"):
            assert (await reader.get(page)).status == 403
    with zipfile.ZipFile(io.BytesIO(await archive_of(pupil))) as files:
        assert b'"class_name":"5b"' in files.read("attendance.jsonl")
        assert not [name for name in files.namelist() if b"glasses" in files.read(name)]

    next_year = await new_room(room.admin, room.coach, "6b")
    (await room.coach.post(f"{room.path}/move", toClassId=next_year.id)).ok()
    assert await texts(room.coach, f"{next_year.path}/members/{pupil.id}/notes") == []
    assert (await room.coach.put(f"{next_year.path}/notes/{note['noteId']}", text="Mine")).status == 404
    assert (await room.coach.post(path, text="Gone")).status == 404
    term = (await room.coach.get(f"{room.path}/term")).ok()
    assert term["formerPupils"] == [{"userId": pupil.id, "name": "Pupil 0", "notes": 1}]
    assert term["pupils"] == term["days"][0]["present"] == []

    successor = await new_coach(room.admin, "successor")
    (await room.coach.put(f"{room.path}/coaches", usernames=["successor"])).ok()
    assert (await room.coach.get(path)).status == 404
    assert await texts(successor, path) == ["Needs glasses"]
    assert "Pupil 0" not in (await successor.get(f"{room.path}/term")).text

    (await room.coach.delete(f"{next_year.path}/members/{pupil.id}", eraseAccount=True)).ok()
    await club.settled()
    assert await club.count("pupil_notes") == await club.count("attendance") == 0


@on_sqlite
async def test_notes_have_limits_and_can_be_deleted(room, monkeypatch):
    monkeypatch.setattr(notes, "MOST_ON_A_PUPIL", 2)
    (card,) = await room.enrol("Ann")
    path = f"{room.path}/members/{card['userId']}/notes"
    typed = [" \n", "x" * 2001, "One", "Two", "Three"]
    assert [(await room.coach.post(path, text=text)).status for text in typed] == [400, 400, 204, 204, 413]
    newest, _ = (await room.coach.get(path)).ok()["notes"]
    for _ in range(2):
        (await room.coach.delete(f"{room.path}/notes/{newest['noteId']}")).ok()
    assert await texts(room.coach, path) == ["One"]
