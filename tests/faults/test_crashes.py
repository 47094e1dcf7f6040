"""Real processes, really killed."""

import asyncio
import os
import random
import signal
from contextlib import suppress

import aiohttp
import chess
import psutil
import pytest

from appliance.engine.pool import find_engine
from appliance.rules.endings import automatic_ending
from tests.support import stand_in_engine
from tests.support.client import COMPUTER, Client, eventually, http_session
from tests.support.postgres import PostgresCluster
from tests.support.server_process import ServerProcess


@pytest.fixture
async def http():
    async with http_session(force_close=True) as http:
        yield http


async def play_until_cut_off(client, game_id, acknowledged, chance):
    with suppress(aiohttp.ClientError, aiohttp.WSMessageTypeError):
        socket = await client.socket()
        board = chess.Board()
        for move in (await socket.watch(game_id))["moves"]:
            board.push_uci(move)
        while not automatic_ending(board):
            move = chance.choice(list(board.legal_moves))
            await socket.send("move", gameId=game_id, ply=board.ply() + 1, move=move.uci())
            assert (await socket.receive())["move"] == move.uci()
            board.push(move)
            acknowledged[game_id] = [played.uci() for played in board.move_stack]


async def test_every_acknowledged_move_outlives_sigkill(tmp_path, database_flags, http):
    chance = random.Random(7)
    with ServerProcess(tmp_path / "data", "--rate-limit", "0", *database_flags) as server:
        guest = await Client(http, server.url).guest()
        acknowledged = {await guest.new_game(side="both"): [] for _ in range(20)}
        for round_number in range(1, 4):
            players = [
                asyncio.create_task(play_until_cut_off(guest, id_, acknowledged, chance))
                for id_ in acknowledged
            ]
            target = 200 * round_number
            await eventually(lambda target=target: sum(map(len, acknowledged.values())) >= target)
            server.kill()
            await asyncio.gather(*players)
            server.start()
            for game_id, moves in acknowledged.items():
                stored = (await guest.game(game_id))["moves"]
                assert stored[: len(moves)] == moves
                assert len(stored) <= len(moves) + 1
                acknowledged[game_id] = stored
        assert server.command("db", "verify").returncode == 0


@pytest.mark.parametrize("autoplay", [True, False])
async def test_a_computer_killed_while_thinking_moves_after_the_restart(
    tmp_path, database_flags, http, autoplay
):
    engine = stand_in_engine.StandInEngine(tmp_path, find_engine(""), stand_in_engine.HANGS)
    flags = ("--engine", engine.program, "--no-sandbox", *database_flags)  # The stand-in writes files.
    with ServerProcess(tmp_path / "data", *flags) as server:
        anyone = Client(http, server.url)
        game_id = await anyone.new_game(black=COMPUTER, autoplay=autoplay)
        await anyone.play(game_id, "e2e4", *([] if autoplay else ["cccc"]))
        await eventually(engine.is_thinking)
        server.kill()
        with suppress(ProcessLookupError):
            os.kill(engine.process_ids()[0], signal.SIGKILL)
        server.start()
        await eventually(lambda: len(engine.process_ids()) == 2)  # Before anyone has asked for the game.
        game = await anyone.game_when(game_id, lambda game: game["state"] == "ongoing")
        assert len(game["moves"]) == 2
    assert not psutil.pid_exists(engine.process_ids()[1])


async def test_play_resumes_by_itself_after_a_postgresql_outage(tmp_path, http):
    with PostgresCluster() as cluster:
        flags = ("--db", cluster.create_database(), "--db-timeout", "2")
        with ServerProcess(tmp_path / "data", *flags) as server:
            anyone = Client(http, server.url)
            game_id = await anyone.new_game()
            await anyone.play(game_id, "e2e4")
            cluster.stop("immediate")
            assert (await anyone.move(game_id, "e7e5", ply=2)).refusal == (503, "STORAGE_UNAVAILABLE")
            assert (await anyone.get("/readyz")).json == {"status": "down"}
            assert (await anyone.get("/healthz")).status == 200
            cluster.start()

            async def is_ready():
                return (await anyone.get("/readyz")).status == 200

            await eventually(is_ready)
            assert (await anyone.move(game_id, "e7e5", ply=2)).ok()["moves"] == ["e2e4", "e7e5"]
    assert "Traceback" not in server.output()


async def test_a_server_that_lost_the_database_to_another_writes_nothing_more(tmp_path, http):
    with PostgresCluster() as cluster:
        flags = ("--db", cluster.create_database())
        with ServerProcess(tmp_path / "old", *flags) as old:
            game_id = await Client(http, old.url).new_game()
            old.process.send_signal(signal.SIGSTOP)
            try:
                cluster.stop()
                cluster.start()
                with ServerProcess(tmp_path / "new", *flags) as new:
                    await Client(http, new.url).play(game_id, "d2d4")
            finally:
                old.process.send_signal(signal.SIGCONT)
            with suppress(aiohttp.ClientError):
                assert (await Client(http, old.url).move(game_id, "e2e4")).status == 503
            assert old.process.wait(60) == 1
        assert "1. d4" in new.command("db", "pgn", game_id).stdout


async def test_a_standby_answers_503_until_it_takes_over_in_mid_game(tmp_path, postgres, http):
    key = tmp_path / "key"
    key.write_text("a key that both servers are given")
    key.chmod(0o600)
    flags = ("--db", postgres.create_database(), "--key-file", key)
    with (
        ServerProcess(tmp_path / "active", *flags) as active,
        ServerProcess(tmp_path / "standby", "--standby", *flags) as standby,
    ):
        player = await Client(http, active.url).guest()
        game_id = await player.new_game(side="both")
        await player.play(game_id, "e2e4")
        player.url = standby.url
        assert (await player.move(game_id, "e7e5")).refusal == (503, "STORAGE_UNAVAILABLE")
        assert (await player.get("/readyz")).status == 503
        with ServerProcess(tmp_path / "third", "--standby", *flags) as third:
            assert third.stop() == 0
        active.kill()
        standby.wait_for_output("is running")
        assert (await player.play(game_id, "e7e5"))["moves"] == ["e2e4", "e7e5"]
