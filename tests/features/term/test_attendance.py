"""Who was at a lesson."""

import time
from datetime import UTC, date, datetime, timedelta

import pytest

from appliance.features.lobby import Presence
from appliance.features.term.attendance import BEAT_SECONDS, Attendance
from appliance.features.term.days import Span, day_of
from appliance.foundation.core.time_source import HOUR, SECOND
from tests.support.client import eventually

on_sqlite = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


async def days_of(club, room):
    await club.app[Attendance].beat()
    days = (await room.coach.get(f"{room.path}/term")).ok()["days"]
    return [(set(day["present"]), set(day["absent"])) for day in days]


async def test_pairing_takes_attendance_and_a_correction_sticks_through_a_restart(club, room):
    ann, bob, late, at_home = await room.pupils(4)
    today = f"{room.path}/attendance/{day_of(club.time.now())}"
    _tabs = [await pupil.enter_lobby() for pupil in (ann, bob)]
    assert await days_of(club, room) == []

    (await room.pair([ann, bob])).ok()
    club.time.advance(BEAT_SECONDS)
    await eventually(lambda: club.count("attendance"))
    assert await days_of(club, room) == [({ann.id, bob.id}, {late.id, at_home.id})]

    (await room.coach.put(f"{today}/{bob.id}", isPresent=False)).ok()
    await club.restart()
    _tabs = [await pupil.enter_lobby() for pupil in (bob, late)]
    (await room.coach.put(today)).ok()
    attendance = [({ann.id, late.id}, {bob.id, at_home.id})]
    assert await days_of(club, room) == attendance

    club.time.advance(60, hours=1)
    _tab = await at_home.enter_lobby()
    assert club.app[Presence].find(at_home.id)
    assert await days_of(club, room) == attendance

    (await room.coach.delete(room.path)).ok()
    assert await club.count("attendance") == await club.count("class_days") == 0


@on_sqlite
async def test_an_empty_room_is_no_lesson_and_a_removed_day_stays_away(club, room):
    pupils = await room.pupils(4)
    (await room.pair(pupils[:2])).ok()
    assert await days_of(club, room) == []
    _tab = await pupils[0].enter_lobby()
    assert await days_of(club, room) == []

    (await room.pair(pupils[2:])).ok()
    assert len(await days_of(club, room)) == 1
    today = f"{room.path}/attendance/{day_of(club.time.now())}"
    (await room.coach.delete(today)).ok()
    _other_tab = await pupils[1].enter_lobby()
    assert await days_of(club, room) == []
    assert (await room.coach.put(f"{today}/{pupils[0].id}", isPresent=True)).status == 404


@on_sqlite
async def test_a_lesson_that_begins_before_the_pupils_come_counts_from_its_next_step(club, room):
    ann, bob = await room.pupils(2)
    (await room.coach.post(f"{room.path}/teaching")).ok()
    assert await days_of(club, room) == []
    _tab = await ann.enter_lobby()
    (await room.coach.post(f"{room.path}/teaching/explore")).ok()
    assert await days_of(club, room) == [({ann.id}, {bob.id})]


@on_sqlite
async def test_a_day_is_added_by_hand_and_a_newcomer_has_not_missed_it(club, room):
    today, path = day_of(club.time.now()), f"{room.path}/attendance"
    await room.enrol("Ann")
    (await room.coach.put(f"{path}/{today - timedelta(7)}")).ok()
    await room.enrol("Bob")
    (await room.coach.put(f"{path}/{today}")).ok()
    for day in (today + timedelta(1), today - timedelta(367), "2026-02-30", "soon"):
        assert (await room.coach.put(f"{path}/{day}")).status == 400
    assert (await room.coach.put(f"{path}/{today}/{room.admin.id}", isPresent=True)).status == 404

    async def lessons(**dates):
        pupils = (await room.coach.get(f"{room.path}/term", **dates)).ok()["pupils"]
        return [(pupil["lessonsAttended"], pupil["lessons"]) for pupil in pupils]

    assert await lessons() == await lessons(first="0001-01-01", last="9999-12-31") == [(2, 2), (1, 1)]
    assert await lessons(last=str(today - timedelta(7))) == [(1, 1), (0, 0)]
    backwards = await room.coach.get(f"{room.path}/term", first=str(today), last="2000-01-01")
    assert "before the first" in backwards.text


def test_days_are_those_of_the_servers_time_zone():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TZ", "AEST-10AEDT,M10.1.0,M4.1.0/3")
        time.tzset()
        morning = int(datetime(2026, 10, 3, 22, tzinfo=UTC).timestamp()) * SECOND
        clocks_go_forward = date(2026, 10, 4)
        assert day_of(morning) == clocks_go_forward
        start, end = Span.between(clocks_go_forward, clocks_go_forward).instants
        assert (morning - start, end - start) == (8 * HOUR, 23 * HOUR)
