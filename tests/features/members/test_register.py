"""The register and the tournaments that refer to it, through the API."""

import json
from pathlib import Path

import pytest

from tests.features.classes.room import new_room
from tests.foundation.storage.test_earlier_versions import restored
from tests.support.client import PASSWORD
from tests.support.director import Director
from tests.support.full_club import contents

on_sqlite = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)

AVA = {"name": "Ava Stone", "fideId": "4100777", "birthYear": 1987, "sex": "w", "fideRating": 1800}
YEAR = {"name": "Year", "firstDay": "2026-01-01", "lastDay": "2026-12-31"}
ON_WOOD = {"day": "2026-06-01", "onServer": False, "format": "round_robin"}


@pytest.fixture
async def admin(club):
    return await club.admin()


async def new_coach(club, admin, name):
    (await admin.post("admin/users", username=name, password=PASSWORD, role="coach")).ok()
    return await club.anyone.login(name)


async def listed(coach):
    return (await coach.get("members")).ok()["members"]


async def names(coach):
    return [member["person"]["name"] for member in await listed(coach)]


async def named(coach, name):
    [member] = [one for one in await listed(coach) if one["person"]["name"] == name]
    return member


async def change(coach, name, method, route="", **body):
    member = await named(coach, name)
    path = f"members/{member['memberId']}/{route}".rstrip("/")
    return await coach.request(method, path, {"If-Match": str(member["version"])}, json=body)


async def merge(coach, kept, duplicate):
    return await change(coach, kept, "POST", "merge", duplicateId=(await named(coach, duplicate))["memberId"])


async def played(coach, typed, usernames=()):
    director = await Director.create(coach, typed, usernames, **ON_WOOD)
    (await director.change("POST", "rounds", boards=[{"white": 1, "black": 2}])).ok()
    (await director.enter_result((await director.boards())[0], "1-0")).ok()
    return director


async def season_of(coach):
    rows = (await coach.post("seasons", settings=YEAR)).ok()["rows"]
    return {row["name"]: row["points"] for row in rows}


async def trf_of(director):
    return (await director.client.get(f"{director.path}/trf")).text


@pytest.mark.long
async def test_one_person_however_entered_until_a_purge(club, admin):
    ann = await club.anyone.register("ann")
    (await admin.post("members", person=AVA)).ok()
    first = await played(admin, ["Stone, Ava", "Zoe Zed"])
    await played(admin, ["A Stone", "Zoe Zed"])
    await played(admin, ["Zoe Zed"], ["ann"])
    assert (await first.entrant("Stone, Ava"))["rating"] == 1800
    assert await names(admin) == ["A Stone", "ann", "Ava Stone", "Zoe Zed"]

    (await merge(admin, "Ava Stone", "A Stone")).ok()
    (await change(admin, "Ava Stone", "PUT", "account", username="ann")).ok()
    await club.settled()
    await club.restart()
    await played(admin, ["A. Stone", "Zoe Zed"])
    assert await names(admin) == ["Ava Stone", "Zoe Zed"]
    assert list((await season_of(admin)).values()) == [4, 0]
    assert "4100777 1987" in await trf_of(first)
    for route in ("", "/standings", "/csv", "/pgn"):
        assert "4100777" not in (await ann.get(first.path + route)).text

    assert (await ann.delete("auth/me", password=PASSWORD, purge=True)).status == 204
    await club.settled()
    tables = await contents(club.app.database)
    assert "4100777" not in repr(tables)
    assert "Stone" not in repr([tables["members"], tables["tournaments"]])
    assert await season_of(admin) == {"Former member": 4, "Zoe Zed": 0}
    again = await Director.create(admin)
    (await again.change("POST", "entrants", fromTournamentId=first.id)).ok()
    assert [one["name"] for one in (await again.read())["entrants"]] == ["Zoe Zed"]


