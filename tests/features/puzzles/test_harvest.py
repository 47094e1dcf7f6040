"""Puzzles from the club's own games: which are found, who is given them, and when they go."""

import asyncio

import chess
import pytest

from appliance.features.play import Scores
from appliance.features.puzzles.harvest.finding import Finder
from appliance.features.puzzles.harvest.service import RETRY_SECONDS
from appliance.features.puzzles.stock import shipped
from appliance.features.review import Reviews
from appliance.foundation.storage import Outbox
from tests.support.client import COMPUTER, FOOLS_MATE, PASSWORD, eventually
from tests.support.features.library import save_game
from tests.support.features.review import reviewed
from tests.support.features.training import SCHOLARS_MATE, played_out

on_sqlite = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)

# After ...Ra8, the knight forks king and rook.
BEFORE_A_FORK = "1r2k3/5ppp/8/3N4/8/8/PP3PPP/6K1 b - - 0 1"
INTO_THE_FORK = f'[FEN "{BEFORE_A_FORK}"]\n\n1... Ra8 2. h3 0-1'
# After Ra7, Black mates on the back rank.
BEFORE_A_MATE = "1r4k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 1"
QUEEN_LEFT = '[FEN "3q2k1/pp3ppp/8/8/{pawns}/7P/5PP1/4Q1K1 b - - 0 1"]\n\n1... Qd5 2. h4 0-1'
WAITING_MOVES = "a2a3 a7a6 b2b3 b7b6 c2c3 c7c6 a1a2 a8a7 a2b2 a7b7 b2c2 b7a7 a3a4 a6a5 b1a3 b8a6"
FOOLS_PGN = "1. f3 e5 2. g4 Qh4# 0-1"


@pytest.fixture(autouse=True)
def only_the_clubs_puzzles(monkeypatch):
    monkeypatch.setattr(shipped, "by_theme", lambda: {"": []})


async def in_stock(*clients):
    return [(await client.get("puzzles/themes")).ok()["puzzles"] for client in clients]


async def kept_and_reviewed(club, owner, pgn, side="w"):
    game = (await owner.post("library/games", pgn=pgn, ownSide=side)).ok()
    await reviewed(owner, game["gameId"])
    await club.settled()
    return game


async def solve(client, turn, *moves):
    for move in moves:
        marking = (await client.post(f"puzzles/turns/{turn['turnId']}/answer", move=move)).ok()
    return marking


async def test_a_game_between_people_gives_everyone_a_puzzle_once_and_without_names(club, anyone):
    admin, ann, bob = await club.admin(), await anyone.register("annabel"), await anyone.register("bobby")
    game_id = await played_out(club, ann, bob, SCHOLARS_MATE)
    await reviewed(bob, game_id)
    await reviewed(ann, await played_out(club, bob, ann, SCHOLARS_MATE))
    guest = await anyone.guest()
    assert await in_stock(ann, admin, guest) == [1, 1, 1]

    turn = (await guest.post("puzzles/next")).ok()
    assert turn["playedAt"]
    result = (await solve(guest, turn, "h5f7"))["result"]
    assert (result["isSolved"], result["gameId"], result["ply"]) == (True, game_id, 6)
    told = str(turn) + str(result) + (await admin.get("puzzle-export")).text
    assert "g8f6 h5f7" in told
    assert "annabel" not in told
    assert "bobby" not in told

    (await admin.put("admin/policy", guests=False)).ok()
    for path in (f"games/{game_id}", "puzzles/themes", f"puzzles/turns/{turn['turnId']}"):
        assert (await guest.get(path)).status == 401


async def test_a_library_game_gives_only_its_owner_a_fork_until_it_is_changed(club, anyone):
    admin, ann = await club.admin(), await anyone.register("ann")
    game = await kept_and_reviewed(club, ann, INTO_THE_FORK)
    assert await in_stock(ann, admin) == [1, 0]
    assert (await admin.post("puzzles/next")).status == 404
    assert len((await admin.get("puzzle-export")).text.splitlines()) == 1

    turn = (await ann.post("puzzles/next", theme="fork")).ok()
    result = (await solve(ann, turn, "d5c7", "c7a8"))["result"]
    assert (result["isSolved"], result["gameId"]) == (True, game["gameId"])

    (await save_game(ann, game["gameId"], game["version"], "1. e4 e5 *")).ok()
    assert await in_stock(ann) == [0]
    assert "gameId" not in (await ann.get(f"puzzles/turns/{turn['turnId']}")).ok()["result"]


