"""A director's evening, through the API."""

import asyncio
import csv
import io
import json
from datetime import datetime

import chess.pgn
import pytest

from appliance.features.tournaments.accounts import AccountEntries
from appliance.features.tournaments.automatic import AutomaticDirector
from tests.support.client import FOOLS_MATE, PASSWORD, eventually
from tests.support.club import Match
from tests.support.director import Director
from tests.support.features.review import review_when

on_one_database = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


@pytest.fixture
async def admin(club):
    return await club.admin()


async def joined(club, director, count):
    """Guests, by the name under which they play."""
    guests = {}
    for _ in range(count):
        guest = await club.anyone.guest()
        (await guest.post(f"{director.path}/join")).ok()
        guests[guest.auth["username"]] = guest
    return guests


async def match_on(director, board, guests):
    names = [entrant["name"] for entrant in (await director.read())["entrants"]]
    return Match(board["gameId"], guests[names[board["white"] - 1]], guests[names[board["black"] - 1]])


async def results_when_in(director):
    async def results():
        found = [board.get("result") for board in await director.boards()]
        return all(found) and found

    return await eventually(results)


async def test_server_games_report_forfeit_and_are_called_off(club, admin):
    director = await Director.create(admin, name='The "Cup"', rounds=3, noShowMinutes=5)
    guests = await joined(club, director, 8)
    matches = [await match_on(director, board, guests) for board in await director.start_round()]
    mated, no_black, no_white, _ = matches

    for route, body in [("abort", {}), ("takeback", {"action": "offer"}), ("give-time", {})]:
        assert "tournament" in (await mated.white.act(mated.id, route, **body)).json["error"]
    assert (await mated.play(*FOOLS_MATE))["inTournament"]
    assert (await mated.white.act(mated.id, "rematch")).refusal == (409, "GAME_CONFLICT")
    assert (await mated.white.get(f"games/{mated.id}/tournament")).ok()["tournamentId"] == director.id
    await no_black.play("e2e4")
    await (await no_white.black.socket()).watch_quietly(no_white.id)
    assert len((await director.read("live"))["games"]) >= 3
    club.time.advance(4 * 60)
    await club.settled()
    assert (await admin.game(no_black.id))["state"] == "ongoing"
    club.time.advance(61)
    assert await results_when_in(director) == ["0-1", "+/-", "-/+", "-/-"]

    pgn = io.StringIO((await club.anyone.get(f"{director.path}/pgn")).text)
    games = list(iter(lambda: chess.pgn.read_game(pgn), None))
    assert [game.headers["Result"] for game in games] == ["0-1", "1-0", "0-1", "*"]
    assert [move.uci() for move in games[0].mainline_moves()] == FOOLS_MATE
    assert (games[0].headers["Event"], games[1].headers["Termination"]) == ('The "Cup"', "unplayed")

    # A director's result, a move to wood and an unpairing each end the game that they overrule.
    overruled, moved, *others = await director.start_round()
    (await director.enter_result(overruled, "1/2-1/2")).ok()
    (await director.change("PUT", f"boards/{moved['boardId']}/table", table=7)).ok()
    await club.settled()
    boards = await director.boards()
    assert (boards[0]["result"], boards[1]["table"], boards[1].get("result")) == ("1/2-1/2", 7, None)
    (await director.change("DELETE", "rounds/last")).ok()
    assert {(await admin.game(board["gameId"]))["state"] for board in (overruled, moved, *others)} == {
        "aborted"
    }
    await club.settled()
    assert sum((await director.points()).values()) == 3


@on_one_database
async def test_nobody_is_taken_from_another_game_unless_the_director_says_so(club, admin):
    first, second = [await Director.create(admin) for _ in range(2)]
    for guest in (await joined(club, first, 2)).values():
        (await guest.post(f"{second.path}/join")).ok()
    await first.start_round()
    boards = (await second.read("proposal"))["boards"]
    assert (await second.change("POST", "rounds", boards=boards)).refusal == (409, "PLAYERS_BUSY")
    (await second.change("POST", "rounds", boards=boards, despiteOtherGames=True)).ok()