@on_sqlite
async def test_two_people_are_not_merged(club, admin):
    for name in ("ann", "bob"):
        await club.anyone.register(name)
    await played(admin, ["Ava Stone"], ["ann"])
    waiting = await Director.create(admin, ["Ben Okafor", "Okafor, Ben"], ["bob"])
    for name, year in (("Old Lee", 1950), ("Young Lee", 2015)):
        (await admin.post("members", person={"name": name, "birthYear": year})).ok()
    refusals = [
        (await merge(admin, "ann", "bob"), "has an account"),
        (await change(admin, "Ava Stone", "PUT", "account", username="ann"), "one tournament"),
        (await merge(admin, "Ben Okafor", "Okafor, Ben"), "one tournament"),
        (await merge(admin, "Old Lee", "Young Lee"), "differ"),
    ]
    assert [(reply.status, words in reply.text) for reply, words in refusals] == [(409, True)] * 4

    (await waiting.for_entrant("Okafor, Ben", "POST", "withdraw")).ok()
    (await merge(admin, "Ben Okafor", "Okafor, Ben")).ok()
    (await merge(admin, "bob", "Old Lee")).ok()
    assert (await named(admin, "Old Lee"))["username"] == "bob"


@on_sqlite
async def test_a_private_tournaments_names_stay_with_its_directors(club, admin):
    teacher, other = [await new_coach(club, admin, name) for name in ("teacher", "other")]
    (await other.post("members", person={"name": "Ava Stone"})).ok()
    private = await Director.create(teacher, ["Pia Pupil", "Tom Pupil"], isPublic=False)
    (await private.change("POST", "entrants", players=[{"name": "Ava Stone", "rating": 777}])).ok()
    (await change(teacher, "Pia Pupil", "PUT", person=AVA | {"name": "Pia Pupil"}, isShared=False)).ok()
    assert [member["person"] for member in await listed(other)] == [{"name": "Ava Stone"}]

    theirs = await Director.create(other, ["Pia Pupil"], isPublic=False)
    hidden_id = (await named(teacher, "Pia Pupil"))["memberId"]
    assert (await theirs.change("POST", "entrants", memberIds=[hidden_id])).status == 404
    assert "4100777" not in await trf_of(theirs)
    assert (await admin.get("members")).ok()["duplicates"] == 2

    for is_public in (True, False):
        (await private.change("PUT", "settings", settings={"name": "Cup", "isPublic": is_public})).ok()
        await club.settled()
        assert ("Tom Pupil" in await names(other)) == is_public
        assert "4100777" not in (await other.get("members")).text
    (await private.change("DELETE", "")).ok()
    await club.settled()
    assert await names(teacher) == ["Ava Stone", "Pia Pupil"]


async def test_a_removed_director_keeps_only_the_members_that_are_theirs(club, admin):
    teacher, helper = [await new_coach(club, admin, name) for name in ("teacher", "helper")]
    (await helper.post("members", person={"name": "Own Pupil"}, isShared=False)).ok()
    private = await Director.create(teacher, ["Pia Pupil", "Tom Pupil"], isPublic=False)
    (await private.change("PUT", "directors", usernames=["teacher", "helper"])).ok()
    (await private.change("POST", "entrants", players=[{"name": "Own Pupil"}])).ok()
    theirs = await Director.create(helper, ["Tom Pupil"], isPublic=False)
    (await change(helper, "Pia Pupil", "PUT", person=AVA | {"name": "Pia Pupil"}, isShared=False)).ok()
    await club.settled()

    (await private.change("PUT", "directors", usernames=["teacher"])).ok()
    await club.settled()
    assert await names(helper) == ["Own Pupil", "Tom Pupil"]
    await club.restart()
    assert await names(helper) == ["Own Pupil", "Tom Pupil"]
    (await Director(admin, theirs.id).change("PUT", "directors", usernames=["teacher"])).ok()
    await club.settled()
    assert await names(helper) == ["Own Pupil"]
    assert await names(teacher) == ["Own Pupil", "Pia Pupil", "Tom Pupil"]


@on_sqlite
async def test_a_pupils_real_name_is_for_their_own_coach(club, admin):
    teacher, other = [await new_coach(club, admin, name) for name in ("teacher", "other")]
    room = await new_room(admin, teacher, "5b")
    await room.pupils(1)
    [pupil] = (await teacher.get(room.path)).ok()["members"]
    await Director.create(teacher, usernames=[pupil["username"]])
    assert pupil["realName"] != pupil["username"]
    (await change(teacher, pupil["realName"], "PUT", person={"name": pupil["realName"]}, isShared=True)).ok()
    assert await names(other) == [pupil["username"]]
    assert pupil["realName"] not in repr((await contents(club.app.database))["members"])


