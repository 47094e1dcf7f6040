"""A tournament's server, killed in the middle of its rounds."""

import asyncio
import random
from contextlib import suppress

import aiohttp

from tests.faults.conftest import IS_SOAK
from tests.support.client import FOOLS_MATE, PASSWORD, Client
from tests.support.director import Director
from tests.support.server_process import ServerProcess

GUESTS = 6
ON_WOOD = ["Ann", "Ben", "Cy", "Di"]


class Evening:
    """Plays on from wherever the server says that things stand, and notes all that it was promised."""

    def __init__(self, director, guests):
        self.director = director
        self.guests = {guest.id: guest for guest in guests}
        self.game_ids = set()
        self.results = {}
        self.moves = {}
        self.answers = 0

    async def play(self, rounds):
        while True:
            state = await self.director.read()
            pending = [board for board in await self._boards(state) if "result" not in board]
            if pending:
                await asyncio.gather(*map(self._finish, pending))
            elif len(state["rounds"]) < rounds:
                await self._start(state)
            else:
                return state

    async def _boards(self, state):
        boards = [board for played in state["rounds"] for board in played["boards"]]
        assert self.results.items() <= {board["boardId"]: board.get("result") for board in boards}.items()
        assert self.game_ids <= {board.get("gameId") for board in boards}
        self.game_ids |= {board["gameId"] for board in boards if "gameId" in board}
        return boards

    async def _start(self, state):
        """By a fixed plan, so that every round has boards of both kinds."""
        number, boards = len(state["rounds"]), []
        for has_account in (True, False):
            group = [one["startNumber"] for one in state["entrants"] if ("userId" in one) == has_account]
            turned = group[number % len(group) :] + group[: number % len(group)]
            boards += [{"white": w, "black": b} for w, b in zip(turned[::2], turned[1::2], strict=True)]
        self.answers += 1  # Counted early, so that a kill can fall while the round is being stored.
        started = await self.director.change(
            "POST", "rounds", based_on=state["version"], boards=boards, despiteRules=True
        )
        started.ok()

    async def _finish(self, board):
        if "gameId" not in board:
            (await self.director.enter_result(board, "1/2-1/2")).ok()
            self.results[board["boardId"]] = "1/2-1/2"
            return
        game_id = board["gameId"]
        game = await self.director.client.game(game_id)
        assert len(game["moves"]) >= self.moves.get(game_id, 0)
        for ply in range(len(game["moves"]), len(FOOLS_MATE)):
            mover = game["players"]["black" if ply % 2 else "white"]["claimedBy"]
            await self.guests[mover].play(game_id, FOOLS_MATE[ply])
            self.moves[game_id] = ply + 1
            self.answers += 1


async def test_sigkill_in_mid_round_loses_nothing_and_pairs_nothing_twice(tmp_path, database_flags, http):
    kills, chance = 25 if IS_SOAK else 3, random.Random(8)
    with ServerProcess(tmp_path / "data", "--rate-limit", "0", "--no-auto-review", *database_flags) as server:
        added = server.command("user", "add", "root", "--role", "admin", "--password-stdin", input=PASSWORD)
        assert added.returncode == 0, added.stderr
        anyone = Client(http, server.url)
        director = await Director.create(await anyone.login("root"), ON_WOOD, rounds=60)
        guests = [await anyone.guest() for _ in range(GUESTS)]
        for guest in guests:
            (await guest.post(f"{director.path}/join")).ok()
        evening = Evening(director, guests)

        for kill in range(kills):
            # The first falls on the pairing of round 1, and the others anywhere.
            due = evening.answers + (chance.randrange(1, 14) if kill else 1)
            playing = asyncio.create_task(evening.play(60))
            while evening.answers < due and not playing.done():  # noqa: ASYNC110
                await asyncio.sleep(0.001)
            await asyncio.sleep(chance.random() / 100)
            server.kill()
            with suppress(aiohttp.ClientError):
                await playing
            await asyncio.to_thread(server.start)

        rounds = len((await director.read())["rounds"]) + 1
        state = await evening.play(rounds)
        for played in state["rounds"]:
            assert [board["result"] for board in played["boards"]] == ["0-1"] * 3 + ["1/2-1/2"] * 2
        assert len(state["rounds"]) == rounds
        for guest in guests:
            games = (await guest.get("users/me/games", limit=100)).ok()["games"]
            assert len(games) == rounds
            assert {game["gameId"] for game in games} <= evening.game_ids
        # Making it, the names, each guest, and for each round its start and five results: each just once.
        assert state["version"] == 2 + GUESTS + 6 * rounds
    assert "Traceback" not in server.output()
