"""Games that are searched while they are played. Nothing of it may show until they are over."""

import os

import chess
import psutil
import pytest

from appliance.features.review.analysis.searching import Searcher
from appliance.features.review.jobs import head_starts
from appliance.features.review.jobs.head_starts import HeadStarts
from appliance.foundation.engine import pool as engine_pool
from appliance.foundation.engine.pool import Priority, Ticket, _put_last
from tests.features.review.test_reviews import is_done
from tests.support.client import eventually
from tests.support.club import Match
from tests.support.features.review import review_when

# Black's ninth move gives the queen away.
MOVES = "e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 c2c3 g8f6 d2d3 d7d6 e1g1 e8g8 h2h3 h7h6 f1e1 f6h7 b1d2 d8h4".split()  # noqa: SIM905

on_one_database = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


@pytest.fixture(autouse=True)
def usual_priority(monkeypatch):
    """At the lowest, the other tests would leave the engine no time."""
    monkeypatch.setattr(engine_pool, "_put_last", lambda _: None)


@pytest.fixture
def searches(monkeypatch):
    """The pool and the ply of each position that a review has asked about."""
    asked, lines = [], Searcher.lines

    async def note(searcher, board, nodes, count=1):
        ply = board.ply()
        found = await lines(searcher, board, nodes, count)
        asked.append((searcher.engines, ply))
        return found

    monkeypatch.setattr(Searcher, "lines", note)
    return asked


async def play(white, black, moves=MOVES):
    game_id = await white.new_game()
    (await black.act(game_id, "join")).ok()
    for ply, move in enumerate(moves):
        await (black if ply % 2 else white).play(game_id, move)
    return Match(game_id, white, black)


def followed(club):
    return club.app[HeadStarts]._followed


async def until_the_blunder_is_confirmed(club, match):
    def is_confirmed():
        findings = followed(club)[match.id].examination.findings if match.id in followed(club) else []
        return len(findings) > 17 and findings[17] and findings[17].is_confirmed

    await eventually(is_confirmed)


@pytest.mark.long
async def test_a_running_game_is_searched_in_secret_and_its_review_only_finishes(club, anyone, searches):
    await club.restart(auto_review=True)
    admin = await club.admin()
    match = await play(admin, await anyone.guest())
    await until_the_blunder_is_confirmed(club, match)

    status = (await admin.get("admin/status")).ok()
    assert (status["enginesRunning"], status["engineQueue"]) == (0, 0)
    for table in ("evaluations", "review_jobs", "reviews", "engine_time"):
        assert await club.count(table) == 0
    assert (await admin.get(f"games/{match.id}/review")).refusal == (404, "NOT_FOUND")
    assert (await admin.act(match.id, "review")).refusal == (409, "GAME_CONFLICT")
    assert club.app.engines not in {pool for pool, _ in searches}

    followed(club)[match.id].searcher.engine_seconds = 3600  # As on a very busy machine.
    await match.play("f3h4")
    (await match.black.act(match.id, "resign")).ok()
    review = await review_when(admin, match.id, is_done)
    assert len(review["moves"]) == 19
    assert (review["moves"][17]["grade"], review["moves"][17]["confirmed"]) == ("blunder", True)
    left_for_the_end = {ply for pool, ply in searches if pool is club.app.engines}
    assert 19 in left_for_the_end
    assert len(left_for_the_end) < 8
    assert 0 < await club.app.database.number("SELECT SUM(engine_ms) FROM engine_time") < 600_000
    assert not followed(club)


async def test_moves_that_are_taken_back_leave_nothing_in_the_review(club, anyone):
    await club.restart(auto_review=True)
    ann = await anyone.register("ann")
    game_id = await ann.new_game(side="both")
    await ann.play(game_id, *MOVES)
    await until_the_blunder_is_confirmed(club, Match(game_id, ann, ann))
    (await ann.act(game_id, "undo", count=2)).ok()
    instead = [*MOVES[:-2], "a2a4", "a7a6"]
    await ann.play(game_id, *instead[-2:])
    (await ann.act(game_id, "resign", color="w")).ok()

    review, board = await review_when(ann, game_id, is_done), chess.Board()
    assert [move["uci"] for move in review["moves"]] == instead
    assert review["moves"][-1]["grade"] != "blunder"
    for move in review["moves"]:
        assert board.is_legal(chess.Move.from_uci(move["best"]))
        board.push_uci(move["uci"])


@on_one_database
async def test_only_so_many_games_of_accounts_are_followed_and_not_for_ever(club, anyone, monkeypatch):
    monkeypatch.setattr(head_starts, "MOST_GAMES", 1)
    await club.restart(auto_review=True)
    ann, guest = await anyone.register("ann"), await anyone.guest()

    async def considered(white, black):
        match = await play(white, black)
        club.time.advance(1)
        await eventually(lambda: not club.app[HeadStarts]._newcomers)
        return match

    await considered(guest, await anyone.guest())
    first = await considered(ann, guest)
    await until_the_blunder_is_confirmed(club, first)
    await considered(guest, ann)
    assert list(followed(club)) == [first.id]
    monkeypatch.setattr(head_starts, "KEPT_SECONDS", 0)
    await eventually(lambda: first.id not in followed(club))


@on_one_database
async def test_it_waits_while_people_use_every_engine(club, anyone):
    await club.restart(auto_review=True)
    turns, ticket = club.app.engines._turns, Ticket(Priority.HINT, "someone")
    ann, guest = await anyone.register("ann"), await anyone.guest()
    match = await play(ann, guest, MOVES[:-1])
    async with turns.take(ticket, 1), turns.take(ticket, 1):
        await match.play(MOVES[-1])
        await eventually(lambda: followed(club))
        assert followed(club)[match.id].examination.findings == [None]
    await until_the_blunder_is_confirmed(club, match)


@on_one_database
async def test_its_engine_has_the_lowest_priority_in_every_thread(club, monkeypatch):
    async def process_id(uci):
        return uci.transport.get_pid()

    started = []
    monkeypatch.setattr(engine_pool, "_put_last", started.append)
    engine = await club.app[HeadStarts]._own_engine.run(process_id, 1, Ticket(Priority.REVIEW, ""))
    assert started == [engine]
    _put_last(engine)
    threads = psutil.Process(engine).threads()
    assert {os.getpriority(os.PRIO_PROCESS, thread.id) for thread in threads} == {19}


@on_one_database
@pytest.mark.parametrize("setting", [{"review_during_play": False}, {"engine_processes": 1}])
async def test_it_can_be_turned_off(club, anyone, setting):
    await club.restart(auto_review=True, **setting)
    await play(await anyone.register("ann"), await anyone.guest())
    await club.app[HeadStarts].catch_up()
    assert not followed(club)
