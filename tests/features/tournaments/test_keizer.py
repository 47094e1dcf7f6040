"""The Keizer ladder: its sums, its pairing, and a director's evening."""

import random

import pytest
from gacrux.trf2json import trf2json
from msgspec.structs import replace

from appliance.features.tournaments.formats import schedule
from appliance.features.tournaments.keizer import pairing, scoring
from appliance.features.tournaments.state import (
    Board,
    Entrant,
    LadderRules,
    Round,
    Tournament,
    TournamentSettings,
)
from tests.support.director import Director
from tests.support.keizer import keizer_points

on_sqlite = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


def ladder(size, *rounds, duties=(), **rules):
    """Rounds are lists of (white, black, result). Duties are (player, round)."""
    entrants = tuple(
        Entrant(player, f"P{player}", absences={number: "duty" for who, number in duties if who == player})
        for player in range(1, size + 1)
    )
    settings = TournamentSettings("Ladder", "keizer", rounds=60, ladder=LadderRules(**rules))
    played = tuple(Round(tuple(Board(0, *game) for game in games)) for games in rounds)
    return Tournament("id", settings, (), 0, entrants=entrants, rounds=played)


def pairs(state, present):
    return [board.players for board in pairing.boards_for(state, present)]


def test_each_round_prices_the_earlier_ones_afresh():
    first = [(2, 1, "1-0"), (4, 3, "1/2-1/2"), (5,)]
    assert scoring.scores(ladder(6)) == {1: 8, 2: 7, 3: 6, 4: 5, 5: 4, 6: 3}
    # 7 + 8; 6 + 5/2; 8; 5 + 6/2; 4 + 2/3 of 4; 3 + 1/3 of 3
    assert scoring.scores(ladder(6, first)) == {2: 15, 3: 8.5, 1: 8, 4: 8, 5: 6.7, 6: 4}
    # Now 2 is worth 8, 3 is worth 7 and 1 is worth 6, so the first win has lost two points.
    state = ladder(6, first, [(3, 2, "1-0"), (1, 4, "+/-")], duties=[(6, 2)])
    assert scoring.scores(state) == {3: 17.5, 2: 14, 1: 10, 4: 8.5, 5: 8, 6: 6}


def test_a_round_counts_from_its_first_result_and_absences_run_out():
    assert scoring.scores(ladder(3, [(1, 2, None)])) == {1: 4, 2: 3, 3: 2}
    draws = [[(1, 2, "1/2-1/2")]] * 4
    assert scoring.scores(ladder(3, *draws, away_sixths=3, paid_absences=2))[3] == 2 + 1 + 1


def test_neighbours_meet_unless_they_just_have():
    assert pairs(ladder(6), {1, 2, 4, 5, 6}) == [(2, 1), (5, 4), (6,)]
    state = ladder(4, [(2, 1, "1/2-1/2"), (4, 3, "1/2-1/2")])
    assert pairs(state, {1, 2, 3, 4}) == [(3, 1), (4, 2)]
    assert pairs(state, {1, 2}) == [(1, 2)]
    assert schedule.breaches(state, [Board(0, 1, 2)]) == []
    assert len(schedule.breaches(state, [Board(0, 1, 2), Board(0, 3, 4)])) == 2
    assert pairs(replace(state, settings=ladder(4, rounds_apart=0).settings), {1, 2, 3, 4}) == [
        (1, 2),
        (3, 4),
    ]


def test_the_bye_goes_round_and_the_top_board_gives_way_to_the_last():
    assert pairs(ladder(3, [(2, 1, "0-1"), (3,)], bye_sixths=0), {1, 2, 3}) == [(1, 3), (2,)]
    assert [set(pair) for pair in pairs(ladder(4, [(3, 4, "0-0")]), {1, 2, 3, 4})] == [{1, 3}, {2, 4}]


