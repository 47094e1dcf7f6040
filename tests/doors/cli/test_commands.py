"""The commands, as real processes, with and without a running server."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import argon2
import pytest

from tests.support.client import FOOLS_MATE, PASSWORD, Client, http_session
from tests.support.director import Director
from tests.support.server_process import ServerProcess, run_command


@pytest.fixture
def server(tmp_path, database_flags):
    # Longer than a Unix socket's path may be.
    server = ServerProcess(tmp_path / ("data" * 30), *database_flags)
    yield server
    server.stop()


@pytest.fixture
async def anyone(server):
    async with http_session(force_close=True) as http:
        yield Client(http, server.url)


def output_of(result):
    assert result.returncode == 0, result.stderr
    return result.stdout


def error_of(result):
    assert result.returncode == 1, result.stdout
    (line,) = result.stderr.splitlines()
    return line


@pytest.mark.parametrize("is_running", [True, False], ids=["running", "stopped"])
async def test_user_commands(server, anyone, is_running):
    def user(*args, password=None):
        return server.command("user", *args, input=password)

    if is_running:
        server.start()
    output_of(user("add", "root", "--role", "admin", "--hash", argon2.PasswordHasher().hash(PASSWORD)))
    output_of(user("add", "ann", password="first try 1\nfirst try 1\n"))
    output_of(user("set-password", "ann", "--password-stdin", password=f"{PASSWORD}\r\n"))
    output_of(user("rename", "ann", "anna"))
    output_of(user("set-role", "anna", "coach"))
    output_of(user("set-email", "anna", "anna@example.org"))
    assert "taken" in error_of(user("rename", "anna", "Root"))
    assert "last admin" in error_of(user("delete", "root"))
    assert "8 to 128" in error_of(user("add", "bob", "--password-stdin", password="short\n"))
    assert "Argon2id" in error_of(user("add", "bob", "--hash", "plain"))
    rows = [line.split() for line in output_of(user("list")).splitlines()[1:]]
    assert [row[:2] for row in rows] == [["anna", "coach"], ["root", "admin"]]
    reset_token = output_of(user("reset-link", "root")).strip().partition("/reset#")[2]

    if not is_running:
        server.start()
    await anyone.login("root")
    (await anyone.post("auth/reset", token=reset_token, password="brand new 1")).ok()
    anna = await anyone.login("anna@example.org")
    (await anna.get("auth/me")).ok()
    game_id = await anna.new_game()
    assert "still exists" in error_of(user("purge", "anna"))
    output_of(user("delete", "anna"))
    assert anna.id in output_of(user("list", "--deleted"))
    output_of(user("purge", "Anna"))
    assert (await anyone.get(f"games/{game_id}")).status == 404
    assert (await anna.get("auth/me")).status == 401


async def test_db_commands_say_the_same_with_and_without_a_server(server, anyone):
    output_of(server.command("db", "init"))
    server.start()
    game_id = await anyone.new_game()
    await anyone.play(game_id, *FOOLS_MATE)
    for _ in range(101):
        await anyone.new_game()
    pgn = (await anyone.get(f"games/{game_id}/pgn")).text
    for _ in ("running", "stopped"):
        rows = output_of(server.command("db", "list")).splitlines()[1:]
        assert (len(rows), rows[-1].split()[0], rows[-1].split()[-2:]) == (102, game_id, ["0-1", "checkmate"])
        assert output_of(server.command("db", "pgn", game_id)) == pgn
        assert "games: 102, accounts: 0, library games: 0, club ratings: 0.\nProblems: 0." in output_of(
            server.command("db", "verify")
        )
        assert "gameId" in error_of(server.command("db", "pgn", "nonsense"))
        server.stop()


@pytest.mark.long
async def test_verify_exits_1_on_a_club_rating_that_was_tampered_with(club):
    await (await Director.create(await club.admin(), ["Ann", "Ben"], format="knockout")).play_round()
    await club.settled()
    await club.tamper("UPDATE club_rating_lines SET rating_after = 2000 WHERE half_points = 2")
    await club.stop()
    settings = club.settings
    flags = ["--data-dir", settings.data_dir, *(["--db", settings.db] if settings.db else [])]
    result = run_command("db", "verify", *flags)
    assert (result.returncode, result.stdout.endswith("club ratings: 2.\nProblems: 1.\n")) == (1, True)


async def test_verify_exits_1_on_a_problem_and_removes_it_only_when_told_to(tmp_path):
    with ServerProcess(tmp_path / "data") as server:
        async with http_session() as http:
            anyone = Client(http, server.url)
            game_id = await anyone.new_game()
            await anyone.play(game_id, *FOOLS_MATE)
        with closing(sqlite3.connect(tmp_path / "data/rookhall.db")) as database, database:
            database.execute("UPDATE moves SET uci = 'a1a8' WHERE ply = 3")
        result = server.command("db", "verify")
        assert (result.returncode, result.stdout.startswith(f"{game_id}: ply 3 is illegal")) == (1, True)
        server.stop()
        assert server.command("db", "verify", "--remove", input="n\n").returncode == 1
        assert game_id in output_of(server.command("db", "list"))
        output_of(server.command("db", "verify", "--remove", input="y\n"))
        assert game_id not in output_of(server.command("db", "list"))


def test_commands_run_together_take_turns(server):
    def add(name):
        return server.command("user", "add", name, "--password-stdin", input=PASSWORD)

    with ThreadPoolExecutor() as threads:
        assert [result.returncode for result in threads.map(add, "abc")] == [0, 0, 0]


def test_a_mistyped_folder_is_not_reported_as_a_sound_and_empty_club(tmp_path, postgres):
    empty = ("--data-dir", tmp_path, "--db", postgres.create_database())
    assert "holds no Rookhall data" in error_of(run_command("db", "verify", *empty))
    assert "no database" in error_of(run_command("db", "verify", "--data-dir", tmp_path / "typo"))
    assert not (tmp_path / "typo").exists()


def test_a_command_for_another_database_does_not_go_to_the_running_server(tmp_path):
    with ServerProcess(tmp_path / "data") as server:
        assert "other.db" in error_of(
            server.command("user", "list", "--db", f"sqlite:///{tmp_path}/other.db")
        )


@pytest.mark.parametrize("args", [("serve", "--prot", "1"), ("serve", "extra"), ("user", "add"), ("dance",)])
def test_an_unknown_flag_or_argument_is_an_error(args):
    assert run_command(*args).returncode == 2


async def test_backup_while_running_and_restore_once_stopped(server, anyone, tmp_path):
    server.start()
    game_id = await anyone.new_game()
    await anyone.play(game_id, "e2e4")
    file, notes = tmp_path / "club.backup", tmp_path / "notes.txt"
    notes.write_text("Not a backup.")
    assert "Will not overwrite" in error_of(server.command("backup", notes))
    assert "No such file" in error_of(server.command("backup", tmp_path / "nowhere/club.backup"))
    for _ in ("new", "replacing an older one"):
        output_of(server.command("backup", file))
    assert "/backups/rookhall-" in output_of(server.command("backup"))
    await anyone.play(game_id, "e7e5")
    assert "Stop it first" in error_of(server.command("restore", file))

    server.stop()
    assert f"{tmp_path}/rookhall-" in output_of(server.command("backup", tmp_path))
    assert "not a Rookhall backup" in error_of(server.command("restore", notes))
    if "--db" not in server.args:
        (server.data_dir / "rookhall.db").write_text("Too damaged to open.")
    assert "is kept in" in output_of(server.command("restore", file))
    assert "Compacted" in output_of(server.command("db", "vacuum"))
    server.start()
    assert (await anyone.game(game_id))["moves"] == ["e2e4"]


async def test_migrate(tmp_path, postgres):
    url = postgres.create_database()
    async with http_session(force_close=True) as http:
        with ServerProcess(tmp_path / "data") as server:
            anyone = Client(http, server.url)
            game_id = await anyone.new_game()
            await anyone.play(game_id, "e2e4")
            assert "Stop it first" in error_of(server.command("db", "migrate", "--to", url))
            server.kill()
            assert "Would copy 4 rows" in output_of(server.command("db", "migrate", "--to", url, "--dry-run"))
            assert "Copied 4 rows" in output_of(server.command("db", "migrate", "--to", url))
            assert "was moved to the PostgreSQL database" in error_of(server.command("db", "list"))
            (server.data_dir / "rookhall.db.copied").unlink()
            assert "already holds data" in error_of(server.command("db", "migrate", "--to", url))
            server.args += ["--db", url]
            server.start()
            await anyone.play(game_id, "e7e5")
