"""Being given puzzles, solving them and missing them."""

import asyncio
import uuid

import pytest

from appliance.features.puzzles.solving.service import Solving
from appliance.features.puzzles.solving.shapes import PuzzleAnswerRequest
from appliance.features.training import Examiner
from appliance.foundation.core.access import Caller, Identity, Role
from tests.features.accounts.test_own_data import archive_of, upload
from tests.features.puzzles.stock import (
    MATE,
    MATE_IN_TWO,
    NO_MATE,
    admin_of_empty_stock,
    import_events,
    on_sqlite,
    row,
)
from tests.support.client import PASSWORD
from tests.support.features.library import found, imported
from tests.support.features.puzzles import add_club_puzzle


@pytest.fixture
async def admin(club, monkeypatch):
    monkeypatch.setattr(type(club.app[Examiner].lines.analyst), "has_engine", False)
    return await admin_of_empty_stock(club, monkeypatch)


async def next_puzzle(client, **choice):
    return (await client.post("puzzles/next", **choice)).ok()


async def play(client, turn, move, **more):
    return (await client.post(f"puzzles/turns/{turn['turnId']}/answer", move=move, **more)).ok()


async def attempt(client, move=MATE, **choice):
    return (await play(client, await next_puzzle(client, **choice), move))["result"]


async def progress(client):
    return (await client.get("puzzles/progress")).ok()


@on_sqlite
async def test_only_a_first_attempt_counts_and_less_with_a_theme(admin, anyone):
    await import_events(admin, [row("only")])
    guest, told = await anyone.guest(), await anyone.guest()
    assert [(await progress(client))["rating"] for client in (guest, admin)] == [600, 1200]
    (await admin.post("course/levels/rook-1/answer", move="d2d7")).ok()
    assert (await progress(admin))["rating"] == 600

    turn = await next_puzzle(guest)
    assert turn == await next_puzzle(guest)
    assert (turn["lastMove"], turn["prompt"]) == ("b8b7", "Checkmate in 1 move.")
    assert not [secret for secret in (MATE, "only", "mateIn1") if secret in str(turn)]
    assert (await guest.post(f"puzzles/turns/{turn['turnId']}/card")).status == 409
    tabs = await asyncio.gather(play(guest, turn, MATE), play(guest, turn, MATE))
    gain = tabs[0]["result"]["ratingChange"]
    assert gain > 50
    assert [tab["solver"]["rating"] for tab in tabs] == [600 + gain] * 2

    assert (await next_puzzle(guest))["isRepeat"]
    assert "ratingChange" not in await attempt(guest, NO_MATE)
    assert (await progress(guest))["rating"] == 600 + gain
    assert (await attempt(told, theme="mate"))["ratingChange"] == pytest.approx(gain / 2, abs=1)


@on_sqlite
async def test_a_miss_cannot_be_dodged_and_can_become_a_card(club, admin, anyone, monkeypatch):
    await import_events(admin, [row("two", **MATE_IN_TWO)])
    guest = await anyone.guest()
    turn = await next_puzzle(guest)
    route = f"puzzles/turns/{turn['turnId']}"
    guesses = [["e2e8", "a8e8"], ["e2e7", "a8b8"]]
    right, wrong = [await guest.post(f"{route}/answer", move="e1e8", moves=moves) for moves in guesses]
    assert (right.status, right.text) == (400, wrong.text)

    more = await play(guest, turn, "e2e8", moves=[])
    assert (more["outcome"], more["reply"], more.get("result"), more.get("answer")) == (
        "more",
        "a8e8",
        None,
        None,
    )
    assert (await next_puzzle(guest))["moves"] == guesses[0]

    is_marking, go_on, mark = asyncio.Event(), asyncio.Event(), Examiner.mark

    async def mark_slowly(*arguments, **options):
        is_marking.set()
        await go_on.wait()
        return await mark(*arguments, **options)

    monkeypatch.setattr(Examiner, "mark", mark_slowly)
    caller = Caller(Identity(guest.id, "guest", Role.GUEST), "")
    reloaded = asyncio.create_task(
        club.app[Solving].answer(caller, PuzzleAnswerRequest(uuid.UUID(turn["turnId"]), NO_MATE))
    )
    await is_marking.wait()
    reloaded.cancel()
    go_on.set()
    retry = await play(guest, turn, "e1e8", moves=guesses[0])
    assert (retry["outcome"], retry["result"]["isSolved"]) == ("right", False)
    assert retry["solver"]["rating"] == 600 + retry["result"]["ratingChange"] < 600

    card = (await guest.post(f"{route}/card")).ok()
    answer = await guest.post(f"training/cards/{card['cardId']}/answer", move="e2e8")
    assert answer.ok()["outcome"] == "more"


