"""The moves that go into a file for a website."""

import pytest

from tests.support.director import Director


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
async def test_moves_come_in_pages_and_without_names(club):
    director = await Director.create(await club.admin())
    guests = {}
    for _ in range(6):
        guest = await club.anyone.guest()
        (await guest.post(f"{director.path}/join")).ok()
        guests[guest.auth["username"]] = guest
    first, unplayed, last = await director.start_round()
    names = [entrant["name"] for entrant in (await director.read())["entrants"]]
    for board, move in ((first, "e2e4"), (last, "d2d4")):
        white = guests[names[board["white"] - 1]]
        (await white.post(f"games/{board['gameId']}/moves", move=move)).ok()

    assert await director.read("moves?limit=2") == {
        "games": [{"boardId": first["boardId"], "moves": "e2e4"}],
        "nextAfter": unplayed["boardId"],
    }
    assert await director.read(f"moves?limit=1&after={unplayed['boardId']}") == {
        "games": [{"boardId": last["boardId"], "moves": "d2d4"}]
    }
