"""The binary holds the scheduler, and can start the worker that reads a repertoire."""

from tests.support.client import Client, http_session
from tests.support.server_process import ServerProcess


async def test_an_imported_repertoire_is_drilled(binary, tmp_path):
    with ServerProcess(tmp_path / "data", program=[binary]) as server:
        async with http_session(force_close=True) as http:
            ann = await Client(http, server.url).register("ann")
            (await ann.request("POST", "repertoires/w/pgn", data=b"1. e4 *")).ok()
            (card,) = (await ann.get("training/queue")).ok()["cards"]
            marked = (await ann.post(f"training/cards/{card['cardId']}/answer", move="e2e4")).ok()
    assert (marked["recall"], marked["dueInDays"]) == ("good", 2)
