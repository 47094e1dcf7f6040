"""A secretary fills the register from a spreadsheet, and refreshes its ratings."""

import pytest

from appliance.features.members import Members
from appliance.features.members.lists.refreshing import RatingLists
from tests.foundation.core.test_text_files import zipped
from tests.support.director import Director
from tests.support.rating_lists import Rated, fide_text

on_sqlite = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)

SHEET = """Name;FIDE ID;ECF code;Born;Sex;Club;Rating
Ava Stone;99000011;;2011;F;Hill School;1500
Ben Ng;99000022;012345A;;;;
Cy Okafor;99000033;;;;;
Di Roy;99000044;;;;;
Ed Park;;;;;;"""


async def fill(coach, text=SHEET, **options):
    people = (await coach.post("member-lists", text=text)).ok()["people"]
    return (await coach.post("members/list", people=people, **options)).ok()


def register(club):
    return {member.person.name: member for member in club.app[Members]._roll.members.values()}


async def read_ratings(coach, file):
    return (await coach.request("POST", "rating-lists", data=file)).ok()


@on_sqlite
async def test_reading_the_same_list_twice_changes_nothing(club):
    admin = await club.admin()
    columns = (await admin.post("member-lists", text=SHEET)).ok()["columns"]
    assert columns[-1] == {"label": "Rating", "takenFor": "national_rating"}
    assert await fill(admin) == {"added": 5, "updated": 0, "unchanged": 0, "unclear": []}
    before = register(club)
    ava = before["Ava Stone"].person
    assert (ava.fide_id, ava.birth_year, ava.sex, ava.club) == ("99000011", 2011, "w", "Hill School")
    assert (ava.fide_rating, ava.national_rating) == (None, 1500)
    assert await fill(admin) == {"added": 0, "updated": 0, "unchanged": 5, "unclear": []}
    assert register(club) == before

    assert (await fill(admin, "Name;Title\nStone, Ava;WFM"))["updated"] == 1
    ava = register(club)["Ava Stone"].person
    assert (ava.title, ava.birth_year) == ("WFM", 2011)


@on_sqlite
@pytest.mark.long
async def test_a_rating_list_proposes_changes_which_are_then_saved(club):
    admin, other = await club.admin(), await club.anyone.register("other")
    (await admin.put("admin/users/other/role", role="coach")).ok()
    await fill(admin, isShared=False)
    before = register(club)
    players = [
        Rated("99000011", "Stone, Ava", 2105, "WFM", "F", "1999"),
        Rated("99000022", "Ng, Benjamin"),
        Rated("99000033", "Stranger, Sam", 1800),
    ]
    file = zipped({"players_list_foa.txt": fide_text(players)})
    read = await read_ratings(admin, file)
    assert (read["rows"], read["unrated"], read["missing"], read["withoutId"]) == (
        3,
        ["Ben Ng"],
        ["Di Roy"],
        1,
    )
    assert [one.get("otherName") for one in read["proposals"]] == [None, None, "Stranger, Sam"]
    updates = [one["update"] for one in read["proposals"][:2]]

    assert (await read_ratings(other, file))["proposals"] == []
    assert (await other.post("members/ratings", updates=updates)).ok() == {"updated": 0}
    assert (await fill(other, "Name,FIDE ID\nA. Stone,99000011"))["added"] == 1
    assert before.items() < register(club).items()

    assert (await admin.post("members/ratings", updates=updates)).ok() == {"updated": 2}
    ava = register(club)["Ava Stone"].person
    assert (ava.fide_rating, ava.national_rating, ava.title, ava.birth_year) == (2105, 1500, "WFM", 2011)
    again = await read_ratings(admin, file)
    assert [one["name"] for one in again["proposals"]] == ["A. Stone", "Cy Okafor"]

    national = await read_ratings(admin, b"ECF code,Rating\n12345A,1320\n")
    assert [(one["name"], one["update"]["nationalRating"]) for one in national["proposals"]] == [
        ("Ben Ng", 1320)
    ]
    assert (await admin.request("POST", "rating-lists", data=b"Hello")).status == 400
    assert not list(club.app.settings.data_path.glob("*.upload"))


@on_sqlite
async def test_an_upload_that_a_crash_left_is_removed(club):
    left = club.app.settings.data_path / "ratings-1.upload"
    left.touch()
    await club.app[RatingLists].remove_leftovers()
    assert not left.exists()


@on_sqlite
async def test_a_pasted_lists_columns_reach_the_report_and_the_register(club):
    admin = await club.admin()
    director = await Director.create(admin)
    players = (await admin.post("entrant-lists", text=SHEET)).ok()["players"]
    assert (players[0]["fideId"], players[0]["birthYear"], players[0]["club"]) == (
        "99000011",
        2011,
        "Hill School",
    )
    (await director.change("POST", "entrants", players=players)).ok()
    line = next(
        line for line in (await admin.get(f"{director.path}/trf")).text.splitlines() if "Stone" in line
    )
    assert (line[9], line[48:52], line[57:68].strip(), line[69:73]) == ("w", "1500", "99000011", "2011")
    assert register(club)["Ava Stone"].person.club == "Hill School"
    assert (await fill(admin))["unchanged"] == 5