@on_sqlite
async def test_linking_to_a_pupil_hides_the_members_name_by_every_route(club, admin):
    teacher, other = [await new_coach(club, admin, name) for name in ("teacher", "other")]
    room = await new_room(admin, teacher, "5b")
    await room.pupils(1)
    [pupil] = (await teacher.get(room.path)).ok()["members"]
    (await teacher.post("members", person=AVA)).ok()
    (await change(teacher, "Ava Stone", "PUT", "account", username=pupil["username"])).ok()

    compared = await other.request("POST", "rating-lists", data=b"FIDE ID,Name,Rating\n999999,Sam Lee,1500\n")
    assert json.loads(compared.text)["missing"] == [pupil["username"]]
    theirs = await Director.create(other, ["Zoe Zed"], [pupil["username"]])
    assert "Stone" not in await trf_of(theirs) + str(await theirs.read("report"))
    assert (await change(other, pupil["username"], "PUT", "account")).status == 403
    (await change(teacher, pupil["realName"], "PUT", "account")).ok()


@on_sqlite
async def test_a_member_who_joined_under_a_username_is_reported_by_name_and_only_once(club, admin):
    ann = await club.anyone.register("ann")
    (await admin.post("members", person=AVA | {"name": "Stone, Ava"})).ok()
    (await change(admin, "Stone, Ava", "PUT", "account", username="ann")).ok()
    director = await Director.create(admin, ["Zed, Zoe"])
    (await ann.post(f"{director.path}/join")).ok()
    (await change(admin, "Zed, Zoe", "PUT", person={"name": "Zoe Zed"}, isShared=True)).ok()
    await club.settled()
    assert [line[14:47].strip() for line in (await trf_of(director)).splitlines() if line[:3] == "001"] == [
        "Stone, Ava",
        "Zed, Zoe",
    ]
    assert "Stone" not in (await club.anyone.get(director.path)).text

    again = await director.change("POST", "entrants", players=[{"name": "Ava Stone"}])
    assert "Ava Stone (ann) would be in twice" in again.text
    (await director.change("POST", "entrants", players=[{"name": "Ava Stone", "birthYear": 2014}])).ok()

    (await change(admin, "Stone, Ava", "PUT", person={"name": "ann"}, isShared=True)).ok()
    await club.settled()
    ann_id = (await director.entrant("ann"))["entrantId"]
    (await director.change("PUT", f"entrants/{ann_id}", name="Ann Lee")).ok()
    assert "Ann Lee" in await trf_of(director)


@on_sqlite
async def test_a_report_that_comes_back_from_another_program_counts_once(club, admin):
    await club.anyone.register("ann")
    (await admin.post("members", person=AVA)).ok()
    (await change(admin, "Ava Stone", "PUT", "account", username="ann")).ok()
    lines = (await trf_of(await played(admin, ["Zoe Zed"], ["ann"]))).splitlines()
    await Director.importing(admin, "\n".join(line for line in lines if line[0] != "#").encode())
    await club.settled()
    assert [one["games"] for one in (await admin.get("club-ratings")).ok()["players"]] == [1, 1]


@on_sqlite
async def test_entrants_follow_the_register_while_that_changes_no_standings(club, admin):
    ava = (await admin.post("members", person=AVA | {"club": "Rooks"})).ok()
    begun = await played(admin, ["Ava Stone", "Zoe Zed"])
    waiting = await Director.create(admin)
    rival = {"name": "Ben Okafor", "rating": 1900}
    (await waiting.change("POST", "entrants", players=[rival], memberIds=[ava["memberId"]] * 2)).ok()
    assert "rating" not in await (await Director.create(admin, ["Ben Okafor"])).entrant("Ben Okafor")
    newer = AVA | {"fideRating": 2000, "title": "WFM"}
    (await change(admin, "Ava Stone", "PUT", person=newer, isShared=True)).ok()
    await club.settled()
    assert [one["rating"] for one in (await waiting.read())["entrants"]] == [2000, 1900]
    assert (await begun.entrant("Ava Stone"))["rating"] == 1800
    assert "WFM" in await trf_of(begun)
    again = await Director.create(admin)
    (await again.change("POST", "entrants", fromTournamentId=begun.id)).ok()
    assert (await again.entrant("Ava Stone"))["rating"] == 2000

    (await begun.change("POST", "close")).ok()
    (await change(admin, "Ava Stone", "DELETE")).ok()
    await club.settled()
    ben_id = (await waiting.entrant("Ben Okafor"))["entrantId"]
    (await waiting.change("PUT", f"entrants/{ben_id}", name="Ben Okafor-Lee")).ok()
    await club.settled()
    assert "4100777" not in repr(await contents(club.app.database))
    assert await names(admin) == ["Ben Okafor-Lee", "Zoe Zed"]
    assert await begun.points() == {"Ava Stone": 1, "Zoe Zed": 0}

    (await admin.post("members", person=AVA)).ok()
    ava_id = (await waiting.entrant("Ava Stone"))["entrantId"]
    (await waiting.change("PUT", f"entrants/{ava_id}", name="Stone, Ava")).ok()
    assert "4100777" in await trf_of(waiting)


