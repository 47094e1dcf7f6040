"""The club rating. The expected figures were worked out by hand from docs/reference/tournaments.md."""

import json

import pytest

from appliance.features.tournaments.club_rating import elo, ledger
from tests.foundation.storage.test_earlier_versions import editing, restored
from tests.support.client import PASSWORD
from tests.support.director import Director

on_sqlite = pytest.mark.parametrize("database_url", [""])


async def match(client, players, *results, **settings):
    """Between two people, with each result as the first of them scored it."""
    director = await Director.create(client, format="double_round_robin", onServer=False, **settings)
    typed = [{"name": name, "rating": rating} for name, rating in players.items() if name[0].isupper()]
    usernames = [name for name in players if name[0].islower()]
    (await director.change("POST", "entrants", players=typed, usernames=usernames)).ok()
    for result in results:
        (board,) = await director.start_round()
        is_white = board["white"] == (await director.entrant(next(iter(players))))["startNumber"]
        turned = {"1-0": "0-1", "0-1": "1-0"}.get(result, result)
        (await director.enter_result(board, result if is_white else turned)).ok()
    return director


async def leaders(club, reader):
    await club.settled()
    return {one["name"]: one for one in (await reader.get("club-ratings")).ok()["players"]}


async def ratings(club, reader):
    return {name: one["rating"] for name, one in (await leaders(club, reader)).items()}


async def findings(admin):
    return (await admin.get("admin/problems", cursor="club ratings")).ok()["findings"]


def test_the_sums():
    assert elo.rating_after(1600, 1400, 0, game_number=30) == 1570
    assert elo.rating_after(1600, 1400, 0, game_number=31) == 1585
    assert elo.rating_after(1000, 1400, 1, 1) == elo.rating_after(1000, 2400, 1, 1) == 1036
    assert elo.rating_after(110, 110, 0, 1) == 100
    assert elo.performance([1400, 1500, 1700], 2.5) == 1800


async def test_results_make_ratings_and_corrections_correct_them(club):
    admin = await club.admin()
    first = await match(admin, {"Ann": 1600, "Ben": 1400}, "0-1", "1/2-1/2")
    assert await ratings(club, club.anyone) == {"Ann": 1562, "Ben": 1438}
    assert (await first.read("club-ratings"))["players"] == [
        {"startNumber": 1, "change": -38, "performance": 1215},
        {"startNumber": 2, "change": 38, "performance": 1785},
    ]
    club.time.advance(60)
    await match(admin, {"Ann": 2000, "Cy": None}, "1-0")
    assert await ratings(club, admin) == {"Ann": 1578, "Cy": 1484, "Ben": 1438}

    history = (await club.anyone.get(f"club-ratings/{(await leaders(club, admin))['Ann']['memberId']}")).ok()
    assert (history["seed"], history["player"]["games"]) == (1600, 3)
    assert [(one["opponent"], one["expectedScore"], one["change"]) for one in history["games"]] == [
        ("Cy", 0.588, 16),
        ("Ben", 0.691, -8),
        ("Ben", 0.76, -30),
    ]

    (board,) = (await first.read())["rounds"][0]["boards"]
    (await first.enter_result(board, "+/-")).ok()
    assert await ratings(club, admin) == {"Ann": 1605, "Cy": 1485, "Ben": 1410}
    (await first.change("DELETE", "rounds/last")).ok()
    assert await ratings(club, admin) == {"Ann": 1614, "Cy": 1486}
    assert await findings(admin) == []


@on_sqlite
async def test_a_new_result_replays_nothing(club, monkeypatch):
    admin = await club.admin()
    director = await Director.create(admin, list("ABCDEF"), format="round_robin")
    await director.play_round()
    before = await ratings(club, admin)
    with monkeypatch.context() as patch:
        patch.delattr(ledger, "replay")
        club.time.advance(60)
        await director.play_round("0-1")
        players = await leaders(club, admin)
    assert {one["games"] for one in players.values()} == {2}
    assert await ratings(club, admin) != before
    assert await findings(admin) == []


@on_sqlite
async def test_a_tournament_can_be_left_out_even_when_closed_and_goes_when_deleted(club):
    admin = await club.admin()
    director = await match(admin, {"Ann": None, "Ben": None}, "1-0", "0-0")
    (await director.change("POST", "close")).ok()
    for is_rated, expected in [(False, {}), (True, {"Ann": 1520, "Ben": 1480})]:
        settings = (await director.read())["settings"] | {"isClubRated": is_rated}
        (await director.change("PUT", "settings", settings=settings)).ok()
        assert await ratings(club, admin) == expected
    (await director.change("DELETE", "")).ok()
    assert await ratings(club, admin) == {}
    assert await club.count("club_rating_lines") == await club.count("club_rating_seeds") == 0


@on_sqlite
async def test_a_copy_counts_only_for_the_rounds_that_it_adds_and_screens_never(club):
    admin = await club.admin()
    original = await match(admin, {"Ann": None, "Ben": None}, "1-0")
    await club.anyone.register("cy")
    on_screens = await Director.create(admin, usernames=["cy", "root"], format="round_robin", name="Screens")
    await on_screens.play_round()
    assert "gameId" in (await on_screens.boards())[0]
    copy, _ = [
        (await Director.importing(admin, (await admin.get(f"{one.path}/trf")).text.encode()))[0]
        for one in (original, on_screens)
    ]
    assert await ratings(club, admin) == {"Ann": 1520, "Ben": 1480}
    await copy.play_round("1/2-1/2")
    assert await ratings(club, admin) == {"Ann": 1518, "Ben": 1482}
    assert await findings(admin) == []


