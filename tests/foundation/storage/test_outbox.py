"""What follows from a change is done, whatever else fails, is slow or is killed."""

import asyncio
from itertools import count, product

import chess
import pytest

from appliance.doors.cli import checks
from appliance.features.accounts.erasing import Eraser
from appliance.features.ratings import Ratings
from appliance.features.review.jobs.queue import JobQueue
from appliance.features.training.drills.mistakes import Mistakes
from appliance.features.training.repertoire.checking import Checker
from appliance.features.training.repertoire.learning import Learner
from appliance.features.training.repertoire.ledger import Ledger
from appliance.features.training.repertoire.pgn import read_repertoire
from appliance.features.training.repertoire.service import Repertoires
from appliance.foundation.core.errors import NotFound, StorageUnavailable
from appliance.foundation.storage.driver import DatabaseAway, StatementRejected
from appliance.foundation.storage.outbox import Outbox
from appliance.foundation.storage.writer import Writer
from appliance.words import untranslated
from tests.features.accounts.test_own_data import archive_of
from tests.features.accounts.test_own_data import upload as upload_archive
from tests.features.tournaments.test_directing import results_when_in
from tests.features.training.test_repertoire import changes_of, edit, moves_after, upload
from tests.support.client import COMPUTER, FOOLS_MATE, HUMAN, PASSWORD, eventually
from tests.support.club import Match
from tests.support.director import Director
from tests.support.features.review import review_when, reviewed
from tests.support.features.training import SCHOLARS_MATE


def die_after(club, commits, naming):
    """As after a kill, nothing reaches the disk once so many commits with those words have."""
    real_commit = club.app.database.commit

    async def commit(statements):
        nonlocal commits
        if statements and not commits:
            raise StatementRejected("killed")
        await real_commit(statements)
        commits -= any(naming in statement.sql for statement in statements)

    club.app.database.commit = commit


def hold_up(monkeypatch, service, method):
    """Gives the calls that have come, and an event that lets them go on."""
    calls, may_go_on, real = [], asyncio.Event(), getattr(service, method)

    async def held(*arguments, **named):
        calls.append(arguments)
        await may_go_on.wait()
        return await real(*arguments, **named)

    monkeypatch.setattr(service, method, held)
    return calls, may_go_on


async def solo_game(client, moves=FOOLS_MATE):
    game_id = await client.new_game(side="both")
    await client.play(game_id, *moves)
    return game_id


async def failing_work(admin):
    return (await admin.get("admin/status")).ok()["failingWork"]


@pytest.fixture
def moves_in_file(monkeypatch, tmp_path):
    """Every upload holds these. They are read once, as a helper process takes a second to start."""
    openings = [move.uci() for move in chess.Board().legal_moves]
    replies = [f"{file}{rank}" for file in "abcdef" for rank in "65"]
    games = [
        f"1. {chess.Board().san(chess.Move.from_uci(uci))} {san} *" for uci, san in product(openings, replies)
    ]
    (tmp_path / "book.pgn").write_text("\n\n".join(f'[Event "?"]\n\n{game}' for game in games))
    found = read_repertoire(tmp_path / "book.pgn", chess.WHITE, set())

    async def read_file(*_):
        return found

    monkeypatch.setattr(Repertoires, "_read_file", read_file)
    return len(found.entries)


async def test_a_game_that_cannot_be_read_holds_up_no_other_rating(club, anyone, monkeypatch):
    admin, ann = await club.admin(), await anyone.register("ann")
    unreadable = await club.paired(admin, ann, clock={"initial": 60}, rated=True)
    rate_game = Ratings.rate_game

    async def rate_unless_unreadable(ratings, game_id, *more):
        if game_id == unreadable.id:
            raise DatabaseAway("database disk image is malformed")
        return await rate_game(ratings, game_id, *more)

    monkeypatch.setattr(Ratings, "rate_game", rate_unless_unreadable)
    await unreadable.play(*FOOLS_MATE)
    sound = await club.paired(admin, ann, clock={"initial": 60}, rated=True)
    await sound.play(*FOOLS_MATE)
    await ann.game_when(sound.id, lambda game: "ratingChange" in game["players"]["white"])
    assert [(work["job"], work["example"]) for work in await failing_work(admin)] == [
        ("play.rate", unreadable.id)
    ]


