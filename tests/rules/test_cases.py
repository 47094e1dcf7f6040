"""Positions with known right results, played through the API."""

import json
from pathlib import Path

import pytest

from tests.support.client import HUMAN

CASES = json.loads(Path(__file__).with_name("cases.json").read_text())
WITHOUT_CLOCKS = [case for case in CASES if set(case["expect"]) != {"result_if_side_to_move_flags"}]


@pytest.mark.parametrize("case", WITHOUT_CLOCKS, ids=lambda case: case["name"])
async def test_case(anyone, case):
    expected = case["expect"]
    variant = "chess960" if case.get("chess960") else "standard"
    reply = await anyone.post("games", white=HUMAN, black=HUMAN, fen=case["fen"], variant=variant)
    if expected.get("fen_valid") is False:
        assert reply.refusal == (400, "INVALID_FEN")
        assert reply.json["error"].startswith("invalid FEN: ")
        assert reply.json["message"]["english"].startswith("This position cannot be used: ")
        return

    game = reply.ok()
    for move in case["moves"]:
        reply = await anyone.move(game["gameId"], move)
    if expected.get("last_move_legal") is False:
        assert reply.refusal == (400, "INVALID_MOVE")
        assert await anyone.game(game["gameId"]) == game
        return

    game = reply.ok()
    history = (await anyone.get(f"games/{game['gameId']}/history")).ok()
    fens = [game["initialFen"], *(move["fenAfterMove"] for move in history["moves"])]
    positions = [fen.split()[:4] for fen in fens]
    observed = {
        "over": game["state"] != "ongoing",
        "result": history["pgnResult"],
        "reason": game.get("termination"),
        "occurrences": positions.count(positions[-1]),
        "last_move_legal": True,
        "san": game["san"][-1] if game["san"] else None,
        "placement": game["fen"].split()[0],
        "repaired_to": game["initialFen"],
    }
    checked = expected.keys() - {"result_if_side_to_move_flags"}
    assert {key: observed[key] for key in checked} == {key: expected[key] for key in checked}
