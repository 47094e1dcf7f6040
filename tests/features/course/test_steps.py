"""The first steps, as a guest plays them."""

import pytest

on_sqlite = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


async def play(client, level_id, ucis):
    """The last marking."""
    moves = []
    for move in ucis.split():
        marking = (await client.post(f"course/levels/{level_id}/answer", move=move, moves=moves)).ok()
        moves = marking["moves"]
    return marking


async def stars_of(client):
    stages = (await client.get("course")).ok()["stages"]
    return {
        level["levelId"]: level["stars"] for stage in stages for level in stage["levels"] if level["stars"]
    }


async def test_the_most_stars_are_kept_and_go_with_a_guest_into_an_account(anyone):
    ann, guest = await anyone.register("ann"), await anyone.guest()
    assert (await play(ann, "rook-1", "d2a2 a2a1 a1a7 a7d7"))["stars"] == 1
    assert (await play(ann, "rook-3", "g2c2 c2c6"))["stars"] == 3
    assert (await play(guest, "rook-1", "d2d7"))["stars"] == 3
    assert (await play(guest, "rook-1", "d2d3 d3d7"))["stars"] == 2
    assert (await play(guest, "rook-3", "g2g3 g3g6 g6c6"))["stars"] == 2
    assert await stars_of(guest) == {"rook-1": 3, "rook-3": 2}

    here = await guest.login("ann")
    assert (await here.get("auth/guest-games")).ok()["offer"]["games"] == 0
    (await here.post("auth/guest-games", keep=True)).ok()
    assert await stars_of(ann) == {"rook-1": 3, "rook-3": 3}
    assert (await ann.get("course")).ok()["next"]["levelId"] == "rook-2"


@on_sqlite
async def test_a_star_is_never_in_the_way_and_counts_only_when_stood_on(anyone):
    guest = await anyone.guest()
    board = (await guest.get("course/levels/rook-1")).ok()["task"]["board"]
    assert (len(board["legal"]), board["targets"]) == (14, ["d7"])
    past = await play(guest, "rook-1", "d2d8")
    assert (past["outcome"], past["board"]["targets"]) == ("more", ["d7"])
    assert (await guest.post("course/levels/rook-1/hint", moves=past["moves"])).ok()["arrow"] == "d8d7"
    assert await stars_of(guest) == {}


@on_sqlite
async def test_a_wrong_move_is_taken_back_and_shown_up(anyone):
    guest = await anyone.guest()
    for level_id, ucis, words, reply in [
        ("careful-1", "b2f2", "Then your rook gets taken.", "g3f2"),
        ("promotion-3", "d7d8b", "Then you cannot get every star.", None),
        ("mate-3", "h2e2", "That is not check.", None),
        ("free-1", "d4d7", "Then your rook gets taken.", "g4d7"),
        ("stalemate-4", "b1g6", "That is stalemate. Nobody wins.", None),
        ("opening-5", "g1f3", "Then Black gives checkmate.", "h4f2"),
    ]:
        marking = await play(guest, level_id, ucis)
        assert (marking["words"], marking.get("reply")) == (words, reply)
        assert (marking["outcome"], marking["moves"]) == ("wrong", [])
    assert await stars_of(guest) == {}


@on_sqlite
async def test_any_move_that_meets_the_aim_is_right(anyone):
    guest = await anyone.guest()
    for level_id, ucis in {
        "check-1": "a2a7 a2e2",
        "mate-4": "h7d7 h7g8 h7h8",
        "defending-4": "c4e5 a1b1",
    }.items():
        for move in ucis.split():
            assert (await play(guest, level_id, move))["stars"] == 3
    assert (await guest.get("course/levels/defending-4")).ok()["threat"] == "e5a1"


@on_sqlite
async def test_what_is_no_level_or_no_move_is_refused(anyone):
    guest = await anyone.guest()
    assert (await guest.get("course/levels/rook-99")).status == 404
    for path, body in [
        ("rook-1/answer", {"move": "d2e3"}),
        ("rook-1/answer", {"move": "d3d7", "moves": ["nonsense"]}),
        ("rook-1/hint", {"moves": ["d2d7"]}),
        ("mate-3/answer", {"move": "a2a8", "moves": ["h2a2", "e8f8"]}),
    ]:
        assert (await guest.post(f"course/levels/{path}", **body)).status in (400, 422)
    assert await stars_of(guest) == {}
