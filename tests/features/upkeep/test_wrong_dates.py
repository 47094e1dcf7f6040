"""A wrong date erases nothing, and old things still go in the end."""

import pytest

from appliance.features.review.jobs.queue import JobQueue
from appliance.features.upkeep.status import Status
from appliance.foundation.core.time_source import DAY, HOUR
from tests.doors.web.test_cookie import browser_guest, cookie_in, sent_with
from tests.features.upkeep.test_backup import download, restore
from tests.support.client import eventually
from tests.support.full_club import contents, fill

WARNING = "earlier than the stored data"


def move_date(club, days):
    """Only the date: no time passes."""
    now = club.time.now
    club.time.now = lambda: now() + round(days * DAY)


def days_since_1970(club):
    return club.time.now() // DAY


async def restart_after(club, days):
    await club.stop()
    move_date(club, days)
    await club.start()


async def run_for(club, hours):
    club.time.advance(hours=hours)
    await club.app.clean_up()


async def guests_at_play(club):
    await (await club.match()).play("e2e4")
    await club.anyone.new_game()


async def users_and_games(club):
    return await club.count("users"), await club.count("games")


@pytest.mark.parametrize("in_1970", [False, True])
async def test_what_was_played_while_the_clock_was_behind_outlives_its_being_put_right(club, in_1970):
    await run_for(club, 24 * 100)
    days = days_since_1970(club) if in_1970 else 120
    await restart_after(club, -days)
    await guests_at_play(club)
    await restart_after(club, days)
    await run_for(club, 23)
    assert await users_and_games(club) == (2, 2)
    await run_for(club, 24 * 90)
    assert await users_and_games(club) == (0, 0)


async def test_a_date_that_jumps_while_the_server_runs_erases_nothing(club):
    await run_for(club, 24 * 100)
    move_date(club, -120)
    await guests_at_play(club)
    await run_for(club, 1)
    move_date(club, 120)
    await run_for(club, 3)
    assert await users_and_games(club) == (2, 2)


@pytest.mark.long
async def test_one_start_a_year_ahead_erases_nothing_and_signs_nobody_out_for_good(club):
    await run_for(club, 24 * 100)
    admin = await fill(club)
    await club.anyone.new_game()
    await club.tamper("UPDATE scoresheets SET status = 'finished'")
    before = await contents(club.app.database)
    await restart_after(club, 365)
    await run_for(club, 3)
    assert (await admin.get("auth/me")).status == 401
    await restart_after(club, -365)
    assert (await admin.get("auth/me")).status == 200
    after = await contents(club.app.database)
    for table in ("users", "games", "sessions", "links", "receipts", "scoresheets", "evaluations"):
        assert len(after[table]) >= len(before[table]), table


async def visit(club, cookie):
    """As a page does, which takes a new guest's cookie if it is not known. Gives the renewed one."""
    reply = await club.anyone.request("GET", "server", sent_with(cookie))
    assert "me" in reply.ok()
    return cookie_in(reply)


async def test_a_guest_who_came_while_the_clock_was_behind_is_still_known_weeks_later(club):
    await restart_after(club, -120)
    cookie = await browser_guest(club)
    await restart_after(club, 120)
    await run_for(club, 24 * 30)
    await visit(club, cookie)


async def test_a_guest_who_visits_a_year_ahead_is_known_then_and_afterwards(club):
    cookie = await browser_guest(club)
    await restart_after(club, 365)
    cookie = await visit(club, cookie)
    await restart_after(club, -365)
    # Whole days, as real seconds pass while the server restarts.
    assert round(int((await visit(club, cookie))["max-age"]) / 86_400) == 90


async def test_a_guests_cookie_ends_with_the_guest_and_a_programs_token_in_a_week(club):
    cookie, program = await browser_guest(club), await club.anyone.guest()
    await run_for(club, 24 * 8)
    assert (await program.get("auth/me")).status == 401
    await run_for(club, 24 * 83)
    assert (await club.anyone.request("GET", "auth/me", sent_with(cookie))).status == 401


async def test_a_club_that_runs_an_evening_a_week_still_erases_old_guests(club):
    await guests_at_play(club)
    for week in range(1, 16):
        await restart_after(club, 7 - 3 / 24)
        await run_for(club, 3)
        if week == 12:
            assert await users_and_games(club) == (2, 1)
    assert await users_and_games(club) == (0, 0)
    assert await club.count("sessions") == 0


async def test_a_date_earlier_than_the_data_is_told_of_until_it_has_proved_itself(club, caplog):
    await club.admin()
    await restart_after(club, 365)
    assert WARNING not in caplog.text
    await restart_after(club, -365)
    assert caplog.text.count(WARNING) == 1
    assert (await club.app[Status].now()).data_dated_until
    await run_for(club, 24 * 4)
    assert (await club.app[Status].now()).data_dated_until is None


async def test_a_date_that_goes_back_while_the_server_runs_is_logged(club, caplog):
    move_date(club, -2)
    await eventually(lambda: club.time.advance(10) or WARNING in caplog.text)


async def test_a_restored_club_has_dates_of_its_own(club, caplog):
    data = await download(await club.admin())
    await run_for(club, 24 * 100)
    move_date(club, -102)
    await restore(club, data)
    dated_until = (await club.app[Status].now()).data_dated_until
    assert 47 * HOUR < dated_until.timestamp() * 1e6 - club.time.now() < 49 * HOUR


@pytest.mark.long
async def test_everything_can_be_done_in_1970(club):
    await restart_after(club, -days_since_1970(club))
    admin = await fill(club)
    (await admin.post("admin/backups")).ok()
    await restore(club, await download(admin))
    assert (await admin.get("admin/problems")).ok()["findings"] == []


async def test_a_challenge_that_was_made_a_year_ahead_lapses(club, anyone):
    await restart_after(club, 365)
    ann, bob = await anyone.register("ann"), await anyone.register("bob")
    await bob.enter_lobby()
    (await ann.post("challenges", userId=bob.id, clock={"days": 1})).ok()
    await restart_after(club, -365)
    club.time.advance(hours=25)

    async def has_lapsed():
        return await club.count("challenges") == 0

    await eventually(has_lapsed)


async def test_engine_time_that_was_spent_a_year_ahead_does_not_use_up_the_quota(club, anyone):
    await club.restart(review_quota=5)
    ann, queue = await anyone.register("ann"), club.app[JobQueue]
    move_date(club, 365)
    sql = "INSERT INTO engine_time (lease, user_id, spent_at, engine_ms) VALUES ('a', $1, $2, 5000)"
    await club.tamper(sql, ann.id, club.time.now())
    assert await queue.is_over_quota(ann.id)
    move_date(club, -365)
    assert not await queue.is_over_quota(ann.id)
