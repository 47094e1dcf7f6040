"""A championship over weeks: dates, postponed games, and what players send in."""

import re

from tests.features.homework.classroom import on_sqlite
from tests.support.director import Director

FOUR = ["Ann", "Ben", "Cat", "Dan"]


def postpone(director, board, **fields):
    return director.change("PUT", f"boards/{board['boardId']}/postponement", **fields)


async def allow(director, **allowed):
    (await director.change("PUT", "self-service", selfService=allowed)).ok()


async def put(player, director, route, **body):
    return await player.request("PUT", f"{director.path}/{route}", json=body)


@on_sqlite
async def test_a_postponed_game_is_paired_as_a_draw_and_scores_once_played(club):
    admin = await club.admin()
    director, drawn = [await Director.create(admin, [*FOUR, "Eve", "Fay"], rounds=2) for _ in range(2)]
    for one in (drawn, director):
        late, *others = await one.start_round()
        for board in others:
            (await one.enter_result(board, "1-0")).ok()
        (await (postpone(one, late) if one is director else one.enter_result(late, "1/2-1/2"))).ok()
    proposal = await director.read("proposal")
    assert proposal["boards"] == (await drawn.read("proposal"))["boards"]
    assert proposal["points"] == [entrant["points"] for entrant in (await drawn.read())["entrants"]]
    assert proposal["points"][late["white"] - 1] == 0.5
    assert (await director.read("standings"))["isProvisional"]
    assert sum((await director.points()).values()) == 2
    again = [{"white": board["black"], "black": board["white"]} for board in (late, *others)]
    assert "Ann have already met" in (await director.change("POST", "rounds", boards=again)).text

    await director.play_round()
    assert (await director.read())["phase"] == "playing"
    assert "postponed" in (await director.change("POST", "close")).text
    assert (await director.change("DELETE", f"boards/{late['boardId']}/postponement")).status == 409
    copy, _ = await Director.importing(admin, (await admin.get(f"{director.path}/trf")).text.encode())
    assert (await copy.read())["rounds"][0]["boards"][0]["isPostponed"]
    assert await copy.points() == await director.points()

    before = await director.points()
    for result in ("0-1", None, "1-0"):
        (await director.enter_result(late, result)).ok()
    assert await director.points() == before | {"Ann": before["Ann"] + 1}
    assert (await postpone(director, late)).status == 409
    (await director.change("POST", "close")).ok()


@on_sqlite
async def test_postponing_frees_a_table_and_undoes_a_forfeit_but_not_in_a_knockout(club):
    admin = await club.admin()
    director = await Director.create(admin, FOUR, format="round_robin")
    (await director.for_entrant("Ann", "PUT", "bye", round=1, bye="zero")).ok()
    forfeit, other = await director.start_round()
    for board in (forfeit, other):
        (await postpone(director, board, day="2027-02-01")).ok()
    assert not any(board.keys() & {"table", "result"} for board in await director.boards())
    assert (await director.read())["phase"] == "between"
    assert set((await director.points()).values()) == {0}
    (await director.change("DELETE", f"boards/{other['boardId']}/postponement")).ok()
    assert (await director.boards())[1] == other
    (await director.enter_result(other, "1-0")).ok()
    met = [{board["white"], board["black"]} for board in await director.start_round()]
    assert {forfeit["white"], forfeit["black"]} not in met

    cup = await Director.create(admin, FOUR, format="knockout")
    assert (await postpone(cup, (await cup.start_round())[0])).status == 409


