"""What the tests that span every feature need to know about `training`."""

from tests.support.client import COMPUTER
from tests.support.features.review import reviewed

OPEN_TO = {
    "guest": """
        training.cards training.queue training.progress training.log training.makeCard training.answer
        training.hint training.reveal training.suspend training.bury training.restore training.remove""",
    "player": """
        repertoire.tree repertoire.edit repertoire.log repertoire.undo repertoire.pgn repertoire.import
        repertoire.gaps repertoire.coach insights.get insights.games""",
}
ABOUT_THE_CALLER = set()
SECRETS = ["secret question"]

SCHOLARS_MATE = ["e2e4", "e7e5", "f1c4", "b8c6", "d1h5", "g8f6", "h5f7"]
BACK_RANK = "6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 1"
TWO_ROOKS = "3r2k1/5ppp/8/8/8/8/4RPPP/4R1K1 w - - 0 1"
STALEMATE = "k7/2Q5/8/8/8/8/8/K7 b - - 0 1"


async def played_out(club, white, black, moves):
    """A game between the two. If the moves do not end it, whoever is to move resigns."""
    game_id = await white.new_game()
    (await black.act(game_id, "join")).ok()
    for ply, move in enumerate(moves):
        game = await (white, black)[ply % 2].play(game_id, move)
    if game["state"] == "ongoing":
        (await (white, black)[len(moves) % 2].act(game_id, "resign")).ok()
    await club.settled()
    return game_id


async def card_of_a_missed_mate(player):
    """Its answer is Re8+ Rxe8 Rxe8#."""
    game_id = await player.new_game(side="both", fen=TWO_ROOKS)
    await player.play(game_id, "h2h3")
    (await player.act(game_id, "resign", color="w")).ok()
    await reviewed(player, game_id)
    (card,) = (await player.get("training/cards")).ok()["cards"]
    return card


async def someone_elses_things(club, owner, values):
    card = (await owner.post("training/cards", fen=BACK_RANK, note="secret question")).ok()
    (await owner.post("repertoires/w/edits", line="e2e4", edit="add")).ok()
    (change,) = (await owner.get("repertoires/w/changes")).ok()["changes"]
    return {
        "cardId": card["cardId"],
        "changeId": change["changeId"],
        "fen": STALEMATE,
        "color": "w",
        "line": "e2e4",
        "edit": "remove",
        "ply": 3,
        "upload": b"",
    }


async def fill(club, admin, ann):
    await reviewed(ann, await played_out(club, admin, ann, SCHOLARS_MATE))
    card = (await ann.post("training/cards", fen=BACK_RANK, note="Мат?")).ok()
    (await ann.post(f"training/cards/{card['cardId']}/answer", move="a1a8", thinkMs=4000)).ok()

    (await ann.post("repertoires/w/edits", line="e2e4", edit="choose")).ok()
    await club.settled()
    game_id = await ann.new_game(black=COMPUTER)
    assert "prompt" in (await ann.act(game_id, "coach", ply=1, move="h2h3")).ok()
