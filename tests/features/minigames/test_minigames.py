"""A class plays mini-games."""

import asyncio
import io
import json
import zipfile
from dataclasses import dataclass

import pytest

from tests.features.accounts.test_own_data import archive_of
from tests.features.classes.room import new_coach, new_room
from tests.support.client import Client
from tests.support.lichess import in_a_thread, program_of, refusal

on_sqlite = pytest.mark.parametrize("database_url", [""])

BISHOP_FALLS = ["a2a4", "c8d7", "b2b3", "d7b5", "a4b5"]


@dataclass
class Table:
    id: str
    white: Client
    black: Client

    @property
    def path(self):
        return f"minigames/{self.id}"

    async def state(self):
        return (await self.white.get(self.path)).ok()["state"]

    async def move(self, ply, move):
        return await (self.white if ply % 2 else self.black).post(f"{self.path}/moves", ply=ply, move=move)

    async def play(self, *moves):
        return [(await self.move(ply, move)).ok() for ply, move in enumerate(moves, 1)][-1]


@pytest.fixture
async def room(club):
    admin = await club.admin()
    return await new_room(admin, await new_coach(admin, "coach"), "5b")


async def pair(room, pupils, kind="bishop"):
    return await room.coach.post(f"{room.path}/minigames", kind=kind, userIds=[pupil.id for pupil in pupils])


async def table_for(room, pupils):
    (game_id,) = (await pair(room, pupils)).ok()["miniGameIds"]
    state = (await room.coach.get(f"minigames/{game_id}")).ok()["state"]
    by_id = {pupil.id: pupil for pupil in pupils}
    return Table(game_id, by_id[state["whiteId"]], by_id[state["blackId"]])


async def on_show(room):
    return [board["miniGameId"] for board in (await room.coach.get(f"{room.path}/minigames")).ok()["boards"]]


async def calls_of(pupil):
    return (await (await pupil.socket()).follow("me")).get("calls", [])


@on_sqlite
async def test_those_who_are_here_are_called_and_hear_each_move(room):
    *here, absent = await room.pupils(4)
    tabs = {pupil.id: await pupil.enter_lobby() for pupil in here}
    pairings = (await room.coach.post(f"{room.path}/minigames", kind="bishop")).ok()
    (game_id,), (odd_one,) = pairings["miniGameIds"], pairings["unpaired"]
    shown = (await room.coach.get(f"minigames/{game_id}")).ok()
    by_id = {pupil.id: pupil for pupil in here}
    table = Table(game_id, by_id[shown["state"]["whiteId"]], by_id[shown["state"]["blackId"]])
    assert (await table.white.get(table.path)).ok()["black"] == shown["black"]
    assert shown["black"].startswith("Pupil ")

    tab = tabs[table.black.id]
    assert (await tab.until("me", lambda me: "calls" in me))["calls"][0]["path"] == f"/minigame/{game_id}"
    last = await table.play(*BISHOP_FALLS)
    assert (last["ending"], last["winner"], last["legal"]) == ("allCaptured", "w", [])
    assert [(await tab.until("miniGame"))["moves"][-1] for _ in BISHOP_FALLS] == BISHOP_FALLS
    assert "calls" not in await tab.until("me")

    assert await tabs[odd_one].has_nothing_more()
    for outsider in (by_id[odd_one], absent, await new_coach(room.admin, "other")):
        assert (await outsider.get(table.path)).status == 404
        assert (await outsider.post(f"{table.path}/resign")).status == 404
    assert (await room.coach.post(f"{table.path}/moves", ply=6, move="a2a3")).status == 403


@on_sqlite
async def test_a_repeated_move_is_harmless_and_a_wrong_one_is_refused(room):
    table = await table_for(room, await room.pupils(2))
    first, again = await asyncio.gather(table.move(1, "a2a4"), table.move(1, "a2a4"))
    assert first.ok() == again.ok()
    assert (await table.move(1, "b2b4")).status == (await table.move(4, "c8d7")).status == 409
    assert (await table.white.post(f"{table.path}/moves", ply=2, move="c8d7")).status == 409
    for move in ("c8c7", "b2b4", "0000", "junk"):
        assert (await table.move(2, move)).refusal == (400, "INVALID_MOVE")
    assert await table.state() == first.ok()

    last = await table.play(*BISHOP_FALLS)
    assert (await table.move(5, "a4b5")).ok() == (await table.move(1, "a2a4")).ok() == last
    assert (await table.white.post(f"{table.path}/resign")).refusal == (400, "GAME_OVER")