@pytest.mark.parametrize("size", [3, 8, 25])
def test_a_season_of_chance_agrees_with_plain_sums(size):
    chance, rounds, everyone = random.Random(size), [], range(1, size + 1)
    for _ in range(12):
        state = ladder(size, *rounds)
        present = chance.sample(everyone, chance.randint(max(2, size // 2), size))
        boards = pairing.boards_for(state, present)
        assert sorted(player for board in boards for player in board.players) == sorted(present)
        assert schedule.breaches(state, boards) == []
        if len(present) > 10:
            recent = {frozenset(game[:2]) for games in rounds[-4:] for game in games}
            assert not recent & {frozenset(board.players) for board in boards if board.black}
        results = ["1-0", "0-1", "1/2-1/2"]
        rounds.append(
            [(*one.players, chance.choice(results)) if one.black else one.players for one in boards]
        )
        assert scoring.scores(ladder(size, *rounds)) == keizer_points(everyone, rounds)


@on_sqlite
@pytest.mark.long
async def test_an_evening_with_latecomers(club):
    admin = await club.admin()
    director = await Director.create(
        admin, ["Ann", "Ben", "Cy", "Di", "Ed", "Flo"], format="keizer", rounds=2
    )
    ann, ben, cy, di, ed, flo = range(1, 7)

    async def seat(player, opponent=None):
        return await director.change("POST", "rounds/last/boards", entrantId=player, opponentId=opponent)

    async def seated():
        return [(one["white"], one.get("black")) for one in (await director.read())["rounds"][-1]["boards"]]

    assert (await seat(di)).status == 409
    assert (await director.change("PUT", "attendance", round=2, present=[ann, ben])).status == 409
    assert (await director.change("PUT", "attendance", round=1, present=[ann, 99])).status == 404
    (await director.change("PUT", "attendance", round=1, present=[ann, ben, cy], onDuty=[flo])).ok()
    (top,) = await director.start_round()
    assert await seated() == [(ben, ann), (cy, None)]
    assert "only game" in (await director.change("DELETE", f"boards/{top['boardId']}")).json["error"]
    assert "Ann has a game" in (await seat(di, ann)).json["error"]
    assert (await seat(di, di)).status == 400
    (await seat(ed, cy)).ok()
    (await director.change("DELETE", f"boards/{(await director.boards())[1]['boardId']}")).ok()
    (await seat(cy)).ok()
    (await seat(di, cy)).ok()
    assert await seated() == [(ben, ann), (di, cy)]
    assert [board["table"] for board in await director.boards()] == [1, 2]
    for board in await director.boards():
        (await director.enter_result(board, "1-0")).ok()
    assert (await director.change("DELETE", f"boards/{top['boardId']}")).status == 409

    expected = {"Ben": 7 + 8, "Di": 5 + 6, "Ann": 8, "Cy": 6, "Ed": 5.3, "Flo": 3 + 2}
    assert await director.points() == expected
    assert {one["name"]: one["points"] for one in (await director.read())["entrants"]} == expected
    assert (await director.for_entrant("Ed", "PUT", "bye", round=2, bye="half")).status == 409
    (await director.for_entrant("Ed", "PUT", "bye", round=2, bye="duty")).ok()

    report = (await admin.get(f"{director.path}/trf")).text
    reader = trf2json()
    reader.parse_file(report, 0)
    assert not reader.get_status()
    assert [one["gamePoints"] for one in reader.get_tournament(1)["competitors"]] == [0, 1, 0, 1, 0, 0]
    assert "240 Z 002    5" in report


@on_sqlite
async def test_latecomers_with_accounts_play_on_screens(club):
    director = await Director.create(await club.admin(), ["Ann", "Ben"], format="keizer")
    await director.start_round()
    for _ in range(2):
        (await (await club.anyone.guest()).post(f"{director.path}/join")).ok()
    one, other = (
        entrant["entrantId"] for entrant in (await director.read())["entrants"] if "userId" in entrant
    )
    (await director.change("POST", "rounds/last/boards", entrantId=one, opponentId=other)).ok()
    board = (await director.boards())[1]
    assert (await director.client.game(board["gameId"]))["state"] == "ongoing"
    (await director.change("DELETE", f"boards/{board['boardId']}")).ok()
    assert (await director.client.game(board["gameId"]))["state"] != "ongoing"


@on_sqlite
async def test_a_postponed_game_is_paired_as_a_draw_and_counts_once_played(club):
    names = ["Ann", "Ben", "Cy", "Di"]
    director = await Director.create(await club.admin(), names, format="keizer")
    late, other = await director.start_round()
    (await director.change("PUT", f"boards/{late['boardId']}/postponement")).ok()
    (await director.enter_result(other, "1-0")).ok()
    assert await director.points() == {"Ann": 5, "Ben": 4, "Cy": 3, "Di": 2 + 3}
    await director.play_round()
    assert [(board["white"], board["black"]) for board in await director.boards()] == [(1, 4), (3, 2)]
    (await director.enter_result(late, "1-0")).ok()
    rounds = [[("Ben", "Ann", "1-0"), ("Di", "Cy", "1-0")], [("Ann", "Di", "1-0"), ("Cy", "Ben", "1-0")]]
    assert await director.points() == keizer_points(names, rounds)