async def test_two_directors_at_once(club, admin):
    (await admin.post("admin/users", username="coach", password=PASSWORD, role="coach")).ok()
    first = await Director.create(admin, ["Ann", "Ben", "Cy", "Di"])
    second = Director(await club.anyone.login("coach"), first.id)
    assert (await second.change("POST", "notes", text="Hello")).status == 403
    (await first.change("PUT", "directors", usernames=["root", "coach"])).ok()
    assert (await admin.post(f"{first.path}/close")).status == 428
    guests = await joined(club, first, 2)

    proposal = await first.read("proposal")
    guests_last = sorted((await first.read())["entrants"], key=lambda entrant: "userId" in entrant)
    numbers = [entrant["startNumber"] for entrant in guests_last]
    boards = [{"white": numbers[place], "black": numbers[place + 1]} for place in (0, 2, 4)]
    starts = await asyncio.gather(
        *(
            one.change("POST", "rounds", boards=boards, based_on=proposal["version"])
            for one in (first, second)
        )
    )
    won, lost = sorted(starts, key=lambda reply: reply.status)
    assert (won.status, lost.refusal) == (200, (409, "VERSION_CONFLICT"))
    assert len(lost.json["details"]["rounds"]) == 1
    assert won.headers["ETag"] == f'"{lost.json["details"]["version"]}"'

    seen, (one, other, on_server) = won.json["version"], await first.boards()
    await (await match_on(first, on_server, guests)).play(*FOOLS_MATE)
    await club.settled()
    taps = await asyncio.gather(*(first.enter_result(one, "1-0", based_on=seen, key="tap") for _ in range(2)))
    assert taps[0].ok() == taps[1].ok()
    (await second.enter_result(other, "0-1", based_on=seen)).ok()
    for board in (one, on_server):
        assert (await second.enter_result(board, "1/2-1/2", based_on=seen)).status == 409

    await club.restart()
    assert (await first.enter_result(one, "1-0", based_on=seen, key="tap")).ok() == taps[0].json
    assert (await first.enter_result(one, "0-1", based_on=seen, key="tap")).status == 422
    (await second.enter_result(one, "0-1")).ok()
    lines = (await first.read("history"))["lines"]
    assert [(line.get("by"), line["text"].partition(": ")[2]) for line in lines[:4]] == [
        ("coach", "0-1, in place of 1-0."),
        ("coach", "0-1."),
        ("root", "1-0."),
        (None, "0-1."),
    ]


@on_one_database
async def test_comings_and_goings_and_pairing_by_hand(admin):
    director = await Director.create(admin, ["Ann", "Ben", "=Cy"], rounds=6)
    assert (await director.change("POST", "entrants", players=[{"name": " ann "}])).status == 409
    await director.play_round()
    (await director.change("POST", "entrants", players=[{"name": "Late", "rating": 1900}])).ok()
    assert (await director.entrant("Late"))["startNumber"] == 1
    (await director.for_entrant("Late", "PUT", "bye", round=1, bye="half")).ok()
    assert (await director.for_entrant("Ann", "PUT", "bye", round=1, bye="half")).status == 409
    (await director.for_entrant("Ben", "POST", "withdraw")).ok()
    (await director.for_entrant("Ann", "PUT", "bye", round=2, bye="zero")).ok()
    twice = await director.change(
        "POST", "rounds", boards=[{"white": 1, "black": 2}, {"white": 3, "black": 4}]
    )
    assert twice.json["details"] == "boards: Ann is not to be paired in this round."
    await director.play_round("1/2-1/2")
    assert await director.points() == {"=Cy": 1.5, "Late": 1, "Ben": 1, "Ann": 0}

    (await director.for_entrant("Ann", "POST", "withdraw")).ok()
    assert (await admin.get(f"{director.path}/proposal")).refusal == (409, "NO_LEGAL_PAIRING")
    boards = (await admin.get(f"{director.path}/proposal", byHand="true")).ok()["boards"]
    assert (await director.change("POST", "rounds", boards=boards)).refusal == (409, "BREAKS_THE_RULES")
    (await director.change("POST", "rounds", boards=boards, despiteRules=True)).ok()
    assert (await director.change("POST", "close")).status == 409
    (await director.enter_result((await director.boards())[0], "-/-")).ok()
    (await director.change("POST", "close")).ok()
    assert (await director.for_entrant("Ann", "POST", "return")).status == 409
    (await director.change("POST", "reopen")).ok()
    for name in ("Ann", "Ben"):
        (await director.for_entrant(name, "POST", "return")).ok()
    assert len(await director.start_round()) == 2

    table = list(csv.reader(io.StringIO((await admin.get(f"{director.path}/csv")).text)))
    assert table[1][:5] == ["1", "2", "'=Cy", "", "1.5"]
    again = await Director.create(admin, ["ben"])
    (await again.change("POST", "entrants", fromTournamentId=director.id)).ok()
    assert [entrant["name"] for entrant in (await again.read())["entrants"]] == ["Late", "=Cy", "Ann", "ben"]