async def test_a_damaged_game_stops_nobody_elses_review_and_is_shown_to_the_operator(club, anyone):
    await club.restart(reviews_at_once=0)
    admin, ann = await club.admin(), await anyone.register("ann")
    damaged, unstorable, sound = await solo_game(admin), await solo_game(admin), await solo_game(ann)
    for player, game_id in ((admin, damaged), (admin, unstorable), (ann, sound)):
        (await player.act(game_id, "review")).ok()
    await club.settled()
    assert "rookhall_failing_work 0.0" in (await admin.get("/metrics")).text
    await club.tamper("UPDATE moves SET uci = 'a1a8' WHERE game_id = $1 AND ply = 2", damaged)
    await club.tamper(
        "UPDATE review_jobs SET status = 'finished', lease = 'x' WHERE game_id = $1", unstorable
    )
    await club.restart(reviews_at_once=1)
    await review_when(ann, sound, lambda review: review["status"] == "done")
    await review_when(admin, unstorable, lambda review: review["status"] == "failed")

    await club.settled()
    assert {(work["job"], work["example"]) for work in await failing_work(admin)} == {
        ("library.noteFigures", damaged),
        ("puzzles.followGame", damaged),
        ("training.learnFromReview", damaged),
    }
    assert "rookhall_failing_work 3.0" in (await admin.get("/metrics")).text
    await club.stop()
    verdict, found, fix = checks.check_work(await asyncio.to_thread(checks.ask_about_data, club.settings))
    assert (verdict, damaged in found, "db verify --remove" in fix) == ("warning", True, True)
    await club.start()
    await club.settled()
    (await admin.delete(f"admin/games/{damaged}")).ok()
    assert await failing_work(admin) == []


async def test_an_unexpected_exception_puts_off_only_its_own_item(club, anyone, monkeypatch, caplog):
    admin, ann = await club.admin(), await anyone.register("ann")
    terms = {"rated": True, "clock": {"initial": 300}}
    bad = await club.paired(admin, ann, **terms)
    failures = {Ratings: 10**6, Learner: 10**6, JobQueue: 1}

    def fail_in(service, method):
        real = getattr(service, method)

        async def faulty(self, *arguments):
            if failures[service] and (service is JobQueue or bad.id in repr(arguments)):
                failures[service] -= 1
                raise KeyError("something private")
            return await real(self, *arguments)

        monkeypatch.setattr(service, method, faulty)

    fail_in(Ratings, "rate_game")
    fail_in(Learner, "learn")
    fail_in(JobQueue, "store")
    await bad.play(*FOOLS_MATE)
    good = await club.paired(admin, ann, **terms)
    await good.play(*FOOLS_MATE)
    assert (await reviewed(ann, good.id))["status"] == "done"
    await club.settled()
    assert (await club.count("rating_history"), await club.count("repertoire_changes")) == (2, 2)
    assert [tuple(work.values()) for work in await failing_work(admin)] == [
        (job, 1, bad.id, "Unexpected KeyError.") for job in ("play.rate", "training.countGame")
    ]

    assert failures[JobQueue] == 0
    failures.update({Ratings: 0, Learner: 0})
    # Time stands while a job runs, or its engine would seem to hang.
    await eventually(lambda: (club.app[Outbox].is_idle and club.time.advance(1)) or is_empty(club))
    assert (await club.count("rating_history"), await club.count("repertoire_changes")) == (4, 4)
    caplog.clear()


async def is_empty(club):
    return not await club.count("outbox")


async def test_a_problem_is_forgotten_once_the_work_is_only_put_off(club, monkeypatch):
    admin, outcomes = await club.admin(), [NotFound(untranslated("It has gone."))]

    async def check(*_):
        if outcomes:
            raise outcomes[0]

    monkeypatch.setattr(Checker, "_check", check)
    (await edit(admin, "add", "e2e4 e7e5 g1f3")).ok()
    await eventually(lambda: failing_work(admin))
    outcomes.clear()
    await club.restart()
    await club.settled()
    assert (await failing_work(admin), await club.count("outbox")) == ([], 1)


async def test_a_tournaments_result_does_not_wait_for_a_repertoire_import(club, moves_in_file, monkeypatch):
    club.engine = None
    await club.restart()
    admin, ann = await club.admin(), await club.anyone.register("ann")
    director = await Director.create(admin, usernames=["ann", "root"], format="round_robin")
    (board,) = await director.start_round()
    imports, may_go_on = hold_up(monkeypatch, Ledger, "record")
    importing = asyncio.create_task(upload(ann, b"a book"))
    await eventually(lambda: imports)

    # What follows from this game of hers waits for the import.
    await Match(*(await seated(ann, admin, await ann.new_game()))).play(*FOOLS_MATE)
    await Match(*(await seated(ann, admin, board["gameId"]))).play(*FOOLS_MATE)
    assert await results_when_in(director) == ["0-1"]
    assert not club.app[Outbox].is_idle
    may_go_on.set()
    assert (await importing).ok()["added"] == moves_in_file


async def seated(one, other, game_id):
    await other.act(game_id, "join")
    is_white = (await one.game(game_id))["players"]["white"]["name"] == one.auth["username"]
    return (game_id, one, other) if is_white else (game_id, other, one)


