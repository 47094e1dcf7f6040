"""A result costs the same in every round."""

from tests.support.director import Director

NAMES = [f"Player {number}" for number in range(20)]


def lasting(details):
    return {name: value for name, value in details.items() if name != "now"}


async def test_a_result_writes_no_more_in_a_later_round_and_outlasts_a_restart(club, monkeypatch):
    director = await Director.create(await club.admin(), NAMES)
    commit, written = club.app.database.commit, []

    async def measured_commit(statements):
        written.extend(len(str(one.values)) for one in statements if "tournament" in one.sql)
        await commit(statements)

    monkeypatch.setattr(club.app.database, "commit", measured_commit)
    first, *others = await director.start_round()
    for board in others:
        (await director.enter_result(board, "1-0")).ok()
    (await director.enter_result(first, "1/2-1/2")).ok()
    second, *_ = await director.start_round()
    assert max(written) > 2000

    written.clear()
    for board, result in [(second, "1-0"), (second, "0-1"), (first, "0-1")]:
        (await director.enter_result(board, result)).ok()
    assert 0 < max(written) < 600

    before = await director.read()
    await club.restart()
    assert lasting(await director.read()) == lasting(before)

    # A board that has gone leaves nothing behind, and the correction is kept.
    (await director.change("DELETE", "rounds/last")).ok()
    await club.restart()
    [only_round] = (await director.read())["rounds"]
    assert only_round == before["rounds"][0]


async def test_a_screen_is_not_sent_the_rounds_that_it_has(club):
    admin = await club.admin()
    director = await Director.create(admin, NAMES[:4])
    await director.play_round()
    old, _ = await director.boards()
    new, _ = await director.start_round()
    known = (await director.read())["version"]

    async def rounds_sent(since=known):
        rounds = (await admin.get(director.path, since=since)).ok()["rounds"]
        assert all(bool(one["boards"]) != one.get("isUnchanged", False) for one in rounds)
        return [one["round"] for one in rounds if one["boards"]]

    (await director.enter_result(new, "1-0")).ok()
    assert await rounds_sent() == [2]
    (await director.enter_result(old, "0-1")).ok()
    assert (await rounds_sent(), await rounds_sent(known + 1)) == ([1, 2], [1])
    assert await rounds_sent(known + 99) == [1, 2]

    # A late entry changes the start numbers on every board.
    (await director.change("POST", "entrants", players=[{"name": "Star", "rating": 2500}])).ok()
    assert await rounds_sent(known + 2) == [1, 2]