@on_one_database
async def test_a_drawn_final_goes_to_armageddon(club, admin):
    director = await Director.create(admin, format="knockout", playOffGames=1)
    guests = await joined(club, director, 2)
    clocks = []
    for _ in range(3):
        (board,) = await director.start_round()
        match = await match_on(director, board, guests)
        clock = (await match.play("e2e4", "e7e5"))["clock"]
        clocks.append((clock["initial"], clock.get("blackInitial")))
        (await match.white.act(match.id, "draw", action="offer")).ok()
        (await match.black.act(match.id, "draw", action="accept")).ok()
        await results_when_in(director)
    state = await director.read()
    assert [played["name"] for played in state["rounds"]] == [
        "Final",
        "Final, tie-break 1",
        "Final, Armageddon",
    ]
    assert [played["stage"] for played in state["rounds"]] == [
        {"number": 1, "matches": 1},
        {"number": 2, "matches": 1, "playOff": 1},
        {"number": 3, "matches": 1, "playOff": 2, "isArmageddon": True},
    ]
    assert clocks == [(600, None), (180, None), (180, 144)]
    assert (state["phase"], state["bracket"][0]["matches"][0]["winner"]) == ("complete", board["black"])
    assert (await director.enter_result(state["rounds"][0]["boards"][0], "1-0")).status == 409


@on_one_database
async def test_an_arena_pairs_those_who_are_here_until_its_time_is_up(club, admin):
    director = await Director.create(admin, format="arena", minutes=10)
    guests = await joined(club, director, 3)
    tabs = [await guest.enter_lobby() for guest in list(guests.values())[:2]]
    await director.start_round()
    await club.restart()
    tabs = [await guest.enter_lobby() for guest in list(guests.values())[:2]]

    async def games_after(seconds):
        club.time.advance(seconds)
        for tab in tabs:
            await tab.send("ping")
            await tab.until("pong")
        await club.app[AutomaticDirector].beat()
        return await director.boards()

    (board,) = await games_after(0)
    first = await match_on(director, board, guests)
    assert {first.white, first.black} == set(list(guests.values())[:2])
    await first.play(*FOOLS_MATE)
    await club.settled()
    (await director.change("POST", "notes", text="Tea", breakMinutes=1)).ok()
    assert len(await games_after(20)) == 1
    second = await match_on(director, (await games_after(45))[1], guests)
    assert second.white is first.black
    club.time.advance(100)
    await second.play(*FOOLS_MATE)
    await club.settled()
    (
        await director.change("PUT", "settings", settings={"name": "Short", "format": "arena", "minutes": 2})
    ).ok()
    assert len(await games_after(20)) == 2
    assert sorted((await director.points()).values()) == [0, 1, 1]


@on_one_database
async def test_an_arena_that_is_stopped_in_its_first_minute_starts_no_more_games(club, admin):
    director = await Director.create(admin, ["Ann", "Ben"], format="arena", minutes=10)

    async def games_after(seconds):
        club.time.advance(seconds)
        await club.app[AutomaticDirector].beat()
        return await director.boards()

    assert (await director.change("POST", "stop-pairing")).status == 409
    await director.start_round()
    (board,) = await games_after(0)
    (await director.change("POST", "stop-pairing")).ok()
    (await director.enter_result(board, "1-0")).ok()
    assert len(await games_after(20)) == 1
    state = await director.read()
    assert datetime.fromisoformat(state["rounds"][0]["endsAt"]) < datetime.fromisoformat(state["now"])
    (await director.change("PUT", "settings", settings=state["settings"] | {"minutes": 11})).ok()
    assert len(await games_after(0)) == 2


@on_one_database
async def test_only_those_who_left_by_themselves_come_back_by_themselves(club, admin):
    director = await Director.create(admin, ["Ann", "Ben"], onServer=False)
    ((name, guest),) = (await joined(club, director, 1)).items()
    (await director.for_entrant(name, "POST", "withdraw")).ok()
    (await guest.post(f"{director.path}/leave")).ok()
    assert (await guest.post(f"{director.path}/join")).status == 403
    assert not (await director.entrant(name)).get("mayComeBack")

    (await director.for_entrant(name, "POST", "return")).ok()
    await director.start_round()
    (await guest.post(f"{director.path}/leave")).ok()
    assert (await director.entrant(name))["mayComeBack"]
    (await guest.post(f"{director.path}/join")).ok()
    assert not (await director.entrant(name)).get("withdrawn")