async def test_games_pause_with_the_class_and_outlast_a_restart(club, room):
    table = await table_for(room, await room.pupils(2))
    before = await table.play("a2a4")
    (call,) = await calls_of(table.black)
    await club.restart()
    assert (await table.state(), await calls_of(table.black)) == (before, [call])

    (await room.coach.post(f"{room.path}/pause")).ok()
    await club.restart()
    assert (await table.move(2, "c8d7")).status == 409
    assert (await table.move(1, "a2a4")).ok()["paused"]
    assert await calls_of(table.black) == []

    (await room.admin.post(f"{room.path}/resume")).ok()
    (again,) = await calls_of(table.black)
    assert again["id"] != call["id"]
    (await table.move(2, "c8d7")).ok()
    assert await on_show(room) == [table.id]

    (await room.coach.post(f"{room.path}/abort")).ok()
    state = await table.state()
    assert (state["ending"], state.get("winner"), state["moves"]) == ("calledOff", None, ["a2a4", "c8d7"])


@on_sqlite
async def test_players_are_busy_until_the_end_and_then_swap_sides(club, room):
    pupils = await room.pupils(2)
    for pupil in pupils:
        await pupil.enter_lobby()
    first = await table_for(room, pupils)
    assert (await pair(room, pupils)).status == (await room.pair(pupils)).status == 409
    assert (await first.white.post("seeks", clock={"initial": 60})).status == 409

    for _ in range(2):
        assert (await first.white.post(f"{first.path}/resign")).ok()["winner"] == "b"
    assert await on_show(room) == [first.id]
    club.time.advance(1)
    second = await table_for(room, pupils)
    assert second.white is first.black
    assert await on_show(room) == [second.id]
    await second.play(*BISHOP_FALLS)
    assert await on_show(room) == [second.id]

    (await room.pair(pupils)).ok()
    assert (await pair(room, pupils)).status == 409


@on_sqlite
async def test_a_pupil_whose_opponent_has_gone_can_be_paired_again(club, room):
    stays, gone, spare = await room.pupils(3)
    await stays.enter_lobby()
    await table_for(room, [stays, gone])
    club.time.advance(1)
    table = await table_for(room, [stays, spare])
    assert (await calls_of(stays))[0]["path"] == f"/minigame/{table.id}"


@on_sqlite
async def test_a_forgotten_game_calls_nobody_and_can_still_be_played(club, room):
    table = await table_for(room, await room.pupils(2))
    club.time.advance(61 * 60)
    assert await calls_of(table.black) == []
    await table.play("a2a4")
    assert len(await calls_of(table.black)) == 1


@on_sqlite
async def test_they_stay_out_of_ratings_reviews_the_library_and_the_lichess_api(club, room):
    members = [await club.anyone.register(name) for name in ("ann", "bob")]
    for name in ("ann", "bob"):
        (await room.admin.post(f"{room.path}/members", username=name)).ok()
    table = await table_for(room, members)
    program = await program_of(table.white, "board:play")
    assert await in_a_thread(program.games.get_ongoing) == []
    assert (await in_a_thread(refusal, program.board.make_move, table.id, "a2a4"))[0] == 404

    await table.play(*BISHOP_FALLS)
    await club.settled()
    for name in ("games", "ratings", "rating_history", "review_jobs", "reviews", "library_games"):
        assert await club.count(name) == 0
    for path in (f"games/{table.id}", f"games/{table.id}/review"):
        assert (await table.white.get(path)).status == 404


async def test_a_game_is_in_the_archive_and_goes_with_a_player_or_the_class(club, room):
    pupils = await room.pupils(4)
    table, other = await table_for(room, pupils[:2]), await table_for(room, pupils[2:])
    await table.play("a2a4")
    with zipfile.ZipFile(io.BytesIO(await archive_of(table.black))) as archive:
        kept = json.loads(archive.read("mini_games.jsonl"))
    assert (kept["kind"], kept["side"], kept["moves"]) == ("bishop", "b", "a2a4")

    tabs = [await each.black.enter_lobby() for each in (table, other)]
    (await room.coach.delete(f"{room.path}/members/{table.white.id}", eraseAccount=True)).ok()
    await club.settled()
    assert (await tabs[0].until("miniGame"))["ending"] == "calledOff"
    assert await on_show(room) == [other.id]
    (await room.coach.delete(room.path)).ok()
    assert (await tabs[1].until("miniGame"))["ending"] == "calledOff"
    assert await club.count("mini_games") == 0