async def test_a_private_tournament_counts_but_shows_nobody_and_nothing(club):
    admin, ann = await club.admin(), await club.anyone.register("ann")
    await match(admin, {"ann": None, "Ben": None}, "1/2-1/2")
    club.time.advance(60)
    private = await match(admin, {"ann": None, "Hidden": None}, "1-0", name="Secret Cup", isPublic=False)
    assert await ratings(club, club.anyone) == {"ann": 1520, "Ben": 1500}
    players = await leaders(club, ann)
    assert (list(players), players["ann"]["isYou"]) == (["ann", "Ben", "Hidden"], True)

    seen = await club.anyone.get(f"club-ratings/{players['ann']['memberId']}")
    assert [game["opponent"] for game in seen.ok()["games"]] == ["Ben"]
    assert "Secret" not in seen.text
    assert (await club.anyone.get(f"club-ratings/{players['Hidden']['memberId']}")).status == 404
    assert (await club.anyone.get(f"{private.path}/club-ratings")).status == 404

    (await ann.delete("auth/me", password=PASSWORD, purge=True)).ok()
    assert await ratings(club, admin) == {"Ben": 1500, "Hidden": 1480}
    assert (await admin.get(f"club-ratings/{players['ann']['memberId']}")).status == 404


@on_sqlite
async def test_a_seed_stays_until_a_director_corrects_it(club):
    admin = await club.admin()
    director = await match(admin, {"Ann": 160, "Ben": 1400}, "0-1")
    entrant_id = (await director.entrant("Ann"))["entrantId"]
    (await director.change("PUT", f"entrants/{entrant_id}", name="Ann", rating=1600)).ok()
    await club.restart()
    assert await ratings(club, admin) == {"Ann": 156, "Ben": 1404}
    path = f"club-ratings/{(await leaders(club, admin))['Ann']['memberId']}/seed"
    assert (await admin.put(path, rating=99)).status == 400
    (await admin.put(path, rating=1600)).ok()
    assert await ratings(club, admin) == {"Ann": 1570, "Ben": 1430}
    (await director.change("PUT", f"entrants/{entrant_id}", name="Anne")).ok()
    assert await ratings(club, admin) == {"Anne": 1570, "Ben": 1430}


@on_sqlite
@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE club_rating_lines SET rating_after = 2000 WHERE rating_after = 1520",
        "DELETE FROM club_rating_lines WHERE half_points = 0",
        "UPDATE club_rating_seeds SET rating = 1000",
        "DELETE FROM tournament_changed_boards",
    ],
)
async def test_verify_finds_a_difference_and_a_restart_corrects_it(club, damage):
    admin = await club.admin()
    await match(admin, {"Ann": None, "Ben": None}, "1-0")
    assert await findings(admin) == []
    await club.tamper(damage)
    assert {finding["kind"] for finding in await findings(admin)} == {"wrong_rating"}
    await club.restart()
    assert await findings(admin) == []


@on_sqlite
async def test_wooden_games_from_the_first_release_count(club, monkeypatch):
    def played_on_wood(tables):
        [row] = tables["tournaments"]
        state = json.loads(row["state"])
        state["rounds"][0]["boards"] = [{"id": 3, "white": 1, "black": 2, "result": "1-0"}]
        row["state"] = json.dumps(state)

    await restored(club, monkeypatch, "schema-8.jsonl", editing(played_on_wood))
    assert await ratings(club, club.anyone) == {"ann": 1520, "root": 1480}


@on_sqlite
async def test_pupils_real_names_are_for_their_coach(club):
    admin = await club.admin()
    class_id = (await admin.post("classes", name="5b")).ok()["classId"]
    (await admin.post(f"classes/{class_id}/pupils", names=["Zoë Real", "Ivan Real"])).ok()
    director = await Director.create(admin, onServer=False, format="round_robin")
    (await director.change("POST", "entrants", classId=class_id)).ok()
    await director.play_round()
    players = await leaders(club, admin)
    assert sorted(players) == ["Ivan Real", "Zoë Real"]
    assert len(await leaders(club, club.anyone)) == 2
    for path in ("club-ratings", f"club-ratings/{players['Zoë Real']['memberId']}"):
        assert "Real" not in str((await club.anyone.get(path)).ok())


@on_sqlite
async def test_the_register_seeds_once_and_a_merge_joins_two_histories(club):
    admin = await club.admin()
    await club.anyone.register("ann")

    async def change(method, route="", **body):
        members = (await admin.get("members")).ok()["members"]
        version = next(one["version"] for one in members if one["memberId"] == member_id)
        path = f"members/{member_id}{route}"
        (await admin.request(method, path, {"If-Match": f'"{version}"'}, json=body)).ok()
        await club.settled()

    person = {"name": "Ann Lee", "fideRating": 1900}
    member_id = (await admin.post("members", person=person)).ok()["memberId"]
    await change("PUT", "/account", username="ann")
    await match(admin, {"ann": None, "Ben": 1900}, "1-0")
    await change("PUT", person=person | {"fideRating": 2100}, isShared=True)
    club.time.advance(60)
    await match(admin, {"Annie": 1000, "Cy": 1920}, "1-0")
    players = await leaders(club, admin)
    assert await ratings(club, admin) == {"ann": 1920, "Ben": 1880, "Cy": 1884, "Annie": 1036}

    await change("POST", "/merge", duplicateId=players["Annie"]["memberId"])
    assert await ratings(club, admin) == {"Annie": 1940, "Cy": 1900, "Ben": 1880}
    await change("DELETE")
    assert await ratings(club, admin) == {"Cy": 1900, "Ben": 1880}
    assert await findings(admin) == []