@on_one_database
async def test_real_names_reach_the_coach_everywhere_and_no_other_director(club, admin, anyone):
    class_id = (await admin.post("classes", name="5b")).ok()["classId"]
    cards = (await admin.post(f"classes/{class_id}/pupils", names=["Zoë Real", "Ivan Real"])).ok()["cards"]
    pupil = anyone.signed_in((await anyone.post("auth/card", code=cards[0]["code"])).ok())
    (await admin.post("admin/users", username="helper", password=PASSWORD, role="coach")).ok()
    coach = await Director.create(admin, onServer=False)
    helper = Director(await anyone.login("helper"), coach.id)
    (await coach.change("PUT", "directors", usernames=["root", "helper"])).ok()
    (await pupil.post(f"{coach.path}/join")).ok()
    (await coach.change("POST", "entrants", classId=class_id)).ok()
    await coach.play_round()
    (board,) = await coach.boards()

    for director, is_told in [(coach, True), (helper, False)]:
        routes = ["history", "trf", "csv", "pgn", f"boards/{board['boardId']}/scoresheet"]
        replies = [await director.client.get(f"{coach.path}/{route}") for route in routes]
        for boards in ([{"white": 1, "black": 2}], []):
            replies.append(await director.change("POST", "rounds", boards=boards))
        for reply in replies:
            has_username = any(card["username"] in reply.text for card in cards)
            assert (" Real" in reply.text, has_username) == (is_told, not is_told), reply.text


async def test_sections_share_tables_and_a_season_adds_them_up(admin):
    juniors = await Director.create(admin, ["Ann", "Ben", "Cy", "Di"], day="2026-03-02", format="round_robin")
    seniors = await Director.create(
        admin, ["ann", "Ed", "Flo", "Gil"], day="2026-03-31", format="round_robin"
    )
    too_late = await Director.create(admin, ["Ann", "Zed"], day="2026-04-01", format="round_robin")
    reserved = [{"table": 1}, {"table": 5, "tournamentId": seniors.id}]
    room = {"name": "Hall", "tables": 5, "outOfService": [3], "reserved": reserved}
    path = f"tournament-events/{(await admin.post('tournament-events', settings=room)).ok()['eventId']}"
    for section in (juniors, seniors):
        (await section.change("PUT", "event", eventId=path.partition("/")[2])).ok()

    one, other = await juniors.start_round()
    assert (one["table"], other["table"]) == (2, 4)
    refused = await seniors.change("POST", "rounds", boards=(await seniors.read("proposal"))["boards"])
    assert "has only 1 free" in refused.json["error"]
    (await juniors.change("PUT", f"boards/{one['boardId']}/table", table=1)).ok()
    assert [board["table"] for board in await seniors.start_round()] == [5, 2]
    for table, status in [(2, 409), (3, 409), (6, 409), (4, 200)]:
        assert (await juniors.change("PUT", f"boards/{one['boardId']}/table", table=table)).status == status
    assert [board["table"] for board in await juniors.boards()] == [4, 1]
    assert sorted(used["table"] for used in (await admin.get(path)).ok()["inUse"]) == [1, 2, 4, 5]

    await too_late.play_round()
    for section in (juniors, seniors):
        for board in await section.boards():
            (await section.enter_result(board, "1-0")).ok()
    march = {"name": "March", "firstDay": "2026-03-01", "lastDay": "2026-03-31"}
    season = (await admin.post("seasons", settings=march)).ok()
    top = [(row["rank"], row["name"], row["points"]) for row in season["rows"][:3]]
    assert top == [(1, "ann", 2), (2, "Ben", 1), (2, "Ed", 1)]
    change = {"headers": {"If-Match": "1"}, "json": {"settings": march | {"bestOf": 1}}}
    assert (await admin.request("PUT", f"seasons/{season['seasonId']}", **change)).ok()["rows"][0][
        "points"
    ] == 1
    assert (await admin.request("PUT", f"seasons/{season['seasonId']}", **change)).status == 409
    (await admin.request("DELETE", path, {"If-Match": "1"})).ok()
    assert "eventId" not in await juniors.read()


