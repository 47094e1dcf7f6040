"""One person's games against the computer do not take the engines from everyone else."""

import chess
import pytest

from appliance.foundation.engine import pool
from appliance.foundation.engine.pool import Priority
from tests.support.client import FOOLS_MATE, eventually

SLOWEST = {"type": 2, "level": 20, "searchTime": 10_000}


def count_overtaking(engines):
    """For the first job of each kind, how many others began while it waited."""
    run, begun, overtaken = engines.run, [], {}

    async def counting(job, seconds, ticket, *more, **options):
        arrived_after = len(begun)

        def counted(uci):
            overtaken.setdefault(ticket.priority, len(begun) - arrived_after)
            begun.append(ticket)
            return job(uci)

        return await run(counted, seconds, ticket, *more, **options)

    engines.run = counting
    return overtaken


@pytest.mark.parametrize("hog", ["a guest, before a restart", "many guests", "no token"])
@pytest.mark.long
async def test_analysis_and_reviews_go_on_beside_many_long_searches(club, anyone, monkeypatch, hog):
    bystander = await anyone.guest()
    game_id = await bystander.new_game(side="both")
    await bystander.play(game_id, *FOOLS_MATE)
    client = anyone if hog == "no token" else await anyone.guest()
    for _ in range(30):
        client = await anyone.guest() if hog == "many guests" else client
        await client.new_game(SLOWEST, autoplay=True)
    if "restart" in hog:
        await club.restart()
        await eventually(lambda: club.app.engines.queued > 10)

    # Only now, or a slow machine would finish the searches as fast as it is given them.
    monkeypatch.setattr(pool, "SLICE_SECONDS", 0.1)
    overtaken = count_overtaking(club.app.engines)
    (await bystander.get("analysis", fen=chess.STARTING_FEN, effort="quick")).ok()
    (await bystander.act(game_id, "review")).ok()
    await eventually(lambda: Priority.REVIEW in overtaken)
    assert max(overtaken[Priority.HINT], overtaken[Priority.REVIEW]) <= 5