@on_sqlite
async def test_a_respelt_entry_is_the_same_person(club, admin):
    for person in (AVA, {"name": "Ben Okafor"}):
        (await admin.post("members", person=person)).ok()
    director = await Director.create(admin, ["Ava Stone", "Zoe Zde", "Ben Okafro"])
    zoe_id = (await named(admin, "Zoe Zde"))["memberId"]

    async def rename(old, new, where=director):
        (await where.change("PUT", f"entrants/{(await where.entrant(old))['entrantId']}", name=new)).ok()
        await club.settled()

    await rename("Zoe Zde", "Zoe Zed")
    await rename("Ava Stone", "Ava Marie Stone")
    await rename("Ben Okafro", "Ben Okafor")
    assert await names(admin) == ["Ava Stone", "Ben Okafor", "Zoe Zed"]
    assert (await named(admin, "Zoe Zed"))["memberId"] == zoe_id
    assert "4100777" in await trf_of(director)

    private = await Director.create(admin, ["Zoe Zed"], isPublic=False)
    await rename("Zoe Zed", "Zoe Private Zed", private)
    await rename("Ava Marie Stone", "Tom Stone")
    assert await names(admin) == ["Ava Stone", "Ben Okafor", "Tom Stone", "Zoe Zed"]
    assert "4100777" not in await trf_of(director)


@on_sqlite
async def test_a_member_who_joins_takes_up_the_entry_under_their_name(club, admin):
    ann, guest = await club.anyone.register("ann"), await club.anyone.guest()
    director = await Director.create(admin, ["Ann Lee"])
    by_invitation = await Director.create(admin, ["Ann Lee"], isOpenToJoin=False)
    assert (await ann.post(f"{by_invitation.path}/join")).status == 403
    (await change(admin, "Ann Lee", "PUT", "account", username="ann")).ok()
    assert (await ann.get(by_invitation.path)).ok()["hasYourName"]
    assert (await guest.post(f"{by_invitation.path}/join")).status == 403
    for player, joined in ((ann, director), (guest, director), (ann, by_invitation)):
        (await player.post(f"{joined.path}/join")).ok()
    assert (await by_invitation.entrant("Ann Lee"))["userId"] == ann.id
    assert [one["userId"] for one in (await director.read())["entrants"]] == [ann.id, guest.id]
    assert await names(admin) == ["Ann Lee"]

    await Director.create(admin, usernames=["ann"])
    (await change(admin, "Ann Lee", "PUT", "account")).ok()
    await club.settled()
    assert "userId" not in await director.entrant("Ann Lee")
    assert await names(admin) == ["ann", "Ann Lee"]
    assert sorted(one.get("username", "") for one in await listed(admin)) == ["", "ann"]
    (await guest.post("auth/register", username="gus", password=PASSWORD, keepGames=True)).ok()
    await club.settled()
    assert "gus" in await names(admin)


@pytest.mark.long
async def test_the_first_releases_tournaments_and_season_keep_their_tables(club, monkeypatch):
    """The file has the rows that the first release gave for each address."""
    tables = json.loads(Path(__file__).with_name("first-release-tables.json").read_text())
    await restored(club, monkeypatch, "schema-8-season.jsonl")
    root, coach = [await club.anyone.login(name) for name in ("root", "coach")]
    [season] = (await root.get("seasons")).ok()["seasons"]
    as_it_was = {"settings": season["settings"] | {"countsPrivate": True}}
    (await root.request("PUT", f"seasons/{season['seasonId']}", {"If-Match": "1"}, json=as_it_was)).ok()
    for path, rows in tables.items():
        now = (await root.get(path)).ok()["rows"]
        assert [{field: new[field] for field in old} for old, new in zip(rows, now, strict=True)] == rows
    everyones = ["ann", "ava stone", "ben okafor", "li wei", "wei li"]
    assert sorted(map(str.lower, await names(coach))) == sorted([*everyones, "ann", "pia pupil"])