async def test_a_scoresheet_gives_a_wooden_board_its_moves(club, admin):
    director = await Director.create(admin, ["Ann", "Ben"], format="round_robin")
    (board,) = await director.start_round()
    (await director.enter_result(board, "0-1")).ok()

    async def attach(**body):
        return await director.change("POST", f"boards/{board['boardId']}/scoresheet", **body)

    path = f"scoresheets/{(await attach()).ok()['scoresheetId']}"
    assert path.endswith((await attach()).ok()["scoresheetId"])
    writing = (await admin.get(path)).ok()["writing"] | {"moves": ["f3", "e5", "g4", "Qh4#"]}
    assert (writing["tags"]["white"], writing["tags"]["result"]) == ("Ann", "0-1")
    (await admin.request("PUT", path, {"If-Match": "1"}, json={"writing": writing})).ok()
    (await admin.request("POST", f"{path}/finish", {"If-Match": "2"})).ok()
    await review_when(admin, path.partition("/")[2], lambda review: review["status"] == "done")
    assert (await attach()).ok()["isFinished"]
    assert "1. f3 e5 2. g4 Qh4# 0-1" in (await club.anyone.get(f"{director.path}/pgn")).text
    read = await club.anyone.get(f"{director.path}/boards/{board['boardId']}/scoresheet")
    assert "1. f3 e5 2. g4 Qh4# 0-1" in read.ok()["pgn"]
    assert (await attach(gameId=await admin.new_game())).status == 403


async def test_a_purged_name_is_taken_off_entries_and_history(club, admin, anyone):
    ann = await anyone.register("ann")
    entered = await Director.create(admin, ["Joanna"], ["ann"], format="round_robin", onServer=False)
    await entered.play_round()
    left = await Director.create(admin)
    for route in ("join", "leave"):
        (await ann.post(f"{left.path}/{route}")).ok()

    (await ann.delete("auth/me", password=PASSWORD, purge=True)).ok()
    assert await entered.points() == {"Former member": 1, "Joanna": 0}
    assert (await entered.read("history"))["lines"][1]["text"] == "Round 1, Former member v Joanna: 1-0."
    line = (await left.read("history"))["lines"][0]
    assert (line["by"], line["text"]) == ("Former member", "Removed Former member.")


async def test_two_purges_at_once_leave_neither_name(club, admin, anyone):
    players = [await anyone.register(name) for name in ("ann", "bob")]
    director = await Director.create(admin, [], ["ann", "bob"])
    await asyncio.gather(*(club.app[AccountEntries].take_name_off(player.id) for player in players))
    texts = [line["text"] for line in (await director.read("history"))["lines"]]
    assert "Entered Former member, Former member." in texts


async def next_event(stream):
    while (block := (await stream.content.readuntil(b"\n\n")).decode()).startswith(":"):
        pass
    name, data = block.strip().split("\n")
    return name.removeprefix("event: "), json.loads(data.removeprefix("data: "))


async def test_each_person_hears_and_reads_only_what_is_theirs(club, admin, anyone):
    class_id = (await admin.post("classes", name="5b")).ok()["classId"]
    cards = (await admin.post(f"classes/{class_id}/pupils", names=["Zoë Real", "Ivan Real"])).ok()["cards"]
    pupil = anyone.signed_in((await anyone.post("auth/card", code=cards[0]["code"])).ok())
    streams = [await one.http.get(f"{club.url}/api/events", headers=one.headers) for one in (anyone, pupil)]
    assert [(await next_event(stream))[0] for stream in streams] == ["resync", "resync"]

    private = await Director.create(admin, isPublic=False)
    (await private.change("POST", "entrants", classId=class_id)).ok()
    public = await Director.create(admin)
    (await public.change("POST", "entrants", classId=class_id)).ok()
    change = {"type": "changed", "kind": "tournament"}
    assert await next_event(streams[0]) == ("changed", change | {"id": public.id, "version": 1})
    assert await next_event(streams[1]) == ("changed", change | {"id": private.id, "version": 2})

    assert (await anyone.get(private.path)).status == 404
    for reader, count in [(anyone, 1), (await anyone.guest(), 1), (pupil, 2)]:
        assert len((await reader.get("tournaments")).ok()["tournaments"]) == count
    assert sorted((await pupil.get(public.path)).ok()["realNames"].values()) == ["Ivan Real", "Zoë Real"]
    for route in ("", "/standings", "/csv"):
        assert "Zoë Real" not in (await anyone.get(public.path + route)).text
    (await pupil.post("auth/logout")).ok()
    await streams[1].content.read()
    streams[0].close()