@on_sqlite
async def test_the_calendar_keeps_its_ids_when_a_date_moves(club, anyone):
    ann, name = await anyone.register("ann"), "Club; back\\slash, " + "é" * 60
    director = await Director.create(await club.admin(), ["Ben"], ["ann"], name=name, rounds=2)

    def set_days(days):
        by_round = [{"round": number, "day": day} for number, day in enumerate(days, start=1)]
        return director.change("PUT", "round-days", days=by_round)

    async def events(reader):
        text = (await reader.get(f"{director.path}/calendar")).text
        assert text.endswith("END:VCALENDAR\r\n")
        assert max(len(line.encode()) for line in text.split("\r\n")) <= 75
        found = re.findall("BEGIN:VEVENT\r\n(.*?)\r\nEND:VEVENT", text.replace("\r\n ", ""), re.DOTALL)
        return [dict(line.split(":", 1) for line in event.split("\r\n")) for event in found]

    assert (await ann.get(f"{director.path}/calendar")).status == 404
    days = ["2027-01-07", "2027-01-14", "2027-01-21"]
    assert (await set_days(days[::-1])).status == 400
    (await set_days(days)).ok()
    assert (await director.read())["settings"]["day"] == "2027-01-07"
    first, second = await events(ann)
    assert first["SUMMARY"] == "Club\\; back\\\\slash\\, " + "é" * 60 + ": round 1"

    (await set_days([days[0], "2027-01-15"])).ok()
    (await postpone(director, (await director.start_round())[0], day="2027-01-09")).ok()
    _, moved, own_game = await events(ann)
    assert (moved["UID"], moved["DTSTART;VALUE=DATE"]) == (second["UID"], "20270115")
    assert int(moved["SEQUENCE"]) > int(second["SEQUENCE"])
    assert own_game["DTSTART;VALUE=DATE"] == "20270109"
    assert len(await events(director.client)) == 2
    assert '[Date "2027.01.09"]' in (await ann.get(f"{director.path}/pgn")).text


@on_sqlite
async def test_an_absence_earns_only_what_the_director_allows(club, anyone):
    ann = await anyone.register("ann")
    director = await Director.create(await club.admin(), FOUR[1:], ["ann"], rounds=4)

    async def announce(number, bye):
        return (await put(ann, director, "absence", round=number, bye=bye)).status

    assert await announce(1, "zero") == 403
    await allow(director, absences=True)
    assert [await announce(1, bye) for bye in ("half", "full", "zero", None)] == [403, 400, 200, 200]
    await allow(director, absences=True, halfByes=1)
    assert [await announce(number, "half") for number in (4, 1, 1, 2)] == [403, 200, 200, 403]
    assert await announce(5, "zero") == 400

    (await director.for_entrant("ann", "PUT", "bye", round=1, bye="zero")).ok()
    assert [await announce(1, bye) for bye in (None, "half")] == [403, 403]
    assert await announce(2, "half") == 200
    await director.play_round()
    await director.play_round()
    assert await announce(2, None) == 409
    assert (await director.points())["ann"] == 0.5


async def test_a_report_counts_once_both_players_agree(club, anyone):
    ann, ben, cat = [await anyone.register(name) for name in ("ann", "ben", "cat")]
    director = await Director.create(await club.admin(), ["Dan"], ["ann", "ben", "cat"], onServer=False)
    boards = [{"white": 1, "black": 2}, {"white": 3, "black": 4}]
    (await director.change("POST", "rounds", boards=boards)).ok()
    top, second = await director.boards()

    async def report(player, board, result):
        return (await put(player, director, f"boards/{board['boardId']}/report", result=result)).status

    assert await report(ann, top, "1-0") == 403
    await allow(director, reports=True)
    assert await report(cat, top, "1-0") == 403
    assert await report(ann, top, "+/-") == 400
    for player, board, result in [(ann, top, "1-0")] * 2 + [(ben, top, "0-1"), (cat, second, "1-0")]:
        assert await report(player, board, result) == 200
    await club.restart()
    assert (await director.boards())[0] == top | {"whiteReports": "1-0", "blackReports": "0-1"}
    assert await report(ann, top, None) == 200
    assert await report(ben, top, "1-0") == 200
    assert [board.get("result") for board in await director.boards()] == [None, None]

    assert [await report(ann, top, result) for result in ("1-0", "1-0", "0-1", None)] == [200, 200, 409, 409]
    (await director.enter_result(second, "0-1")).ok()
    assert await director.boards() == [top | {"result": "1-0"}, second | {"result": "0-1"}]