async def test_puzzles_suit_the_solver_and_repeat_only_when_those_near_are_used_up(admin):
    near = [row(f"near{number}", 1000 + 10 * number, "fork short") for number in range(3)]
    await import_events(admin, [*near, row("far", 3000, "fork"), row("pin", 1000, "pin forkLift")])
    first = await attempt(admin, theme="fork")
    given = [first, *[await attempt(admin, NO_MATE, theme="fork") for _ in range(4)]]
    ids = [result["puzzleId"] for result in given]
    assert (sorted(ids[:3]), ids[3]) == (["near0", "near1", "near2"], "far")
    assert ids[4] in ids[:2]

    assert (await attempt(admin, theme="pin"))["isSolved"]
    themes = (await admin.get("puzzles/themes")).ok()
    assert themes["weak"] == [{"theme": "fork", "puzzles": 4, "attempted": 4, "solved": 1}]
    assert [(await progress(admin))[count] for count in ("attempted", "solved")] == [5, 2]


async def test_a_streak_rises_until_a_miss_and_a_race_until_the_servers_time_is_up(club, admin, anyone):
    await import_events(admin, [row(f"p{number}", 525 + 50 * number) for number in range(16)])
    guest = await anyone.guest()
    assert (await guest.get("puzzles/runs/streak")).ok() == {}
    run, ratings = (await guest.post("puzzles/runs/streak")).ok(), []
    for move in (MATE, MATE, MATE, MATE, NO_MATE):
        assert (await guest.post("puzzles/runs/streak")).ok() == run
        turn = run["turn"]
        marking = await play(guest, turn, move)
        run = marking["run"]
        ratings.append(marking["result"]["puzzleRating"])
        assert (await play(guest, turn, MATE))["run"] == run
    assert ratings == sorted(set(ratings))
    assert (run["score"], run["isOver"], run["isBest"], len(run["missed"])) == (4, True, True, 1)
    again = (await guest.post("puzzles/runs/streak")).ok()
    assert (again["score"], again["best"], again["isBest"]) == (0, 4, False)
    assert (await guest.post("puzzles/runs/streak/end")).ok()["isOver"]

    race = (await guest.post("puzzles/runs/race")).ok()
    club.time.advance(100)
    for move in (NO_MATE, MATE):
        race = (await play(guest, race["turn"], move))["run"]
    assert (race["score"], race["misses"]) == (1, 1)
    assert 0 < race["msLeft"] <= 80_000
    club.time.advance(80)
    late = (await play(guest, race["turn"], MATE))["run"]
    assert (late["score"], late["isOver"], late.get("turn")) == (1, True, None)
    standing = await progress(guest)
    assert (standing["rating"], standing["bestStreak"], standing["bestRace"]) == (600, 4, 1)


async def test_a_club_puzzle_is_only_for_those_who_may_see_its_game_and_goes_with_it(club, admin, anyone):
    match, guest = await club.match(), await anyone.guest()
    await imported(admin, b'[White "A"]\n[Black "B"]\n\n1. e4 e5 *')
    (kept,) = await found(admin)
    await add_club_puzzle(club, match.id, "between")
    await add_club_puzzle(club, kept["gameId"], "kept")
    await add_club_puzzle(club, await match.white.new_game(), "alone")

    async def themes(client):
        return {each["theme"] for each in (await client.get("puzzles/themes")).ok()["themes"]}

    assert await themes(guest) == {"between"}
    assert await themes(admin) == {"between", "kept"}
    assert await themes(match.white) == {"between", "alone"}
    assert "alone" not in (await admin.get("puzzle-export")).text
    assert (await guest.post("puzzles/next", theme="kept")).status == 404
    assert match.id not in str(await next_puzzle(guest))
    assert (await attempt(guest))["gameId"] == match.id

    await club.tamper("DELETE FROM library_games WHERE id = $1", kept["gameId"])
    assert await themes(admin) == {"between"}


@on_sqlite
async def test_a_guests_progress_passes_to_their_account_and_on_by_its_archive(club, admin, anyone):
    await import_events(admin, [row("one"), row("two", **MATE_IN_TWO, themes="secret")])
    ann, guest = await anyone.register("ann"), await anyone.guest()
    await attempt(guest, theme="mate")
    await next_puzzle(guest, theme="secret")
    before = await progress(guest)
    signed_in = anyone.signed_in((await guest.post("auth/login", identifier="ann", password=PASSWORD)).ok())
    assert (await signed_in.get("auth/guest-games")).ok()["offer"]
    (await signed_in.post("auth/guest-games", keep=True)).ok()
    assert await progress(ann) == before

    await upload(admin, await archive_of(ann))
    assert await progress(admin) == before
    assert await club.count("puzzle_turns") == 3  # The open one, with its answer, stayed behind.


@on_sqlite
async def test_no_race_starts_for_someone_in_a_game(anyone):
    white, black = await anyone.guest(), await anyone.guest()
    terms = {"white": {"type": 1}, "black": {"type": 1}, "clock": {"initial": 600, "increment": 0}}
    game = f"games/{(await white.post('games', **terms)).ok()['gameId']}"
    for player, move in ((white, "e2e4"), (black, "e7e5")):
        (await player.post(f"{game}/moves", move=move)).ok()
    assert (await white.post("puzzles/runs/race")).status == 403
    (await white.post(f"{game}/resign")).ok()
    (await white.post("puzzles/runs/race")).ok()
