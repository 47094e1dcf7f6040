"""Changes to libraries that arrive together."""

import asyncio

from appliance.features.library.games import catalogue
from appliance.features.review import Reviews
from appliance.foundation.core.errors import Conflict
from appliance.foundation.storage.locks import Locks
from appliance.words import untranslated
from tests.support.client import eventually
from tests.support.features.library import START, found, imported, save_game
from tests.support.features.review import reviewed

SCHOLARS_MATE = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0"


async def test_own_names_and_groups_saved_at_once_are_both_kept(anyone):
    ann = await anyone.register("ann")
    for turn in range(5):
        both = {"mine": [f"Annie {turn}"], "groups": [[f"Bo {turn}", "Bob"]]}
        await asyncio.gather(*(ann.put("library/aliases", **{field: both[field]}) for field in both))
        assert (await ann.get("library/aliases")).ok() == both


async def test_nobody_waits_for_another_persons_library(club, anyone):
    ann, bob = await anyone.register("ann"), await anyone.register("bob")
    locks = club.app[Locks]
    async with locks.of("library", ann.id), locks.of("collections", ann.id):
        hers = asyncio.gather(ann.post("library/games", pgn="1. e4 *"), ann.post("collections", name="Hers"))
        collection_id = (await bob.post("collections", name="His")).ok()["collectionId"]
        (await bob.post(f"collections/{collection_id}/positions", fen=START)).ok()
        await imported(bob, '[White "Bob"]\n\n1. d4 1-0', collectionId=collection_id, me="Bobby")
        assert (await club.count("library_games"), await club.count("collections")) == (1, 1)
    assert [reply.status for reply in await hers] == [201, 201]


async def test_cards_go_with_a_game_whose_figures_are_still_to_be_noted(anyone, monkeypatch):
    def put_off(*_):
        raise Conflict(untranslated("Not yet."))

    monkeypatch.setattr(catalogue, "_figures", put_off)
    bob = await anyone.register("bob")
    game_id = (await bob.post("library/games", pgn=SCHOLARS_MATE, ownSide="b")).ok()["gameId"]
    await reviewed(bob, game_id)

    async def cards():
        return (await bob.get("training/cards", kind="mistake")).ok()["cards"]

    await eventually(cards)
    (await bob.post("library/deletions", gameIds=[game_id])).ok()
    assert await cards() == []


async def test_a_game_with_new_moves_does_not_get_the_figures_of_its_old_ones(club, anyone):
    bob = await anyone.register("bob")
    game_id = (await bob.post("library/games", pgn=SCHOLARS_MATE)).ok()["gameId"]
    await reviewed(bob, game_id)
    outdated = await club.app[Reviews].reviewed(game_id)
    (await save_game(bob, game_id, 1, "1. d4 d5 *")).ok()
    await club.app[catalogue.Catalogue].follow_review(outdated)
    assert await found(bob, "reviewed") == []
