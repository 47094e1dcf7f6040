"""Puzzles for tests, and a stock that has only those."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from appliance.features.puzzles.imported import service
from appliance.features.puzzles.stock import shipped
from appliance.foundation.host import workers
from tests.support.features.puzzles import BACK_RANK

HEADING = "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags"
MATE, NO_MATE = "e1e8", "e1e2"
MATE_IN_TWO = {"fen": "r5k1/p4ppp/8/8/8/8/4RPPP/4R1K1 b - - 0 1", "moves": "a7a6 e2e8 a8e8 e1e8"}

on_sqlite = pytest.mark.parametrize("database_url", [""])


def row(puzzle_id, rating=600, themes="mate mateIn1", fen=BACK_RANK, moves="b8b7 e1e8"):
    return (
        f"{puzzle_id},{fen},{moves},{rating},80,-5,120,{themes},https://example.org/{puzzle_id},Some_Opening"
    )


async def admin_of_empty_stock(club, monkeypatch):
    """The helper is a thread, which takes four rows at a turn."""
    monkeypatch.setattr(shipped, "by_theme", lambda: {"": []})
    monkeypatch.setattr(workers, "_start", lambda: ThreadPoolExecutor(1))
    monkeypatch.setattr(service, "ROWS_A_TURN", 4)
    return await club.admin()


async def send(admin, data):
    return await admin.request(
        "POST", "puzzle-imports", data=data if isinstance(data, bytes) else "\n".join(data)
    )


async def import_events(admin, data):
    reply = await send(admin, data)
    assert reply.status == 200, reply.text
    return [json.loads(line) for line in reply.text.splitlines()]
