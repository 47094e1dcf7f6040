"""Prize lists: who belongs in one, who wins it, and who may know why not."""

import pytest

from tests.support.client import eventually
from tests.support.director import Director

pytestmark = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)

# Name, sex, rating, born, and the round's opponent, colour and result.
PLAYERS = [
    ("Ann", "w", 1900, "2014/12/31", "4 w 1"),
    ("Ben", "m", 1600, "1976", "5 w ="),
    ("Cy", "m", 1599, "2013/01/01", "6 w ="),
    ("Di", "w", 1400, "2015/03/02", "1 b 0"),
    ("Ed", " ", 1300, "0000/00/00", "2 b ="),
    ("Flo", "w", "", "1977/06/01", "3 b ="),
    ("Gil", "w", 1000, "2016/01/01", "0000 - F"),
]
BANDS = [
    {"places": 1},
    {"places": 2, "maxAge": 12},
    {"places": 1, "minAge": 50},
    {"places": 1, "ratingFrom": 1300, "ratingBelow": 1600},
    {"places": 3, "sex": "f"},
]


@pytest.fixture
async def director(club):
    lines = ["012 Open", "042 2026/06/01", "XXR 1", "212 PTS"]
    for number, (name, sex, rating, born, game) in enumerate(PLAYERS, start=1):
        score = {"1": 1, "F": 1, "=": 0.5, "0": 0}[game[-1]]
        person = f"{sex}    {name:33} {rating:>4} {'':3} {'':11} {born:10}"
        lines.append(f"001 {number:4} {person} {score:4.1f} {number:4}  {game:>8}")
    director, _ = await Director.importing(await club.admin(), "\n".join(lines).encode())
    return director


async def winners(director, **prizes):
    (await director.change("PUT", "prizes", prizes=prizes)).ok()
    return [
        " ".join(f"{one['place']}{'=' * one['isShared']}{one['name']}" for one in prize_list["winners"])
        for prize_list in (await director.read("prizes"))["lists"]
    ]


async def test_bands_ties_and_one_prize_each(director):
    # Gil has a point, but has played no game.
    assert await winners(director, bands=BANDS) == ["1Ann", "1Ann 2Di", "1Ben", "1=Cy 1=Ed", "1Ann 2Flo 3Di"]
    (await director.change("POST", "close")).ok()
    assert await winners(director, bands=BANDS, isOneEach=True) == [
        "1Ann",
        "1Di",
        "1Ben",
        "1=Cy 1=Ed",
        "1Flo",
    ]
    empty = {"bands": [{"places": 1, "ratingFrom": 1600, "ratingBelow": 1600}]}
    assert "Nobody could win" in (await director.change("PUT", "prizes", prizes=empty)).text


async def test_only_a_director_is_told_whose_details_are_missing(club, director):
    await winners(director, bands=[*BANDS, {"places": 1, "sex": "m", "ratingBelow": 1200}])
    doubts = [
        [(one["name"], *(key for key, lacks in one.items() if lacks is True)) for one in prize_list["doubts"]]
        for prize_list in (await director.read("prizes"))["lists"]
    ]
    no_year = [("Ed", "lacksBirthYear")]
    assert doubts == [[], no_year, no_year, [("Flo", "lacksRating")], [("Ed", "lacksSex")], []]

    assert (await club.anyone.get(f"{director.path}/prizes")).status == 404
    (
        await director.change(
            "PUT", "settings", settings={**(await director.read())["settings"], "isPublic": True}
        )
    ).ok()
    public = await club.anyone.get(f"{director.path}/prizes")
    assert len(public.ok()["lists"]) == 6
    assert not any(secret in public.text for secret in ("doubts", "2014/", "1976"))


async def test_what_is_filled_in_under_members_reaches_the_lists(club):
    admin = await club.admin()
    director = await Director.create(admin, ["Ann", "Ben"], format="keizer")
    await director.play_round()
    assert await winners(director, bands=[{"places": 1, "sex": "f", "minAge": 50}]) == [""]
    (ann,) = (await admin.get("members?search=Ann")).ok()["members"]
    edit = {"person": {"name": "Ann", "sex": "w", "birthYear": 1950}, "isShared": True}
    version = {"If-Match": f'"{ann["version"]}"'}
    (await admin.request("PUT", f"members/{ann['memberId']}", version, json=edit)).ok()

    async def named():
        return (await director.read("prizes"))["lists"][0]["winners"]

    assert [one["name"] for one in await eventually(named)] == ["Ann"]