@on_sqlite
async def test_a_game_against_the_computer_gives_only_its_player_a_puzzle_until_reopened(club, anyone):
    admin, ann = await club.admin(), await anyone.register("ann")
    game_id = await ann.new_game(black=COMPUTER, fen=BEFORE_A_MATE)

    async def blunder_and_review():
        await ann.play(game_id, "a1a7")
        (await ann.act(game_id, "resign")).ok()
        await reviewed(ann, game_id)

    await blunder_and_review()
    assert await in_stock(ann, admin) == [1, 0]
    (await ann.act(game_id, "undo")).ok()
    await club.settled()
    assert await club.count("club_puzzles") == 0

    await blunder_and_review()
    assert await club.count("club_puzzles") == 1
    (await ann.delete("auth/me", password=PASSWORD, purge=True)).ok()
    assert await club.count("club_puzzles") == 0


@on_sqlite
async def test_a_private_puzzle_goes_with_its_game_and_does_not_keep_its_twin_from_the_club(club, anyone):
    ann, bob = await anyone.register("ann"), await anyone.register("bob")
    game = await kept_and_reviewed(club, ann, FOOLS_PGN)
    await reviewed(bob, await played_out(club, ann, bob, FOOLS_MATE))
    assert await in_stock(ann, bob) == [2, 1]
    (await ann.post("library/deletions", gameIds=[game["gameId"]])).ok()
    assert await in_stock(ann, bob) == [1, 1]


@on_sqlite
async def test_a_queen_that_two_pawns_can_take_is_no_puzzle_nor_is_a_game_of_strangers(club, anyone):
    ann = await anyone.register("ann")
    await kept_and_reviewed(club, ann, QUEEN_LEFT.format(pawns="2P1P3"))
    await kept_and_reviewed(club, ann, FOOLS_PGN, side=None)
    assert await in_stock(ann) == [0]
    await kept_and_reviewed(club, ann, QUEEN_LEFT.format(pawns="P1P5"))
    assert await in_stock(ann) == [1]


@on_sqlite
async def test_a_copy_of_a_game_in_play_gives_no_puzzle_until_that_game_is_over(club, anyone):
    ann = await anyone.register("ann")
    match = await club.match()
    await match.play(*WAITING_MOVES.split(), *FOOLS_MATE[:2])
    club.time.advance(1)
    sans = chess.Board().variation_san(map(chess.Move.from_uci, [*WAITING_MOVES.split(), *FOOLS_MATE]))
    game_id = (await ann.post("library/games", pgn=f"{sans} 0-1", ownSide="w")).ok()["gameId"]
    # As the server asks for one when a game ends, with no check.
    await club.app[Reviews].request_for(ann.id, await club.app[Scores].find(game_id))
    await eventually(lambda: club.app[Outbox].is_due("puzzles.followGame", game_id))
    await club.settled()
    assert await in_stock(ann) == [0]

    (await match.white.act(match.id, "resign")).ok()
    club.time.advance(RETRY_SECONDS)
    await eventually(lambda: club.count("club_puzzles"))


@on_sqlite
async def test_a_review_does_not_wait_for_the_search_and_a_game_changed_meanwhile_gives_nothing(
    club, anyone, monkeypatch
):
    is_found, may_finish, confirmed = asyncio.Event(), asyncio.Event(), Finder.confirmed

    async def slowly(finder, moments):
        kept = await confirmed(finder, moments)
        assert kept
        is_found.set()
        await may_finish.wait()
        return kept

    monkeypatch.setattr(Finder, "confirmed", slowly)
    ann = await anyone.register("ann")
    game = (await ann.post("library/games", pgn=INTO_THE_FORK, ownSide="w")).ok()
    assert (await reviewed(ann, game["gameId"]))["status"] == "done"
    await eventually(is_found.is_set)
    (await save_game(ann, game["gameId"], game["version"], "1. e4 e5 *")).ok()
    may_finish.set()
    await club.settled()
    assert await club.count("club_puzzles") == 0
