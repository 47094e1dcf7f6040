"""Dates, absences and postponed games in leagues and ladders, and across a change of format."""

from tests.features.homework.classroom import on_sqlite
from tests.features.tournaments.test_league import line_up
from tests.features.tournaments.test_weeks import allow, postpone, put
from tests.support.director import Director


async def configure(director, **changed):
    return await director.change("PUT", "settings", settings=(await director.read())["settings"] | changed)


@on_sqlite
async def test_a_reserve_takes_over_a_postponed_board_which_stays_postponed(club, anyone):
    admin = await club.admin()
    await anyone.register("ann")
    director = await Director.create(admin, usernames=["ann", "root"], format="team_match")
    (await director.change("PUT", "league", teams=["Rooks", "Knights"], homeColors=["w", "b"])).ok()
    (await line_up(director, 1, ["Al", "Ben"], ["Xi", "root"])).ok()
    (await postpone(director, (await director.boards())[1], day="2027-02-04")).ok()
    (await line_up(director, 1, ["Cy", "ann"], ["Xi", "root"])).ok()
    tonight, later = await director.boards()
    assert (tonight["table"], tonight.get("isPostponed", False)) == (1, False)
    assert (later["postponedTo"], "gameId" in later, "table" in later) == ("2027-02-04", False, False)
    pgn = (await admin.get(f"{director.path}/pgn")).text
    assert pgn.index('[WhiteTeam "Rooks"]') < pgn.index('[WhiteTeam "Knights"]')


@on_sqlite
async def test_a_player_takes_back_only_their_own_absence_from_a_ladder(club, anyone):
    player = await anyone.register("ann")
    director = await Director.create(await club.admin(), ["Ben", "Cy"], ["ann"], format="keizer")
    await allow(director, absences=True)
    (await put(player, director, "absence", round=1, bye="zero")).ok()
    (await director.change("PUT", "attendance", round=1)).ok()
    ann = await director.entrant("ann")
    assert ann["announced"] == [1]
    (await director.change("PUT", "attendance", round=1, onDuty=[ann["entrantId"]])).ok()
    assert (await put(player, director, "absence", round=1)).status == 403


@on_sqlite
async def test_the_day_is_round_ones_and_an_arena_keeps_no_plans(club):
    director = await Director.create(await club.admin(), rounds=2)
    await allow(director, absences=True, reports=True)
    days = [{"round": 1, "day": "2027-02-04"}, {"round": 2, "day": "2027-02-11"}]
    (await director.change("PUT", "round-days", days=days)).ok()
    (await configure(director, day="2027-02-05")).ok()
    assert (await director.read())["roundDays"] == {"1": "2027-02-05", "2": "2027-02-11"}
    assert "cannot be before round 1" in (await configure(director, day="2027-02-12")).text
    (await configure(director, format="arena")).ok()
    arena = await director.read()
    assert arena["roundDays"] == {}
    assert (arena["selfService"]["absences"], arena["selfService"]["reports"]) == (False, True)


@on_sqlite
async def test_a_spreadsheet_names_schools_once_they_count(club):
    admin = await club.admin()
    director = await Director.create(admin, ["Ann", "Ben"], format="arena")
    (await director.for_entrant("Ann", "PUT", "school", school="Oak")).ok()
    assert "Oak" not in (await admin.get(f"{director.path}/csv")).text
    (await director.change("PUT", "schools", rules={"bestScores": 2})).ok()
    lines = (await admin.get(f"{director.path}/csv")).text.splitlines()
    assert [line.rpartition(",")[2] for line in lines] == ['"Club or school"', '"Oak"', '""']