async def test_a_purge_leaves_no_name_on_damaged_games(club, anyone):
    admin, ann = await club.admin(), await anyone.register("ann")
    shared = await club.paired(admin, ann)
    await shared.play(*FOOLS_MATE)
    await solo_game(ann)
    await club.settled()
    await club.tamper("UPDATE moves SET uci = 'a1a8' WHERE ply = 2")
    await club.restart()
    (await ann.delete("auth/me", password=PASSWORD, purge=True)).ok()
    assert await club.count("games") == 1
    names = await club.app.database.fetch("SELECT holder_name FROM seats")
    assert {row["holder_name"] for row in names} & {"ann", "Former member"} == {"Former member"}


async def test_a_killed_purge_leaves_no_live_account_and_the_next_server_finishes_it(
    club, anyone, monkeypatch
):
    admin, ann = await club.admin(), await anyone.register("ann")
    for _ in range(3):
        await solo_game(ann)
    await club.settled()
    die_after(club, 1, "DELETE FROM games")
    assert (await ann.delete("auth/me", password=PASSWORD, purge=True)).status >= 500
    _, may_go_on = hold_up(monkeypatch, Eraser, "finish_deleting")
    assert (await club.count("games"), await club.count("users")) == (2, 2)

    await club.restart()
    assert (await ann.get("auth/me")).status == 401
    with pytest.raises(AssertionError, match="suspended"):
        await anyone.login("ann")
    assert "being deleted" in (await admin.put("admin/users/ann/suspension", suspended=False)).json["error"]
    may_go_on.set()
    await club.settled()
    assert [await club.count(table) for table in ("games", "users", "outbox")] == [0, 1, 0]


async def test_a_repertoire_import_that_is_killed_anywhere_leaves_all_or_nothing(club, moves_in_file):
    club.engine, outcomes = None, []
    await club.restart()
    for commits in count(1):
        player = await club.anyone.register(f"player{commits}")
        die_after(club, commits, "repertoire_")
        reply = await upload(player, b"a book")
        await club.restart()
        await club.settled()
        moves = await club.count(f"repertoire_moves WHERE user_id = '{player.id}' AND standing <> 'absent'")
        marks = await club.count(f"repertoire_marks WHERE user_id = '{player.id}'")
        outcomes.append((moves, marks, [change["summary"] for change in await changes_of(player)]))
        if reply.status == 200:
            break
    nothing, everything = (0, 0, []), (moves_in_file, moves_in_file, ["Imported 260 moves from a file."])
    assert outcomes == [nothing] * 2 + [everything] * (len(outcomes) - 2)
    assert len(outcomes) > 4


async def test_the_marks_of_a_killed_archive_come_to_count(club, anyone):
    ann, bob = await anyone.register("ann"), await anyone.register("bob")
    (await edit(ann, "add", "e2e4")).ok()
    archive = await archive_of(ann)
    die_after(club, 1, "INTO repertoire_marks")
    assert (await upload_archive(bob, archive)).get("event") != "done"
    await club.restart()
    await club.settled()
    assert await moves_after(bob) == {"e4": "main"}


async def test_a_game_that_is_replayed_while_training_reads_its_review_leaves_no_old_cards(club, monkeypatch):
    ann = await club.anyone.register("ann")
    game_id = await solo_game(ann, SCHOLARS_MATE[:-1])
    (await ann.put(f"games/{game_id}/players", white=COMPUTER, black=HUMAN)).ok()
    (await ann.act(game_id, "resign")).ok()
    calls, may_go_on = hold_up(monkeypatch, Mistakes, "make_cards")
    (await ann.act(game_id, "review")).ok()
    await eventually(lambda: calls)
    (await ann.act(game_id, "undo")).ok()
    (await ann.act(game_id, "resign")).ok()
    may_go_on.set()
    await club.settled()
    assert [await club.count(table) for table in ("cards", "insight_errors", "insight_games")] == [0, 0, 1]


async def test_reviews_begin_by_themselves_after_a_start_in_an_outage(club, anyone, monkeypatch):
    await club.restart(reviews_at_once=0)
    ann = await anyone.register("ann")
    game_id = await solo_game(ann)
    (await ann.act(game_id, "review")).ok()
    await club.tamper("UPDATE review_jobs SET status = 'running', lease = 'lost'")
    real_commit, outages = Writer.commit, [StorageUnavailable()]

    async def commit(writer, statements, then=None):
        if outages and any("lease = NULL" in statement.sql for statement in statements):
            raise outages.pop()
        await real_commit(writer, statements, then)

    monkeypatch.setattr(Writer, "commit", commit)
    await club.restart(reviews_at_once=1)
    await eventually(lambda: not outages)
    club.time.advance(1)
    await review_when(ann, game_id, lambda review: review["status"] == "done")
